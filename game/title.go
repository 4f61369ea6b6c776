package game

import "slices"

// Title is earned by doing one sort of deed often enough.
type Title uint8

// The titles. The first five are for hits of each [Kind], in its order.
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

func (sc *Scene) countDeedsOfHit(h *Hero, hit *Hit) {
	sc.countDeed(h, Storyteller+Title(hit.Kind))
	if hit.Crit > 1 {
		sc.countDeed(h, Lucky)
	}
	if sc.Now.In(sc.Zone).Hour() < dawn {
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
