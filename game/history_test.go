package game_test

import (
	"fmt"
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/award"
	"slovoboy/game/chronicle"
)

// expectEntry checks that the chat has this entry for its chronicle.
func (tb *table) expectEntry(kind chronicle.Kind, key string, number int, users ...int64) {
	tb.t.Helper()
	if !slices.ContainsFunc(tb.Chat.History.Unfiled, func(e chronicle.Entry) bool {
		return e.Kind == kind && e.Key == key && e.Number == number && slices.Equal(e.Users, users) && e.At >= int64(noon)
	}) {
		tb.t.Errorf("no %v %q with %d and %v among %+v", kind, key, number, users, tb.Chat.History.Unfiled)
	}
}

func withNewspaper(c *game.Content) {
	c.Awards = []award.Award{{Key: "talker", Measure: award.Text, Least: 1}}
	c.Settings.NewspaperLeastHits, c.Settings.NewspaperAwards = 3, 5
}

func TestAWeekOfThreeHitsClosesForTheNewspaperOnMonday(t *testing.T) {
	for hits, want := range map[int]bool{2: false, 3: true} {
		tb := newTable(t, withNewspaper)
		tb.talk(tb.join(), hits)
		tb.wait(6 * day)
		equal(t, "closed on Sunday", tb.Chat.History.Closed, nil)
		tb.Chat.Danger.Level = 4
		tb.wait(day)
		equal(t, fmt.Sprint("closed on Monday after ", hits), tb.Chat.History.Closed != nil, want)
		equal(t, "the new week", tb.Chat.History.Week, chronicle.Week{Number: tb.Chat.Day.Week, Began: int64(tb.Now), Danger: 4})
	}
}

func TestTheNewspaperCountsTheWeekAndIsPostedOnceInTheMorning(t *testing.T) {
	tb := newTable(t, withNewspaper)
	o, book := tb.join(), new(chronicle.Book)
	tb.talk(o, 20)
	tb.win(o)
	tb.win(o)
	tb.lose(o)
	tb.Chat.CardPosted()
	tb.wait(6*day + 19*hour)
	tb.WriteNewspaper(book, []*game.Hero{o.Hero})
	week := book.Newspaper.Week
	equal(t, "hits, victories and escapes", [...]int{week.Hits, week.Victories, week.Escapes}, [...]int{23, 2, 1})
	equal(t, "the award", book.Newspaper.Awards[0], award.Given{Key: "talker", User: 1, Count: 23})
	equal(t, "a week left to print", tb.Chat.History.Closed, nil)
	equal(t, "at seven", tb.post(), game.NoPost)
	tb.wait(hour)
	equal(t, "at eight", tb.post(), game.NewspaperPost)
	equal(t, "still waiting", tb.Chat.History.NewspaperWaits, false)
}

func TestNobodyGetsTheSameAwardTwiceRunning(t *testing.T) {
	tb := newTable(t, withNewspaper)
	o, book := tb.join(), new(chronicle.Book)
	for week, want := range []int{1, 0} {
		tb.talk(o, 5+20*week)
		tb.wait(7 * day)
		tb.WriteNewspaper(book, []*game.Hero{o.Hero})
		equal(t, "awards", len(book.Newspaper.Awards), want)
	}
}

func TestWhatAHitCountsTowardsAwards(t *testing.T) {
	tb := newTable(t, talkRules, func(c *game.Content) { c.Enemies[0].Weakness = new(game.KindPhoto) })
	ann, bob, cat := tb.join(), tb.join(), tb.join()
	expect := func(what string, act func(), want ...award.Measure) {
		t.Helper()
		clear(ann.Hero.Activity.Counts[:])
		act()
		var got []award.Measure
		for measure, count := range ann.Hero.Activity.Counts {
			if count > 0 {
				got = append(got, award.Measure(measure))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", what, got, want)
		}
	}
	plain := func() { tb.talk(ann, 1) }
	expect("the day's first", plain, award.Text, award.Hits, award.Days)
	tb.talk(bob, 1)
	expect("a reply in a pair", func() { tb.reply(ann, bob, game.KindText) }, award.Text, award.Hits, award.Replies)
	tb.talk(bob, 1)
	tb.talk(cat, 1)
	expect("the third in a row", plain, award.Text, award.Hits, award.Chains)
	tb.wait(29 * minute)
	expect("after 29 minutes", plain, award.Text, award.Hits)
	tb.wait(30 * minute)
	expect("after 30 minutes", plain, award.Text, award.Hits, award.Icebreakers)
	expect("a last blow", func() { tb.win(ann) }, award.Text, award.Hits, award.Finishes)
	tb.wait(5 * day)
	tb.talk(bob, 1)
	tb.faceBoss()
	expect("a photo on Saturday, at a boss and for one who is back", func() { tb.reply(ann, bob, game.KindPhoto) },
		award.Photo, award.Hits, award.Replies, award.Welcomes, award.Switches, award.Weaknesses, award.BossHits, award.Weekends, award.Days)
}

func TestTheNightEndsAtFiveTheMorningAtTenAndTheEveningRunsFromSixToEleven(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	tb.wait(11 * hour)
	var hours []byte
	for range 24 {
		tb.wait(hour)
		before := *o.Hero
		tb.talk(o, 1)
		switch counts := &o.Hero.Activity.Counts; {
		case o.Hero.Deeds[game.NightOwl] > before.Deeds[game.NightOwl]:
			hours = append(hours, 'n')
		case counts[award.Mornings] > before.Activity.Counts[award.Mornings]:
			hours = append(hours, 'm')
		case counts[award.Evenings] > before.Activity.Counts[award.Evenings]:
			hours = append(hours, 'e')
		default:
			hours = append(hours, '.')
		}
	}
	equal(t, "the hours from midnight", string(hours), "nnnnnmmmmm........eeeee.")
}

func TestEntriesGoIntoTheBookOnce(t *testing.T) {
	history, book := game.History{Unfiled: []chronicle.Entry{{Kind: chronicle.Act, Number: 1}}}, new(chronicle.Book)
	history.File(book)
	history.File(book)
	equal(t, "entries filed and unfiled", [...]int{len(book.Entries), len(history.Unfiled)}, [...]int{1, 0})
}
