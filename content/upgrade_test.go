package content

import (
	"reflect"
	"strings"
	"testing"
)

func TestUpgradeRespectsTheOperator(t *testing.T) {
	note := func(key, text string) edit { return set(configSchema, key, "note", text) }
	first := edited(note("offers", "old"), note("bagSize", "old"), note("swings", "old"), note("retired", "old"), note("comeback", "old"))
	second := edited(note("offers", "new"), note("bagSize", "new"), note("swings", "new"), note("fresh", "new"), monster())

	tables, shipped := Tables{}.Upgrade(nil, first)
	if tables.Encode() != first.Encode() {
		t.Fatalf("empty tables were not filled: %v", Compare(first, tables))
	}
	for _, e := range []edit{note("bagSize", "mine"), dropKey(configSchema, "swings"), dropKey(configSchema, "comeback"), set(enemiesSchema, "mine")} {
		tables = e(tables)
	}
	upgraded, shipped := tables.Upgrade(shipped, second)
	want := []TableChange{
		{Table: "enemies", Added: []string{"golem"}},
		{Table: "runtime_config", Added: []string{"fresh"}, Removed: []string{"retired"}, Changed: []string{"offers (note old → new)"}},
	}
	if got := Compare(tables, upgraded); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if enemies := upgraded.Get(enemiesSchema).byKey(); enemies["golem"].cells[0] == enemies["mine"].cells[0] {
		t.Error("a shipped enemy took the id of the operator's own")
	}

	third := note("comeback", "again")(monster("attack", "2")(second))
	again, _ := upgraded.Upgrade(shipped, third)
	want = []TableChange{{Table: "enemies", Changed: []string{"golem (attack 1 → 2)"}}}
	if got := Compare(upgraded, again); !reflect.DeepEqual(got, want) {
		t.Errorf("the third release gave %q, want %q", got, want)
	}
}

func TestASettingWhoseNoteWasEditedStillGetsTheNewValue(t *testing.T) {
	first, second := edited(config("offers", "3"), config("swings", "3")), edited(config("offers", "4"), config("swings", "4"))
	tables, shipped := Tables{}.Upgrade(nil, first)
	upgraded, _ := config("swings", "7")(set(configSchema, "offers", "note", "mine")(tables)).Upgrade(shipped, second)
	want := config("swings", "7")(set(configSchema, "offers", "note", "mine")(second))
	if changes := Compare(want, upgraded); len(changes) > 0 {
		t.Errorf("the upgrade differs: %q", changes)
	}
}

func TestAnotherReleasesVersionLoads(t *testing.T) {
	old := edited(dropKey(configSchema, "offers"), config("retired", "1")).Encode()
	tables, err := Decode(strings.Replace(old, `"base_crit"`, `"retired_column"`, 1))
	if err != nil {
		t.Fatal(err)
	}
	if got := mustPass(t, tables.WithKnownSettings()).Settings.Offers; got != Shipped().Settings.Offers {
		t.Errorf("got %d offers, want the shipped number", got)
	}
}

func TestOverwritesNamesOnlyLaterEdits(t *testing.T) {
	imported := edited(monster())
	for want, c := range map[string]struct{ database, file edit }{
		"":                          {monster("hp_scale", "2"), monster("hp_scale", "2", "attack", "3")},
		`hp_scale 2 → ""|export`:    {monster("hp_scale", "2"), monster("attack", "3")},
		"golem|would remove it":     {monster("hp_scale", "2"), dropKey(enemiesSchema, "golem")},
		"golem|would bring it back": {dropKey(enemiesSchema, "golem"), monster("attack", "3")},
		"mine|would remove it":      {set(enemiesSchema, "mine"), monster("attack", "3")},
	} {
		lines := c.file(imported).Get(enemiesSchema).Overwrites(imported.Get(enemiesSchema), c.database(imported).Get(enemiesSchema))
		if want != "" {
			wantOne(t, lines, want)
		} else if len(lines) > 0 {
			t.Errorf("a file that has the edit was refused: %q", lines)
		}
	}
}

func TestAFileMayHoldRetiredSettings(t *testing.T) {
	file := parseFile(configSchema, []byte("key,value\nupgradeAfterDays,6\noffers,7\nupgradeGainPercent,\"1,5\"\n"))
	tables := ShippedTables().With(file)
	if rows := tables.Get(configSchema).Cells(); len(rows) != 1 || mustPass(t, tables).Settings.Offers != 7 {
		t.Errorf("the table has %q", rows)
	}
}
