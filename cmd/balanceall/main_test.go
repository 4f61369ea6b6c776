package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slovoboy/content"
)

// shell runs the program with one DATABASE_URL.
type shell struct {
	*testing.T
	dsn string
}

func newShell(t *testing.T) shell { return shell{t, filepath.Join(t.TempDir(), "game.db")} }

// run splits flags at spaces, but not the further arguments, and expects that exit code.
func (s shell) run(code int, flags string, more ...string) (stdout, stderr string) {
	s.Helper()
	var out, log strings.Builder
	con := console{&out, &log, func(name string) string { return map[string]string{"DATABASE_URL": s.dsn}[name] }}
	if got := run(s.Context(), con, append(strings.Fields(flags), more...)); got != code {
		s.Fatalf("balanceall %s %v exited with %d, want %d:\n%s%s", flags, more, got, code, &log, &out)
	}
	return out.String(), log.String()
}

type figures struct {
	Type         string
	Seconds      float64 `json:"duration_sec"`
	SecondsError float64 `json:"duration_sec_error"`
	InBand       bool    `json:"in_band"`
	Fights       int
}

func (s shell) measure(flags string, more ...string) []figures {
	s.Helper()
	out, _ := s.run(0, "-json -adjust-enemies=false "+flags, more...)
	var result struct{ Enemies []figures }
	if err := json.Unmarshal([]byte(out), &result); err != nil {
		s.Fatal(err)
	}
	return result.Enemies
}

func (s shell) file(text string) string {
	s.Helper()
	path := filepath.Join(s.TempDir(), "overlay.json")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		s.Fatal(err)
	}
	return path
}

func statementsIn(out string) (sql []string) {
	for line := range strings.Lines(out) {
		if strings.HasPrefix(line, "UPDATE") {
			sql = append(sql, line)
		}
	}
	return sql
}

func TestEveryModePrintsTextAndJSON(t *testing.T) {
	s := newShell(t)
	const overlay = " -gear-overlay testdata/gear_overlay_balanced.json"
	for flags, want := range map[string]string{
		"-enemy-archetype wolf":                               "In band already: 3. Tuned: 0.",
		"-enemy-type wolf -target-sec 500":                    "\nUPDATE enemies SET hp_scale = ",
		"-enemy-type wolf -target-sec 500 -adjust-enemies=0":  "OUT OF BAND: too short",
		"-enemy-id 7 -grid=false -max-hero-hp-pct-on-win 30":  "OUT OF BAND: too easy",
		"-enemy-type wolf -party 5":                           "party of 5",
		"-list-enemies -filter ОВЕЧ":                          "wolf_l5_5_meadow",
		"-list-archetypes":                                    "\nwolf\n",
		"-gear-check -enemy-type wolf -gear-check-strict":     "PASSED. Levels compared: 5.",
		"-gear-check -enemy-type wolf_l2_2_forest" + overlay:  "PASSED. Levels compared: 1.",
		"-gear-check -enemy-id 7 -gear-check-level-min 9":     "SKIP wolf",
		"-gear-print-sql" + overlay:                           "WHERE base_key = 'axe-1';",
		"-weights -enemy-type wolf_l2_2_forest -iterations 9": "endurance",
	} {
		if out, log := s.run(0, flags); !strings.Contains(out, want) || strings.Contains(log, "warning") {
			t.Errorf("%s: want %q and no warning, got:\n%s%s", flags, want, log, out)
		}
		if out, _ := s.run(0, "-json "+flags); !json.Valid([]byte(out)) {
			t.Errorf("-json %s printed:\n%s", flags, out)
		}
	}
	if _, err := os.Stat(s.dsn); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the database should not have been created: %v", err)
	}
}

func TestHelpHasAnExample(t *testing.T) {
	if out, _ := newShell(t).run(0, "-h"); !strings.Contains(out, "Examples:") || !strings.Contains(out, "(default 120)") {
		t.Errorf("got:\n%s", out)
	}
}

func TestGridSizes(t *testing.T) {
	for flags, want := range map[string]int{"": 5 * 4 * 120, "-gear-variants 3 -iterations 50": 5 * 3 * 50, "-grid=false -iterations 70": 70} {
		if got := newShell(t).measure("-enemy-type wolf " + flags)[0]; got.Fights != want || got.SecondsError <= 0 {
			t.Errorf("%q: want %d fights and an error, got %+v", flags, want, got)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	s := newShell(t)
	for _, c := range []struct {
		code                 int
		flags, file, culprit string
	}{
		{2, "-no-such-flag", "", "no-such-flag"},
		{2, "-iterations 0", "", "-iterations"},
		{2, "-iterations 1.5", "", "whole number"},
		{2, "-target-sec NaN", "", "-target-sec"},
		{2, "-limit 501", "", "from 1 to 500"},
		{2, "-grid false", "", "-grid=false"},
		{2, "-enemy-id 7 -enemy-type wolf", "", "-enemy-id"},
		{2, "-gear-base attic", "", "attic"},
		{2, "-gear-print-sql", "", "-gear-overlay"},
		{2, "-weights -career", "", "one mode"},
		{2, "-gear-check -chart x.png", "", "-chart"},
		{2, "-apply -adjust-enemies=false", "", "-apply"},
		{2, "-apply -config", "{}", "-config"},
		{1, "-enemy-type nobody", "", "nobody"},
		{1, "-enemy-id 987654", "", "987654"},
		{1, "-enemy-archetype no_kin", "", "no_kin"},
		{1, "-enemy-type goose -enemy-archetype wolf", "", `goose belongs to "bird"`},
		{1, "-config absent.json", "", "absent.json"},
		{1, "-config", "{\n\"wolf\": {", "overlay.json: line 2"},
		{1, "-config", `[1]`, "object of objects"},
		{1, "-config", "{\"\xe2\xee\xeb\xea\": {}}", "save it as UTF-8"},
		{1, "-config", `{"wolf": {"atack": 3}}`, `wolf: there is no field "atack"`},
		{1, "-config", `{"wolf": {"attack": "3"}}`, `attack is "3"`},
		{1, "-config", `{"wolf": {"maxHp": -1}}`, "maxHp is -1"},
		{1, "-config", `{"wolf": {"minLevel": 9}}`, "in order"},
		{1, "-config", `{"wolf": {"weakness": "noise"}}`, "weakness"},
		{1, "-config", `{"wolf": {"specialAbilities": ["howl"]}}`, `"howl"`},
		{1, "-gear-overlay", `{"sword-1": {"basePrimary": 1.5}}`, "whole number"},
		{1, "-gear-overlay", `{"ring-1": {"statType": "wit"}}`, `statType is "wit"`},
		{1, "-enemy-type wolf -chart no/such/folder.png", "", "-chart"},
		{1, "-enemy-type wolf -gear-check -gear-check-max-hero-hp-pct 20", "", "gear check failed"},
		{1, "-enemy-type wolf_l2_2_forest -apply -hero-hp-mid 2 -hero-hp-pp 1 -min-win-rate 0.99", "", "reached for wolf_l2_2_forest"},
	} {
		var more []string
		if c.file != "" {
			more = append(more, s.file(c.file))
		}
		if out, log := s.run(c.code, c.flags, more...); !strings.Contains(log, c.culprit) || statementsIn(out) != nil {
			t.Errorf("%s %s: want %q and no SQL, got:\n%s%s", c.flags, c.file, c.culprit, log, out)
		}
	}
}

func TestOverlayLoadsAsWindowsSavesIt(t *testing.T) {
	s := newShell(t)
	const text = `{"wolf": {"hp": 2, "hpPerLevel": 0}, "nobody": {}}`
	wide := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, saved := range []string{text, "\xef\xbb\xbf" + text, wide} {
		if got := s.measure("-enemy-type wolf -config", s.file(saved))[0]; got.Seconds != 15 {
			t.Errorf("%q: the first hit should win, got %+v", saved, got)
		}
	}
	if _, log := s.run(0, "-list-enemies -config", s.file(text)); !strings.Contains(log, `"nobody"`) {
		t.Errorf("no warning of the unknown monster in %q", log)
	}
}

func TestChartIsAPicture(t *testing.T) {
	s, path := newShell(t), filepath.Join(t.TempDir(), "chart.png")
	overlay := s.file(`{"wolf": {"attack": 1000}, "goose": {"hpScale": 2}}`)
	var pictures [][]byte
	for _, flags := range []string{"-enemy-type wolf", "-iterations 5"} {
		s.run(0, flags+" -adjust-enemies=false -chart", path, "-config", overlay)
		picture, _ := os.ReadFile(path)
		if _, err := png.Decode(bytes.NewReader(picture)); err != nil {
			t.Fatal(err)
		}
		pictures = append(pictures, picture)
	}
	if bytes.Equal(pictures[0], pictures[1]) {
		t.Error("different monsters gave one picture")
	}
}

func TestListsHaveALineForEachRow(t *testing.T) {
	for flags, want := range map[string]int{"": 50, "-limit 7": 7, "-limit 500": len(content.Shipped().Enemies), "-filter nobody_at_all": 0} {
		if out, _ := newShell(t).run(0, "-list-enemies "+flags); strings.Count(out, "\n") != 1+want {
			t.Errorf("%q: want a heading and %d rows, got:\n%s", flags, want, out)
		}
	}
}

func TestInterruptionPrintsNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out, log strings.Builder
	code := run(ctx, console{&out, &log, os.Getenv}, []string{"-apply", "-dsn", newShell(t).dsn})
	if code != 1 || out.Len() > 0 || !strings.Contains(log.String(), "interrupted") {
		t.Errorf("exit %d, printed %q and %q", code, &out, &log)
	}
}
