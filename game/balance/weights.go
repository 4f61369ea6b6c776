package balance

import (
	"context"
	"math"
	"slices"

	"slovoboy/game"
)

// NegligiblePercent is the worth below which an affix is next to nothing.
const NegligiblePercent = 0.5

const (
	// weighingFights multiplies the iterations, because a point is a small thing.
	weighingFights = 20
	// devotion is the least share of one kind in the messages of someone who favours it.
	devotion = 0.5
)

// Weight is what one point of a bonus is worth, in percent.
type Weight struct {
	Bonus game.Bonus
	// Turns and Losses are how many fewer hits the reference hero needs, and
	// how much less health they lose.
	Turns, Losses Estimate
	// Suited is Losses for the hero whom the bonus suits: one with the stat's
	// style of weapon, one who favours the kind, one who faces the type.
	Suited Estimate
	// Discount is off the shop's prices, and Drops is on the price of what drops.
	Discount float64
	Drops    Estimate
}

// worth is the best that a point does for anyone.
func (w *Weight) worth() Estimate {
	best := w.Suited
	for _, other := range []Estimate{{Value: w.Discount}, w.Drops} {
		if other.Value > best.Value {
			best = other
		}
	}
	return best
}

// AffixWorth is the best that an affix's mean roll does for anyone, in percent.
type AffixWorth struct {
	Affix *game.Affix
	Worth Estimate
}

// Negligible reports whether the affix is worth next to nothing.
func (a AffixWorth) Negligible() bool { return a.Worth.Value < NegligiblePercent }

// Weighing is the worth of every bonus, and of the tier's affixes, at one level.
type Weighing struct {
	Tier, Level int
	Weights     []Weight
	Affixes     []AffixWorth
}

// Weigh plays median gear against median gear with one bonus more, in paired
// fights with the monsters, in the middle of each tier that they reach. Of the
// grid it takes the seed, the iterations and the party.
func (l *Lab) Weigh(ctx context.Context, enemies []*game.Enemy, grid Grid) ([]Weighing, error) {
	bonuses, weighings := l.bonuses(), l.tiersOf(enemies)
	for i := range weighings {
		w := &weighings[i]
		s := scales{l, grid, w.Level, covering(enemies, w.Level)}
		var err error
		w.Weights, err = collect(ctx, l, len(bonuses), func(b int) Weight {
			return s.weigh(ctx, bonuses[b], l.usualRoll(w.Tier, bonuses[b]))
		})
		if err != nil {
			return nil, err
		}
		for a := range l.catalogue.Affixes {
			if affix := &l.catalogue.Affixes[a]; affix.Tier == w.Tier {
				weight := &w.Weights[slices.Index(bonuses, affix.Bonus)]
				w.Affixes = append(w.Affixes, AffixWorth{affix, weight.worth().times(meanRoll(affix))})
			}
		}
	}
	return weighings, nil
}

// bonuses returns the six stats, then whatever else an affix improves.
func (l *Lab) bonuses() []game.Bonus {
	var bonuses []game.Bonus
	for stat := range game.StatCount {
		bonuses = append(bonuses, game.Bonus{Stat: stat})
	}
	for i := range l.catalogue.Affixes {
		if bonus := l.catalogue.Affixes[i].Bonus; !slices.Contains(bonuses, bonus) {
			bonuses = append(bonuses, bonus)
		}
	}
	return bonuses
}

// tiersOf returns an empty weighing for each tier that the monsters reach.
func (l *Lab) tiersOf(enemies []*game.Enemy) []Weighing {
	var tiers []int
	levels := map[int][]int{}
	for level := 1; level <= game.MaxLevel; level++ {
		tier := 0
		for i := range l.catalogue.Bases {
			if base := &l.catalogue.Bases[i]; base.Level <= level {
				tier = max(tier, base.Tier)
			}
		}
		if len(covering(enemies, level)) > 0 {
			tiers, levels[tier] = append(tiers, tier), append(levels[tier], level)
		}
	}
	var weighings []Weighing
	for _, tier := range slices.Compact(tiers) {
		weighings = append(weighings, Weighing{Tier: tier, Level: levels[tier][len(levels[tier])/2]})
	}
	return weighings
}

func covering(enemies []*game.Enemy, level int) []*game.Enemy {
	return slices.DeleteFunc(slices.Clone(enemies), func(e *game.Enemy) bool { return !e.Covers(level) })
}

// usualRoll is how many points are weighed at once: as many as an affix gives.
func (l *Lab) usualRoll(tier int, bonus game.Bonus) float64 {
	points := 1.0
	for i := range l.catalogue.Affixes {
		if affix := &l.catalogue.Affixes[i]; affix.Tier == tier && affix.Bonus == bonus {
			points = max(points, meanRoll(affix))
		}
	}
	return points
}

func meanRoll(affix *game.Affix) float64 { return float64(affix.ValueMin+affix.ValueMax) / 2 }

// scales weigh bonuses at one level.
type scales struct {
	lab     *Lab
	grid    Grid
	level   int
	enemies []*game.Enemy
}

// wearer is who tries a bonus on. The zero value is the reference hero.
type wearer struct {
	build Build
	mix   game.Mix
	// prey, if set, is the type of every monster met.
	prey string
}

func (s scales) weigh(ctx context.Context, bonus game.Bonus, points float64) Weight {
	c, w := s.lab.catalogue, Weight{Bonus: bonus}
	w.Turns, w.Losses = s.compare(ctx, wearer{}, bonus, points)
	w.Suited = w.Losses
	if suited := s.suitedTo(bonus); suited != (wearer{}) {
		_, w.Suited = s.compare(ctx, suited, bonus, points)
	}
	plain := &s.lab.MedianKit(s.level, Build{}).Gear
	better := improved(plain, bonus, points)
	w.Discount = (c.DiscountPercent(s.level, better) - c.DiscountPercent(s.level, plain)) / points
	if was, is := c.LuckPercent(s.level, plain), c.LuckPercent(s.level, better); is != was {
		w.Drops = s.compareDrops(was, is).times(1 / points)
	}
	return w
}

func (s scales) suitedTo(bonus game.Bonus) wearer {
	switch bonus.Family {
	case game.SlayerBonus:
		return wearer{prey: bonus.MonsterType}
	case game.MediaBonus:
		mix := s.lab.catalogue.Settings.UsualMix
		if share := mix[bonus.Kind]; share < devotion {
			mix[bonus.Kind] = (1 - share) * devotion / (1 - devotion)
			return wearer{mix: mix}
		}
	case game.StatBonus:
		for _, build := range s.lab.builds(s.level) {
			if build.Style.Stat() == bonus.Stat {
				return wearer{build: build}
			}
		}
	}
	return wearer{}
}

func improved(gear *game.Gear, bonus game.Bonus, points float64) *game.Gear {
	better := *gear
	better.Slayers = slices.Clone(gear.Slayers)
	better.Improve(bonus, points)
	return &better
}

// compare returns the percentages of turns and of lost health that a point saves.
func (s scales) compare(ctx context.Context, who wearer, bonus game.Bonus, points float64) (turns, losses Estimate) {
	plain := &s.lab.MedianKit(s.level, who.build).Gear
	fights := (s.grid.Iterations*weighingFights + len(s.enemies) - 1) / len(s.enemies)
	var turnPairs, lossPairs pairs
	for _, enemy := range s.enemies {
		met := *enemy
		if who.prey != "" {
			met.MonsterType = who.prey
		}
		stage := func(gear *game.Gear) *Simulation {
			return s.lab.Stage(Scenario{Enemy: &met, Party: Crowd(s.grid.Party, s.level, gear), mix: who.mix})
		}
		without, with, seed := stage(plain), stage(improved(plain, bonus, points)), cellSeed(s.grid.Seed, enemy, s.level, 0)
		s.lab.repeat(ctx, fights, func(n int) {
			before, after := without.Fight(seed, n), with.Fight(seed, n)
			turnPairs.add(float64(before.Turns), float64(after.Turns))
			lossPairs.add(1-before.Health, 1-after.Health)
		})
	}
	return turnPairs.change().times(-1 / points), lossPairs.change().times(-1 / points)
}

// compareDrops returns how much dearer drops are with more luck, in percent.
func (s scales) compareDrops(was, is float64) Estimate {
	const drops = 20_000
	c := s.lab.catalogue
	var prices pairs
	var item game.Item
	var dice game.Dice
	price := func(n int, luck float64) float64 {
		slots := c.Slots(s.level)
		dice.Seed(s.grid.Seed, uint64(n))
		c.RollInto(&item, game.ItemSpec{Level: s.level, Slot: slots[n%len(slots)], LuckPercent: luck}, &dice)
		return float64(item.Price)
	}
	for n := range drops {
		prices.add(price(n, was), price(n, is))
	}
	return prices.change()
}

// pairs sums up trials that differ in one thing only.
type pairs struct{ n, before, gain, squares float64 }

func (p *pairs) add(before, after float64) {
	gain := after - before
	p.n, p.before, p.gain, p.squares = p.n+1, p.before+before, p.gain+gain, p.squares+gain*gain
}

// change returns by how many percent the second mean exceeds the first.
func (p *pairs) change() Estimate {
	if p.before == 0 {
		return Estimate{}
	}
	spread := math.Sqrt(max(0, p.squares-p.gain*p.gain/p.n))
	return Estimate{p.gain, confidence * spread}.times(100 / p.before)
}
