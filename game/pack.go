package game

import (
	"slices"
	"sync"
	"time"
)

// MostPacks is how many packs a catalogue can hold.
const MostPacks = 64

// Pack is a row of packs: an event. The rows that name it come up only while it is
// open. They stay in the catalogue, so whatever a hero got from it keeps working.
type Pack struct {
	Key     string
	Name    Text
	Enabled bool
	// First and Last are its dates, both included. A zero date sets no bound.
	First, Last Date
	// Yearly repeats the dates in every year. Both are then set.
	Yearly bool
	// VisitPercent is the share of a chat's monsters that come from the pack.
	VisitPercent float64
	// Bosses are slugs. They take turns as the week's boss.
	Bosses []string
}

// Date is a day of the calendar, written as a number: 20261231.
type Date int

// DateOf returns the date that a clock shows.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(year*10000 + int(month)*100 + day)
}

func (d Date) monthAndDay() Date { return d % 10000 }

// OpenOn reports whether the pack is in play on a date. On the zero date only a
// pack with no dates is.
func (p *Pack) OpenOn(date Date) bool {
	switch {
	case !p.Enabled:
		return false
	case date == 0:
		return p.First == 0 && p.Last == 0
	case !p.Yearly:
		return p.First <= date && (p.Last == 0 || date <= p.Last)
	}
	first, last, day := p.First.monthAndDay(), p.Last.monthAndDay(), date.monthAndDay()
	if first <= last {
		return first <= day && day <= last
	}
	return first <= day || day <= last // It runs over the end of a year.
}

// packSet has a bit for each of a catalogue's packs.
type packSet uint64

// packViews holds a catalogue for each set of open packs that has been asked for.
type packViews struct{ byOpenPacks sync.Map }

func (c *Catalogue) packsOpenOn(date Date) (open packSet) {
	for i := range c.Packs {
		if c.Packs[i].OpenOn(date) {
			open |= 1 << i
		}
	}
	return open
}

// On returns the catalogue as it is on a date: the same content, with the packs of
// that date open. A new catalogue is as on the zero date.
func (c *Catalogue) On(date Date) *Catalogue {
	open := c.packsOpenOn(date)
	if open == c.openPacks {
		return c
	}
	view, found := c.views.byOpenPacks.Load(open)
	if !found {
		view, _ = c.views.byOpenPacks.LoadOrStore(open, c.withPacks(open))
	}
	return view.(*Catalogue)
}

func (c *Catalogue) withPacks(open packSet) *Catalogue {
	view := *c
	view.openPacks = open
	view.gatherRows()
	return &view
}

// FollowCalendar opens and closes packs for the scene's moment, in the chat's time zone.
func (sc *Scene) FollowCalendar() {
	if len(sc.Catalogue.Packs) > 0 {
		sc.Catalogue = sc.Catalogue.On(DateOf(sc.Now.In(sc.Zone)))
	}
}

func (c *Catalogue) packIndex(key string) int {
	return slices.IndexFunc(c.Packs, func(p Pack) bool { return p.Key == key })
}

// InPlay reports whether a row of that pack may come up. One of no pack always may.
func (c *Catalogue) InPlay(pack string) bool {
	if pack == "" {
		return true
	}
	i := c.packIndex(pack)
	return i >= 0 && c.openPacks&(1<<i) != 0
}

// chooseVisitor returns a monster of an open pack, or nil if it is the turn of an
// ordinary one. A visitor comes to a chat of any level.
func (sc *Scene) chooseVisitor() *Enemy {
	c, stream := sc.Catalogue, &sc.Dice.world
	for i := range c.Packs {
		pack := &c.Packs[i]
		if c.openPacks&(1<<i) == 0 || !happens(stream, pack.VisitPercent) {
			continue
		}
		var visitors []*Enemy
		for j := range c.Enemies {
			if e := &c.Enemies[j]; e.Pack == pack.Key && !slices.Contains(pack.Bosses, e.Type) && !slices.Contains(sc.Chat.Journey.Met, e.Type) {
				visitors = append(visitors, e)
			}
		}
		if len(visitors) > 0 {
			return visitors[pick(stream, len(visitors))]
		}
	}
	return nil
}
