package game

import (
	"slices"
	"time"
)

// Title is earned by doing one sort of deed often enough.
type Title uint8

// The titles. Their numbers are stored, so a new one goes last.
const (
	Storyteller Title = iota
	Linker
	Stickerer
	Photographer
	Speaker
	NightOwl
	Lucky
	Finisher
	BossSlayer
	Healer
	Duellist
	Smith
	TitleCount
)

var titleNames = []string{
	"storyteller", "linker", "stickerer", "photographer", "speaker", "night_owl",
	"lucky", "finisher", "boss_slayer", "healer", "duellist", "smith",
}

func (t Title) String() string { return titleNames[t] }

// dawn is the hour at which night ends.
const dawn = 5

func (sc *Scene) countDeedsOfHit(h *Hero, hit *Hit, clock time.Time) {
	sc.countDeed(h, kindTitles[hit.Kind])
	if hit.Crit > 1 {
		sc.countDeed(h, Lucky)
	}
	if clock.Hour() < dawn {
		sc.countDeed(h, NightOwl)
	}
}

// countDeed counts a deed, and awards its title when there are enough.
func (sc *Scene) countDeed(h *Hero, title Title) {
	h.Deeds[title]++
	if h.Deeds[title] >= sc.Catalogue.Settings.TitleDeeds[title] && !slices.Contains(h.Titles, title) {
		h.Titles = append(h.Titles, title)
		sc.Chat.report(News{Kind: TitleNews, User: h.User, Name: h.Name, Title: title})
	}
}

// NextTitle returns the title that a hero is closest to, if any is left.
func (s *Settings) NextTitle(h *Hero) (next Title, ok bool) {
	best := -1.0
	for title := range TitleCount {
		progress := float64(h.Deeds[title]) / float64(s.TitleDeeds[title])
		if progress > best && !slices.Contains(h.Titles, title) {
			next, best = title, progress
		}
	}
	return next, best >= 0
}

// nightOwlShare is the part of a hero's hits that makes the night their habit.
const nightOwlShare = 0.25

// TitleOf returns the title that a hero shows: the player's choice, or else the
// earned one that fits how they play. That is the night owl's for one who lives at
// night, then that of their habitual kind, then the latest for some other deed.
func (c *Catalogue) TitleOf(h *Hero) (Title, bool) {
	habitual := kindTitles[c.Settings.habitualKind(h)]
	switch {
	case h.ChosenTitle != nil:
		return *h.ChosenTitle, true
	case slices.Contains(h.Titles, NightOwl) && float64(h.Deeds[NightOwl]) >= nightOwlShare*float64(h.Hits):
		return NightOwl, true
	case slices.Contains(h.Titles, habitual):
		return habitual, true
	}
	for _, title := range slices.Backward(h.Titles) {
		if title != NightOwl && !slices.Contains(kindTitles[:], title) {
			return title, true
		}
	}
	return 0, false
}

// ChooseTitle has the hero show an earned title. Nil leaves the choice to their habits.
func (o *Owner) ChooseTitle(title *Title) error {
	if title != nil && !slices.Contains(o.Hero.Titles, *title) {
		return UnknownChoice
	}
	o.Hero.ChosenTitle = title
	o.changed()
	return nil
}
