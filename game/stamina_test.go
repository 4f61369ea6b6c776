package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestAHeroHoldsThreeSwingsAndRegainsOneInTenSeconds(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	for _, step := range []struct {
		pause game.Seconds
		hits  int64
	}{{0, 3}, {9, 0}, {1, 1}, {25, 2}, {5, 1}, {hour, 3}} {
		tb.wait(step.pause)
		before := o.Hero.Hits
		for range 5 {
			tb.blurt(o, game.KindText)
		}
		equal(t, "hits in a burst of five", o.Hero.Hits-before, step.hits)
		equal(t, "why the last missed", o.Hero.Last.Refusal, game.NoSwing)
	}
	equal(t, "messages counted", o.Hero.Messages[game.KindText], 30)
}

func TestARepeatDoesNotHit(t *testing.T) {
	tb := newTable(t)
	o, friend := tb.join(), tb.join()
	greet := func(o *game.Owner) game.Refusal {
		tb.wait(minute)
		tb.Strike(o.Hero, game.Message{Content: 777})
		return o.Hero.Last.Refusal
	}
	equal(t, "the first time", greet(o), "")
	equal(t, "again", greet(o), game.Repeated)
	equal(t, "from someone else", greet(friend), "")
	tb.talk(o, 2)
	equal(t, "while it is among the last three", greet(o), game.Repeated)
	tb.talk(o, 1)
	equal(t, "once it is not", greet(o), "")
	tb.wait(7 * hour)
	equal(t, "after a long silence", greet(o), "")
}

func TestAForwardIsCountedButCostsAndEarnsNothing(t *testing.T) {
	tb := newTable(t)
	h := tb.join().Hero
	want := *h
	want.Messages[game.KindLink], want.Last.Refusal = 1, game.Forwarded
	equal(t, "turn", tb.Strike(h, game.Message{Kind: game.KindLink, Content: 1, Forwarded: true}), game.Turn{})
	equal(t, "hero", snapshot(h), snapshot(want))
	equal(t, "monster's health", tb.Chat.Monster.Health, 1)
}

func TestAnAlbumIsOneMessage(t *testing.T) {
	tb := newTable(t)
	h := tb.join().Hero
	for part, album := range []game.Fingerprint{7, 7, 8, 7, 8, 8} {
		tb.Strike(h, game.Message{Kind: game.KindPhoto, Content: game.Fingerprint(part), Album: album})
	}
	equal(t, "messages", h.Messages[game.KindPhoto], 2)
	equal(t, "hits", h.Hits, 2)
	equal(t, "credit", tb.Chat.Noise.Credit, 2)
	equal(t, "refusal", h.Last.Refusal, "")
}

func TestAPausedChatDoesNotPlay(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	tb.Chat.Preferences.Paused = true
	before := snapshot(tb.Chat)
	tb.blurt(o, game.KindText)
	equal(t, "refusal", o.Hero.Last.Refusal, game.Paused)
	equal(t, "chat", snapshot(tb.Chat), before)
}
