package game

import "slovoboy/game/perk"

// Resolve is the nerve that a party shares against a boss. A crowd spreads the
// boss's blows too thin to fall, so this is how a boss can win.
type Resolve struct {
	// Spent is the fraction that is gone; at 1 the boss escapes.
	Spent float64
	// Beat is how far the party is through a round of one hit each.
	Beat float64
}

// drain spends a boss fight's resolve for one hit.
func (a *Arena) drain(foe *Foe, hero *Fighter) {
	if foe.monster.Rank != Boss {
		return
	}
	s, r := &a.Catalogue.Settings, &foe.monster.Resolve
	hits := 1 + float64(min(a.totals[perk.ResolveLess], 100)-min(a.totals[perk.Resolve], 100))/100
	for r.Beat += hits / foe.party; r.Beat >= 1; r.Beat-- {
		loss := s.BossDrain
		if happens(&a.Dice.world, s.BossRoutPercent) {
			loss = s.BossRout
			a.note(Routed, &foe.Fighter, hero, loss, 0, nil)
		}
		r.Spent = min(1, r.Spent+loss/s.BossResolve)
	}
}
