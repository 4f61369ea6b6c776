package audit

import "slovoboy/game"

const (
	// replays is how often each fight is simulated. It makes the noise 3% larger
	// than endless replays would.
	replays = 16
	// mostMessages bounds the work of one audit, to about a second.
	mostMessages = 4_000_000
	// appraisals is how many items are rolled to price a drop.
	appraisals = 200
	seed       = 1
)

// forecast is the mean of one fight's replays.
type forecast struct {
	winRate, turns float64
	// turnsToWin and health, the top talker's fraction, are over the replays won.
	turnsToWin, health float64
}

// replay reports false for a fight that the simulator cannot stage.
func (a *auditor) replay(fight *game.FightSummary) (f forecast, ok bool) {
	scenario, ok := a.lab.Replay(fight)
	if !ok {
		return f, false
	}
	simulation, top, wins := a.lab.Stage(scenario), topTalker(fight), 0.0
	for n := range replays {
		played := simulation.Fight(seed, a.Fights*replays+n)
		a.messages += played.Messages
		f.turns += float64(played.Turns) / replays
		if played.Won {
			health, _ := simulation.Health(top)
			wins, f.turnsToWin, f.health = wins+1, f.turnsToWin+float64(played.Turns), f.health+health
		}
	}
	if wins > 0 {
		f.winRate, f.turnsToWin, f.health = wins/replays, f.turnsToWin/wins, f.health/wins
	}
	return f, true
}

// topTalker returns the place of the member with the most turns.
func topTalker(fight *game.FightSummary) (top int) {
	for i := range fight.Members {
		if fight.Members[i].Turns > fight.Members[top].Turns {
			top = i
		}
	}
	return top
}

// budget returns what a fight gave its heroes to spend: their wages, what its
// drops sell for on average, and the starting gold of newcomers.
func (a *auditor) budget(fight *game.FightSummary) float64 {
	s, level, gold := &a.catalogue.Settings, max(1, fight.TopLevel), fight.Wages
	if pay := s.GoldFor(level); pay > 0 {
		drops := fight.Wages / pay * s.DropPercent / 100 * s.RankDrops[fight.Rank]
		gold += drops * a.resale(level)
	}
	for i := range fight.Members {
		if fight.Members[i].Level == 1 {
			gold += float64(s.StarterGold)
		}
	}
	return gold
}

// resale returns what an item of a level sells for on average.
func (a *auditor) resale(level int) float64 {
	mean, known := a.resales[level]
	if !known {
		dice := game.NewDice(seed, uint64(level))
		for range appraisals {
			mean += float64(a.catalogue.Roll(level, dice).Resale) / appraisals
		}
		a.resales[level] = mean
	}
	return mean
}
