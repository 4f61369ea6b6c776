package game

import "math"

// mostQuickMoves ends a quick duel under content in which nobody can be hurt.
const mostQuickMoves = 200

// AcceptQuick accepts a challenge, and plays the whole duel at once in plain strikes.
// Levels are evened: each side lasts as many of the other's hits, but for a small
// edge to the higher level. Chance says who moves first.
func (sc *Scene) AcceptQuick(d *Duel, move Move, log *Log) error {
	if d.State == Running && d.sideOf(move.User) >= 0 {
		return Stale
	}
	if err := sc.Move(d, Move{User: move.User, Moves: move.Moves}, nil); err != nil {
		return err
	}
	c, s := sc.Catalogue, &sc.Catalogue.Settings
	fighters := [2]*Fighter{d.Fighter(c, 0), d.Fighter(c, 1)}
	for side, f := range fighters {
		rival := fighters[1-side]
		lead := math.Sqrt(min(max(float64(f.Level-rival.Level)/s.QuickDuelEdgeLevels, 0), 1))
		// Up to half a hit more or less, or the steadier weapon would gain or lose by rounding.
		hits := s.QuickDuelHits + uniform(&sc.Dice.story) - 0.5
		f.Shield, f.MaxHealth = 0, max(1, hits*s.meanStrike(rival)*(1+lead*s.QuickDuelEdgePercent/100))
	}
	arena, mover := &Arena{Catalogue: c, Dice: sc.Dice, Log: log}, pick(&sc.Dice.story, len(fighters))
	for range mostQuickMoves {
		if arena.lunge(fighters[mover], fighters[1-mover], nil); fighters[1-mover].down() {
			break
		}
		mover = 1 - mover
	}
	d.State, d.Mover, d.Quick = Decided, mover, true
	return nil
}

// PlainStrike returns what a duellist's strike deals on average, if it lands and is not critical.
func (s *Settings) PlainStrike(f *Fighter) float64 {
	return f.Attack() * (1 + s.usualMediaPercent(f.gear)/100)
}

// meanStrike is that with the critical ones.
func (s *Settings) meanStrike(f *Fighter) float64 {
	return s.PlainStrike(f) * (1 + s.CritPercentOf(f)/100*(s.CritMultiplier-1))
}

// usualMediaPercent gives each kind's bonus that kind's share of the usual mix.
func (s *Settings) usualMediaPercent(gear *Gear) (percent float64) {
	for kind, share := range s.UsualMix {
		percent += share * gear.MediaPercent[kind]
	}
	return percent
}
