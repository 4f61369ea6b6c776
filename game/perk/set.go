package perk

import "slovoboy/game/formula"

// Totals are the percentages of one hit, summed by effect.
type Totals [EffectCount]int32

// Fired is a perk that acted on a hit.
type Fired struct {
	Perk    ID
	Effect  Effect
	Percent int
}

// Index finds perks by ID. Nothing may change it once it is built.
type Index map[ID]*Ready

// Ready is a perk with what can be worked out before any fight.
type Ready struct {
	*Perk
	ID      ID
	reading formula.Reading
}

// NewIndex indexes perks, and keeps pointers to them.
func NewIndex(perks []Perk) Index {
	index := make(Index, len(perks))
	for i := range perks {
		index.Add(&perks[i])
	}
	return index
}

// Add indexes one more perk, and returns its ID.
func (index Index) Add(p *Perk) ID {
	id := IDOf(p.Key)
	index[id] = &Ready{Perk: p, ID: id, reading: p.Reads()}
	return id
}

// Set is the perks that bear on one hero in one fight. It can be emptied and
// filled again without allocating.
type Set struct {
	summed []*Ready
	// statuses cannot be summed, as each names a status of its own.
	statuses      []*Ready
	readsFighters bool
}

// Reset empties the set.
func (s *Set) Reset() { *s = Set{summed: s.summed[:0], statuses: s.statuses[:0]} }

// Add adds a perk. Nil, which an [Index] gives for a perk that has left the
// content, adds nothing.
func (s *Set) Add(p *Ready) {
	if p == nil {
		return
	}
	if p.Effect.PutsStatus() {
		s.statuses = append(s.statuses, p)
	} else {
		s.summed = append(s.summed, p)
	}
	s.readsFighters = s.readsFighters || p.reading.Fighters
}

// Empty reports whether the set has no perk.
func (s *Set) Empty() bool { return len(s.summed)+len(s.statuses) == 0 }

// ReadsFighters reports whether any perk needs the fighters' numbers in its Env.
func (s *Set) ReadsFighters() bool { return s.readsFighters }

// Statuses returns the perks that put on a status, which [Set.Fire] leaves out.
func (s *Set) Statuses() []*Ready { return s.statuses }

// Fire sets totals to the sums for one hit. Unless fired is nil, it appends the
// perks that acted.
func (s *Set) Fire(env *formula.Env, totals *Totals, fired *[]Fired) {
	*totals = Totals{}
	for _, p := range s.summed {
		percent := p.Percent(env)
		totals[p.Effect] += int32(percent)
		if fired != nil && percent > 0 {
			*fired = append(*fired, Fired{p.ID, p.Effect, percent})
		}
	}
}
