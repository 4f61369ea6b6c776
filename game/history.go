package game

import (
	"time"

	"slovoboy/game/award"
	"slovoboy/game/chronicle"
	"slovoboy/game/talk"
)

const (
	// NewspaperCandidates is how many of a week's most active heroes can get an award.
	NewspaperCandidates = 200
	// mostUnfiled bounds the entries that wait while a chat's book cannot be read.
	mostUnfiled = 200
)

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
}

// File moves the unfiled entries into the chat's book.
func (h *History) File(book *chronicle.Book) {
	if len(h.Unfiled) > 0 {
		book.Add(h.Unfiled...)
		h.Unfiled = nil
	}
}

// Award returns the row with that key, or nil.
func (c *Catalogue) Award(key string) *award.Award {
	key = c.Past.keyNow(AwardTable, key)
	return rowWith(c.Awards, func(a *award.Award) bool { return a.Key == key })
}

// record adds an entry to the chronicle.
func (sc *Scene) record(kind chronicle.Kind, key string, number int, users ...int64) {
	entry := chronicle.Entry{At: int64(sc.Chat.Time), Kind: kind, Key: key, Number: number, Users: users}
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
	}
	history.Week = chronicle.Week{Number: chat.Day.Week, Began: int64(sc.Now), Danger: chat.Danger.Level}
}

// NewspaperDue reports whether advancing to the scene's moment would close a week
// that gets a newspaper.
func (sc *Scene) NewspaperDue() bool {
	week := &sc.Chat.History.Week
	return week.Hits >= sc.Catalogue.Settings.NewspaperLeastHits && week.Number != sc.Today().Week
}

// WriteNewspaper prints the closed week's newspaper into the chat's book, with awards
// for the heroes who played in that week. Call it straight after [Scene.Advance]
// whenever the chat's History has a Closed week: a hero's first hit of the new week
// begins their counts again. The book must have taken all entries.
func (sc *Scene) WriteNewspaper(book *chronicle.Book, heroes []*Hero) {
	c, chat := sc.Catalogue, sc.Chat
	candidates := make([]award.Candidate, len(heroes))
	for i, h := range heroes {
		candidates[i] = award.Candidate{User: int64(h.User), Activity: &h.Activity}
		if last := book.LastAward(int64(h.User)); last != nil {
			candidates[i].LastAward, candidates[i].LastAt = c.Past.keyNow(AwardTable, last.Key), last.At
		}
	}
	week := *chat.History.Closed
	book.Print(week, chat.Danger.Level, award.Give(c.Awards, week.Number, candidates, c.Settings.NewspaperAwards), int64(chat.Time))
	chat.History.Closed, chat.History.NewspaperWaits, chat.Digest = nil, true, nil
}

// count adds a deed to a hero's week.
func (sc *Scene) count(h *Hero, measure award.Measure) { h.Activity.Count(sc.Chat.Day.Week, measure) }

// What the awards call the morning and the evening, in hours, and a silence, in minutes.
const (
	morningEnds, eveningBegins, eveningEnds = 10, 18, 23
	longSilence                             = 30
)

// countHit adds an earning hit to the hero's week. The clock is the chat's.
func (sc *Scene) countHit(h *Hero, hit *Hit, m *talk.Moment, clock time.Time) {
	hour, weekday := clock.Hour(), clock.Weekday()
	sc.count(h, kindMeasures[hit.Kind])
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
