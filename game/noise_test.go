package game_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slovoboy/game"
)

// post makes the chat's next unprompted post, as the bot would.
func (tb *table) post() game.PostKind {
	post := tb.NextPost()
	switch post {
	case game.CardPost:
		tb.Chat.CardPosted()
	case game.OccasionPost:
		tb.Chat.TakeOccasions()
	}
	return post
}

func TestAtMostOnePostForTwentyMessages(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		tb := newTable(t, monster(10, 0))
		voice := game.Voice(rapid.IntRange(0, int(game.VoiceCount)-1).Draw(r, "voice"))
		tb.Chat.Preferences.Voice = voice
		o, posts, last := tb.join(), 0, game.Time(0)
		for said, pause := range rapid.SliceOfN(rapid.Int64Range(0, int64(hour)), 100, 300).Draw(r, "pauses") {
			tb.wait(game.Seconds(pause))
			tb.blurt(o, game.KindText)
			if tb.post() == game.NoPost {
				continue
			}
			if posts++; posts*20 > said+1 || voice == game.Silent || tb.Now < last.Add(tb.Catalogue.Settings.PostGapSeconds[voice]) {
				r.Fatalf("post %d after %d messages and %d s", posts, said+1, tb.Now-last)
			}
			last = tb.Now
		}
	})
}

func TestAtMostEightPostsInAnyDayWithBossesToo(t *testing.T) {
	tb := newTable(t, monster(10, 0), weeklyBosses, windUps)
	party, made := []*game.Owner{tb.join(), tb.join()}, map[game.PostKind]int{}
	var today []game.Time
	for said := range 14 * 24 * 12 {
		tb.wait(5 * minute)
		tb.Chat.Noise.Eventful = true
		tb.blurt(party[said%2], game.KindText)
		if post := tb.post(); post != game.NoPost {
			made[post]++
			today = slices.DeleteFunc(append(today, tb.Now), func(at game.Time) bool { return at.Add(day) < tb.Now })
		}
		if len(today) > 8 {
			t.Fatalf("%d posts in 24 hours", len(today))
		}
	}
	equal(t, "two bosses' endings, and at least a wind-up each", made[game.OccasionPost] == 2 && made[game.WindUpPost] >= 2, true)
}

func TestTheBudgetIsSavedUpForTheBossWhoseTurnComesFirst(t *testing.T) {
	tb := newTable(t, weeklyBosses, windUps)
	o, n := tb.join(), &tb.Chat.Noise
	tb.Chat.CardPosted()
	tb.wait(3 * day)
	n.Eventful, n.Credit = true, 59
	equal(t, "news, with under three posts saved", tb.post(), game.NoPost)
	n.Credit, n.Posts = 60, slices.Repeat([]game.Time{tb.Now}, 5)
	equal(t, "news, with three of the day's left", tb.post(), game.NoPost)
	n.Posts = n.Posts[1:]
	equal(t, "news, with four left", tb.post(), game.CardPost)

	must(t, errorOf(tb.CallBoss(o.Hero, tb.Chat.Day.Week)))
	tb.Chat.History.NewspaperWaits = true
	equal(t, "the boss, with no gap", tb.post(), game.CardPost)
	tb.win(o)
	equal(t, "its ending", tb.post(), game.OccasionPost)
	tb.talk(o, 19)
	tb.wait(hour)
	equal(t, "with the day's last post", tb.post(), game.NewspaperPost)
}

func TestTheNewspaperBorrowsFromTheBossOnlyBeforeItsDay(t *testing.T) {
	for days, want := range map[game.Seconds]game.PostKind{3: game.NewspaperPost, 4: game.NoPost} {
		tb := newTable(t, weeklyBosses, windUps)
		tb.wait(days * day)
		tb.Chat.Noise.Credit, tb.Chat.History.NewspaperWaits = 20, true
		equal(t, "post", tb.post(), want)
	}
}

func TestAPostNeedsCreditTimeAndNews(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	tb.talk(o, 19)
	equal(t, "after 19 messages", tb.post(), game.NoPost)
	tb.talk(o, 1)
	equal(t, "after 20", tb.post(), game.CardPost)
	tb.talk(o, 100)
	equal(t, "credit saved", tb.Chat.Noise.Credit, 40)
	tb.wait(hour)
	equal(t, "with no news", tb.post(), game.NoPost)
	o.Collect(game.Trophy)
	equal(t, "with news", tb.post(), game.CardPost)
	o.Collect(game.Trophy)
	tb.wait(30*minute - 1)
	equal(t, "too soon", tb.post(), game.NoPost)
	tb.wait(1)
	equal(t, "half an hour on", tb.post(), game.CardPost)
	equal(t, "news on the card: only that since the last", len(tb.Chat.News), 1)
}

func TestOnlyAFindThatIsWornOrEpicIsWorthAPost(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	for range 60 {
		tb.Chat.CardPosted()
		it := o.Collect(game.Drop)
		equal(t, "worth a post", tb.Chat.Noise.Eventful, o.Inventory.Wears(it) || it.Rarity() >= game.Epic)
	}
}

func TestAnOldCardIsPostedAgainWithNoNews(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.StaleCardSeconds = 3 * day })
	tb.talk(tb.join(), 20)
	tb.Chat.CardPosted()
	tb.wait(3*day - 1)
	equal(t, "too soon", tb.post(), game.NoPost)
	tb.wait(1)
	equal(t, "after three days", tb.post(), game.CardPost)
}

func TestADeletedCardIsReplacedOnceAndOnCredit(t *testing.T) {
	tb := newTable(t)
	tb.Chat.CardPosted()
	equal(t, "replaced", tb.CardLost(), true)
	tb.Chat.CardPosted()
	equal(t, "replaced again", tb.CardLost(), false)
	equal(t, "credit", tb.Chat.Noise.Credit, -20)
}

func TestAMetGoalPaysEachHeroOnceWheneverTheyReturn(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.GoalPrizeHits = 10 })
	o, away := tb.join(), tb.join()
	wage := func(o *game.Owner) game.Gold {
		before := o.Hero.Gold
		tb.talk(o, 1)
		return o.Hero.Gold - before
	}
	tb.talk(o, 14)
	equal(t, "the first goal", tb.Chat.Goal, game.Goal{Of: game.HitsGoal, Target: 15})
	equal(t, "progress", tb.Chat.Progress(), 14)
	tb.talk(o, 1)
	equal(t, "due", tb.PrizeDue(o.Hero), 40)
	equal(t, "the next hit", wage(o), 44)
	equal(t, "its prize", o.Hero.Last.Prize, 40)
	equal(t, "the one after", wage(o), 4)
	equal(t, "its prize", o.Hero.Last.Prize, 0)
	equal(t, "someone who joins later", wage(tb.join()), 4)
	tb.wait(3 * day)
	equal(t, "someone who was away", wage(away), 44)
}

func TestAGoalAsksOnlyForWhatTheChatDoes(t *testing.T) {
	hits := func(n int) game.Goal { return game.Goal{Of: game.HitsGoal, Target: n} }
	victories := func(n int) game.Goal { return game.Goal{Of: game.VictoriesGoal, Target: n} }
	stickers := game.Goal{Of: game.KindGoal, Kind: game.KindSticker, Target: 40}
	type kinds = [game.KindCount]int
	for name, c := range map[string]struct {
		last game.DayTally
		want []game.Goal
	}{
		"only text":              {game.DayTally{Kinds: kinds{200}, Victories: 10}, []game.Goal{hits(160), victories(8)}},
		"stickers, a rare voice": {game.DayTally{Kinds: kinds{148, game.KindSticker: 50, game.KindAudio: 2}}, []game.Goal{hits(160), stickers}},
		"a flood":                {game.DayTally{Kinds: kinds{10_000}, Victories: 500}, []game.Goal{hits(400), victories(20)}},
		"one lucky finish":       {game.DayTally{Kinds: kinds{1}, Victories: 1}, []game.Goal{hits(15), victories(1)}},
	} {
		tb, seen := newTable(t), map[game.Goal]bool{}
		for range 40 {
			tb.Chat.Today = c.last
			tb.wait(day)
			seen[tb.Chat.Goal] = true
		}
		equal(t, name+": goals", len(seen), len(c.want))
		for _, goal := range c.want {
			equal(t, name+": "+snapshot(goal), seen[goal], true)
		}
	}
}

func TestAfterTheFirstDayNewsWaitsForTheCardToRest(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.CardGapSeconds = 4 * hour })
	after := func(span game.Seconds) game.PostKind {
		tb.wait(span)
		tb.Chat.Noise.Credit, tb.Chat.Noise.Eventful = 20, true
		return tb.post()
	}
	equal(t, "on the first day", [...]game.PostKind{after(0), after(hour)}, [...]game.PostKind{game.CardPost, game.CardPost})
	equal(t, "on the second", [...]game.PostKind{after(20 * hour), after(4*hour - 1), after(1)}, [...]game.PostKind{game.CardPost, game.NoPost, game.CardPost})
}
