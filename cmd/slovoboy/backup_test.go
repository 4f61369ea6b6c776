package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

func (d *deployment) expect(code int, text string, args ...string) {
	d.Helper()
	if got := invoke(d.T, d.settings, args...); got.code != code || !strings.Contains(got.err, text) {
		d.Fatalf("%q: want %d and %q, got %+v", args, code, text, got)
	}
}

func TestALiveBackupMovesAGameToEitherEngine(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		t.Parallel()
		other := storagetest.SQLite(t)
		if !strings.HasPrefix(dsn, "postgres") {
			dsn, other = other, dsn
		}
		// The game begins on SQLite, moves to the engine under test, and moves back.
		d, folder := newDeployment(t, other), t.TempDir()
		bot, history := d.serve(), d.talk(150)
		d.wantEachCountedOnce("at first")
		d.sql(`UPDATE item_bases SET name_ru = 'палаш-10' WHERE base_key = 'sword-10'`)

		for _, target := range []string{dsn, storagetest.SQLite(t)} {
			heroes, file := d.heroes(), filepath.Join(folder, "game.backup")
			d.expect(0, "wrote", "backup", file)
			bot.kill()
			d.settings["DATABASE_URL"] = target
			d.expect(0, "restored", "restore", file)
			if d.heroes() != heroes {
				t.Fatalf("the heroes were\n%s\nand are\n%s", heroes, d.heroes())
			}
			d.expect(0, "database", "content", "export", folder)
			if bases, _ := os.ReadFile(filepath.Join(folder, "item_bases.csv")); !strings.Contains(string(bases), "палаш-10") {
				t.Error("the operator's edit is lost")
			}

			d.telegram.Redeliver(history...)
			bot, history = d.serve(), d.talk(50)
			d.wantEachCountedOnce("after a restore, with old updates sent again")
		}
	})
}

func TestBackupAndRestoreRefuseAndChangeNothing(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, empty string) {
		t.Parallel()
		source := storagetest.SQLite(t)
		d, file := newDeployment(t, source), filepath.Join(t.TempDir(), "game.backup")
		d.expect(1, "missing or empty", "backup", file)
		bot := d.serve()
		d.groups[0].Say(d.people[0], botapi.Draft{})
		d.must(d.telegram.AwaitConfirmed(d.ctx))
		d.expect(0, "wrote", "backup", file)
		d.talk(5)
		d.must(d.telegram.AwaitConfirmed(d.ctx))
		bot.kill()

		heroes := d.heroes()
		d.expect(1, "the database itself", "backup", source)
		d.expect(1, "cannot write", "backup", filepath.Join(file, "under a file"))
		d.expect(1, "already holds heroes", "restore", file)
		if d.heroes() != heroes {
			t.Error("a refusal changed the heroes")
		}

		whole, err := os.ReadFile(file)
		d.must(err)
		middle := len(whole) / 2
		for _, bad := range [][]byte{nil, []byte(heroes), whole[:middle], whole[:len(whole)-1], slices.Concat(whole[:middle], make([]byte, 64), whole[middle+64:])} {
			d.must(os.WriteFile(file, bad, 0o600))
			d.expect(1, file+": ", "restore", "-dsn", empty, file)
			d.expect(1, "missing or empty", "backup", "-dsn", empty, file)
		}
	})
}
