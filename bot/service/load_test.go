package service_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"slovoboy/bot/jobs"
	"slovoboy/content"
	"slovoboy/storage/storagetest"
)

const (
	// The sides of a ratio take turns, so that a busy moment falls on both.
	loadRounds = 5
	// A round is so many messages, in full batches or one at a time.
	batchedRound, aloneRound = 6000, 600

	steadyPerSecond = 500
	steadyFor       = 10 * time.Second
	waitingCards    = 1000
	timedCommands   = 20
)

// BenchmarkLoad drives the built program over HTTP. docs/benchmarks.md has the
// command, the method and the targets.
func BenchmarkLoad(b *testing.B) {
	program := buildForLoad(b)
	for _, engine := range []struct {
		name  string
		fresh func(testing.TB) string
	}{{"sqlite", storagetest.SQLite}, {"postgres", storagetest.Postgres}} {
		b.Run(engine.name, func(b *testing.B) {
			small := foundTown(b, program, engine.fresh(b), 10_000)
			b.Run("batching", func(b *testing.B) { benchmarkBatching(b, small) })
			b.Run("crowded_chat", func(b *testing.B) { benchmarkCrowdedChat(b, small) })

			b.Run("app_calls", func(b *testing.B) { benchmarkAppCalls(b, small) })
			b.Run("open_pages", func(b *testing.B) { benchmarkOpenPages(b, small) })
			large := foundTown(b, program, engine.fresh(b), 100_000)
			b.Run("more_heroes", func(b *testing.B) { benchmarkMoreHeroes(b, small, large) })
			b.Run("stats", func(b *testing.B) { benchmarkStats(b, small, large) })
			small.close(b)
			b.Run("latency", func(b *testing.B) { benchmarkLatency(b, large) })
			b.Run("command", func(b *testing.B) { benchmarkCommand(b, large) })
			b.Run("footprint", func(b *testing.B) { benchmarkFootprint(b, large) })
			large.close(b)
		})
	}
}

// backlog is messages that all wait for the bot, and how it is handed them.
type backlog struct {
	town  *town
	in    []*circle
	alone bool
}

// secondsPerMessage has the bots clear the backlogs in turns, and returns what
// a message took in each.
func secondsPerMessage(b *testing.B, backlogs ...backlog) []float64 {
	seconds, messages := make([]float64, len(backlogs)), make([]float64, len(backlogs))
	for b.Loop() {
		for range loadRounds {
			for i, load := range backlogs {
				n := batchedRound
				if load.alone {
					n = aloneRound
				}
				seconds[i] += load.town.clear(b, load, n).Seconds()
				messages[i] += float64(n)
			}
		}
	}
	for i := range seconds {
		seconds[i] /= messages[i]
	}
	return seconds
}

// reportOnly reports figures by their units, in place of a time for the whole loop.
func reportOnly(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}

func benchmarkBatching(b *testing.B, t *town) {
	cost := secondsPerMessage(b, backlog{t, t.groups, false}, backlog{t, t.groups, true})
	reportOnly(b, map[string]float64{"batched-msg/s": 1 / cost[0], "alone-msg/s": 1 / cost[1], "times-faster": cost[1] / cost[0]})
}

// A batch in one chat shares that chat's row, which could hide a cost that grows
// with the roster. So the two are also compared one message at a time.
func benchmarkCrowdedChat(b *testing.B, t *town) {
	crowd := []*circle{t.crowd}
	cost := secondsPerMessage(b,
		backlog{t, t.groups, false}, backlog{t, crowd, false}, backlog{t, t.groups, true}, backlog{t, crowd, true})
	reportOnly(b, map[string]float64{"times-cost-batched": cost[1] / cost[0], "times-cost-alone": cost[3] / cost[2]})
}

func benchmarkMoreHeroes(b *testing.B, small, large *town) {
	cost := secondsPerMessage(b, backlog{small, small.groups, false}, backlog{large, large.groups, false})
	reportOnly(b, map[string]float64{"10k-msg/s": 1 / cost[0], "100k-msg/s": 1 / cost[1], "times-cost": cost[1] / cost[0]})
}

// This is what /stats reads and works out. Drawing its chart takes the same at any size.
func benchmarkStats(b *testing.B, small, large *town) {
	var spent [2]time.Duration
	for b.Loop() {
		for range loadRounds {
			for i, t := range []*town{small, large} {
				began := time.Now()
				_, err := jobs.ReadAudience(t.ctx, t.db, content.Shipped(), began)
				t.check(b, err)
				spent[i] += time.Since(began)
			}
		}
	}
	reportOnly(b, map[string]float64{"times-cost": spent[1].Seconds() / spent[0].Seconds()})
}

func benchmarkLatency(b *testing.B, t *town) {
	t.confirmations.take()
	for b.Loop() {
		t.talkSteadily(t.groups)
		t.settle(b)
	}
	waits := t.confirmations.take()
	reportOnly(b, map[string]float64{"p50-ms": percentileMs(waits, 50), "p99-ms": percentileMs(waits, 99), "max-ms": percentileMs(waits, 100)})
}

// The commands are asked amid steady talk, each in another chat.
func benchmarkCommand(b *testing.B, t *town) {
	var waits []time.Duration
	for b.Loop() {
		var askers errgroup.Group
		round := make([]time.Duration, timedCommands)
		for i, group := range rand.Perm(len(t.groups))[:timedCommands] {
			askers.Go(func() (err error) {
				time.Sleep(steadyFor * time.Duration(i) / timedCommands)
				round[i], err = t.groups[group].timeCommand(t.ctx, "/hero")
				return err
			})
		}
		t.talkSteadily(t.groups)
		t.check(b, askers.Wait())
		t.settle(b)
		waits = append(waits, round...)
	}
	cards, err := t.db.OutboxDepth(t.ctx)
	if t.check(b, err); cards < waitingCards {
		b.Fatalf("only %d cards wait to be edited, and %d should", cards, waitingCards)
	}
	reportOnly(b, map[string]float64{"p50-ms": percentileMs(waits, 50), "max-ms": percentileMs(waits, 100)})
}

// The peak covers all that the town's bot has done, and one more backlog.
func benchmarkFootprint(b *testing.B, t *town) {
	for b.Loop() {
		t.clear(b, backlog{t, t.groups, false}, batchedRound)
	}
	figures := t.bytesPerRow(b)
	figures["peak-RSS-MB"] = t.megabytes(b, "VmHWM")
	figures["hit-%"] = 100 * float64(t.count(b).hits-t.seeded.hits) / float64(t.said)
	reportOnly(b, figures)
}

func percentileMs(waits []time.Duration, percent int) float64 {
	slices.Sort(waits)
	return waits[(len(waits)*percent+99)/100-1].Seconds() * 1000
}
