package audit_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/balance/audit"
)

// play returns fights of the real rules, from chats of one to twelve people who
// write the usual mix, level up and wear what they find.
func play(c *game.Catalogue, seed uint64, n int) (fights []game.FightSummary) {
	const fightsInChat = 10
	talk, now := rand.New(rand.NewPCG(seed, 0)), game.At(time.Date(2026, time.March, 2, 8, 0, 0, 0, time.UTC))
	for chat := uint64(0); len(fights) < n; chat++ {
		scene := &game.Scene{Catalogue: c, Chat: new(game.Chat), Dice: game.NewDice(seed, chat), Zone: time.UTC}
		scene.Advance(now)
		owners := make([]*game.Owner, []int{1, 2, 1, 5, 3, 12}[chat%6])
		for i := range owners {
			owners[i] = scene.Owner(scene.NewHero(game.UserID(i+1), ""))
			owners[i].SetLevel(1 + talk.IntN(1+int(chat%5)*12))
		}
		for said, until := game.Fingerprint(1), min(n, len(fights)+fightsInChat); len(fights) < until; said++ {
			now = now.Add(20)
			scene.Advance(now)
			o := owners[talk.IntN(1+talk.IntN(len(owners)))]
			turn := scene.Strike(o.Hero, game.Message{Kind: usualKind(c, talk), Content: said})
			if turn.Loot != game.NoLoot {
				o.Collect(turn.Loot)
			}
			if turn.Ended != nil {
				fights = append(fights, *turn.Ended)
			}
		}
	}
	return fights
}

func usualKind(c *game.Catalogue, talk *rand.Rand) game.Kind {
	left := talk.Float64()
	for kind, share := range c.Settings.UsualMix {
		if left -= share; left < 0 {
			return game.Kind(kind)
		}
	}
	return game.KindText
}

func run(t testing.TB, fights []game.FightSummary) audit.Result {
	t.Helper()
	result, err := audit.Run(t.Context(), content.Shipped(), fights)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func judged(result audit.Result, verdict audit.Verdict) (measures []audit.Measure) {
	for _, c := range result.Comparisons {
		if c.Verdict == verdict {
			measures = append(measures, c.Measure)
		}
	}
	return measures
}

func TestRealFightsRaiseNoAlarm(t *testing.T) {
	fights := play(content.Shipped(), 1, audit.MostFights)
	for _, night := range []int{20, audit.MostFights} {
		for sample := range slices.Chunk(fights, night) {
			result := run(t, sample)
			if gaps := judged(result, audit.Gap); len(gaps) > 0 || len(judged(result, audit.Agrees)) < 8 {
				t.Errorf("%d fights: gaps in %v: %+v", night, gaps, result)
			}
		}
	}
}

func TestGameThatStraysFromTheSimulatorIsFlagged(t *testing.T) {
	for _, test := range []struct {
		name  string
		stray func(*game.Settings)
		want  audit.Measure
	}{
		{"monsters have 10% more health", func(s *game.Settings) { s.RankHealth[game.Ordinary] *= 1.1 }, audit.Hits},
		{"monsters hit 20% softer", func(s *game.Settings) { s.RankAttack[game.Ordinary] *= 0.8 }, audit.Health},
		{"monsters hit three times as hard", func(s *game.Settings) { s.RankAttack[game.Ordinary] *= 3 }, audit.Wins},
		{"people send more stickers", func(s *game.Settings) {
			s.UsualMix[game.KindText] -= 0.1
			s.UsualMix[game.KindSticker] += 0.1
		}, audit.Share(game.KindSticker)},
	} {
		t.Run(test.name, func(t *testing.T) {
			played := *content.Shipped()
			test.stray(&played.Settings)
			if result := run(t, play(&played, 2, 300)); !slices.Contains(judged(result, audit.Gap), test.want) {
				t.Errorf("no gap in %s: %+v", test.want, result)
			}
		})
	}
}

func TestGoldFromNowhereIsFlagged(t *testing.T) {
	for _, test := range []struct {
		name  string
		alter func(*game.FightSummary)
		want  []audit.Measure
	}{
		{"wages are all spent", func(f *game.FightSummary) { f.Spent = f.Earned }, nil},
		{"hits pay a fifth more", func(f *game.FightSummary) { f.Earned += f.Earned / 5 }, []audit.Measure{audit.Earned}},
		{"ten times the wages are spent", func(f *game.FightSummary) { f.Spent = 10 * f.Earned }, []audit.Measure{audit.Spent}},
	} {
		fights := play(content.Shipped(), 3, 200)
		for i := range fights {
			test.alter(&fights[i])
		}
		if result := run(t, fights); !slices.Equal(judged(result, audit.Gap), test.want) {
			t.Errorf("%s: want gaps in %v, got %+v", test.name, test.want, result)
		}
	}
}

func TestFewFightsGetNoVerdict(t *testing.T) {
	played := *content.Shipped()
	played.Settings.EnemyEncounterStatMultiplier = 3
	for _, n := range []int{0, audit.LeastFights - 1} {
		if result := run(t, play(&played, 4, n)); len(judged(result, audit.TooFew)) != len(result.Comparisons) {
			t.Errorf("%d fights got a verdict: %+v", n, result)
		}
	}
}

func TestFightsThatCannotBeReplayedAreSetApart(t *testing.T) {
	fights := play(content.Shipped(), 5, 90)
	for i := range 30 {
		skilled := &fights[i]
		skilled.Casts, skilled.Kinds[game.KindText] = 3, skilled.Kinds[game.KindText]/2
		skilled.Rounds /= 2
		fights[30+i].Enemy = "retired"
	}
	result := run(t, fights)
	wins := result.Comparisons[slices.IndexFunc(result.Comparisons, func(c audit.Comparison) bool { return c.Measure == audit.Wins })]
	if result.Skilled != 30 || result.Unknown != 30 || wins.Fights != 30 || slices.Contains(judged(result, audit.Gap), audit.Hits) {
		t.Errorf("want 30 fights of each sort, and no gap in hits: %+v", result)
	}
	if hits := result.SkilledHits; hits.Fights == 0 || hits.Real >= hits.Predicted {
		t.Errorf("want the gain from skills shown, got %+v", hits)
	}
}

func TestEndlessFightsStopAtTheBudget(t *testing.T) {
	endless := *content.Shipped()
	endless.Settings.RankHealth[game.Ordinary], endless.Settings.RankAttack[game.Ordinary] = 1e6, 0
	fight := play(content.Shipped(), 6, 1)[0]
	fight.Rank = game.Ordinary
	result, err := audit.Run(t.Context(), &endless, slices.Repeat([]game.FightSummary{fight}, audit.MostFights))
	if err != nil || result.Fights == 0 || result.Fights > 100 {
		t.Errorf("audited %d fights of %d messages each, with error %v", result.Fights, balance.MostMessages, err)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := audit.Run(ctx, content.Shipped(), play(content.Shipped(), 7, 1)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRun(b *testing.B) {
	fights := play(content.Shipped(), 1, audit.MostFights)
	for b.Loop() {
		run(b, fights)
	}
}
