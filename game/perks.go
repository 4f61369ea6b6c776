package game

import (
	"slices"

	"slovoboy/game/formula"
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// Perk returns the perk with that ID, or nil if content has no such row.
func (c *Catalogue) Perk(id perk.ID) *perk.Perk {
	if ready := c.perks[id]; ready != nil {
		return ready.Perk
	}
	return nil
}

// sharedPerks returns the perks that all the chat's heroes have now: the common ones,
// and those of the camp, the season and the road.
func (sc *Scene) sharedPerks() []perk.ID { return sc.appendSharedPerks(nil) }

func (sc *Scene) appendSharedPerks(ids []perk.ID) []perk.ID {
	c, chat := sc.Catalogue, sc.Chat
	ids = append(ids, c.commonPerks...)
	for i := range c.Buildings {
		if c.Buildings[i].Perk != 0 {
			ids = append(ids, c.campPerks[i][chat.Camp.Level(&c.Buildings[i])])
		}
	}
	if season := c.Season(chat.Season.Key); season != nil {
		ids = append(ids, season.Perk)
	}
	ids = append(ids, chat.Road.PerkAt(&c.Settings.Road, int64(sc.Now)))
	return slices.DeleteFunc(ids, func(id perk.ID) bool { return id == 0 })
}

// Empower gives the monster the perks of the hero who meets it: those
// of their path and gear, and those that the whole chat shares. It follows
// [Catalogue.Meet]; without it a hero fights with no perks.
func (c *Catalogue) Empower(b *Bout, path *Path, shared []perk.ID) {
	foe := &b.Foe
	own := c.PerksOf(path, b.Hero.Level)
	for _, ids := range [...][]perk.ID{shared, own[:], b.Hero.gear.Perks} {
		for _, id := range ids {
			foe.perks.Add(c.perks[id])
		}
	}
	if path.Called {
		foe.calling = path.Calling
	}
}

// describe sets the facts that formulas read in this turn. A skill's turn has no
// message, and passes KindCount.
func (foe *Foe) describe(hero *Fighter, kind Kind, m *talk.Moment) {
	v := &foe.facts.Values
	clear(v[:formula.IsCalling])
	if kind < KindCount {
		v[kindFacts[kind]] = 1
	}
	v[formula.IsCalling], v[formula.IsWeakness] = oneIf(kind < KindCount && kind == foe.calling), oneIf(foe.enemy.weakTo(kind))
	v[formula.IsReply], v[formula.AnswersAway], v[formula.IsSwitch] = oneIf(m.Reply), oneIf(m.Away), oneIf(m.Switch)
	v[formula.Chain], v[formula.Kinds] = float64(m.Chain), float64(m.Kinds)
	v[formula.ChatSilence], v[formula.HeroSilence] = float64(m.ChatSilence), float64(m.SpeakerSilence)
	v[formula.FoeHealth], v[formula.HeroHealth] = 100*foe.Health, 100*hero.Health
	v[formula.FoeResolve], v[formula.Fallen] = 100*(1-foe.monster.Resolve.Spent), float64(len(foe.monster.Fallen))
	hero.env.Facts, foe.env.Facts = &foe.facts, &foe.facts
}

func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// firePerks works out what the perks add to a hit, and returns the Env that they read.
func (a *Arena) firePerks(hero *Fighter, foe *Foe) *formula.Env {
	if foe.perks.ReadsFighters() || foe.quirks.ReadsFighters() {
		hero.facing(&foe.Fighter)
	}
	hero.env.Dice = &a.Dice.perk
	foe.perks.Fire(&hero.env, &a.totals, a.Fired)
	if foe.quirks.Fire(&hero.env, &a.quirks, a.Fired); !foe.quirks.Empty() {
		for effect, percent := range a.quirks {
			if e := perk.Effect(effect); e != perk.Damage && e != perk.DamageLess {
				a.totals[e] += percent
			}
		}
	}
	return &hero.env
}

// perkFactor turns the sums of two opposite effects into one capped multiplier.
func (a *Arena) perkFactor(more, less perk.Effect) float64 {
	return a.Catalogue.Settings.perkFactor(float64(a.totals[more] - a.totals[less]))
}

func (s *Settings) perkFactor(percent float64) float64 {
	if percent == 0 {
		return 1
	}
	return min(max(1+percent/100, s.LeastPerkFactor), s.MostPerkFactor)
}

// followHit plays the perks that act once a hit has landed: healing and statuses.
func (a *Arena) followHit(hero *Fighter, foe *Foe, env *formula.Env) {
	if percent := a.totals[perk.Heal]; percent > 0 {
		hero.mend(hero.MaxHealth * float64(percent) / 100)
	}
	a.putStatuses(foe.quirks.Statuses(), hero, foe, env)
	a.putStatuses(foe.perks.Statuses(), hero, foe, env)
}

func (a *Arena) putStatuses(perks []*perk.Ready, hero *Fighter, foe *Foe, env *formula.Env) {
	for _, p := range perks {
		percent := p.Percent(env)
		if percent == 0 || !happens(&a.Dice.perk, float64(percent)) {
			continue
		}
		actor, target := hero, &foe.Fighter
		if p.Effect == perk.HeroStatus {
			target = hero
			if status := a.Catalogue.statuses[p.Status]; status != nil && status.Harms() {
				actor = &foe.Fighter // A quirk's poison is as strong as the monster is.
			}
		}
		a.afflict(actor, target, p.Status, p.StatusTurns)
		if a.Fired != nil {
			*a.Fired = append(*a.Fired, perk.Fired{Perk: p.ID, Effect: p.Effect, Percent: percent})
		}
	}
}
