package balance

import (
	"math"
	"math/rand/v2"

	"slovoboy/game"
	"slovoboy/game/talk"
)

const (
	// A wandering company has from two to so many heroes, who each add hitsAHero to a boss fight.
	mostWanderers, hitsAHero = 8, 15
	// formFights is how many of the last weeks' bosses it fights to learn what its kit can do.
	formFights = 3
)

// Wander returns the mark that a wandering company sets against the boss of its week.
//
// The company has a size, a kit and a taste in messages of its own. It first fights the last
// weeks' bosses, which shows how many steps its form is above what that kit can do. Those
// steps stand for the talents, uniques and camp that a real company would have gathered.
func Wander(c *game.Catalogue, w game.Wanderer) float64 {
	whim := rand.New(rand.NewPCG(w.Seed, golden))
	var kit Kit
	kit.roll(c, w.Level, nil, game.NewDice(w.Seed, 0))
	party := Crowd(2+whim.IntN(mostWanderers-1), w.Level, &kit.Gear)
	manners := make([]Manner, len(party))
	for i := range manners {
		for kind, usual := range c.Settings.UsualMix {
			manners[i].Mix[kind] = usual * (0.5 + whim.Float64())
		}
	}
	power, lab := NewPower(talk.UsualHabits(), manners...), New(c, 1)
	power.LeaderLevel = w.Level
	power.BossHits = min(max(hitsAHero*len(party), c.Settings.BossLeastHits), c.Settings.BossMostHits)
	fight := func(week int64, number int) float64 {
		var boss *game.Enemy
		boss, power.Quirks = c.BossOfWeek(week)
		s := lab.Stage(Scenario{Enemy: boss, Rank: game.Boss, Party: party, Power: power})
		s.Fight(w.Seed, number)
		return c.Settings.MarkOf(&s.monster)
	}
	usual := 0.0
	for number := range formFights {
		usual += fight(w.Week-1-int64(number), number) / formFights
	}
	return math.Round((fight(w.Week, formFights)+w.Form-usual)*10) / 10
}
