package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"slovoboy/cmd/internal/cli"
	"slovoboy/internal/setting"
	"slovoboy/storage"
)

func runBackup(ctx context.Context, con *console, args []string) error {
	flags := con.flags("backup", "FILE", "Copies everything to a file that either engine restores. It works beside a running bot.", "slovoboy backup game.backup")
	dsn := cli.DSN(flags, con.getenv)
	rest, err := cli.Parse(flags, args, 1, 1)
	if err != nil {
		return err
	}
	if sameFile(rest[0], dsn()) || sameFile(rest[0], setting.Clean(dsn())) {
		return fmt.Errorf("%s is the database itself; name another file", rest[0])
	}
	db, err := storage.OpenExisting(ctx, dsn())
	if err != nil {
		return cli.DatabaseError(err)
	}
	defer db.Close()

	// The file gets its name only when it is whole, so a failure spares the last backup.
	draft, err := os.CreateTemp(filepath.Dir(rest[0]), ".slovoboy-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", rest[0], err)
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(db.Backup(ctx, draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), rest[0]); err != nil {
		return err
	}
	fmt.Fprintln(con.err, "wrote", rest[0])
	// The backup is whole whatever this finds: it copies each record's bytes as they are.
	if err := db.View(ctx, func(tx *storage.Tx) error { return tx.CheckRecords(ctx) }); storage.IsUnreadable(err) {
		return con.warnIfUnreadable(err)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func runRestore(ctx context.Context, con *console, args []string) error {
	flags := con.flags("restore", "FILE", "Loads a backup into a database that holds no hero, of either engine.",
		"slovoboy restore -dsn postgres://localhost/slovoboy game.backup")
	dsn := cli.DSN(flags, con.getenv)
	rest, err := cli.Parse(flags, args, 1, 1)
	if err != nil {
		return err
	}
	file, err := os.Open(rest[0])
	if err != nil {
		return err
	}
	defer file.Close()
	if err := storage.Restore(ctx, dsn(), file); err != nil {
		return fmt.Errorf("%s: %w", rest[0], err)
	}
	fmt.Fprintln(con.err, "restored", rest[0])
	return nil
}
