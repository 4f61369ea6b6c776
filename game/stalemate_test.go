package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestAFightThatGoesNowhereEnds(t *testing.T) {
	ability := func(skill game.Skill) tweak {
		return func(c *game.Content) {
			skill.ID, skill.StatusTurns, skill.StatusPercent = "trick", 5, 100
			c.Skills, c.Statuses = []game.Skill{skill}, []game.Status{{ID: "stun", Action: game.Stun}}
			c.Enemies[0].Abilities, c.Settings.MonsterSkillPercent = []string{"trick"}, 100
		}
	}
	for cause, c := range map[string]struct {
		change tweak
		hits   int
		won    bool
	}{
		"health":        {monster(1e6, 0), 20, false},
		"armour":        {func(c *game.Content) { c.Enemies[0].Defence, c.Enemies[0].OwnDefence = 1e6, true }, 20, false},
		"healing":       {ability(game.Skill{Target: game.ToSelf, Action: game.Heal, Formula: compile("100")}), 20, false},
		"shields":       {ability(game.Skill{Target: game.ToSelf, Action: game.Shield, Formula: compile("100")}), 20, false},
		"stuns":         {ability(game.Skill{Status: "stun"}), 20, false},
		"no damage":     {func(c *game.Content) { c.Settings.KindFactor = game.Mix{} }, 20, false},
		"slow but sure": {monster(15*190, 0), 190, true},
	} {
		tb := newTable(t, monster(300, 0), c.change, func(c *game.Content) { c.Settings.StalemateRounds = 20 })
		o := tb.join()
		ended := tb.talk(o, c.hits).Ended
		if ended == nil || ended.Number != 1 || ended.Won != c.won {
			t.Errorf("%s: hit %d ended %+v", cause, c.hits, ended)
		}
	}
}

func TestAFightThatHasStalledEndsByHowFarItCame(t *testing.T) {
	tb := newTable(t, monster(1e9, 0), func(c *game.Content) { c.Settings.StalemateRounds = 20 })
	tb.Chat.Monster.Health = 0.4975
	o := tb.join()
	tb.talk(o, 100)
	equal(t, "escapes after 100 hits", tb.Chat.Journey.Escapes, 0)
	tb.talk(o, 1)
	equal(t, "escapes after 101", tb.Chat.Journey.Escapes, 1)
}
