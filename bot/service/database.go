package service

import (
	"context"
	"errors"

	"github.com/rs/zerolog"

	"slovoboy/storage"
)

// openDatabase waits for as long as an earlier release runs on the database, so a new
// process may be started before the old one is stopped.
func openDatabase(ctx context.Context, dsn string, log zerolog.Logger) (*storage.DB, error) {
	for told := false; ; told = true {
		db, err := storage.Open(ctx, dsn) // It watches until a lease is renewed, so this loop needs no pause.
		if !errors.Is(err, storage.ErrInUse) {
			return db, err
		}
		if !told {
			log.Warn().Err(err).Msg("waiting for the earlier release to stop")
		}
	}
}
