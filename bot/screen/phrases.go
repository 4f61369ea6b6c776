package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/camp"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
)

// WithAppButton puts the button that opens the Mini App above a card's others.
// With no link the card stays as it is.
func (v View) WithAppButton(card chat.Post, link string) chat.Post {
	if link != "" {
		card.Keyboard = append([][]chat.Button{{{Label: v.Plain("card.app"), URL: link}}}, card.Keyboard...)
	}
	return card
}

// Phrases are the parts of the chat's screens that the Mini App shows too, so that
// both word a thing alike. Each is Telegram HTML, and is empty if it does not apply.
type Phrases struct{ v View }

// Phrases returns the view's phrases.
func (v View) Phrases() Phrases { return Phrases{v} }

// Properties lists an item's own numbers, then its affixes.
func (p Phrases) Properties(it *game.Item) []string { return p.v.properties(it) }

// Bonus words one affix.
func (p Phrases) Bonus(bonus game.Bonus, value float64) string { return p.v.bonus(bonus, value) }

// WhyUnworn says why an owned item is not put on automatically.
func (p Phrases) WhyUnworn(o *game.Owner, it *game.Item) string { return p.v.whyUnworn(o, it) }

// Changes tells what has happened to a hero since the player last looked.
func (p Phrases) Changes(changes game.Changes) string { return p.v.changes(changes) }

// Workday tells how a hero's hits of today are paid.
func (p Phrases) Workday(sc *game.Scene, h *game.Hero) string {
	return p.v.workday(&sc.Catalogue.Settings, h.HitsToday(sc.Now))
}

// TimeOut says for how long a fallen hero stays out.
func (p Phrases) TimeOut(sc *game.Scene, h *game.Hero) string {
	return when(sc.IsOut(h), p.v.timeOut(sc, h))
}

// Points tells of a hero's action points.
func (p Phrases) Points(s *game.Settings, h *game.Hero) string { return p.v.points(s, h) }

// Skill returns a skill's cost, and what it would do in the bout.
func (p Phrases) Skill(c *game.Catalogue, skill *game.Skill, bout *game.Bout) (cost, outcome string) {
	lines := p.v.skillCard(c, skill, &bout.Hero, &bout.Foe.Fighter)
	return p.v.cost(skill), lines[len(lines)-1]
}

// Effects names the statuses on a fighter.
func (p Phrases) Effects(c *game.Catalogue, effects []game.Effect) string {
	return p.v.effects(c, effects)
}

// MonsterType words a type of monster.
func (p Phrases) MonsterType(monsterType string) string {
	return when(monsterType != "", p.v.TypeName(monsterType))
}

// Place says where the fight is.
func (p Phrases) Place(sc *game.Scene) string { return p.v.place(sc) }

// Goal tells of today's goal.
func (p Phrases) Goal(sc *game.Scene) string {
	return when(sc.Now < sc.Chat.Day.Ends, p.v.goal(sc.Chat))
}

// Lately tells who is in danger or has fallen, how the last fight ended, and the
// card's news. It names people.
func (p Phrases) Lately(sc *game.Scene) []string {
	m := &sc.Chat.Monster
	lines := []string{p.v.threats(m), p.v.fallen(m.StillOut(nil, sc.Now))}
	if ending := sc.Chat.Ending; ending != nil {
		lines = append(lines, p.v.ending(ending))
	}
	return present(append(lines, p.v.lately(sc, true)...))
}

// Change says what an item would do for the hero.
func (p Phrases) Change(change game.Change) string { return p.v.change(change) }

// BossGain says what owning an item would add against the coming boss.
func (p Phrases) BossGain(o *game.Owner, it *game.Item) string {
	line, _ := p.v.bossGain(o, it)
	return line
}

// Reforgings words what one affix of an item can become, the best for the hero first.
func (p Phrases) Reforgings(o *game.Owner, it *game.Item, affix int) []WordedReforging {
	return p.v.reforgings(o, it, affix)
}

// Sales tells what a full bag has sold.
func (p Phrases) Sales(sale game.Sale) string { return p.v.sales(sale) }

// BagCount says how full the bag is.
func (p Phrases) BagCount(o *game.Owner) string { return p.v.bagCount(o) }

// Perk is a perk's name and what it does.
func (p Phrases) Perk(row *perk.Perk) string { return p.v.perkLine(row) }

// Title is the title that a hero wears.
func (p Phrases) Title(h *game.Hero) string { return p.v.shownTitle(h) }

// Rest tells of the hits of higher pay that a hero has saved up.
func (p Phrases) Rest(sc *game.Scene, h *game.Hero) string { return p.v.rest(sc, h) }

// Combat sums up a hero's damage, crit and dodge.
func (p Phrases) Combat(sc *game.Scene, h *game.Hero, f *game.Fighter) string {
	return p.v.combat(sc.Catalogue, h, f)
}

// Why is the lines of [View.Why].
func (p Phrases) Why(sc *game.Scene, h *game.Hero) []string { return present(p.v.why(sc, h)) }

// Miss says why a hero's last message did not hit.
func (p Phrases) Miss(s *game.Settings, h *game.Hero) string { return p.v.miss(s, h.Last.Refusal) }

// CallingChange says for how long a new calling binds, or else how long until the
// hero may choose one.
func (p Phrases) CallingChange(o *game.Owner, allowed bool) string {
	return p.v.callingChange(o, allowed)
}

// Weakness says what a monster fears.
func (p Phrases) Weakness(c *game.Catalogue, e *game.Enemy) string { return p.v.weakness(c, e) }

// Omen tells when the next boss comes.
func (p Phrases) Omen(sc *game.Scene) string { return p.v.omen(sc) }

// Seasons tell of the rules that hold for a while, and of the seasons gone by.
func (p Phrases) Seasons(sc *game.Scene) []string { return p.v.seasonLines(sc) }

// BuildingEffect says what a building does at a level, or would at its first.
func (p Phrases) BuildingEffect(c *game.Catalogue, b *camp.Building, level int) string {
	return p.v.buildingEffect(c, b, level)
}

// Entry returns the date and the words of an entry of the chronicle.
func (p Phrases) Entry(sc *game.Scene, e *chronicle.Entry, names Names) (date, text string) {
	return p.v.date(sc, e.At), p.v.entry(sc.Catalogue, e, names)
}

// Totals sums up a chat's victories.
func (p Phrases) Totals(c *game.Chat) string { return p.v.totals(c) }

// Newspaper is the lines of [View.Newspaper], with an empty one between paragraphs.
func (p Phrases) Newspaper(sc *game.Scene, paper *chronicle.Newspaper, names Names) []string {
	return p.v.newspaperPage(sc, paper, names).lines
}

// Help is a skill's use on one friend.
type Help struct {
	Friend game.UserID
	// Label is plain text.
	Label string
}

// Helps lists the friends whom a hero's skill would help, the weakest first.
func (p Phrases) Helps(sc *game.Scene, h *game.Hero, skill *game.Skill, friends []*game.Hero) (helps []Help) {
	for _, r := range receivers(sc, h, skill, friends) {
		helps = append(helps, Help{r.User, p.v.Plain("friends.short", p.v.person(r.Name), percentLeft(r.health))})
	}
	return helps
}
