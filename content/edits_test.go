package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// monsters makes a table of rows such as "wolf 10 2": a key, health, attack, and perhaps an id.
func monsters(rows string) Table {
	file := "type,max_hp,attack,id,min_level,max_level\n"
	for _, r := range split(rows, ",") {
		file += strings.Join(append(strings.Fields(r), "")[:4], ",") + ",1,9\n"
	}
	return parseFile(enemiesSchema, []byte(file))
}

func spellMonsters(tables Tables) string {
	var rows []string
	t := tables.Get(enemiesSchema)
	for _, r := range t.rows {
		rows = append(rows, t.key(r)+" "+r.cells[enemiesSchema.index("max_hp")]+" "+r.cells[enemiesSchema.index("attack")])
	}
	return strings.Join(rows, ", ")
}

func TestAFileChangesOnlyWhatItsSenderChanged(t *testing.T) {
	const exported = "a 1 1, b 1 1"
	for _, c := range []struct {
		name, sent, file, current string
		sameFile, adding          bool
		want, said                string
	}{
		{name: "other cells of one row", file: "a 2 1, b 1 1", current: "a 1 3, b 1 1, c 1 1", want: "a 2 3, b 1 1, c 1 1", said: "stays as it is (cells and rows: 2)"},
		{name: "one cell", file: "a 2 1, b 1 1", current: "a 3 1, b 1 1", said: `line 2, row a, column max_hp: changed on both sides: the file has "2", and the game now has "3"`},
		{name: "one cell, alike", file: "a 2 1, b 1 1", current: "a 2 1, b 1 1", want: "a 2 1, b 1 1"},
		{name: "a deletion on each side", file: "a 1 1", current: "b 1 1, c 1 1", want: "c 1 1"},
		{name: "deleted here, edited there", file: "a 1 1", current: "a 1 1, b 2 1", said: "row b: changed on both sides: the file has no such row"},
		{name: "edited here, deleted there", file: "a 1 1, b 2 1", current: "a 1 1", said: "row b: changed on both sides: the file has this row"},
		{name: "one new key", file: exported + ", c 1 1", current: exported + ", c 2 1", said: "row c, column max_hp: changed on both sides"},
		{name: "one new row", file: exported + ", c 1 1", current: exported + ", c 1 1", want: exported + ", c 1 1"},
		{name: "a row put between", file: "a 1 1, c 1 1, b 1 1", current: exported + ", d 1 1", want: "a 1 1, c 1 1, b 1 1, d 1 1"},
		{name: "rows moved here", file: "b 1 1, a 1 1", current: "a 1 1, c 1 1, b 2 1", want: "b 2 1, a 1 1, c 1 1"},
		{name: "rows moved there", file: "a 2 1, b 1 1", current: "b 1 1, a 1 1", want: "b 1 1, a 2 1"},
		{name: "a key twice", file: exported + ", a 2 2", current: exported, want: exported + ", a 2 2"},
		{name: "a new key here", file: "x 1 1, b 1 1", current: "a 1 1, b 2 1", want: "x 1 1, b 2 1"},
		{name: "a new key here, edited there", file: "x 1 1, b 1 1", current: "a 2 1, b 1 1", said: "row a: changed on both sides"},
		{name: "a new key on each side", file: "x 1 1, b 1 1", current: "y 1 1, b 1 1", said: `row a: changed on both sides: the file has it under the key "x", and the game now has it under the key "y"`},
		{name: "one new key for one row", file: "x 1 1, b 1 1", current: "x 1 1, b 1 1", want: "x 1 1, b 1 1"},
		{name: "a new key here, deleted there", file: "x 1 1, b 1 1", current: "b 1 1", said: "row a: changed on both sides"},
		{name: "deleted here, a new key there", file: "b 1 1", current: "y 1 1, b 1 1", said: "row a: changed on both sides"},
		{name: "a new key again", sent: "x 1 1, b 1 1", file: "y 1 1, b 1 1", current: "x 1 1, b 1 1", sameFile: true, want: "y 1 1, b 1 1"},
		{name: "only adding", file: "c 1 1", current: "a 2 1, b 1 1", adding: true, want: "a 2 1, b 1 1, c 1 1"},

		{name: "a cell edited again", sent: "a 2 1, b 1 1", file: "a 3 1, b 1 1", current: "a 2 1, b 1 1", want: "a 3 1, b 1 1"},
		{name: "sent twice, tuned between", sent: "a 2 1, b 1 1", file: "a 2 1, b 1 1", current: "a 5 1, b 1 1", want: "a 5 1, b 1 1"},
		{name: "edited again, tuned between", sent: "a 2 1, b 1 1", file: "a 3 1, b 1 1", current: "a 5 1, b 1 1", said: "changed on both sides"},
		{name: "sent again after an undo", sent: "a 2 1, b 1 1", file: "a 2 1, b 1 1", current: exported, want: "a 2 1, b 1 1"},
		{name: "one of two edits taken back", sent: "a 2 1, b 1 1, c 1 1", file: "a 2 1, b 1 1", current: "a 2 1, b 1 1, c 1 1", want: "a 2 1, b 1 1"},
		{name: "a folder's edit taken back", sent: "a 2 1, b 1 1", file: exported, current: "a 2 1, b 1 1", sameFile: true, want: exported},
		{name: "a fresh copy", sent: "a 2 1, b 1 1", file: "a 1 1, b 3 1", current: "a 2 1, b 1 1", want: "a 2 1, b 3 1", said: `row a, column max_hp: the file has "1", as exported`},
	} {
		t.Run(c.name, func(t *testing.T) {
			history := History{Exported: State{Tables: Tables{monsters(exported)}}, SameFile: c.sameFile}
			if c.sent != "" {
				history.Sent = &State{Tables: Tables{monsters(c.sent)}}
			}
			merged := Export{Tables: Tables{monsters(c.file)}}.Apply(State{Tables: Tables{monsters(c.current)}.With()}, history, !c.adding)
			if refused := len(merged.Conflicts) > 0; refused != (c.want == "") || !refused && spellMonsters(merged.Tables) != c.want {
				t.Errorf("got %q and %q, want %q", spellMonsters(merged.Tables), merged.Conflicts, c.want)
			}
			if said := strings.Join(slices.Concat(merged.Conflicts, merged.Warnings), "\n"); !strings.Contains(said, c.said) {
				t.Errorf("%q lacks %q", said, c.said)
			}
		})
	}
}

func applied(exported, file, current Table) Merged {
	return Export{Tables: Tables{file}}.Apply(State{Tables: Tables{current}, Notes: current.notes()},
		History{Exported: State{Tables{exported}, exported.notes()}}, true)
}

func TestWhatOnlyLooksLikeAnEdit(t *testing.T) {
	withoutAttack := parseFile(enemiesSchema, []byte("type,max_hp,min_level,max_level\na,2,1,9\n"))
	for want, merged := range map[string]Merged{
		"a 7 1":        applied(monsters("a 0.30000000000000004 1"), monsters("a 0.3 1"), monsters("a 7 1")),
		"a 2 5":        applied(monsters("a 1 5"), withoutAttack, monsters("a 1 5")),
		"a 1 1, c 1 1": applied(monsters("a 1 1 1"), monsters("a 1 1, c 1 1"), monsters("a 1 1 1, c 1 1 2")),
	} {
		if got := spellMonsters(merged.Tables); got != want || len(merged.Conflicts) > 0 {
			t.Errorf("got %q and %q, want %q", got, merged.Conflicts, want)
		}
	}
}

func TestTwoNewMonstersDoNotShareTheNextID(t *testing.T) {
	merged := applied(monsters("a 1 1 1"), monsters("a 1 1 1, mine 1 1 2"), monsters("a 1 1 1, theirs 1 1 2"))
	rows, id := merged.Tables.Get(enemiesSchema).byKey(), enemiesSchema.index("id")
	if theirs, mine := rows["theirs"].cells[id], rows["mine"].cells[id]; theirs != "2" || mine != "3" {
		t.Errorf("the ids are %s and %s, want 2 and 3", theirs, mine)
	}
}

func TestSkillsAndSettingsMergeLikeAnyTable(t *testing.T) {
	for schema, format := range map[*Schema]string{
		skillsSchema: `[{"Id": "a", "Name": "%s", "Values": ["Cost=%s"]}]`,
		configSchema: "key,note,value\noffers,%s,%s\n",
	} {
		table := func(text, number string) Table { return parseFile(schema, fmt.Appendf(nil, format, text, number)) }
		if merged := applied(table("old", "1"), table("new", "1"), table("old", "2")); !merged.Tables.Get(schema).Equal(table("new", "2")) {
			t.Errorf("%s: got %q", schema.Name, merged.Tables.Get(schema).Cells())
		}
		wantOne(t, applied(table("old", "1"), table("old", "3"), table("old", "2")).Conflicts, "both sides")
	}
}

func TestNotesAreMergedToo(t *testing.T) {
	noted := func(a, b string) Table {
		return parseFile(configSchema, []byte("key,value,Заметки\na,1,"+a+"\nb,1,"+b+"\n"))
	}
	if got, want := applied(noted("old", ""), noted("", ""), noted("old", "theirs")).Notes, noted("", "theirs").notes(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	wantOne(t, applied(noted("", ""), noted("mine", ""), noted("theirs", "")).Conflicts, "row a, column Заметки|both sides")

	current := State{Tables{noted("one", "two")}, noted("one", "two").notes()}
	for file, want := range map[string]Notes{
		"key,value\na,2\nb,2\n":          current.Notes,
		"key,value,Заметки\na,1,three\n": noted("three", "two").notes(), // An undo may bring the row b back.
	} {
		if got := (Export{Tables: Tables{parseFile(configSchema, []byte(file))}}).Overwrite(current, true).Notes; !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", file, got, want)
		}
	}
}

func TestANoteFollowsItsRowToANewKey(t *testing.T) {
	noted := func(key, note string) Table {
		return parseFile(enemiesSchema, []byte("type,max_hp,attack,min_level,max_level,Заметки\n"+key+",1,1,1,9,"+note+"\n"))
	}
	old := noted("a", "old")
	for name, c := range map[string]struct{ got, want Notes }{
		"in the file":           {applied(old, noted("x", "old"), old).Notes, noted("x", "old").notes()},
		"rewritten there":       {applied(old, noted("x", "old"), noted("a", "new")).Notes, noted("x", "new").notes()},
		"rewritten here":        {applied(old, noted("a", "new"), noted("x", "old")).Notes, noted("x", "new").notes()},
		"erased":                {applied(old, noted("x", ""), old).Notes, noted("x", "").notes()},
		"in a file of no notes": {Export{Tables: Tables{monsters("x 1 1")}}.Overwrite(State{Tables{old}, old.notes()}, true).Notes, noted("x", "old").notes()},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestAFolderKeepsItsVersionAndNotes(t *testing.T) {
	skill := ShippedTables().Get(skillsSchema).keys()[0]
	notes := Notes{
		{Place{Table: "enemies", Heading: "=Заметки"}, "=Заметки"}, {Place{Table: "enemies", Key: "goose", Heading: "=Заметки"}, "=1+1;\n\"да\""},
		{Place{Table: "skills", Heading: "todo"}, "todo"}, {Place{Table: "skills", Key: skill, Heading: "todo"}, "007"},
		{Place{Sheet: "Идеи", Row: 2, Column: 27}, "-1,5"},
	}
	for _, excel := range []bool{false, true} {
		dir := t.TempDir()
		if err := (Origin{ID: "one", State: State{ShippedTables(), notes}}).Export().WriteFolder(dir, excel); err != nil {
			t.Fatal(err)
		}
		export, warnings, err := ReadExport(dir)
		if err != nil || len(warnings) > 0 || !slices.Equal(export.Notes(), notes) {
			t.Fatalf("got %v, %q and %v", export.Notes(), warnings, err)
		}
		export.Version = strings.ReplaceAll(export.Version, "\n", "\r\n")
		if origin, err := export.Origin(); err != nil || origin.State.Tables.Encode() != ShippedTables().InFiles().Encode() || !slices.Equal(origin.State.Notes, notes) {
			t.Errorf("the origin is not what was exported: %v", err)
		}
	}
}

func TestADamagedOrHugeVersionIsRefused(t *testing.T) {
	whole := Origin{State: State{Tables: ShippedTables()}}.text()
	huge := Origin{ID: strings.Repeat("[", mostOriginRows)}.text()
	for _, text := range []string{"7", whole[:len(whole)-10], huge} {
		if _, err := (Export{Version: text}).Origin(); err == nil {
			t.Errorf("%.20q is accepted", text)
		}
	}
}

func TestNotesHaveLimits(t *testing.T) {
	wantOne(t, Notes{{Place{Sheet: "a", Column: 26}, strings.Repeat("я", longestCell+1)}}.Problems(), "cell AA1|32767")
	wantOne(t, make(Notes, mostNotes+1).Problems(), "100000 cells")
}
