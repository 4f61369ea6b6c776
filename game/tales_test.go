package game_test

import (
	"fmt"
	"strings"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/story"
)

// tales lists what the week has for its newspaper, each with its people and its number.
func (tb *table) tales() string {
	var all []string
	for _, tale := range tb.Chat.History.Tales {
		all = append(all, fmt.Sprint(tale.Topic, story.Users(tale), tale.Number))
	}
	return strings.Join(all, ", ")
}

func TestANewcomerAndAReturnAreStoriesAndAFounderIsNot(t *testing.T) {
	tb := newTable(t)
	ann, bob := tb.join(), tb.join()
	tb.talk(ann, 1)
	tb.talk(bob, 1)
	for range 8 {
		tb.wait(day)
		tb.talk(ann, 1)
	}
	equal(t, "before", tb.tales(), "")
	tb.talk(bob, 2)
	tb.talk(tb.join(), 2)
	equal(t, "after", tb.tales(), "return[2] 8, newcomer[3] 0")
	tb.Chat.Unlist(2)
	equal(t, "once one has left", tb.tales(), "newcomer[3] 0")
	tb.wait(6 * day)
	tb.WriteNewspaper(nil, nil)
	equal(t, "in the next week", tb.tales(), "")
}

func TestARallyCountsTurnsAndOutlivesAnInterruption(t *testing.T) {
	tb := newTable(t)
	ann, bob, cat := tb.join(), tb.join(), tb.join()
	answer := func(pairs ...*game.Owner) {
		for i := 0; i < len(pairs); i += 2 {
			tb.reply(pairs[i], pairs[i+1], game.KindText)
		}
	}
	answer(ann, bob, bob, ann, bob, ann, cat, ann, ann, bob)
	equal(t, "three turns", tb.tales(), "")
	answer(bob, ann, ann, bob)
	equal(t, "five", tb.tales(), "rally[2 1] 5")
	tb.wait(15 * minute)
	answer(cat, ann, ann, cat, cat, ann, ann, cat)
	equal(t, "a shorter one after it", tb.tales(), "rally[2 1] 5")
}

func TestABossFightIsCloseWithinATenth(t *testing.T) {
	for _, c := range []struct {
		won  bool
		left float64
		want string
	}{{true, 0.5, "boss_won[1] 0"}, {true, 0.09, "close_win[1]"}, {false, 0.5, "boss_lost[] 0"}, {false, 0.045, "close_loss[] 5"}} {
		tb := newTable(t)
		o := tb.join()
		tb.faceBoss()
		if m := &tb.Chat.Monster; c.won {
			m.Resolve.Spent = 1 - c.left
			tb.win(o)
		} else {
			m.Health, m.Resolve.Spent = c.left, 1
			tb.talk(o, 1)
		}
		if !strings.HasPrefix(tb.tales(), c.want) {
			t.Errorf("got %s, want %s", tb.tales(), c.want)
		}
	}
}

func TestAHabitGoesToWhoeverHasItMostAndNotToTheLoudest(t *testing.T) {
	tb, book := newTable(t, withLines, withNewspaper), new(chronicle.Book)
	ann, bob := tb.join(), tb.join()
	tb.talk(ann, 40)
	for i := range 30 {
		tb.send([]*game.Owner{ann, ann, bob}[i%3], game.KindSticker)
	}
	tb.Catalogue.Awards = nil
	tb.wait(6*day + 20*hour)
	tb.WriteNewspaper(book, []*game.Hero{ann.Hero, bob.Hero})
	paper := book.Newspaper
	equal(t, "the front page", tb.told(paper.Headline)+", "+tb.told(paper.Stories[0]), "headline stickers 1 [2], story stickers 1 [2]")
	equal(t, "stickers", paper.Stories[0].Number, 10)
}
