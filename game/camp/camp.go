// Package camp is what a chat builds together. Work is measured in the chat's own
// usual days, so a level takes as long for a pair as for a crowd.
//
//	c.CountHit(1)
//	if b := c.Work(&rules, buildings, 1); b != nil { /* b has a new level. */ }
//	c.EndDay(1)
//
// Package game says what counts as work, and what the buildings do.
package camp

import (
	"math"
	"slices"

	"slovoboy/game/ballot"
)

// Rules are the numbers of the camp.
type Rules struct {
	// A level takes Days of the chat's usual talk, and DaysPerLevel more for each
	// level that the building has.
	Days, DaysPerLevel float64
	// LeastPace is the fewest hits that count as a usual day.
	LeastPace float64
}

const (
	// paceMemory is about how many days the pace is averaged over.
	paceMemory = 7
	// busiestDay is how many usual days' hits a day holds before each further hit
	// counts for less. Without it, a chat that wakes up would build a year in a night.
	busiestDay = 3
	// mostBanners is how many seasons' banners a camp keeps.
	mostBanners = 13
)

// Camp is one chat's buildings and works.
type Camp struct {
	Founded bool
	Built   []Built
	// Project is the key of the building under way, or empty if all is built.
	// Done is the days of work that it has had.
	Project string
	Done    float64
	// Next is the vote on the project after this one.
	Next ballot.Ballot

	// Pace is the earning hits of a usual day, and Today those of this day so far.
	Pace, Today float64

	// Prey is the standing vote on the type of monster to hunt, and TodaysPrey the type
	// that led it as the day began, or empty.
	Prey       ballot.Ballot
	TodaysPrey string
	// Banners are the keys of the seasons that the chat has seen out, the latest last.
	Banners []string
}

// Built is a building with a level or more.
type Built struct {
	Key   string
	Level int
}

// Level returns a building's level. One that content has cut short keeps what it can.
func (c *Camp) Level(b *Building) int {
	if i := c.find(b.Key); i >= 0 {
		return min(c.Built[i].Level, len(b.Levels))
	}
	return 0
}

func (c *Camp) find(key string) int {
	return slices.IndexFunc(c.Built, func(b Built) bool { return b.Key == key })
}

// RenameBuilding moves a building's level, work and votes to its new key.
func (c *Camp) RenameBuilding(old, key string) {
	if c.Project == old {
		c.Project = key
	}
	c.Next.Rename(old, key)
	i, twin := c.find(old), c.find(key)
	switch {
	case i < 0:
	case twin < 0:
		c.Built[i].Key = key
	default:
		c.Built[twin].Level = max(c.Built[twin].Level, c.Built[i].Level)
		c.Built = slices.Delete(c.Built, i, i+1)
	}
}

// Cost returns the days of work that a building's next level takes.
func (c *Camp) Cost(r *Rules, b *Building) float64 {
	return r.Days + r.DaysPerLevel*float64(c.Level(b))
}

// Underway returns the building that is being worked on, or nil.
func (c *Camp) Underway(buildings []Building) *Building {
	for i := range buildings {
		if b := &buildings[i]; b.Key == c.Project && c.Level(b) < len(b.Levels) {
			return b
		}
	}
	return nil
}

// CanFollow reports whether a building has a level left after the present project.
func (c *Camp) CanFollow(b *Building) bool {
	if b.Key == c.Project {
		return c.Level(b)+1 < len(b.Levels)
	}
	return c.Level(b) < len(b.Levels)
}

// CountHit counts a hit, or the part of one that earns, towards the chat's pace.
func (c *Camp) CountHit(share float64) { c.Today += share }

// EndDay folds the day's hits into the pace. Days is how many have passed since
// that day began, so the silent ones count too, up to a week of them.
func (c *Camp) EndDay(days int) {
	if c.Pace == 0 {
		c.Pace = c.Today
	}
	c.Pace += (c.Today - c.Pace) / paceMemory
	c.Pace *= math.Pow(1-1.0/paceMemory, float64(min(days, paceMemory)-1))
	c.Today = 0
}

// Work adds so many hits' work to the project, and returns the building if that
// finished a level. The next project then begins.
func (c *Camp) Work(r *Rules, buildings []Building, hits float64) (finished *Building) {
	b := c.Underway(buildings)
	if b == nil { // Content has changed, or everything is built.
		c.Begin(buildings)
		return nil
	}
	c.Done += hits / max(c.Pace, c.Today/busiestDay, r.LeastPace)
	cost := c.Cost(r, b)
	if c.Done < cost {
		return nil
	}
	c.Done -= cost
	if i := c.find(b.Key); i >= 0 {
		c.Built[i].Level++
	} else {
		c.Built = append(c.Built, Built{b.Key, 1})
	}
	c.Begin(buildings)
	return b
}

// Begin starts the project that has the most votes or, among equals, the cheapest.
func (c *Camp) Begin(buildings []Building) {
	var best *Building
	for i := range buildings {
		if b := &buildings[i]; c.Level(b) < len(b.Levels) && (best == nil || c.prefers(b, best)) {
			best = b
		}
	}
	if c.Project = ""; best != nil {
		c.Project = best.Key
		c.Next.Reopen()
	}
}

func (c *Camp) prefers(b, other *Building) bool {
	if votes, others := c.Next.Votes(b.Key), c.Next.Votes(other.Key); votes != others {
		return votes > others
	}
	return c.Level(b) < c.Level(other)
}

// HangBanner remembers a season that has ended.
func (c *Camp) HangBanner(season string) {
	c.Banners = append(c.Banners[max(0, len(c.Banners)+1-mostBanners):], season)
}
