package game_test

import (
	"fmt"
	"strings"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/story"
)

// withLines gives every moment and topic two lines, whose keys are like "story duel 1".
// They name all the people that they may.
func withLines(c *game.Content) {
	for _, moment := range story.Moments {
		subjects := []string{""}
		if topics := moment.Topics(); topics != nil {
			subjects = nil
			for _, rule := range topics {
				subjects = append(subjects, string(rule.Topic))
			}
		}
		for i := range 2 * len(subjects) {
			subject := subjects[i/2]
			key := strings.Join(strings.Fields(fmt.Sprint(moment, " ", subject, " ", 1+i%2)), " ")
			c.Lines = append(c.Lines, story.Line{Key: key, Moment: moment, Subject: subject, Text: text(key + fmt.Sprint(moment.Fills(subject).Names()))})
		}
	}
}

// told describes a tale by its line's key and its people.
func (tb *table) told(tale story.Tale) string {
	if line := tb.Catalogue.Line(tale); line != nil {
		return fmt.Sprint(line.Key, " ", story.Users(tale))
	}
	return ""
}

func TestASecondCardOfOneFightHasNoWordsAndNoneAreToldTwice(t *testing.T) {
	tb := newTable(t, withLines)
	ann, bob, book := tb.join(), tb.join(), new(chronicle.Book)
	tb.talk(bob, 1)
	post := func() string {
		tb.WriteCard(book, bob.Hero)
		card := tb.PostedCard()
		equal(t, "an edit of it", snapshot(tb.EditedCard()), snapshot(card))
		return tb.told(card.Greeting) + ", " + tb.told(card.Parting)
	}
	tb.win(ann)
	equal(t, "the first card", post(), "greeting 1 [2], last_words 1 [1]")
	equal(t, "the second", post(), ", ")
	tb.lose(ann)
	equal(t, "after an escape", post(), "greeting 2 [2], taunt 1 [1]")
	tb.win(ann)
	equal(t, "a card that is sent after its fight", tb.told(tb.PostedCard().Greeting), "")
	equal(t, "an edit may repeat", tb.told(tb.EditedCard().Greeting), "greeting 1 [1]")
	equal(t, "with no greeting left", post(), ", last_words 2 [1]")
}

func TestWithNoBookACardTellsNothing(t *testing.T) {
	tb := newTable(t, withLines)
	tb.WriteCard(nil, tb.join().Hero)
	equal(t, "the greeting", tb.PostedCard().Greeting, story.Tale{})
}

func TestTheNextPostGreetsNewcomersOnce(t *testing.T) {
	tb, book := newTable(t, withLines), new(chronicle.Book)
	for range 7 {
		tb.talk(tb.join(), 2)
	}
	script := tb.WriteOccasions(book, new(game.Occasions), nil)
	equal(t, "named, and the rest but the first of all", fmt.Sprint(len(script.Newcomers), script.MoreNewcomers), "4 2")
	equal(t, "the line", tb.told(story.Tale{Line: script.Hello}), "newcomer 1 []")
	tb.WriteCard(book, nil)
	equal(t, "on the card after it", len(tb.PostedCard().Newcomers), 0)
}

func TestAUniquesLoreIsToldOnceAMonth(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Uniques = []game.Unique{{Key: "pin", Lore: text("lore")}} })
	book, find := new(chronicle.Book), &game.Occasions{News: []game.News{{Kind: game.DropNews, Key: "pin"}}}
	for _, want := range []int{1, 0, 1} {
		equal(t, "lore", len(tb.WriteOccasions(book, find, nil).Lore), want)
		tb.wait(20 * day)
	}
}

func TestALongSilenceEndsInAWelcomeAndNoStaleIssue(t *testing.T) {
	for silence, want := range map[game.Seconds]game.PostKind{6*day + 22*hour: game.NewspaperPost, 9 * day: game.CardPost, 40 * day: game.CardPost} {
		tb := newTable(t, withLines, withNewspaper)
		ann, bob, book := tb.join(), tb.join(), new(chronicle.Book)
		tb.talk(ann, 20)
		tb.talk(bob, 20)
		tb.Chat.CardPosted()
		tb.wait(silence)
		tb.WriteNewspaper(book, nil)
		tb.talk(ann, 1)
		tb.talk(bob, 1)
		equal(t, "the post", tb.NextPost(), want)
		tb.WriteCard(book, nil)
		equal(t, "welcomed", tb.PostedCard().Welcome != 0, want == game.CardPost)
		equal(t, "an issue still waits", tb.Chat.History.NewspaperWaits, false)
		equal(t, "returns, when all were away", len(tb.Chat.History.Tales), 0)
	}
}

func TestTheEpilogueGivesEachAPartAndAPostOfItsOwn(t *testing.T) {
	tb, book := newTable(t, withLines), new(chronicle.Book)
	var heroes []*game.Hero
	for _, messages := range [][game.KindCount]int64{{900}, {game.KindText: 300, game.KindSticker: 200}, {400}, {300}, {9}} {
		h := tb.join().Hero
		h.Messages, h.Hits = messages, messages[game.KindText]+messages[game.KindSticker]
		heroes = append(heroes, h)
	}
	book.Add(chronicle.Entry{Kind: chronicle.Rescue, Users: []int64{4, 3}})
	tb.Chat.Journey.Act = 1
	tb.Chat.Occasions.News = []game.News{{Kind: game.SeasonNews}}
	tb.Summon()
	equal(t, "due", tb.Chat.History.EpilogueDue, true)
	tb.WriteEpilogue(book, heroes)
	tb.Chat.Occasions.News = append(tb.Chat.Occasions.News, game.News{Kind: game.SeasonNews})
	for _, want := range []int{0, 1, 0} {
		taken := tb.Chat.TakeOccasions()
		equal(t, "the journey of a post", taken.Journey(), want)
	}
	book.Forget(5)
	var parts []string
	for _, tale := range tb.PostEpilogue(book, 1).People {
		parts = append(parts, fmt.Sprint(tale.Topic, tale.Hero.User, ":", tale.Number))
	}
	equal(t, "the parts", strings.Join(parts, " "), "storyteller1:900 stickerer2:200 companion3:400 rescuer4:1")
}

func TestAJourneyWithNoEpilogueOfItsOwnNamesNobody(t *testing.T) {
	tb, book := newTable(t, withLines), new(chronicle.Book)
	heroes := []*game.Hero{tb.join().Hero}
	tb.Chat.History.EpilogueDue = true
	tb.WriteEpilogue(nil, heroes)
	equal(t, "still due", tb.Chat.History.EpilogueDue, false)
	equal(t, "people with no book", len(tb.PostEpilogue(nil, 1).People), 0)
	tb.Chat.Journey.Finished = 1
	tb.WriteEpilogue(book, heroes)
	equal(t, "people from the journey before", len(tb.PostEpilogue(book, 2).People), 0)
}

func TestTheNewspaperHasAnOmenOfTheWeeksBoss(t *testing.T) {
	tb := newTable(t, withLines, weeklyBosses)
	tb.talk(tb.join(), 1)
	tb.wait(7 * day)
	equal(t, "an omen", tb.PostNewspaper(&chronicle.Book{Newspaper: new(chronicle.Newspaper)}).Omen.Line != 0, true)
}
