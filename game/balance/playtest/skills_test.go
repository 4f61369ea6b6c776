package playtest

import (
	"math"
	"testing"

	"slovoboy/game"
	"slovoboy/game/balance"
)

func TestSkillsHelpWithinReach(t *testing.T) {
	t.Parallel()
	gain := newTarget(t, "a talker's messages over a skill user's, % more", 15, 100.0/3)
	for _, level := range levels() {
		for style := range game.StyleCount {
			gear := &lab().MedianKit(level, balance.Build{Style: style}).Gear
			talker := messagesToWin(t, level, gear, nil)
			eager := messagesToWin(t, level, gear, &tactic{judge: chatJudge(level, gear)})
			patient := messagesToWin(t, level, gear, &tactic{judge: chatJudge(level, gear), patient: true})
			gain.check(100*(talker/min(eager, patient)-1), "%v, level %d", style, level)
		}
	}
}

// tactic is a way to use skills in the chat fight. Neither sort spends a point
// on a monster that the next message would finish anyway.
type tactic struct {
	*judge
	// patient keeps a point for a moment as good as the best seen, for as long
	// as that wastes no charge.
	patient bool
	record  float64
}

func (tc *tactic) choose(tb *table, hero *game.Hero) *game.Skill {
	s := &shipped().Settings
	points := s.PointsOf(hero)
	if points == 0 {
		return nil
	}
	bout := tb.Preview(hero)
	skill, worth := tc.best(&bout.Hero, &bout.Foe.Fighter)
	tc.record = max(tc.record, worth)
	const nearly = 0.95
	switch {
	case skill == nil || tb.CanCast(hero, skill) != nil:
		return nil
	case points == s.Points:
		return skill
	case float64(bout.Foe.HealthLeft()) < 2*bout.Hero.Attack() || tc.patient && worth < nearly*tc.record:
		return nil
	default:
		return skill
	}
}

// messagesToWin returns the messages for each victory of a hero who stays at
// one level in one gear and meets no boss. With no tactic the hero only talks.
func messagesToWin(t *testing.T, level int, gear *game.Gear, tc *tactic) float64 {
	tb := newTable(uint64(level))
	hero := tb.person(1).Hero
	hero.Level, hero.Gear = level, *gear
	tb.Summon()
	tb.Chat.Boss.From, tb.Chat.Journey.LastBoss = math.MaxInt32, math.MaxInt32
	for shipped().ActOf(tb.Chat).MaxLevel < level {
		tb.Chat.Journey.Act++
	}
	victories, messages := int64(trials(150)), 0
	for ; tb.Chat.Journey.Victories < victories; messages++ {
		// The daily goal shares its dice with the choice of monsters. Advancing
		// within one day gives every tactic the same monsters in the same order.
		tb.Now = tb.Now.Add(2 * balance.MessageSeconds)
		tb.said++
		hero.XP = 0
		tb.Strike(hero, game.Message{Kind: usualKind(tb.talk), Content: tb.said})
		if tc == nil {
			continue
		}
		if skill := tc.choose(tb, hero); skill != nil {
			if _, err := tb.Cast(hero, nil, skill, nil); err != nil {
				t.Fatalf("level %d, %s: %v", level, skill.ID, err)
			}
		}
	}
	return float64(messages) / float64(victories)
}
