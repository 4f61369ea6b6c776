package content

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"slovoboy/game"
)

const (
	cleanHeader = "base_key,name_ru,slot_type,tier,base_level,damage_min,damage_max,attack_speed,base_value\n"
	cleanFile   = cleanHeader + "sword-1,Меч-1,weapon_1h,1,1,1,4,1.25,1200\nring-1,кольцо «Всё моё»-1,ring,1,1,,,,400\n"
)

func encoded(e encoding.Encoding, text string) string {
	text, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return text
}

func TestSpreadsheetFormsReadAlike(t *testing.T) {
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFile) }
	want := parseFile(basesSchema, []byte(cleanFile))
	if len(want.rows) != 2 || want.rows[0].cells[basesSchema.index("attack_speed")] != "1.25" {
		t.Fatalf("the clean file gave %q", want.Cells())
	}
	for form, file := range map[string]string{
		"semicolons and decimal commas": with(",", ";", ".", ","),
		"a quoted decimal comma":        with("1.25", `"1,250"`),
		"tabs":                          with(",", "\t"),
		"a BOM":                         bom + cleanFile,
		"UTF-16":                        encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), with(",", "\t")),
		"UTF-16, big end":               encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), cleanFile),
		"CRLF":                          with("\n", "\r\n"),
		"CR":                            with("\n", "\r"),
		"no last line end":              strings.TrimSpace(cleanFile),
		"empty rows and columns":        ",,\n," + with("\n", ",,\n,,,\n\n,"),
		"a title":                       "\"Лавка; name_ru, черновик\n\n" + cleanFile,
		"a sep line":                    "sep=;\n" + with(",", ";"),
		"another case":                  with("base_key", "Base Key", "tier", "TIER"),
		"padding":                       with(",", " ,\u00a0 "),
		"padded quotes":                 with("Меч-1", ` "Меч-1" `),
		"other spellings of numbers":    with("1200", "1\u00a0200", "400", "4.0E+02", ",4,", ",+04.00,"),
		"another order": "base_value,attack_speed,damage_max,damage_min,base_level,tier,slot_type,name_ru,base_key\n" +
			"1200,1.25,4,1,1,1,weapon_1h,Меч-1,sword-1\n400,,,,1,1,ring,кольцо «Всё моё»-1,ring-1\n",
	} {
		if got := parseFile(basesSchema, []byte(file)); !got.Sound() || !got.Equal(want) {
			t.Errorf("%s: got %q with %v", form, got.Cells(), sorted(got.faults))
		}
	}
}

func TestBrokenFileIsOneError(t *testing.T) {
	with := func(old, now string) string { return strings.Replace(cleanFile, old, now, 1) }
	for _, c := range []struct {
		schema     *Schema
		file, want string
	}{
		{basesSchema, "", "item_bases.csv: the file is empty"},
		{basesSchema, "PK\x03\x04", "workbook"},
		{basesSchema, cleanFile[len(cleanHeader):], "no header"},
		{basesSchema, encoded(charmap.Windows1251, cleanFile), "line 2|not in UTF-8|CSV UTF-8|.xlsx"},
		{basesSchema, bom + encoded(charmap.Windows1251, cleanFile), "line 2|not in UTF-8"},
		{basesSchema, encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), cleanFile), "line 1|CSV UTF-8|.xlsx"},
		{basesSchema, cleanFile + "\xd0", "line 4|not in UTF-8"},
		{basesSchema, with("ring-1", "\xff"), "line 3|UTF-8"},
		{basesSchema, with("ring-1", "\x00"), "line 3|NUL"},
		{basesSchema, with("tier", "teir"), "line 1|teir|did you mean tier?"},
		{basesSchema, with("tier", ""), "line 1|lacks the column tier"},
		{basesSchema, with("\n", ",Tier\n"), "line 1|twice"},
		{basesSchema, with("1.25", "1,25"), "line 2|decimal comma"},
		{basesSchema, with(",,,,400", `,,,"1,173",400`), "line 3|ambiguous|write 1173 or 1.173"},
		{basesSchema, cleanFile + "Итого,,,,,,,,1600", "line 4|a total"},
		{basesSchema, with("Меч", `"Меч`), "line 2|quote"},
		{basesSchema, strings.Replace(with("400", "400,дёшево"), "\n", ",\n", 1), "line 3|column 10"},
		{basesSchema, "Лавка\n\n" + with("ring-1", "sword-1"), "line 5|duplicate of line 4"},
		{basesSchema, cleanHeader + strings.Repeat("x\n", mostRows+1), "100000 rows"},
		{configSchema, "key,value,note\noffers,5,\"two\nlines\"\nbagSize,0,\n", "runtime_config.csv, line 4, row bagSize, column value"},
		{skillsSchema, "[\n{\"Id\": \"a\",},\n]", "skills.json, line 2|not JSON"},
		{statusesSchema, "[\n1]", "line 2|not an object"},
		{statusesSchema, strings.Replace(string(ShippedTables().Get(statusesSchema).writeJSON()), "Values", "Valeus", 1),
			"line 6, row effect/physics/stun|did you mean Values?"},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, problems := ShippedTables().With(parseFile(c.schema, []byte(c.file))).Catalogue()
			wantOne(t, problems.Errors, c.want)
		})
	}
}

func TestSingleSkillWithThreeFieldsLoads(t *testing.T) {
	got := parseFile(skillsSchema, []byte(`{"Id": "a/b", "type": "ToEnemy", "Values": [" RequiredPoint=1", "Formula=rand(0, 2)"]}`))
	want := []string{"a/b", "ToEnemy", "", "", "", "", "", "", "RequiredPoint=1; Formula=rand(0, 2)"}
	if !got.Sound() || len(got.rows) != 1 || !slices.Equal(got.rows[0].cells, want) {
		t.Errorf("got %q with %v", got.Cells(), got.faults)
	}
}

func TestReadFolder(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("Affixes (1).xlsx", "")
	write("~$affixes.csv", "")
	write("README.md", "")
	_, warnings, err := ReadFolder(dir)
	if !errors.Is(err, ErrNoFiles) {
		t.Errorf("got %v, want ErrNoFiles", err)
	}
	wantOne(t, warnings, "Affixes (1).xlsx|save it as affixes.csv")

	write("acts.csv", strings.Repeat(" ", MostBytes+1))
	files, _, err := ReadFolder(dir)
	if err != nil || len(files) != 1 {
		t.Fatalf("got %d tables and %v", len(files), err)
	}
	wantOne(t, sorted(files[0].faults), "acts.csv|16 MB")
}

func TestShippedTablesComeBackFromAFolder(t *testing.T) {
	for _, excel := range []bool{false, true} {
		dir := filepath.Join(t.TempDir(), "new", "folder")
		if err := ShippedTables().WriteFolder(dir, excel); err != nil {
			t.Fatal(err)
		}
		files, warnings, err := ReadFolder(dir)
		if err != nil || len(warnings) > 0 || files.Encode() != ShippedTables().InFiles().Encode() {
			t.Errorf("excel %v: got %v, %v and the changes %v", excel, err, warnings, Compare(ShippedTables(), files))
		}
	}
}

func TestExportThenImportChangesNothing(t *testing.T) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("aЯё🐸1.,;|\t\n\r \"'=+-@\\<")), 0, 8, -1)
	number := rapid.OneOf(text, rapid.Map(rapid.Float64(), formatNumber), rapid.Map(rapid.Int64(), func(n int64) string { return fmt.Sprint(n) }))
	rapid.Check(t, func(t *rapid.T) {
		schema := rapid.SampledFrom(schemas).Draw(t, "schema")
		rows := make([][]string, rapid.IntRange(0, 4).Draw(t, "rows"))
		for r := range rows {
			for i, column := range schema.Columns {
				cell := text
				if i == schema.key {
					cell = rapid.SampledFrom([]string{"offers", "critMultiplier", "heroStat", "=1", "7"})
				} else if column.Type != Text || column.Name == "value" {
					cell = number
				}
				rows[r] = append(rows[r], cell.Draw(t, column.Name))
			}
		}
		table := NewTable(schema, rows)
		file := table.file(rapid.Bool().Draw(t, "excel"))
		if back := parseFile(schema, file); !back.Sound() || !back.Equal(table) {
			t.Fatalf("%q came back from\n%s\nas %q with %v", table.Cells(), file, back.Cells(), back.faults)
		}
	})
}

func TestExportRunsNoFormula(t *testing.T) {
	rows := [][]string{{"a", "=1+1", "@all"}, {"b", "+7", "'-x"}, {"critMultiplier", "-0.5", "'quoted'"}}
	want := bom + "key;value;note\r\na;'=1+1;'@all\r\nb;'+7;''-x\r\ncritMultiplier;-0,5;'quoted'\r\n"
	if got := string(NewTable(configSchema, rows).file(true)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzReadTable holds that no file panics the reader or the check, that each
// problem is a line, and that what passes can be played and exported.
func FuzzReadTable(f *testing.F) {
	// The least content that passes keeps each run short.
	others := Tables{
		parseFile(basesSchema, []byte(cleanFile)),
		parseFile(enemiesSchema, []byte("type,min_level,max_level,max_hp,attack\na,1,10,9,1\nb,11,20,9,1\nc,21,30,9,1\nd,31,40,9,1\ne,41,50,9,1")),
		parseFile(actsSchema, []byte("act,name_ru,min_level,max_level\n1,Путь,1,50")),
	}
	if _, problems := others.Catalogue(); problems.Err() != nil {
		f.Fatal(problems.Err())
	}
	f.Add(uint8(0), []byte(cleanFile))
	for i, table := range ShippedTables() {
		table.rows = table.rows[:min(2, len(table.rows))]
		f.Add(uint8(i), table.file(i%2 == 0))
	}
	f.Fuzz(func(t *testing.T, which uint8, file []byte) {
		table := parseFile(schemas[int(which)%len(schemas)], file)
		catalogue, problems := others.With(table).Catalogue()
		for _, line := range append(problems.Errors, problems.Warnings...) {
			if strings.ContainsAny(line, "\n\r\x00") {
				t.Errorf("%q is not one line", line)
			}
		}
		if catalogue == nil {
			return
		}
		var dice game.Dice
		for level := 1; level <= game.MaxLevel; level++ {
			if item := catalogue.Roll(level, &dice); item.Price < 0 {
				t.Errorf("rolled %+v", item)
			}
		}
		if back := parseFile(table.schema, table.file(false)); !back.Equal(table) {
			t.Errorf("%q came back as %q", table.Cells(), back.Cells())
		}
	})
}

// BenchmarkReadAndCheck shows that the time for a row does not grow with the
// file, whether its rows are right or wrong.
func BenchmarkReadAndCheck(b *testing.B) {
	for _, slot := range []string{"weapon_1h", "wepon"} {
		for _, rows := range []int{1000, 10_000, 100_000} {
			file := []byte(cleanHeader)
			for n := range rows {
				file = fmt.Appendf(file, "sword-%d,меч-1,%s,1,1,1,4,1.25,400\n", n, slot)
			}
			b.Run(fmt.Sprintf("%s/%d", slot, rows), func(b *testing.B) {
				for b.Loop() {
					if catalogue, _ := ShippedTables().With(parseFile(basesSchema, file)).Catalogue(); (catalogue == nil) != (slot == "wepon") {
						b.Fatal("the check gave the wrong verdict")
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*rows), "ns/row")
			})
		}
	}
}
