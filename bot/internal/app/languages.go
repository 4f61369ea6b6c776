package app

import (
	"context"
	"sync"
	"time"

	"slovoboy/game/lang"
	"slovoboy/storage"
)

// languagesKept is how long the published languages are taken on trust. The page's words need
// no sign-in, so no number of requests for them may cost more than one query in that time.
const languagesKept = time.Second

type knownLanguages struct {
	mu      sync.Mutex
	set     *lang.Set
	askedAt time.Time
}

// languages returns the published languages. While the database is away they are those last
// seen, since the page needs its words to say so.
func (s *Server) languages(ctx context.Context) *lang.Set {
	known := &s.known
	known.mu.Lock()
	defer known.mu.Unlock()
	if time.Since(known.askedAt) > languagesKept {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), languagesKept)
		defer cancel()
		if catalogue, err := storage.Read(ctx, s.config.Host.DB, s.config.Host.Catalogue); err == nil {
			known.set = catalogue.Languages
		}
		known.askedAt = time.Now()
	}
	return known.set
}
