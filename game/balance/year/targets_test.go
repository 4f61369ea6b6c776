// Years run on one core, and the race detector would make them take ten times as long.
//go:build !race

package year_test

import (
	"flag"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance/year"
)

const days = 400

var seeds = flag.Int("seeds", 3, "how many seeds stand behind each figure")

// years is one cast's years, one for each seed.
type years []*year.Result

func play(t *testing.T, cast []year.Person, seeds int) years {
	t.Helper()
	return playFor(t, days, cast, seeds)
}

func playFor(t *testing.T, days int, cast []year.Person, seeds int) (played years) {
	t.Helper()
	for seed := range uint64(seeds) {
		result, err := year.Play(t.Context(), content.Shipped(), year.Plan{Cast: cast, Days: days, Seed: seed + 1})
		if err != nil {
			t.Fatal(err)
		}
		played = append(played, result)
	}
	return played
}

func (y years) mean(measure func(*year.Result) float64) (mean float64) {
	for _, result := range y {
		mean += measure(result) / float64(len(y))
	}
	return mean
}

func (y years) most(measure func(*year.Result) float64) (most float64) {
	for _, result := range y {
		most = max(most, measure(result))
	}
	return most
}

// figure returns the mean of one field of [year.Figures].
func (y years) figure(field string) float64 {
	return y.mean(func(r *year.Result) float64 {
		return reflect.ValueOf(r.Figures()).FieldByName(field).Convert(reflect.TypeFor[float64]()).Float()
	})
}

func (y years) wantFigure(t *testing.T, field string, low, high float64) {
	t.Helper()
	want(t, field, y.figure(field), low, high)
}

func want(t *testing.T, what string, got, low, high float64) {
	t.Helper()
	if t.Logf("%s: %.1f", what, got); got < low || got > high {
		t.Errorf("%s: want %g to %g", what, low, high)
	}
}

var endless = math.Inf(1)

func dangerOnDay200(r *year.Result) float64 { return float64(r.Days[199].Danger) }
func epicsOnDay200(r *year.Result) float64  { return float64(r.Days[199].EpicItems) }

func lateMark(r *year.Result) float64 { return r.MeanMark(60, days) }

// wantStrength compares the hits to an ordinary monster around day 300 with the first week's.
func (y years) wantStrength(t *testing.T, mostPercent float64) {
	t.Helper()
	early := y.mean(func(r *year.Result) float64 { return r.HitsToVictory(1, 7) })
	late := y.mean(func(r *year.Result) float64 { return r.HitsToVictory(285, 315) })
	want(t, "hits to a monster on day 300, % of the first week's", 100*late/early, 1, mostPercent)
}

// wantOfEveryCast checks what holds for a chat of any size.
func (y years) wantOfEveryCast(t *testing.T) {
	t.Helper()
	y.wantFigure(t, "LateBossWinPercent", 60, 85)
	y.wantFigure(t, "OtherWinPercent", 85, 100)
	y.wantFigure(t, "MarkNoise", 0, 4)
	y.wantFigure(t, "BossFightDays", 0, 2)
	want(t, "posts in any 24 hours", y.most(func(r *year.Result) float64 { return float64(r.MostPostsInADay) }), 1, 8)
	y.wantFigure(t, "DaysPerBuilding", 10, 14)
	y.wantFigure(t, "SoonestRoadRepeat", 90, endless)
	y.wantFigure(t, "CardsWithoutNewsPercent", 0, 20)
	y.wantFigure(t, "MessagesPerPost", 20, endless)
}

func (y years) wantFairAwards(t *testing.T) {
	t.Helper()
	y.wantFigure(t, "TopAwardPercent", 0, 35)
	y.wantFigure(t, "NamedInAMonthPercent", 50, 100)
	y.wantFigure(t, "WithoutAnAward", 0, 1) // Someone who writes twice a week may do nothing remarkable.
	y.wantFigure(t, "NeverNamed", 0, 0)
}

func TestSixFriends(t *testing.T) {
	t.Parallel()
	passive, answering := play(t, casts["six"], *seeds), play(t, withHabit(casts["six"], year.Answers), *seeds)
	t.Run("passive", func(t *testing.T) {
		passive.wantOfEveryCast(t)
		passive.wantFairAwards(t)
		passive.wantStrength(t, 50)
		passive.wantFigure(t, "FindsPerWeek", 2, 3)
		passive.wantFigure(t, "LegendaryPercent", 0, 10)
		want(t, "the lurker's level", passive.mean(func(r *year.Result) float64 { return float64(r.Heroes[5].Level) }), 8, endless)
		for hero, kind := range map[int]game.Kind{3: game.KindSticker, 4: game.KindAudio} {
			bonus := passive.mean(func(r *year.Result) float64 { return r.Heroes[hero].MediaPercentAt35[kind] })
			want(t, "bonus at level 35 for "+kind.String(), bonus, 25, endless)
		}
	})
	t.Run("answering", func(t *testing.T) {
		want(t, "steps of the mark above passive", answering.mean(lateMark)-passive.mean(lateMark), 5, endless)
		answering.wantFigure(t, "MarkNoise", 0, 4)
		answering.wantFigure(t, "RescuesPerBoss", 0.5, endless)
	})
	t.Run("keen", func(t *testing.T) {
		keen := play(t, withHabit(casts["six"], year.Keen), *seeds)
		keen.wantFigure(t, "LateBossWinPercent", 60, 85)
		keen.wantFigure(t, "FullestPurseDays", 0, 30)
		want(t, "steps of danger above those who answer", keen.mean(dangerOnDay200)-answering.mean(dangerOnDay200), 5, endless)
		want(t, "epic items, % of passive", 100*keen.mean(epicsOnDay200)/passive.mean(epicsOnDay200), 125, endless)
		want(t, "days for a building, % of passive", 100*keen.figure("DaysPerBuilding")/passive.figure("DaysPerBuilding"), 0, 200.0/3)
	})
	t.Run("suffixes against a boss", func(t *testing.T) {
		gain := passive.mean(func(r *year.Result) float64 { return bossWinPercent(r, true) - bossWinPercent(r, false) })
		want(t, "points of win rate", gain, 15, endless)
	})
	t.Run("a newcomer", func(t *testing.T) {
		want(t, "other fights survived, %", passive.mean(newcomerSurvivalPercent), 85, 100)
		want(t, "their hit, % of the weakest regular's", passive.most(newcomerHitPercent), 0, 100)
	})
	t.Run("one keen", func(t *testing.T) {
		cast := slices.Clone(casts["six"])
		cast[1].Habit = year.Keen
		mixed := play(t, cast, *seeds)
		others := func(r *year.Result) (gold float64) {
			for _, hero := range r.Heroes {
				if hero.Person.Name != cast[1].Name {
					gold += float64(hero.Gold)
				}
			}
			return gold
		}
		want(t, "the others' gold, % of passive", 100*mixed.mean(others)/passive.mean(others), 100, endless)
	})
}

func TestTheSecondYearGoesOn(t *testing.T) {
	t.Parallel()
	second := playFor(t, 2*days, casts["six"], *seeds)
	want(t, "journeys finished", second.mean(func(r *year.Result) float64 { return float64(r.Chat.Journey.Finished - r.Days[days-1].Journeys) }), 1, endless)
	want(t, "steps of danger gained", second.mean(func(r *year.Result) float64 { return float64(r.Chat.Danger.Level - r.Days[days-1].Danger) }), 8, endless)
	want(t, "stars that the leader gained", second.mean(func(r *year.Result) float64 {
		return float64(r.Days[2*days-1].LeaderStars - r.Days[days-1].LeaderStars)
	}), 10, endless)
	second.wantFigure(t, "LegendaryPercent", 0, 10)
}

// One seed in three will do: gold, unlike a boss, is no matter of luck.
func TestGoldHasAUseInTheSecondYear(t *testing.T) {
	t.Parallel()
	keen := playFor(t, 2*days, withHabit(casts["six"], year.Keen), *seeds/3)
	keen.wantFigure(t, "LateGainsPerMonth", 0.75, 1.5)
	keen.wantFigure(t, "LegendaryPercent", 0, 10)
}

func TestAPair(t *testing.T) {
	t.Parallel()
	pair := play(t, casts["pair"], 4**seeds)
	pair.wantOfEveryCast(t)
	pair.wantStrength(t, 200.0/3)
	play(t, withHabit(casts["pair"], year.Answers), 4**seeds).wantFigure(t, "RescuesPerBoss", 0.5, endless)
	pair.wantFigure(t, "FirstBossDay", 1, 21)
	pair.wantFigure(t, "DaysPerBoss", 5, 8)
}

func TestADozen(t *testing.T) {
	t.Parallel()
	dozen := play(t, casts["dozen"], *seeds)
	dozen.wantOfEveryCast(t)
	dozen.wantFairAwards(t)
	dozen.wantStrength(t, 50)
}

func TestACrowd(t *testing.T) {
	t.Parallel()
	crowd := play(t, casts["crowd"], *seeds/3)
	crowd.wantOfEveryCast(t)
	crowd.wantStrength(t, 50)
}

func TestTheLastLevelTakesMonths(t *testing.T) {
	t.Parallel()
	cast := slices.Clone(casts["six"])
	cast[0].PerDay = 50
	play(t, cast, 1).wantFigure(t, "LastLevelDay", 150, days)
}

func TestTheSeedDecides(t *testing.T) {
	t.Parallel()
	first, again := play(t, casts["pair"], 2), play(t, casts["pair"], 1)
	if !slices.Equal(first[0].Days, again[0].Days) || slices.Equal(first[0].Days, first[1].Days) {
		t.Error("want one year from one seed, and another from another")
	}
}

// BenchmarkHabits reports what each part of a keen habit adds to shopping alone.
func BenchmarkHabits(b *testing.B) {
	for _, c := range []struct {
		name  string
		habit year.Habit
	}{
		{"passive", year.Passive}, {"answers", year.Answers}, {"shops", year.Shops}, {"and_reforges", year.Shops | year.Reforges},
		{"and_prepares", year.Shops | year.Prepares}, {"and_casts", year.Shops | year.Casts}, {"keen", year.Keen},
	} {
		b.Run(c.name, func(b *testing.B) {
			var played years
			for b.Loop() {
				plan := year.Plan{Cast: withHabit(casts["six"], c.habit), Days: 200, Seed: uint64(len(played) + 1)}
				result, err := year.Play(b.Context(), content.Shipped(), plan)
				if err != nil {
					b.Fatal(err)
				}
				played = append(played, result)
			}
			b.ReportMetric(played.mean(dangerOnDay200), "danger")
			b.ReportMetric(played.mean(epicsOnDay200), "epics")
		})
	}
}

func BenchmarkYear(b *testing.B) {
	catalogue := content.Shipped()
	seconds := func(days int) float64 {
		began := time.Now()
		if _, err := year.Play(b.Context(), catalogue, year.Plan{Cast: casts["six"], Days: days, Seed: 1}); err != nil {
			b.Fatal(err)
		}
		return time.Since(began).Seconds()
	}
	var one, ten, short, long float64
	for b.Loop() {
		one, ten = one+seconds(365), ten+seconds(3650)
		short, long = short+seconds(year.MostDays/10), long+seconds(year.MostDays)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(one/float64(b.N), "s/year")
	b.ReportMetric(ten/one, "times-for-ten-years")
	b.ReportMetric(long/short, "times-for-10000-days")
}
