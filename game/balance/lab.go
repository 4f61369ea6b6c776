package balance

import (
	"context"
	"hash/fnv"
	"runtime"
	"sync"
	"sync/atomic"

	"slovoboy/game"
)

// Lab runs experiments on one catalogue. Goroutines may share it, and then
// share its cores too.
type Lab struct {
	catalogue *game.Catalogue
	// cores holds a token for each sample being played.
	cores            chan struct{}
	medians          [game.MaxLevel + 1][game.StyleCount][2]medianKit
	monsters, fights atomic.Int64
}

// New returns a laboratory that keeps at most that many cores busy, or all of
// them if cores is 0.
func New(catalogue *game.Catalogue, cores int) *Lab {
	if cores <= 0 {
		cores = runtime.GOMAXPROCS(0)
	}
	return &Lab{catalogue: catalogue, cores: make(chan struct{}, cores)}
}

// Progress returns how many monsters the laboratory has finished with, and how
// many fights it has played.
func (l *Lab) Progress() (monsters, fights int64) { return l.monsters.Load(), l.fights.Load() }

// collect does n jobs side by side and returns their results in order. A job
// can fail only because ctx is done, so that is the one error there is.
func collect[T any](ctx context.Context, l *Lab, n int, job func(i int) T) ([]T, error) {
	results := make([]T, n)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, cap(l.cores)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				results[i] = job(i)
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return results, nil
}

// eachEnemy is [collect] over monsters, counted as progress.
func eachEnemy[T any](ctx context.Context, l *Lab, enemies []*game.Enemy, job func(*game.Enemy) T) ([]T, error) {
	return collect(ctx, l, len(enemies), func(i int) T {
		defer l.monsters.Add(1)
		return job(enemies[i])
	})
}

// golden is 2⁶⁴ divided by the golden ratio. Its multiples lie far apart.
const golden = 0x9e3779b97f4a7c15

// cellSeed gives each cell of each monster dice of its own.
func cellSeed(seed uint64, enemy *game.Enemy, level, variant int) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(enemy.Type))
	return seed + hash.Sum64() + golden*uint64(variant*game.MaxLevel+level)
}
