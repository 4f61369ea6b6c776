package game

import (
	"cmp"
	"slices"
)

// Fingerprint stands for a message's text or file, without revealing it.
type Fingerprint uint32

// albumMemory is how many albums of one person may arrive interleaved.
const albumMemory = 3

// mostRecent bounds the messages that a hero's record remembers.
const mostRecent = 100

// Stamina is what keeps a flood from hitting.
type Stamina struct {
	// Rested is when the hero will hold every swing again.
	Rested Time
	// Recent are the latest messages that were swung, oldest first, and Said
	// is when each was last said.
	Recent []Fingerprint
	Said   []Time
	Albums []Fingerprint
}

// swingsOf returns the swings that a hero holds.
func (s *Settings) swingsOf(h *Hero, now Time) int {
	owed := (max(0, h.Stamina.Rested-now) + Time(s.SwingSeconds) - 1) / Time(s.SwingSeconds)
	return max(0, s.Swings-int(owed))
}

func (st *Stamina) swing(s *Settings, now Time) {
	st.Rested = max(st.Rested, now).Add(s.SwingSeconds)
}

// RepeatWindow returns for how long saying the same again is a repeat.
func (s *Settings) RepeatWindow() Seconds {
	return min(cmp.Or(s.RepeatSeconds, s.RepeatMemorySeconds), s.RepeatMemorySeconds)
}

// repeatCapacity returns how many messages to remember: all that a hero can swing
// within the window, so that no circle of phrases is long enough to get round it.
func (s *Settings) repeatCapacity() int {
	if s.RepeatMemory == 0 {
		return 0
	}
	return min(max(s.RepeatMemory, int(s.RepeatWindow()/s.SwingSeconds)+s.Swings), mostRecent)
}

// repeats reports whether the hero said this in the last few minutes.
func (st *Stamina) repeats(s *Settings, content Fingerprint, now Time) bool {
	i := slices.Index(st.Recent, content)
	return i >= 0 && st.isRecent(s, i, now)
}

func (st *Stamina) isRecent(s *Settings, i int, now Time) bool {
	said := st.saidAt(i, now)
	return said <= now && now < said.Add(s.RepeatWindow())
}

// saidAt dates a recent message. Records of format 1 hold no dates, so there
// the last swing stands in for them.
func (st *Stamina) saidAt(i int, now Time) Time {
	if i < len(st.Said) {
		return st.Said[i]
	}
	return min(st.Rested, now)
}

// remember notes a message as the latest, and forgets those no longer recent.
func (st *Stamina) remember(s *Settings, content Fingerprint, now Time) {
	recent, said := st.Recent[:0], st.Said[:0]
	for i, old := range st.Recent {
		if old != content && st.isRecent(s, i, now) {
			recent, said = append(recent, old), append(said, st.saidAt(i, now))
		}
	}
	size := s.repeatCapacity()
	st.Recent, st.Said = keepLast(append(recent, content), size), keepLast(append(said, now), size)
}

// continuesAlbum reports whether an earlier part of the album was counted.
func (st *Stamina) continuesAlbum(album Fingerprint) bool {
	if album == 0 {
		return false
	}
	if slices.Contains(st.Albums, album) {
		return true
	}
	st.Albums = keepLast(append(st.Albums, album), albumMemory)
	return false
}

func keepLast[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }
