package audience

import (
	"cmp"
	"slices"

	"slovoboy/game/perk"
)

// ReturnDays are the days after the first on which coming back is counted.
var ReturnDays = [...]Date{1, 7, 30}

// mostFlows is the room for the game's flows of gold.
const mostFlows = 12

// Counts are those of one date.
type Counts struct {
	Date                     Date
	Chats, Players, Messages int64
	ChatsGained, ChatsLost   int64
	// ChatsByShade counts those of the gained that took a shade before their first message.
	ChatsByShade int64
	// Newcomers first wrote on this date, and Returned counts those of them who
	// wrote on each of the [ReturnDays].
	Newcomers int64
	Returned  [len(ReturnDays)]int64
	// Clocks are the players who wrote at even intervals.
	Clocks int64
	// Flows are sums of gold, by the game's Flow.
	Flows [mostFlows]int64

	// The rest describes the Players as each was at their first message of the day.
	// Purses is their gold, and Perks counts their callings, talents and worn uniques.
	Purses int64
	Perks  []Use
}

// Use is how many players had a perk.
type Use struct {
	Perk    perk.ID
	Players int64
}

// CountPerk adds players who have a perk.
func (d *Counts) CountPerk(id perk.ID, players int64) {
	i, found := slices.BinarySearchFunc(d.Perks, id, func(u Use, id perk.ID) int { return cmp.Compare(u.Perk, id) })
	if !found {
		d.Perks = slices.Insert(d.Perks, i, Use{Perk: id})
	}
	d.Perks[i].Players += players
}

// PlayersWith returns how many had a perk.
func (d *Counts) PlayersWith(id perk.ID) int64 {
	if i := slices.IndexFunc(d.Perks, func(u Use) bool { return u.Perk == id }); i >= 0 {
		return d.Perks[i].Players
	}
	return 0
}

// Add adds another's counts.
func (d *Counts) Add(other *Counts) {
	d.Chats += other.Chats
	d.Players += other.Players
	d.Messages += other.Messages
	d.ChatsGained += other.ChatsGained
	d.ChatsLost += other.ChatsLost
	d.ChatsByShade += other.ChatsByShade
	d.Newcomers += other.Newcomers
	d.Clocks += other.Clocks
	d.Purses += other.Purses
	for i, n := range other.Returned {
		d.Returned[i] += n
	}
	for i, gold := range other.Flows {
		d.Flows[i] += gold
	}
	for _, use := range other.Perks {
		d.CountPerk(use.Perk, use.Players)
	}
}

// Tally is the counts of some dates, in order.
type Tally []Counts

// On returns the counts of a date, which it adds if need be. The pointer holds until
// the next call.
func (t *Tally) On(date Date) *Counts {
	i, found := slices.BinarySearchFunc(*t, date, func(d Counts, date Date) int { return cmp.Compare(d.Date, date) })
	if !found {
		*t = slices.Insert(*t, i, Counts{Date: date})
	}
	return &(*t)[i]
}

// Add adds another's counts.
func (t *Tally) Add(other Tally) {
	for i := range other {
		t.On(other[i].Date).Add(&other[i])
	}
}

// Span returns a day for each date from first to last, with or without counts.
func (t Tally) Span(first, last Date) (span Tally) {
	for date := first; date <= last; date++ {
		span = append(span, Counts{Date: date})
	}
	for i := range t {
		if first <= t[i].Date && t[i].Date <= last {
			span[t[i].Date-first] = t[i]
		}
	}
	return span
}

// CountReturn counts a hero who wrote on a date towards the newcomers of their first.
func (t *Tally) CountReturn(first, date Date) {
	if i := slices.Index(ReturnDays[:], date-first); i >= 0 && first != 0 {
		t.On(first).Returned[i]++
	}
}
