package game

import (
	"time"

	"slovoboy/game/award"
	"slovoboy/game/chronicle"
	"slovoboy/game/story"
	"slovoboy/game/talk"
)

// mostUnfiled bounds the entries that wait while a chat's book cannot be read.
const mostUnfiled = 200

// History is the part of a chat's chronicle that messages touch. The rest is a
// [chronicle.Book], which is stored apart.
type History struct {
	// Unfiled are entries that the book has yet to take. Whoever stores the chat moves them there.
	Unfiled []chronicle.Entry
	// Week is the one under way. Closed has ended and waits for [Scene.WriteNewspaper], or is nil.
	Week   chronicle.Week
	Closed *chronicle.Week
	// NewspaperWaits is true while the book's newspaper has not been posted.
	NewspaperWaits bool
	// Tales are what the week has for its newspaper, one of each topic. They hold no names.
	Tales []story.Tale
	Rally Rally
	// Woke is when the latest long silence ended.
	Woke Time
	// EpilogueDue is true from a journey's end until [Scene.WriteEpilogue].
	EpilogueDue bool
}

func (h *History) forget(user UserID) {
	if h.Tales = story.Without(h.Tales, int64(user)); h.Rally.From == user || h.Rally.To == user {
		h.Rally = Rally{}
	}
}

// File moves the unfiled entries into the chat's book.
func (h *History) File(book *chronicle.Book) {
	if len(h.Unfiled) > 0 {
		book.Add(h.Unfiled...)
		h.Unfiled = nil
	}
}

// record adds an entry to the chronicle.
func (sc *Scene) record(kind chronicle.Kind, key string, number int, users ...int64) {
	sc.enter(chronicle.Entry{Kind: kind, Key: key, Number: number, Users: users})
}

func (sc *Scene) enter(entry chronicle.Entry) {
	entry.At = int64(sc.Chat.Time)
	sc.Chat.History.Unfiled = keepLast(append(sc.Chat.History.Unfiled, entry), mostUnfiled)
}

// followWeeks closes the chat's week if the day has begun a new one.
func (sc *Scene) followWeeks() {
	chat, history := sc.Chat, &sc.Chat.History
	if history.Week.Began != 0 && history.Week.Number == chat.Day.Week {
		return
	}
	if history.Week.Hits >= sc.Catalogue.Settings.NewspaperLeastHits {
		history.Closed = new(history.Week)
	} else {
		history.Tales = nil
	}
	history.Rally, history.NewspaperWaits = Rally{}, false
	history.Week = chronicle.Week{Number: chat.Day.Week, Began: int64(sc.Now), Danger: chat.Danger.Level}
}

// count adds a deed to a hero's week.
func (sc *Scene) count(h *Hero, measure award.Measure) { h.Activity.Count(sc.Chat.Day.Week, measure) }

// What the awards call the morning and the evening, in hours, and a silence, in minutes.
const (
	morningEnds, eveningBegins, eveningEnds = 10, 18, 23
	longSilence                             = 30
)

// countHit adds an earning hit to the hero's week, and to the chat's shade. The clock is the chat's.
func (sc *Scene) countHit(h *Hero, hit *Hit, m *talk.Moment, clock time.Time) {
	hour, weekday := clock.Hour(), clock.Weekday()
	sc.count(h, kindMeasures[hit.Kind])
	sc.countLikeness(hit.Kind, hour, m.Reply)
	for measure, counts := range [award.MeasureCount]bool{
		award.Hits:        true,
		award.Days:        h.Today.Hits == 1,
		award.Replies:     m.Reply,
		award.Welcomes:    m.Away,
		award.Chains:      m.Chain >= 3,
		award.Icebreakers: m.ChatSilence >= longSilence,
		award.Switches:    m.Switch,
		award.Crits:       hit.Crit > 1,
		award.Weaknesses:  hit.Weakness > 1,
		award.BossHits:    sc.Chat.Monster.Rank == Boss,
		award.Mornings:    dawn <= hour && hour < morningEnds,
		award.Evenings:    eveningBegins <= hour && hour < eveningEnds,
		award.Weekends:    weekday == time.Saturday || weekday == time.Sunday,
	} {
		if counts {
			sc.count(h, award.Measure(measure))
		}
	}
}
