// Package audit holds real fights against the simulator: it replays each with
// the same party, monster and mix, and finds the gaps that chance cannot explain.
// It returns data: it does no I/O and writes no sentences.
package audit

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"slovoboy/game"
	"slovoboy/game/balance"
)

// MostFights is how many fights are worth giving to [Run]. More would shrink the
// noise below the allowances, and show nothing new.
const MostFights = 2000

// Measure is something that fights are compared by. The values are stored.
type Measure string

// The measures, beside one [Share] for each kind of message.
const (
	// Hits and Health, the top talker's in percent, are taken over the fights that
	// were won. Wins is in percent.
	Hits   Measure = "hits"
	Health Measure = "health"
	Wins   Measure = "wins"
	// Earned is a fight's gold from hits: the predicted hits, at the pay that its
	// heroes were due under the daily limit.
	Earned Measure = "earned"
	// Spent is the gold that went to the shop during a fight. Nobody has to shop, so
	// its prediction is a budget, and only spending above that makes a gap.
	Spent Measure = "spent"
)

// Share is the percentage of all the fights' hits that were of one kind. Its
// prediction is the usual mix, on which monsters are tuned.
func Share(kind game.Kind) Measure { return Measure("share." + kind.String()) }

// Result is an audit of some fights.
type Result struct {
	// Fights counts those audited. Of them, Skilled had skills cast, which the
	// simulator does not play, and Unknown met a monster that the content has lost.
	// Neither sort has a say in Hits, Health and Wins.
	Fights, Skilled, Unknown int
	// Comparisons has one for each measure, always in the same order.
	Comparisons []Comparison
	// SkilledHits sets the hits of fights with skills beside those that the same
	// parties would need without. A difference is expected, so it has no verdict.
	SkilledHits Comparison
	// Monsters compares the Hits of each monster that was beaten, the furthest off first.
	Monsters []MonsterComparison
}

// Run audits fights on one core, in their order, and stops early if they are so
// long that the replays reach a fixed budget. It fails only if ctx is done.
func Run(ctx context.Context, catalogue *game.Catalogue, fights []game.FightSummary) (Result, error) {
	a := auditor{catalogue: catalogue, lab: balance.New(catalogue, 1), resales: map[int]float64{}, byMonster: map[string]*pairs{}}
	for i := 0; i < len(fights) && a.messages < mostMessages; i++ {
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		a.add(&fights[i])
	}
	return a.result(), nil
}

// auditor gathers pairs of a real figure and its prediction.
type auditor struct {
	Result
	catalogue *game.Catalogue
	lab       *balance.Lab
	// messages counts those simulated so far.
	messages  int
	resales   map[int]float64
	byMonster map[string]*pairs

	hits, health, wins, earned, spent, skilledHits pairs
	// shares count messages, and turns is those of all kinds.
	turns  float64
	shares [game.KindCount]pairs
}

func (a *auditor) add(fight *game.FightSummary) {
	a.Fights++
	turns, wages := float64(fight.Turns()), fight.Wages
	forecast, known := a.replay(fight)
	bothWon := fight.Won && forecast.winRate > 0
	switch {
	case fight.Casts > 0:
		a.Skilled++
		if bothWon {
			a.skilledHits.add(turns, forecast.turnsToWin)
		}
	case !known:
		a.Unknown++
	default:
		wages *= forecast.turns / turns
		a.wins.add(percentIf(fight.Won), 100*forecast.winRate)
		if bothWon {
			a.hits.add(turns, forecast.turnsToWin)
			a.byMonster[fight.Enemy] = cmp.Or(a.byMonster[fight.Enemy], new(pairs))
			a.byMonster[fight.Enemy].add(turns, forecast.turnsToWin)
		}
		if bothWon && !fight.Crushed { // The simulator plays no heavy blows.
			a.health.add(100*fight.Members[topTalker(fight)].Health, 100*forecast.health)
		}
	}
	a.earned.add(float64(fight.Earned), wages)
	a.spent.add(float64(fight.Spent), a.budget(fight))
	if turns > 0 {
		a.addMix(fight.Kinds, turns)
	}
}

func percentIf(happened bool) float64 {
	if happened {
		return 100
	}
	return 0
}

func (a *auditor) addMix(kinds [game.KindCount]int, turns float64) {
	usual, total := a.catalogue.Settings.UsualMix, 0.0
	for _, weight := range usual {
		total += weight
	}
	for kind, n := range kinds {
		a.shares[kind].add(float64(n), turns*usual[kind]/total)
	}
	a.turns += turns
}

// result judges each measure. An allowance covers what a record does not hold:
// levels and gear gained during the fight, the order of its messages, and for
// spending the prizes of daily goals, sales of old gear and savings.
func (a *auditor) result() Result {
	a.Comparisons = []Comparison{
		a.hits.compare(Hits, allowance{percent: 3}),
		a.health.compare(Health, allowance{points: 2}),
		a.wins.compare(Wins, allowance{points: 2}),
		a.earned.compare(Earned, allowance{percent: 3}),
		a.spent.compare(Spent, allowance{percent: 100}), // Even nothing spent is within it.
	}
	for kind := range a.shares {
		a.Comparisons = append(a.Comparisons, a.shares[kind].inPercentOf(a.turns).compare(Share(game.Kind(kind)), allowance{points: 5}))
	}
	a.SkilledHits = a.skilledHits.means(Hits)
	for _, slug := range slices.Sorted(maps.Keys(a.byMonster)) {
		a.Monsters = append(a.Monsters, MonsterComparison{a.catalogue.Enemy(slug), a.byMonster[slug].compare(Hits, allowance{percent: 3})})
	}
	slices.SortStableFunc(a.Monsters, func(x, y MonsterComparison) int { return cmp.Compare(y.surprise(), x.surprise()) })
	return a.Result
}
