package storage_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// relay passes connections from a loopback address to the tests' PostgreSQL,
// until cut is called. It returns a DSN that leads through it.
func relay(t *testing.T, dsn, address string) (through *url.URL, cut func()) {
	t.Helper()
	server, err := pgconn.ParseConfig(dsn)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			defer near.Close()
			network, address := pgconn.NetworkAddress(server.Host, server.Port)
			far, err := net.Dial(network, address)
			if err != nil {
				return
			}
			defer far.Close()
			for _, pair := range [][2]net.Conn{{near, far}, {far, near}} {
				go func() {
					_, _ = io.Copy(pair[0], pair[1])
					pair[0].Close()
				}()
			}
		}
	}()
	cut = func() {
		listener.Close()
		<-stopped
	}
	t.Cleanup(cut)
	if through, err = url.Parse(dsn); err != nil {
		t.Fatal(err)
	}
	through.Host = listener.Addr().String()
	return through, cut
}

func TestPostgresGoesAwayAndComesBack(t *testing.T) {
	dsn := storagetest.Postgres(t)
	through, cut := relay(t, dsn, "127.0.0.1:0")
	db := storagetest.Open(t, through.String())
	err := db.Update(t.Context(), func(tx *storage.Tx) error {
		defer cut()
		return tx.Exec(t.Context(), `INSERT INTO chats VALUES (1, 'lost')`)
	})
	if err == nil {
		t.Error("a commit succeeded with no server")
	}
	for range 3 {
		if _, err := db.JobCount(t.Context()); err == nil || strings.Contains(err.Error(), "\n") {
			t.Errorf("in the outage: got %q, want an error of one line", err)
		}
	}
	relay(t, dsn, through.Host)
	mustExec(t, db, `INSERT INTO chats VALUES (1, 'kept')`)
}

func TestSilentServerIsGivenUp(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, err = storage.Open(t.Context(), "postgres://game@"+listener.Addr().String()+"/game?sslmode=disable&connect_timeout=1")
	if err == nil || !strings.Contains(err.Error(), "did not answer") {
		t.Errorf("got %v", err)
	}
}

func TestSQLiteWaitsForAnotherWriter(t *testing.T) {
	path := storagetest.SQLite(t)
	db, other := storagetest.Open(t, path), storagetest.Open(t, path)
	waited := make(chan error, 1)
	mustWrite(t, other, func(tx *storage.Tx) error {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if err := db.Update(ctx, func(*storage.Tx) error { return nil }); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("beside another writer: got %v, want to wait until the deadline", err)
		}
		go func() {
			waited <- db.Update(t.Context(), func(tx *storage.Tx) error { return tx.Exec(t.Context(), `DELETE FROM chats`) })
		}()
		return tx.Exec(t.Context(), `INSERT INTO chats VALUES (1, '')`)
	})
	if err := <-waited; err != nil || countRows(t, db, "chats") != 0 {
		t.Errorf("got %v, want the second writer to follow the first", err)
	}
}
