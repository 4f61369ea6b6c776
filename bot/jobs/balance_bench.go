package jobs

import (
	"context"
	"runtime"
	"sync/atomic"

	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/storage"
)

// bench is the published content, laid out for experiments.
type bench struct {
	version   storage.ContentVersion
	catalogue *game.Catalogue
	enemies   []*game.Enemy
	// lab leaves a core to the players.
	lab *balance.Lab
	// lastSurvey is the worker's, so it outlasts the bench.
	lastSurvey *atomic.Pointer[survey]
}

func (w *Worker) bench(ctx context.Context, tx *storage.Tx) (*bench, error) {
	version, err := tx.CurrentContent(ctx)
	if err != nil {
		return nil, err
	}
	catalogue, err := w.Host.Catalogue(ctx, tx)
	if err != nil {
		return nil, err
	}
	return w.newBench(version, catalogue), nil
}

func (w *Worker) newBench(version storage.ContentVersion, catalogue *game.Catalogue) *bench {
	lab := balance.New(catalogue, max(1, runtime.GOMAXPROCS(0)-1))
	return &bench{version, catalogue, balance.Enemies(catalogue), lab, &w.lastSurvey}
}

// survey is every monster of the content with that digest, measured.
type survey struct {
	digest       string
	measurements []balance.Measurement
}

// measure plays the grid of balanceall, so that the two give the same figures.
// The result is shared, and nobody may change it.
func (b *bench) measure(ctx context.Context, enemies []*game.Enemy) ([]balance.Measurement, error) {
	all := len(enemies) == len(b.enemies)
	if last := b.lastSurvey.Load(); all && last != nil && last.digest == b.version.Digest {
		return last.measurements, nil
	}
	measurements, err := b.lab.Measure(ctx, enemies, balance.DefaultGrid())
	if all && err == nil {
		b.lastSurvey.Store(&survey{b.version.Digest, measurements})
	}
	return measurements, err
}
