package doctor

import (
	"context"
	"strings"

	"slovoboy/content/publish"
	"slovoboy/storage"
)

func (e *examination) checkDatabase(ctx context.Context) {
	found, err := storage.Examine(ctx, e.DSN)
	switch {
	case err != nil:
		e.report(Fail, "database", "DATABASE_URL: %v", err)
	case found.Unwritable != nil:
		e.report(Fail, "database", "%s: %s; free some space, end any long transaction, and let this user write to it",
			found.Where, storage.Diagnose(found.Unwritable))
	case found.Empty:
		e.report(Warn, "database", "%s holds no game yet, and `slovoboy serve` will start one; "+
			"if you expected a game, check DATABASE_URL and the current folder", found.Where)
	case found.Version < found.Latest:
		e.report(Warn, "database", "%s is from an earlier release (schema %d, now %d); "+
			"run `slovoboy backup`, stop the old bot, and `slovoboy serve` will upgrade it", found.Where, found.Version, found.Latest)
	default:
		e.report(OK, "database", "%s is writable and of this release", found.Where)
	}
	switch {
	case err != nil:
		e.report(Skipped, "records", "the database must be mended first")
		e.report(Skipped, "content", "the database must be mended first")
		return
	case found.Empty:
		e.report(OK, "records", "there are none yet")
	case found.Version < found.Latest:
		e.report(Skipped, "records", "they are checked once the database is upgraded")
	default:
		e.checkRecords(ctx)
	}
	e.checkContent(ctx)
}

func (e *examination) checkRecords(ctx context.Context) {
	db, err := storage.OpenExisting(ctx, e.DSN)
	if err == nil {
		defer db.Close()
		err = db.View(ctx, func(tx *storage.Tx) error { return tx.CheckRecords(ctx) })
	}
	switch {
	case storage.IsUnreadable(err):
		lines := strings.Split(err.Error(), "\n")
		e.report(Fail, "records", "%d cannot be read: %s. For one from a newer release, run that release again; "+
			"for a damaged one, see `slovoboy record -h`", len(lines), some(lines))
	case err != nil:
		e.report(Fail, "records", "%v; if this lasts, restore a backup", err)
	default:
		e.checkHeld(ctx, db)
	}
}

// checkHeld reports the updates that wait although every record can be read.
func (e *examination) checkHeld(ctx context.Context, db *storage.DB) {
	if held, err := db.HeldCount(ctx); err == nil && held > 0 {
		e.report(Warn, "records", "all can be read, but updates that were set aside still wait (%d); "+
			"a running bot plays them, unless a transaction of yours holds their chat", held)
		return
	}
	e.report(OK, "records", "all can be read")
}

func (e *examination) checkContent(ctx context.Context) {
	tables, origin, err := publish.Read(ctx, e.DSN)
	if err != nil {
		e.report(Fail, "content", "%v", err)
		return
	}
	switch _, problems := tables.Catalogue(); {
	case len(problems.Errors) > 0:
		e.report(Fail, "content", "the tables are refused, so the last good version is played: %s. "+
			"`slovoboy content check` lists all; mend them and send /reload", some(problems.Errors))
	case len(problems.Warnings) > 0:
		e.report(Warn, "content", "playable, with warnings: %s. `slovoboy content check` lists all", some(problems.Warnings))
	default:
		e.report(OK, "content", "no problems in %s", origin)
	}
}
