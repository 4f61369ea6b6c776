package game

import "slices"

// Fingerprint stands for a message's text or file, without revealing it.
type Fingerprint uint32

// albumMemory is how many albums of one person may arrive interleaved.
const albumMemory = 3

// Stamina is what keeps a flood from hitting.
type Stamina struct {
	// Rested is when the hero will hold every swing again.
	Rested Time
	// Recent are the latest messages that were swung, oldest first.
	Recent []Fingerprint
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

// repeats reports whether the hero said this lately. A long silence wipes the
// slate, so the same greeting hits each morning.
func (st *Stamina) repeats(s *Settings, content Fingerprint, now Time) bool {
	if now > st.Rested.Add(s.RepeatMemorySeconds) {
		st.Recent = nil
	}
	return slices.Contains(st.Recent, content)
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
