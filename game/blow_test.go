package game_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
)

// windUps gives bosses two blows of 60%, and keeps them standing.
func windUps(c *game.Content) {
	s := &c.Settings
	s.BossWindUps, s.BlowPercent, s.BlowSeconds, s.BlowMessages, s.ParryPercent = 2, 60, 15*minute, 3, 5
	s.PostCredit, s.RankHealth[game.Boss] = 60, 10
}

// beforeAWindUp returns a boss fight whose next hit spends the twentieth of its hundred, with a full budget.
func beforeAWindUp(t *testing.T) (tb *table, ann, bob *game.Owner) {
	tb = newTable(t, weeklyBosses, windUps)
	ann, bob = tb.join(), tb.join()
	tb.callBoss(ann)
	tb.Chat.CardPosted()
	tb.talk(bob, 19)
	tb.Chat.Noise.Credit = 60
	return tb, ann, bob
}

// underABlow returns a fight in which a blow at Ann has just been posted.
func underABlow(t *testing.T) (tb *table, ann, bob *game.Owner) {
	tb, ann, bob = beforeAWindUp(t)
	equal(t, "the post before", tb.post(), game.NoPost)
	tb.talk(ann, 1)
	equal(t, "the post", tb.post(), game.WindUpPost)
	return tb, ann, bob
}

func TestAReplyToTheTargetOrToThePostOrAPressParriesOnce(t *testing.T) {
	for way, parry := range map[string]func(tb *table, ann, bob *game.Owner){
		"the target": func(tb *table, ann, bob *game.Owner) {
			tb.Strike(bob.Hero, game.Message{Content: tb.said - 1, ReplyTo: ann.Hero.User}) // A repeat, which does not hit.
		},
		"the post": func(tb *table, _, bob *game.Owner) {
			tb.Strike(bob.Hero, game.Message{Content: tb.said - 1, AnswersBot: true})
		},
		"the button": func(tb *table, _, bob *game.Owner) { _ = tb.Parry(bob.Hero, tb.Chat.Monster.BlowNumber()) },
	} {
		tb, ann, bob := underABlow(t)
		parry(tb, ann, bob)
		parry(tb, ann, bob)
		near(t, way+": resolve spent", tb.Chat.Monster.Resolve.Spent, 0.15, 1e-9)
		equal(t, way+": the rescuer", tb.Chat.Monster.LastBlow().RescuerName, "player 2")
		tb.expectEntry(chronicle.Rescue, "hydra", 0, 2, 1)
	}
}

func TestNobodyParriesTheirOwnBlowOrAnEarlierOne(t *testing.T) {
	tb, ann, bob := underABlow(t)
	number := tb.Chat.Monster.BlowNumber()
	refused(t, "the target", tb.Parry(ann.Hero, number), game.OwnBlow)
	tb.Strike(ann.Hero, game.Message{Content: 1000, AnswersBot: true})
	must(t, tb.Parry(bob.Hero, number))
	tb.talk(bob, 20)
	tb.talk(ann, 20)
	equal(t, "the post at three fifths", tb.post(), game.WindUpPost)
	refused(t, "the first post's button", tb.Parry(bob.Hero, number), game.BlowOver)
}

func TestABlowWaitsForFifteenMinutesAndThreeMessages(t *testing.T) {
	tb, _, bob := underABlow(t)
	tb.wait(day)
	tb.talk(bob, 2)
	equal(t, "open after a day and two messages", tb.Chat.Monster.OpenBlow() != nil, true)
	tb.talk(bob, 1)
	equal(t, "over after the third", tb.Chat.Monster.LastBlow().Missed(), true)

	tb, _, bob = underABlow(t)
	tb.talk(bob, 10)
	tb.wait(15*minute - 111)
	tb.talk(bob, 1)
	equal(t, "over a second early", tb.Chat.Monster.LastBlow().Missed(), false)
	tb.talk(bob, 1)
	equal(t, "over in time", tb.Chat.Monster.LastBlow().Missed(), true)
}

func TestALandedBlowCostsOnlyItsTargetsHealthOnce(t *testing.T) {
	tb, ann, bob := underABlow(t)
	tb.wait(hour)
	tb.talk(bob, 3)
	tb.talk(ann, 1)
	equal(t, "crushed", ann.Hero.Last.Crushed, true)
	tb.talk(ann, 1)
	equal(t, "health", [...]int{tb.health(ann), tb.health(bob)}, [...]int{40, 100})
	near(t, "resolve spent", tb.Chat.Monster.Resolve.Spent, 0.25, 1e-9)
	tb.lose(bob)
	near(t, "what a parry would have regained", tb.Chat.Ending.Account.Missed, 0.05, 1e-9)
}

func TestABossWindsUpOnlyWhenAPostCanShowItToAFriend(t *testing.T) {
	for why, spoil := range map[string]func(*game.Chat){
		"a silent bot":          func(c *game.Chat) { c.Preferences.Voice = game.Silent },
		"a quiet bot's gap":     func(c *game.Chat) { c.Preferences.Voice, c.Noise.LastPost = game.Quiet, c.Time },
		"no credit":             func(c *game.Chat) { c.Noise.Credit = 18 },
		"the day's last post":   func(c *game.Chat) { c.Noise.Posts = slices.Repeat([]game.Time{c.Time}, 7) },
		"nobody else":           func(c *game.Chat) { c.Party = nil },
		"the end of the fight":  func(c *game.Chat) { c.Monster.Health = 0.1 },
		"no credit for its end": func(c *game.Chat) { c.Monster.Resolve.Hits, c.Monster.Health, c.Noise.Credit = 25, 0.5, 25 },
	} {
		tb, ann, _ := beforeAWindUp(t)
		spoil(tb.Chat)
		tb.talk(ann, 1)
		equal(t, "blows with "+why, len(tb.Chat.Monster.Blows), 0)
	}
}

func TestAParryRaisesTheMarkByItsShareOfResolve(t *testing.T) {
	mark := func(parry bool) float64 {
		tb, _, bob := underABlow(t)
		if tb.Chat.Monster.Danger, tb.Chat.Monster.Health = 0, 0.3; parry {
			must(t, tb.Parry(bob.Hero, tb.Chat.Monster.BlowNumber()))
		}
		tb.Chat.Monster.Resolve.Spent += 0.5
		tb.win(bob)
		return tb.Chat.Boss.LastMark().Steps
	}
	near(t, "steps for 5%", mark(true)-mark(false), 1.65, 0.1)
}

func TestAForgottenPersonIsInNoBlowCallOrRescue(t *testing.T) {
	tb, ann, bob := underABlow(t)
	must(t, tb.Parry(bob.Hero, tb.Chat.Monster.BlowNumber()))
	tb.talk(ann, 21)
	tb.talk(bob, 20)
	equal(t, "the post", tb.post(), game.WindUpPost)
	tb.Chat.Boss.Call.User = bob.Hero.User
	tb.Chat.Forget(bob.Hero.User)
	equal(t, "his name in the fight", strings.Contains(snapshot(tb.Chat), "player 2"), false)
	equal(t, "his call", tb.Chat.Boss.Call, game.Call{})
	equal(t, "his blow is open", tb.Chat.Monster.OpenBlow() != nil, false)
	equal(t, "his rescue", slices.ContainsFunc(tb.Chat.History.Unfiled, func(e chronicle.Entry) bool { return e.Kind == chronicle.Rescue }), false)

	tb.win(ann)
	tb.Chat.Forget(ann.Hero.User)
	equal(t, "her name in the ending", strings.Contains(snapshot(tb.Chat), "player 1"), false)
}

func TestForgettingSomeoneLeavesABlowAtAnother(t *testing.T) {
	tb, _, bob := underABlow(t)
	tb.Chat.Forget(bob.Hero.User)
	equal(t, "her blow is open", tb.Chat.Monster.OpenBlow() != nil, true)
}

func TestNoBlowIsRaisedOverAnOpenOneOrByAnOrdinaryMonster(t *testing.T) {
	tb, ann, _ := underABlow(t)
	tb.Chat.Monster.Resolve.Spent, tb.Chat.Noise.Credit = 0.6, 60
	tb.talk(ann, 1)
	equal(t, "blows", len(tb.Chat.Monster.Blows), 1)

	tb, ann, _ = beforeAWindUp(t)
	tb.Chat.Monster.Rank, tb.Chat.Monster.Health = game.Ordinary, 0.7
	tb.talk(ann, 1)
	equal(t, "an ordinary monster's blows", len(tb.Chat.Monster.Blows), 0)
}
