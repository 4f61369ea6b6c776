package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestContentCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	expect := func(line string, code int, wantOut, wantErr string) {
		t.Helper()
		var out, err strings.Builder
		got := run(t.Context(), &console{out: &out, err: &err, getenv: func(string) string { return "" }}, strings.Fields("content "+line))
		if got != code || !strings.Contains(out.String(), wantOut) || !strings.Contains(err.String(), wantErr) {
			t.Errorf("content %s: got %d, %q and %q; want %d, %q and %q", line, got, &out, &err, code, wantOut, wantErr)
		}
	}
	editAffixes := func(old, now string) {
		path := filepath.Join("tables", "affixes.csv")
		data, err := os.ReadFile(path)
		if err == nil {
			err = os.WriteFile(path, []byte(strings.Replace(string(data), old, now, 1)), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}

	expect("", 2, "", "export")
	expect("chek tables", 2, "", "chek")
	expect("export", 2, "", "missing")
	expect("-h", 0, "Example", "")
	expect("check nowhere", 1, "", "nowhere")
	expect("check .", 1, "", "no content file")
	expect("export -excel tables", 0, "tables of", "shipped content")
	expect("check tables", 0, "No errors", "")
	if _, err := os.Stat("slovoboy.db"); err == nil {
		t.Error("export or check made a database")
	}

	editAffixes("a_strength_t1;Мощный;affix", "a_might_t1;Мощный;afix")
	expect("check tables", 1, "affixes.csv, line 2", "1 error")
	expect("import tables", 1, "did you mean affix?", "nothing was imported")
	editAffixes("afix;", "affix;")
	expect("check tables", 0, "affixes: would add a_might_t1\n    (name_ru Мощный, kind affix,", "")
	expect("import tables", 0, "affixes: added a_might_t1", "")
	expect("names", 0, "a_might_t1\tМощный\tМощная\tМощное\tМощные\n", "database's tables")
}
