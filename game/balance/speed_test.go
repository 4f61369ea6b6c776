package balance_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
)

func TestFightsAllocateNothing(t *testing.T) {
	lab := balance.New(content.Shipped(), 1)
	for _, enemy := range balance.Enemies(content.Shipped()) {
		for _, party := range []int{1, 5} {
			sim := lab.Stage(balance.Scenario{Enemy: enemy, Rank: game.Elite, Party: balance.Crowd(party, enemy.MaxLevel, nil)})
			// AllocsPerRun plays the fights once first, which grows the buffers. It
			// counts the runtime's own rare allocations too; its rounded mean does not.
			allocations := testing.AllocsPerRun(4, func() {
				for n := range 20 {
					sim.Fight(1, n)
				}
			})
			if allocations > 0 {
				t.Errorf("%s against a party of %d: %v allocations in 20 fights", enemy.Type, party, allocations)
			}
		}
	}
}

// bareFight is the least code that plays the same turns: one hero's hits and a
// monster's plain blows, with the same seven rolls, on numbers worked out beforehand.
type bareFight struct {
	dice                                          rand.PCG
	mix, factor                                   game.Mix
	weapon, spread, quality, bonus, crit, critHit float64
	health, dodge, monsterHealth, blow, stray     float64
}

func newBareFight(c *game.Catalogue, enemy *game.Enemy, level int, gear *game.Gear) *bareFight {
	var hero game.Fighter
	c.Arm(&hero, level, gear, new(game.Condition))
	s, quality := &c.Settings, gear.Quality*gear.Speed
	health, attack, defence := c.Numbers(enemy, level)
	f := &bareFight{
		weapon: float64(gear.DamageMin), spread: float64(gear.DamageMax - gear.DamageMin + 1), quality: quality,
		bonus: hero.Attack() - float64(gear.DamageMin+gear.DamageMax)/2*quality,
		crit:  s.CritPercentOf(&hero) / 100, critHit: s.CritMultiplier,
		health: hero.MaxHealth + gear.Shield, dodge: s.DodgePercentOf(&hero) / 100,
		monsterHealth: (health + defence) * enemy.HPScale, blow: attack * enemy.AttackScale, stray: s.BlowSpreadPercent / 100,
	}
	sum := 0.0
	for kind, share := range s.UsualMix {
		sum += share
		f.mix[kind], f.factor[kind] = sum, s.KindFactor[kind]*(1+gear.MediaPercent[kind]/100)
	}
	f.mix[game.KindCount-1] = 1
	return f
}

func (f *bareFight) roll() float64 { return float64(int64(f.dice.Uint64()>>11)) * 0x1p-53 }

func (f *bareFight) play(n int) (turns int) {
	f.dice.Seed(1, uint64(n))
	for hero, monster := f.health, f.monsterHealth; hero > 0; {
		turns++
		kind := 0
		for roll := f.roll(); roll >= f.mix[kind]; {
			kind++
		}
		hit := ((f.weapon+math.Floor(f.roll()*f.spread))*f.quality + f.bonus) * f.factor[kind]
		if f.roll() < f.crit {
			hit *= f.critHit
		}
		if monster -= math.Floor(hit + f.roll()); monster <= 0 {
			break
		}
		blow := math.Floor(f.blow*(1+f.stray*(2*f.roll()-1)) + f.roll())
		if f.roll() >= f.dodge {
			hero -= blow
		}
	}
	return turns
}

// BenchmarkFight plays one core's worth of a shipped monster with two
// abilities. The bare loop takes turns with it, so a busy machine slows both.
func BenchmarkFight(b *testing.B) {
	const batch, level = 200, 42
	c := content.Shipped()
	lab, enemy := balance.New(c, 1), c.Enemy("demon_fire")
	median := &lab.MedianKit(level, balance.Build{}).Gear
	for _, kit := range []struct {
		name string
		gear *game.Gear
	}{{"median", median}, {"rolled", nil}} {
		b.Run(kit.name, func(b *testing.B) {
			sim := lab.Stage(balance.Scenario{Enemy: enemy, Party: balance.Crowd(1, level, kit.gear)})
			bare := newBareFight(c, enemy, level, median)
			var spent, bareSpent time.Duration
			var fights, turns, bareTurns int
			b.ReportAllocs()
			for b.Loop() {
				start := time.Now()
				for n := range batch {
					turns += sim.Fight(1, fights+n).Turns
				}
				middle := time.Now()
				for n := range batch {
					bareTurns += bare.play(fights + n)
				}
				spent, bareSpent, fights = spent+middle.Sub(start), bareSpent+time.Since(middle), fights+batch
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(fights)/spent.Seconds(), "fights/s")
			b.ReportMetric(spent.Seconds()/bareSpent.Seconds(), "×bare")
			b.ReportMetric(float64(turns)/float64(fights), "turns")
			b.ReportMetric(float64(bareTurns)/float64(fights), "bare-turns")
		})
	}
}

// BenchmarkMeasure measures every shipped monster on all cores, as /balance does.
func BenchmarkMeasure(b *testing.B) {
	for _, iterations := range []int{120, 1200} {
		b.Run(fmt.Sprint(iterations), func(b *testing.B) {
			grid := balance.DefaultGrid()
			grid.Iterations = iterations
			for b.Loop() {
				if _, err := balance.New(content.Shipped(), 0).Measure(b.Context(), balance.Enemies(content.Shipped()), grid); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkTune tunes every shipped monster to the band that it is in, and to
// one that it is far from.
func BenchmarkTune(b *testing.B) {
	far := balance.DefaultBand()
	far.Seconds, far.Health = 450, 45
	for _, target := range []struct {
		name string
		band balance.Band
	}{{"default", balance.DefaultBand()}, {"far", far}} {
		b.Run(target.name, func(b *testing.B) {
			for b.Loop() {
				lab := balance.New(content.Shipped(), 0)
				if _, err := lab.Tune(b.Context(), balance.Enemies(content.Shipped()), balance.DefaultGrid(), target.band, balance.DefaultRefine); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
