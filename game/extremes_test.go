package game_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slovoboy/game"
)

// extremes are odd content that the content check lets through.
var extremes = map[string]tweak{
	"no stats":  func(c *game.Content) { c.Settings.HeroStat = compile("-5") },
	"top stats": func(c *game.Content) { c.Settings.HeroStat = compile("1000000000") },
	"no health or mana": func(c *game.Content) {
		c.Settings.HeroHealth, c.Settings.HeroMana = compile("1 / 0"), compile("-1")
	},
	"a speck of a monster": func(c *game.Content) {
		c.Enemies[0].Stats, c.Enemies[0].HPScale, c.Settings.MonsterHealth = new(game.Stats), 0.001, compile("0")
	},
	"a deadly monster": func(c *game.Content) { c.Enemies[0].Attack, c.Enemies[0].AttackScale = 1e5, 1000 },
	"a harmless first act": func(c *game.Content) {
		late := enemy("late", 1e6, 1e5)
		c.Enemies[0].MaxLevel, late.MinLevel = 10, 11
		c.Enemies = append(c.Enemies, late)
	},
	"a monster with every skill": func(c *game.Content) {
		for _, skill := range c.Skills {
			c.Enemies[0].Abilities = append(c.Enemies[0].Abilities, skill.ID)
		}
		c.Settings.MonsterSkillPercent = 100
	},
	"free skills for the wrong side": func(c *game.Content) {
		for i := range c.Skills {
			c.Skills[i].Points, c.Skills[i].Target = 0, (c.Skills[i].Target+1)%3
		}
	},
	"skills at the limit": func(c *game.Content) {
		for i := range c.Skills {
			c.Skills[i].Points, c.Skills[i].Formula, c.Skills[i].StatusTurns = 0, compile("a.hp * b.hp_max * b.defence + 1"), 20
		}
	},
	"one weapon and no affix": func(c *game.Content) { c.Bases, c.Affixes = c.Bases[:1], nil },
	"only legends":            func(c *game.Content) { c.Settings.RarityWeight = [game.RarityCount]float64{game.Legendary: 1} },
	"a bag of one":            func(c *game.Content) { c.Settings.BagSize, c.Settings.Offers, c.Settings.DropPercent = 1, 1, 100 },
	"no memory":               func(c *game.Content) { c.Settings.RepeatMemory, c.Settings.PartyWindow = 0, 1 },
	"only bosses": func(c *game.Content) {
		s := &c.Settings
		s.BossAfterDays, s.BossWeekday, s.BossResolve, s.BossMostHits, s.LevelHits, s.LevelExponent = 0, 1, 1, 3, 1, 1
	},
}

func anyExtremes(r *rapid.T) []tweak {
	tweaks := []tweak{withSkills, monster(60, 30)}
	for _, name := range rapid.SliceOfDistinct(rapid.SampledFrom(slices.Sorted(maps.Keys(extremes))), rapid.ID).Draw(r, "content") {
		tweaks = append(tweaks, extremes[name])
	}
	return tweaks
}

// playAnything makes any move. Most are refused, which is as good as any result.
func (tb *table) playAnything(r *rapid.T, o, other *game.Owner) {
	skill := &tb.Catalogue.Skills[rapid.IntRange(0, len(tb.Catalogue.Skills)-1).Draw(r, "skill")]
	var turn game.Turn
	switch move := rapid.IntRange(0, 9).Draw(r, "move"); {
	case move < 4:
		turn = tb.send(o, game.Kind(move))
	case move < 7:
		o.Hero.Charge = 6
		turn, _ = tb.Cast(o.Hero, other.Hero, skill, new(game.Log))
	case move == 7:
		o.SetLevel(rapid.IntRange(1, game.MaxLevel).Draw(r, "level"))
	case len(tb.Chat.Duels) == 0:
		_, _ = tb.Challenge(o.Hero, other.Hero)
	case tb.move(&tb.Chat.Duels[0], skill.ID) != nil && tb.move(&tb.Chat.Duels[0], "") != nil:
		tb.Close(&tb.Chat.Duels[0], [2]*game.Hero{o.Hero, other.Hero})
	}
	o.Finish(turn)
}

func TestOddContentAndItsChangesNeverBreakTheGame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		tb := newTable(t, anyExtremes(r)...)
		player := rapid.SampledFrom([]*game.Owner{tb.join(), tb.join(), tb.join()})
		for step := range 120 {
			if step == 60 {
				tb.Catalogue = catalogue(anyExtremes(r)...)
			}
			o := player.Draw(r, "player")
			tb.playAnything(r, o, player.Draw(r, "other"))
			h, m := o.Hero, &tb.Chat.Monster
			state := snapshot(tb.Chat, h)
			if m.Down() || m.Health > 1 || h.Share.Health > 1 || min(h.Share.Health, h.Share.Shield, h.Share.Mana, m.Shield) < 0 ||
				h.Damage < 0 || h.Charge < 0 || len(m.Fallen) > m.Fighters {
				r.Fatalf("an impossible state: %s", state)
			}
		}
	})
}
