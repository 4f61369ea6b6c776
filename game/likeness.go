package game

import (
	"math"
	"slices"
)

// Hours says when a chat talks.
type Hours uint8

// The hours. Their numbers are stored.
const (
	Morning Hours = iota
	Daytime
	Evening
	Night
	// AllHours is for a chat that is awake both at night and in the morning.
	AllHours
	HoursCount
)

func (h Hours) String() string {
	return [HoursCount]string{"morning", "day", "evening", "night", "always"}[h]
}

var (
	// hoursBegin has the hour of the clock at which each part of the day begins.
	hoursBegin = [AllHours]int{5, 10, 18, 23}
	// usualHours are the shares of the talk that a chat is compared with.
	usualHours = [AllHours]float64{0.12, 0.43, 0.35, 0.1}
)

// Span returns the hours of the clock between which a part of the day lies. All hours
// are known by the night and the morning together.
func (h Hours) Span() (from, to int) {
	if h == AllHours {
		return hoursBegin[Night], hoursBegin[Daytime]
	}
	return hoursBegin[h], hoursBegin[(h+1)%AllHours]
}

func hoursOf(hour int) Hours {
	for h := range Night {
		if from, to := h.Span(); from <= hour && hour < to {
			return h
		}
	}
	return Night
}

// Manner says how much a chat's people answer each other.
type Manner uint8

// The manners. Their numbers are stored.
const (
	Solo Manner = iota
	Chatter
	Choir
	MannerCount
)

func (m Manner) String() string { return [MannerCount]string{"solo", "chatter", "choir"}[m] }

// Likeness counts how a chat talks. It holds no person, and nothing of what was said.
type Likeness struct {
	Kinds   [KindCount]int
	Hours   [AllHours]int
	Replies int
}

// Hits returns how many it has counted.
func (l *Likeness) Hits() int { return ofAllKinds(&l.Kinds) }

func (l *Likeness) count(kind Kind, hour int, reply bool) {
	l.Kinds[kind]++
	l.Hours[hoursOf(hour)]++
	if reply {
		l.Replies++
	}
}

// fadesAt is the least count of hits that is halved. A quieter chat needs all that it has.
const fadesAt = 200

// fade halves the counts, so that new habits soon outweigh old ones.
func (l *Likeness) fade() {
	if l.Hits() < fadesAt {
		return
	}
	for _, counts := range [][]int{l.Kinds[:], l.Hours[:]} {
		for i := range counts {
			counts[i] /= 2
		}
	}
	l.Replies /= 2
}

// Share returns what part of the hits a count is.
func (l *Likeness) Share(count int) float64 { return min(1, float64(count)/float64(max(1, l.Hits()))) }

// During returns the count of hits in a span of [Hours.Span].
func (l *Likeness) During(h Hours) int {
	if h == AllHours {
		return l.Hours[Night] + l.Hours[Morning]
	}
	return l.Hours[h]
}

// standsOut returns the count that is furthest above its usual weight, in standard
// deviations. Nearly every chat mostly writes text by day, so the largest would say little.
func (l *Likeness) standsOut(counts []int, weights []float64) int {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	excess := make([]float64, len(counts))
	for i, count := range counts {
		usual := min(max(weights[i]/total, 0.01), 0.99)
		excess[i] = (l.Share(count) - usual) / math.Sqrt(usual*(1-usual))
	}
	return slices.Index(excess, slices.Max(excess))
}

// Habits are all that a shade tells of its chat.
type Habits struct {
	Hours  Hours
	Manner Manner
	// Weakness is the kind that it uses least.
	Favourite, Weakness Kind
}

// habits sums up the counts. Of kinds that are equally rare, the last is the weakness.
func (l *Likeness) habits(s *Settings) Habits {
	h := Habits{
		Hours: Hours(l.standsOut(l.Hours[:], usualHours[:])), Favourite: Kind(l.standsOut(l.Kinds[:], s.UsualMix[:])), Weakness: KindCount,
	}
	if night, morning := l.Share(l.Hours[Night]), l.Share(l.Hours[Morning]); min(night, morning) >= 0.16 && max(night, morning) < 0.35 {
		h.Hours = AllHours
	}
	switch percent := 100 * l.Share(l.Replies); {
	case percent >= s.ShadeChoirPercent:
		h.Manner = Choir
	case percent >= s.ShadeChatterPercent:
		h.Manner = Chatter
	}
	for kind := range KindCount {
		if kind != h.Favourite && (h.Weakness == KindCount || l.Kinds[kind] <= l.Kinds[h.Weakness]) {
			h.Weakness = kind
		}
	}
	return h
}
