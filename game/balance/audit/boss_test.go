package audit_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance/audit"
)

// playBosses returns a weekly boss's fight from each of n chats of different paces. Each has
// three regulars and a newcomer, who reply now and then, and so parry some of the blows.
func playBosses(c *game.Catalogue, n int) (fights []game.FightSummary) {
	talk, now := rand.New(rand.NewPCG(1, 0)), game.At(time.Date(2026, time.March, 2, 8, 0, 0, 0, time.UTC))
	for chat := range n {
		scene := &game.Scene{Catalogue: c, Chat: new(game.Chat), Dice: game.NewDice(1, uint64(chat)), Zone: time.UTC}
		scene.Advance(now)
		scene.Summon()
		var party []*game.Owner
		for i, level := range []int{9, 8, 1, 7} {
			party = append(party, scene.Owner(scene.NewHero(game.UserID(i+1), "")))
			party[i].SetLevel(level)
			for range 4 * (level - 1) {
				party[i].Collect(game.Drop)
			}
		}
		now = now.Add(7 * 24 * 60 * 60)
		scene.Advance(now)
		scene.Chat.Leader.Level, scene.Chat.Camp.Pace, scene.Chat.Noise.Credit = 9, float64(50+talk.IntN(250)), 60
		if _, err := scene.CallBoss(party[0].Hero, scene.Chat.Day.Week); err != nil {
			panic(err)
		}
		for said := game.Fingerprint(1); len(fights) == chat; said++ {
			scene.Advance(scene.Now.Add(60))
			msg := game.Message{Kind: usualKind(c, talk), Content: said}
			if talk.IntN(5) == 0 {
				msg.ReplyTo = game.UserID(1 + talk.IntN(len(party)))
			}
			if ended := scene.Strike(party[talk.IntN(len(party))].Hero, msg).Ended; ended != nil {
				fights = append(fights, *ended)
			}
			if scene.NextPost() == game.CardPost {
				scene.Chat.CardPosted()
			}
		}
	}
	return fights
}

func TestBossFightsWithQuirksParriesAndNewcomersRaiseNoAlarm(t *testing.T) {
	result := run(t, playBosses(content.Shipped(), 200))
	for _, c := range result.Comparisons[:3] {
		t.Logf("%+v", c)
		if c.Verdict != audit.Agrees {
			t.Errorf("%+v", c)
		}
	}
}
