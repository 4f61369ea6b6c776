// Package chronicle keeps what a group will want to remember: dated entries, the
// latest newspaper and epilogue, and the bestiary. It holds ids and keys, never a person's name,
// so a renamed or forgotten person needs no rewriting.
//
//	book.Add(chronicle.Entry{At: now, Kind: chronicle.BossWon, Key: "koschei"})
//
// A [Book] is stored apart from its chat, and most messages never open it.
package chronicle

import (
	"slices"
	"strconv"

	"slovoboy/game/lang"
	"slovoboy/game/league"
	"slovoboy/game/story"
)

// Kind says what an entry is about.
type Kind uint8

// The kinds. Their numbers are stored, so a new one goes last.
const (
	// BossWon and BossLost have the boss's slug, the danger after the fight, and
	// the first fighters.
	BossWon Kind = iota
	BossLost
	// Act has the number of the act completed, and Danger the new height.
	Act
	Danger
	// Monster has the slug of one first met.
	Monster
	// Unique has the item's key and its finder.
	Unique
	// Building has its key and its new level.
	Building
	// Road has the event's key and the number of its ending.
	Road
	// Award has its key, its winner and their count.
	Award
	// Season has the key of one that began.
	Season
	// Rescue has the boss's slug, the rescuer and then the rescued.
	Rescue
	// Journey has the number of the one finished.
	Journey
	// League has the place of a week, and the key [Pennant] if that earned one.
	League
	// ShadeWon and ShadeLost are the chat's fights with another's shade. They have the keys of
	// its name, and its company in the score. ShadeNews has the score of the chat's own shade.
	ShadeWon
	ShadeLost
	ShadeNews
	KindCount
)

// Pennant is the key of a [League] entry that earned one.
const Pennant = "pennant"

var kindNames = [KindCount]string{
	"boss_won", "boss_lost", "act", "danger", "monster", "unique", "building", "road", "award", "season",
	"rescue", "journey", "league", "shade_won", "shade_lost", "shade_news",
}

func (k Kind) String() string { return kindNames[k] }

// Entry is one thing that happened. Its Kind says what the other fields hold.
type Entry struct {
	// At is in Unix seconds of the chat's time.
	At     int64
	Kind   Kind
	Key    string
	Number int
	Users  []int64
	// Score is nil unless the entry is about a shade.
	Score *Score
}

// Score counts the fights that a shade has won and lost, and names the other company of
// the latest. That name is empty for one that has left the league.
type Score struct {
	Company   lang.Text
	Won, Lost int
}

// Fights returns how many it counts.
func (s *Score) Fights() int { return s.Won + s.Lost }

// Subject returns what the entry is about as one word: "koschei", "12" or "smithy:3".
func (e *Entry) Subject() string {
	switch e.Kind {
	case Act, Danger, Journey, League:
		return strconv.Itoa(e.Number)
	case Building:
		return e.Key + ":" + strconv.Itoa(e.Number)
	default:
		return e.Key
	}
}

// An entry is kept while it is among the latest of all, or of its kind. So a flood
// of finds in a large chat does not push out its acts.
const (
	keptOfAll   = 200
	keptOfAKind = 60
)

// Book is one chat's chronicle.
type Book struct {
	// Entries are oldest first.
	Entries []Entry
	// Newspaper is the latest, or nil.
	Newspaper *Newspaper
	League    league.Tables
	// Epilogue is that of the latest journey, or nil.
	Epilogue *Epilogue
	// Told is kept here because only a post needs it.
	Told story.Memory
}

// Epilogue is the end of a journey.
type Epilogue struct {
	// Journey counts from 1.
	Journey          int
	Opening, Closing story.Tale
	// People has a tale for each, which may lack a line.
	People []story.Tale
}

// Add appends entries, and drops those that are too old to keep.
func (b *Book) Add(entries ...Entry) {
	b.Entries = append(b.Entries, entries...)
	left := map[Kind]int{}
	for i := range b.Entries {
		left[b.Entries[i].Kind]++
	}
	kept := b.Entries[:0]
	for i, entry := range b.Entries {
		if len(b.Entries)-i <= keptOfAll || left[entry.Kind] <= keptOfAKind {
			kept = append(kept, entry)
		}
		left[entry.Kind]--
	}
	b.Entries = kept
}

// Forget removes a person from the book.
func (b *Book) Forget(user int64) {
	b.Entries = Forget(b.Entries, user)
	if b.Newspaper != nil {
		b.Newspaper.forget(user)
	}
	if b.Epilogue != nil {
		b.Epilogue.People = story.Without(b.Epilogue.People, user)
	}
}

// Forget removes a person from entries, and with them the entries that are about
// nobody else: their finds and their awards. A rescue goes too, as it takes two.
func Forget(entries []Entry, user int64) []Entry {
	entries = slices.DeleteFunc(entries, func(e Entry) bool {
		return (e.Kind == Unique || e.Kind == Award || e.Kind == Rescue) && slices.Contains(e.Users, user)
	})
	for i := range entries {
		entries[i].Users = slices.DeleteFunc(entries[i].Users, func(other int64) bool { return other == user })
	}
	return entries
}

// Rescues counts those by a person that the book remembers.
func (b *Book) Rescues(user int64) (count int) {
	for i := range b.Entries {
		if e := &b.Entries[i]; e.Kind == Rescue && slices.Index(e.Users, user) == 0 {
			count++
		}
	}
	return count
}

// LastAward returns a person's latest award that the book remembers, or nil.
func (b *Book) LastAward(user int64) *Entry {
	for i := len(b.Entries) - 1; i >= 0; i-- {
		if e := &b.Entries[i]; e.Kind == Award && slices.Contains(e.Users, user) {
			return e
		}
	}
	return nil
}
