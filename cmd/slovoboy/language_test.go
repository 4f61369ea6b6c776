package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLanguageCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	expect := func(line string, code int, wantOut, wantErr string) {
		t.Helper()
		var out, err strings.Builder
		got := run(t.Context(), &console{out: &out, err: &err, getenv: func(string) string { return "" }}, strings.Fields(line))
		if got != code || !strings.Contains(out.String(), wantOut) || !strings.Contains(err.String(), wantErr) {
			t.Errorf("%s: got %d, %.300q and %.300q; want %d, %q and %q", line, got, &out, &err, code, wantOut, wantErr)
		}
	}
	write := func(text string) {
		if err := os.WriteFile("es.csv", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	expect("language export spanish es.csv", 2, "", "no language's code")
	expect("language export en en.csv", 2, "", "built in")
	expect("language export es es.ods", 2, "", ".xlsx")
	expect("roll -language es", 2, "", "ru, en")
	write("key,text\nshop.cost,{Gold\n")
	expect("language import es es.csv", 1, "row shop.cost: broken placeholder", "nothing was imported")

	expect("language export es es.csv", 0, "0 of", "a copy of it")
	if kept, _ := filepath.Glob("kept-*/es.csv"); len(kept) != 1 {
		t.Error("the export overwrote a translation")
	}
	write("key,ru,en,text\nitem_bases/sword-1/name,клинок (m),Blade,espada\n")
	expect("language check ES es.csv", 0, "1 of", "row item_bases/sword-1/name: its original has changed")
	expect("language import es es.csv", 0, "languages: added es", "")
	expect("language list", 0, "es (es), else en: 1 of", "")
	expect("roll -language es -n 200", 0, "Espada  (sword-1)", "")
	expect("language export es es.xlsx", 0, "1 of", "item_bases/sword-1/name")
	expect("language import es es.xlsx", 0, "No row has changed", "its original has changed")
	expect("language remove es", 0, "languages: removed es", "")
	expect("language remove es", 1, "", "has been added")
}
