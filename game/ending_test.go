package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
)

func TestAnEndingSaysWhoStruckLastAndIsCounted(t *testing.T) {
	tb := newTable(t)
	ann, bob := tb.join(), tb.join()
	tb.talk(ann, 2)
	tb.win(bob)
	equal(t, "a victory", *tb.Chat.Ending, game.Ending{
		Monster: text("dummy"), Rank: game.Weakling, Won: true, Enemy: "dummy", Number: 1, Turns: 3, User: 2, Name: "player 2", Fighters: 2,
	})
	tb.lose(ann)
	equal(t, "an escape", *tb.Chat.Ending, game.Ending{Monster: text("dummy"), Enemy: "dummy", Number: 2, Turns: 1, User: 1, Name: "player 1", Fighters: 1})

	equal(t, "last blows", [...]int{ann.Hero.Deeds[game.Finisher], bob.Hero.Deeds[game.Finisher]}, [...]int{0, 1})
	equal(t, "victories today", tb.Chat.Today.Victories, 1)
	equal(t, "victories and escapes", [...]int64{tb.Chat.Journey.Victories, tb.Chat.Journey.Escapes}, [...]int64{1, 1})
	met := tb.Chat.Bestiary.Find("dummy")
	equal(t, "the bestiary's score", [...]int{met.Won, met.Lost}, [...]int{1, 1})
}

func TestAFightsRecordDescribesItsFightersAndNamesNone(t *testing.T) {
	tb := newTable(t, monster(1e6, 25), withSkills, talkRules, everyone(perk.Experience, "10"))
	ann, bob := tb.join(), tb.join()
	ann.SetLevel(3)
	tb.send(ann, game.KindSticker)
	tb.cast(ann, "22", nil)
	tb.reply(bob, ann, game.KindText)
	record := tb.win(bob).Ended

	equal(t, "number, time and enemy", fmt.Sprint(record.Number, record.Ended, record.Enemy), fmt.Sprint(1, tb.Now, "dummy"))
	equal(t, "turns", record.Kinds, [game.KindCount]int{game.KindText: 2, game.KindSticker: 1})
	equal(t, "casts, replies, perks and top level", [...]int{record.Casts, record.Habits.Replies, len(record.Perks), record.TopLevel}, [...]int{1, 1, 1, 3})
	near(t, "rounds", record.Rounds, 1+1/2.0+1/1.5, 1e-9)
	equal(t, "gold due and paid", [...]float64{record.Wages, float64(record.Earned)}, [...]float64{12, 12})
	for i, want := range []string{"0 3 1 [0 0 1 0 0] 0.5", "0 1 2 [2 0 0 0 0] 0.75"} {
		m := &record.Members[i]
		equal(t, "user, level, turns, kinds and health", fmt.Sprint(m.User, m.Level, m.Turns, m.Kinds, m.Health), want)
	}
	equal(t, "turns of the next fight", tb.Chat.Tally.Turns(), 0)
}

func TestARecordDescribesOnlyTheFirstEightFighters(t *testing.T) {
	tb := newTable(t)
	for range 9 {
		tb.talk(tb.join(), 1)
	}
	record := tb.win(tb.join()).Ended
	equal(t, "fighters and members", [...]int{record.Fighters, len(record.Members)}, [...]int{10, 8})
}
