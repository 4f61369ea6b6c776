package content

import (
	"strings"
	"testing"
)

func TestHugeInputGivesShortOutput(t *testing.T) {
	const enemies = "type,min_level,max_level,max_hp,attack\n"
	huge := strings.Repeat("k", 1<<20)
	for _, c := range []struct {
		name       string
		schema     *Schema
		file, want string
	}{
		{"a key", enemiesSchema, enemies + huge + ",1,10,9,1", "32767 characters"},
		{"a list", skillsSchema, `{"Id": "a", "Values": [` + strings.Repeat(`"",`, 1<<18) + `""]}`, "32767 characters"},
		{"a column's name", enemiesSchema, huge + "," + enemies, "no monster"},
		{"columns", enemiesSchema, strings.Repeat("x,", mostCells-10) + enemies, "passed over as notes"},
		{"cells", enemiesSchema, enemies + strings.Repeat("x,", 1<<18), "more cells"},
		{"fields", skillsSchema, `{` + strings.Repeat(`"x": 1,`, 1<<16) + `"Id": "a"}`, "100 fields"},
		{"nesting", skillsSchema, strings.Repeat("[", 1<<18), "depth"},
		{"wrong rows", enemiesSchema, enemies + strings.Repeat("a,b,c,d,e\n", 20_000), "more errors than the 1000"},
		{"wide rows", enemiesSchema, enemies + strings.Repeat("a,1,1,1,1,1\n", 20_000), "more errors than the 1000"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, problems := ShippedTables().With(parseFile(c.schema, []byte(c.file))).Catalogue()
			output := strings.Join(append(problems.Errors, problems.Warnings...), "\n")
			if len(problems.Errors) == 0 || !strings.Contains(output, c.want) || len(output) > 250_000 {
				t.Errorf("got %d bytes, want few and %q among them: %s", len(output), c.want, clip(output, 500))
			}
		})
	}
}

func TestAPublishedVersionOpensWhateverItsCellsHold(t *testing.T) {
	tables := edited(set(affixesSchema, "a_luck_t3", "applies_to", strings.Repeat("ring,", longestCell)))
	_, problems := tables.Catalogue()
	wantOne(t, problems.Errors, "row a_luck_t3, column applies_to|32767")

	published, err := Decode(tables.Encode())
	if err != nil {
		t.Fatal(err)
	}
	mustPass(t, published)
}
