package publish

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/storage"
)

// Live keeps the catalogue of the version in play. The zero value is ready, and
// it is safe for concurrent use.
type Live struct {
	loaded atomic.Pointer[loaded]
	// loading has those who meet a new version together wait for one load, since each takes megabytes.
	loading sync.Mutex
}

type loaded struct {
	version   storage.ContentVersion
	catalogue *game.Catalogue
}

// Catalogue returns the content that the transaction is to play, which is the
// shipped content until some is published. It costs one small query, and a load
// when the version has changed.
func (l *Live) Catalogue(ctx context.Context, tx *storage.Tx) (*game.Catalogue, error) {
	current, err := tx.CurrentContent(ctx)
	if err != nil {
		return nil, err
	}
	if current.ID == 0 {
		return content.Shipped(), nil
	}
	if last := l.loaded.Load(); last != nil && last.version == current {
		return last.catalogue, nil
	}
	return l.load(ctx, tx, current)
}

func (l *Live) load(ctx context.Context, tx *storage.Tx, current storage.ContentVersion) (*game.Catalogue, error) {
	l.loading.Lock()
	defer l.loading.Unlock()
	if last := l.loaded.Load(); last != nil && last.version == current {
		return last.catalogue, nil
	}
	tables, err := published(ctx, tx, current.ID)
	if err != nil {
		return nil, err
	}
	catalogue, problems := tables.Catalogue()
	if err := problems.Err(); err != nil {
		return nil, fmt.Errorf("another release published version %d, so run one release only and restart: %w", current.ID, err)
	}
	past, err := readPast(ctx, tx)
	if err != nil {
		return nil, err
	}
	catalogue = past.Recall(catalogue, current.Digest)
	l.loaded.Store(&loaded{current, catalogue})
	return catalogue, nil
}
