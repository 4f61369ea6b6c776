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
	tb.talk(o, 30)
	equal(t, "thirty messages later", greet(o), game.Repeated)
	tb.wait(9*minute - 1)
	equal(t, "within ten minutes", greet(o), game.Repeated)
	tb.wait(9 * minute)
	equal(t, "after ten minutes", greet(o), "")
	equal(t, "messages remembered", len(o.Hero.Stamina.Recent), 1)
}

func TestFavouritesHitAndACircleOfPhrasesDoesNot(t *testing.T) {
	for name, c := range map[string]struct {
		phrases int
		pause   game.Seconds
		hits    int64
	}{
		"eight stickers, 20 minutes apart": {8, 20 * minute, 300},
		"one sticker, 20 minutes apart":    {1, 20 * minute, 300},
		"0 to 10, as swings return":        {11, 10, 11},
		"0 to 10, each second":             {11, 1, 11},
	} {
		tb := newTable(t)
		h := tb.join().Hero
		for i := range 300 {
			tb.wait(c.pause)
			tb.Strike(h, game.Message{Content: game.Fingerprint(i % c.phrases)})
		}
		equal(t, name, h.Hits, c.hits)
	}
}

func TestMessagesStoredWithoutDatesAreAsOldAsTheLastSwing(t *testing.T) {
	for pause, want := range map[game.Seconds]game.Refusal{minute: game.Repeated, 20 * minute: ""} {
		tb := newTable(t)
		h := tb.join().Hero
		h.Stamina = game.Stamina{Rested: tb.Now, Recent: []game.Fingerprint{7, 8}}
		tb.wait(pause)
		for _, content := range []game.Fingerprint{8, 7} {
			tb.Strike(h, game.Message{Content: content})
			equal(t, "refusal", h.Last.Refusal, want)
		}
	}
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
