package game

import (
	"slovoboy/game/formula"
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// Quirk is a row of quirks: a habit of a boss that asks something of the group. Its
// perks bear on every hit at that boss, and its description is all that they do.
type Quirk struct {
	Key               string
	Name, Description Text
	Perks             []perk.ID
	// Weight is how often a boss with no quirk of its own gets this one.
	Weight float64
	// NeedsWeakness marks one that asks for what the boss is weak to.
	NeedsWeakness bool
	// Pack is the key of the pack that the row belongs to, or empty.
	Pack string
}

// Quirk returns the quirk with that key, or nil.
func (c *Catalogue) Quirk(key string) *Quirk { return c.quirks[key] }

// quirksOf returns the keys of a boss's own quirks. One that has none gets a quirk
// that suits it, by the week's number alone, so that all chats meet the same.
func (c *Catalogue) quirksOf(e *Enemy, week int64) []string {
	if own := c.OwnQuirks(e); len(own) > 0 {
		return own
	}
	quirk := pickByWeight(&NewDice(uint64(week), 0).perk, c.Quirks, func(q *Quirk) float64 {
		if q.NeedsWeakness && e.Weakness == nil || !c.InPlay(q.Pack) {
			return 0
		}
		return q.Weight
	})
	if quirk == nil {
		return nil
	}
	return []string{quirk.Key}
}

// quirkFactor returns what the boss's quirks multiply the turn's hit by. It stands
// apart from the hero's perks, so that a quirk's percentage is true for every hero.
func (a *Arena) quirkFactor() float64 {
	return a.Catalogue.Settings.perkFactor(float64(a.quirks[perk.Damage] - a.quirks[perk.DamageLess]))
}

// Heeds returns how well a message would do what the boss's card asks: what its
// weakness and its quirks would make of the hit, for the resolve that it costs. It
// changes nothing.
func (sc *Scene) Heeds(h *Hero, msg Message) float64 {
	s, b := &sc.Catalogue.Settings, sc.previewMessage(h, msg)
	a := Arena{Catalogue: sc.Catalogue}
	b.Foe.quirks.Fire(b.Hero.facing(&b.Foe.Fighter), &a.quirks, nil)
	weakness := 1 + (s.WeaknessMultiplier-1)*b.Foe.facts.Values[formula.IsWeakness]
	return weakness * a.quirkFactor() / max(resolveFactor(&a.quirks), s.LeastPerkFactor)
}

// utterance is a message as the conversation sees it.
func (sc *Scene) utterance(h *Hero, msg Message) talk.Message {
	return talk.Message{User: int64(h.User), ReplyTo: int64(msg.ReplyTo), Kind: uint8(msg.Kind), At: int64(sc.Now)}
}
