// Package audience counts who plays and comes back, as numbers that name nobody.
// Each hero and chat keeps its own [Attendance], so that a message can tell whether
// it is their first of a day without reading anything else:
//
//	if hero.Attendance.Attend(date) {
//		tally.On(date).Players++
//	}
//
// Tallies only add up, so any number of them can be made apart and summed later.
package audience

import "time"

// Date counts days from 1 January 1970.
type Date int64

const secondsInADay = 24 * 60 * 60

// DateOf returns the date that a clock shows.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInADay)
}

// String returns the date as YYYY-MM-DD.
func (d Date) String() string {
	return time.Unix(int64(d)*secondsInADay, 0).UTC().Format(time.DateOnly)
}

// remembered is how many days back an Attendance knows, so that a late message is
// still counted once.
const remembered = 64

// Attendance is the days on which a hero or a chat wrote.
type Attendance struct {
	// First is zero for one whose first day is not known.
	First, Last Date
	// Recent has a bit for Last and each day before it, the latest lowest.
	Recent uint64
}

// Attend marks a date, and reports whether it was not marked yet.
func (a *Attendance) Attend(date Date) bool {
	switch back := a.Last - date; {
	case back < 0:
		a.Recent <<= uint64(-back)
		a.Last = date
	case back >= remembered: // Last came from a wrong date.
		a.Last, a.Recent = date, 0
	}
	bit := uint64(1) << uint64(a.Last-date)
	fresh := a.Recent&bit == 0
	a.Recent |= bit
	return fresh
}

// Add marks the dates of another attendance of the same person.
func (a *Attendance) Add(other Attendance) {
	for back := range Date(remembered) {
		if other.Recent>>back&1 == 1 && other.Last-back > a.Last-remembered {
			a.Attend(other.Last - back)
		}
	}
}

// What makes a run of messages look like a program's.
const (
	// steadyRun gaps in a row must each be within steadySlack seconds of the one before.
	steadyRun, steadySlack = 20, 1
	// shortestBeat leaves out someone who is just typing fast.
	shortestBeat = 5
)

// Rhythm follows the gaps between one hero's messages.
type Rhythm struct {
	// LastAt is in Unix seconds.
	LastAt, LastGap int64
	Steady          int
	// Counted is the date on which the hero was last found to write like a clock.
	Counted Date
}

// Beat adds a message, and reports whether it shows, for the first time on that
// date, that the hero writes like a clock.
func (r *Rhythm) Beat(at int64, date Date) bool {
	gap := at - r.LastAt
	if r.Steady++; gap < shortestBeat || max(gap-r.LastGap, r.LastGap-gap) > steadySlack {
		r.Steady = 0
	}
	r.LastAt, r.LastGap = at, gap
	if r.Steady < steadyRun || r.Counted == date {
		return false
	}
	r.Counted = date
	return true
}
