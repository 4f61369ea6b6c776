package playtest

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
)

const seed = 7

var (
	shipped = sync.OnceValue(content.Shipped)
	lab     = sync.OnceValue(func() *balance.Lab { return balance.New(shipped(), 0) })
	// midnight begins every simulated chat.
	midnight = game.At(time.Date(2026, time.January, 5, 0, 0, 0, 0, time.UTC))
)

var thorough = flag.Bool("thorough", false, "play skills and duels at every level, and four times as many fights")

// trials returns how many fights stand behind a figure.
func trials(quick int) int {
	if *thorough {
		return 4 * quick
	}
	return quick
}

// levels returns those at which skills and duels are measured: the first, and
// both sides of the steps where heroes learn skills.
func levels() []int {
	if !*thorough {
		return []int{1, 2, 3, 9, 10, 19, 20, 29, 30, 39, 40, 49, 50}
	}
	all := make([]int, game.MaxLevel)
	for i := range all {
		all[i] = i + 1
	}
	return all
}

const day game.Seconds = 24 * 60 * 60

// medianGear returns the reference hero's gear.
func medianGear(level int) *game.Gear { return &lab().MedianKit(level, balance.Build{}).Gear }

// monstersAt returns the rows that cover a level.
func monstersAt(level int) []*game.Enemy {
	var rows []*game.Enemy
	for i := range shipped().Enemies {
		if e := &shipped().Enemies[i]; e.Covers(level) {
			rows = append(rows, e)
		}
	}
	return rows
}

// table is a chat whose people send messages of the usual mix, none repeated.
type table struct {
	*game.Scene
	people map[game.UserID]*game.Owner
	talk   *rand.Rand
	said   game.Fingerprint
}

func newTable(number uint64) *table {
	scene := &game.Scene{Catalogue: shipped(), Chat: new(game.Chat), Dice: game.NewDice(seed, number), Zone: time.UTC}
	scene.Advance(midnight)
	return &table{Scene: scene, people: map[game.UserID]*game.Owner{}, talk: rand.New(rand.NewPCG(seed, number))}
}

func (tb *table) person(user game.UserID) *game.Owner {
	if tb.people[user] == nil {
		tb.people[user] = tb.Owner(tb.NewHero(user, ""))
	}
	return tb.people[user]
}

// say plays a message and collects its loot, as the bot does.
func (tb *table) say(user game.UserID, date game.Time) game.Turn {
	tb.Advance(date)
	tb.said++
	who := tb.person(user)
	turn := tb.Strike(who.Hero, game.Message{Kind: usualKind(tb.talk), Content: tb.said})
	who.Finish(turn)
	return turn
}

func usualKind(talk *rand.Rand) game.Kind {
	left := talk.Float64()
	for kind, share := range shipped().Settings.UsualMix {
		if left -= share; left < 0 {
			return game.Kind(kind)
		}
	}
	return game.KindText
}

// target is a range that every figure of a measure must lie in. It logs the
// extremes when the test ends, and fails a test that gave it no figure.
type target struct {
	t           *testing.T
	name        string
	low, high   float64
	least, most figure
}

type figure struct {
	value float64
	where string
}

func newTarget(t *testing.T, name string, low, high float64) *target {
	g := &target{t, name, low, high, figure{value: math.Inf(1)}, figure{value: math.Inf(-1)}}
	t.Cleanup(func() {
		if g.least.where == "" {
			t.Errorf("%s: nothing was measured", name)
		}
		t.Logf("%s: from %.3g (%s) to %.3g (%s)", name, g.least.value, g.least.where, g.most.value, g.most.where)
	})
	return g
}

func (g *target) check(value float64, format string, args ...any) {
	g.t.Helper()
	f := figure{value, fmt.Sprintf(format, args...)}
	if inside := g.low <= value && value <= g.high; !inside {
		g.t.Errorf("%s, %s: %.3g, want %.3g to %.3g", g.name, f.where, value, g.low, g.high)
	}
	if value < g.least.value {
		g.least = f
	}
	if value > g.most.value {
		g.most = f
	}
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func describe(b balance.Build) string {
	if b.TwoHanded {
		return b.Style.String() + " in two hands"
	}
	return b.Style.String() + " and shield"
}
