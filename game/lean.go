package game

import "math/rand/v2"

// ownShare is the least share of a hero's messages that makes a kind their own.
const ownShare = 0.2

// Lean tilts the suffixes of a roll towards some kinds of message.
type Lean struct {
	// Percent of the suffixes are for these kinds, as far as an item has room.
	Percent float64
	// Weights are zero for the other kinds.
	Weights [KindCount]float64
}

// leanOf returns the lean towards a hero's own kinds. Squares favour the main one.
func (s *Settings) leanOf(h *Hero) *Lean {
	lean := &Lean{Percent: s.LeanPercent}
	for kind, share := range s.MixOf(h) {
		if share >= ownShare {
			lean.Weights[kind] = share * share
		}
	}
	return lean
}

// redraw replaces a drawn suffix by one for the hero's own kinds, or else by one that
// is not. If the item has room for none of that sort, the drawn one stays.
func (l *Lean) redraw(p *pool, drawn *poolEntry, chosen []choice, stream *rand.PCG) *poolEntry {
	wantOwn := happens(stream, l.Percent)
	redrawn := pickByWeight(stream, p.entries, func(e *poolEntry) float64 {
		own := 0.0
		if e.affix.Bonus.Family == MediaBonus {
			own = l.Weights[e.affix.Bonus.Kind]
		}
		switch {
		case !e.suffix || wantOwn != (own > 0) || !hasRoom(chosen, e.affix):
			return 0
		case wantOwn:
			return e.weight * own
		default:
			return e.weight
		}
	})
	if redrawn == nil {
		return drawn
	}
	return redrawn
}
