package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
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

// Lately tells who has fallen, how the last fight ended, and the card's news.
// It names people.
func (p Phrases) Lately(sc *game.Scene) []string {
	lines := []string{p.v.fallen(sc.Chat.Monster.StillOut(nil, sc.Now))}
	if ending := sc.Chat.Ending; ending != nil {
		lines = append(lines, p.v.ending(ending))
	}
	for _, news := range sc.Chat.News {
		lines = append(lines, p.v.news(sc.Catalogue, news))
	}
	return present(lines)
}
