package storage

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"time"

	"github.com/rs/zerolog"
	code "modernc.org/sqlite/lib"

	"slovoboy/internal/ctxtime"
)

// processLease begins the name of the lease that each running process holds.
const processLease = "process "

var errReplaced = errors.New("the database was upgraded or restored while this process was cut off from it; " +
	"start the bot again, from the newest release that has run here")

// Attend runs work as a process that upgrades and restores can see, and will not
// run beside: it holds a lease of its own until work returns. It first waits for a
// restore that is under way, so work must be the first to use the database.
//
// A process that was frozen or cut off for longer than its lease can be missed. If it
// then finds the database upgraded or restored, work is cancelled and Attend says why.
func Attend(ctx context.Context, db *DB, log zerolog.Logger, work func(context.Context) error) error {
	holder := rand.Text()
	l := &leader{db: db, name: processLease + holder, holder: holder, log: log}
	defer l.release(ctx)
	if err := l.arrive(ctx); err != nil {
		return err
	}
	working, cancel := context.WithCancel(ctx)
	defer cancel()
	// The lease outlasts ctx, since work goes on writing while it stops.
	staying, leave := context.WithCancel(context.WithoutCancel(ctx))
	defer leave()
	stayed := make(chan error, 1)
	go func() {
		stayed <- l.stay(staying)
		cancel()
	}()
	err := work(working)
	leave()
	if replaced := <-stayed; replaced != nil {
		return replaced
	}
	return err
}

// arrive takes the process's lease, and then reads again what a restore or an
// upgrade may have changed since the database was opened.
func (l *leader) arrive(ctx context.Context) error {
	for {
		_, _, err := l.claim(ctx)
		if err == nil {
			break
		}
		locked := IsLocked(err) || resultCode(err) == code.SQLITE_BUSY || errors.Is(err, context.DeadlineExceeded)
		if !locked || ctx.Err() != nil {
			return failed("write to the database", err)
		}
		l.log.Warn().Msg("waiting for a restore, or some other lock on the database, to end")
	}
	// These are of processes that were killed.
	_, err := l.db.exec(ctx, `DELETE FROM leases WHERE name LIKE $1 AND ends_at < $2`, processLease+"%", time.Now().UnixMilli())
	if err != nil && !IsLocked(err) {
		return failed("delete old leases", err)
	}
	if err := l.db.loadVersion(ctx); err != nil {
		return err
	}
	return l.db.loadSecret(ctx)
}

// stay renews the process's lease until ctx ends, or the database is replaced.
func (l *leader) stay(ctx context.Context) error {
	for ctxtime.Sleep(ctx, renewEvery) {
		if _, _, err := l.claim(ctx); err != nil {
			l.log.Debug().Err(err).Msg("cannot renew the process's lease")
		}
		if l.db.isReplaced(ctx) {
			return errReplaced
		}
	}
	return nil
}

// isReplaced reports whether the database now has a newer schema or another secret.
// One that cannot be read is taken to be the same.
func (db *DB) isReplaced(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, renewEvery)
	defer cancel()
	var (
		version int64
		secret  string
	)
	err := db.queryRow(ctx, `SELECT (`+versionQuery+`), (`+secretQuery+`)`).Scan(&version, &secret)
	return err == nil && (version > db.version || secret != hex.EncodeToString(db.secret))
}
