package storage_test

import (
	"bytes"
	"os"
	"runtime"
	"strings"
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestAPastedDSNOpensTheSameDatabase(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		want := storagetest.Open(t, dsn).Secret()
		for _, pasted := range []string{dsn + "\r", `"` + dsn + `"`, "\ufeff '" + dsn + "' "} {
			if !bytes.Equal(storagetest.Open(t, pasted).Secret(), want) {
				t.Errorf("%q opened another database", pasted)
			}
		}
	})
}

func TestAMistakenPathCreatesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dsn := range []string{
		`""`, `"game.db`, "game.db # mine", "DATABASE_URL=game.db", "${DATABASE_URL}", "~game.db", "game.db;",
		"game.db?mode=rw", "127.0.0.1:5432", "game.db\nLOG_LEVEL=info", strings.Repeat("a", 5000),
	} {
		_, err := storage.Open(t.Context(), dsn)
		if files, _ := os.ReadDir("."); err == nil || len(files) > 0 {
			t.Fatalf("%.30q: got %v and the files %v", dsn, err, files)
		}
	}
}

func TestAGameInAFileWithQuotesStaysInUse(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows no quotes in a file's name")
	}
	t.Chdir(t.TempDir())
	const quoted = `"game.db"`
	if err := os.WriteFile(quoted, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	storagetest.Open(t, quoted)
	if _, err := os.Stat("game.db"); err == nil {
		t.Error("a second database was made")
	}
	storagetest.Open(t, "game.db")
	if _, err := storage.Open(t.Context(), quoted); err == nil || !strings.Contains(err.Error(), "both") {
		t.Errorf("with two files: got %v", err)
	}
}
