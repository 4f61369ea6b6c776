package content

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnotherSpreadsheetsFormatGetsItsCure(t *testing.T) {
	for _, name := range []string{"game.ods", "GAME.XLS", "enemies.numbers", "game.xlsm"} {
		path := filepath.Join(t.TempDir(), name)
		_, sent := ReadFile(name, nil)
		_, _, imported := ReadFolder(path)
		for _, err := range []error{sent, imported, ShippedTables().WriteFolder(path, false)} {
			if err == nil || !strings.Contains(err.Error(), "Excel workbook (.xlsx)") {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}

func TestAFileInPlaceOfAFolderGetsItsCure(t *testing.T) {
	path := filepath.Join(t.TempDir(), "item_bases.csv")
	if err := os.WriteFile(path, []byte(cleanFile), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, err := ReadFolder(path); err == nil || !strings.Contains(err.Error(), "put it in a folder") {
		t.Errorf("got %v", err)
	}
}

func TestAMisnamedFileIsToldItsOwnTable(t *testing.T) {
	for name, want := range map[string]string{"packs.CSV": "packs.csv", "enemis.csv": "enemies.csv", "notes.txt": ""} {
		if got := meantFile(name, []string{"acts.csv", "enemies.csv", "packs.csv"}); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
