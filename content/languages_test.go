package content

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"slovoboy/content/translation"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales"
)

func importCSV(t *testing.T, tables Tables, code, text string) (Tables, Problems) {
	t.Helper()
	file, err := ReadLanguage(code+".csv", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	next, _, problems := tables.WithLanguageFile(code, file)
	return next, problems
}

// translated imports rows of "key,text".
func translated(t *testing.T, tables Tables, code string, rows ...string) Tables {
	t.Helper()
	next, problems := importCSV(t, tables, code, "key,text\n"+strings.Join(rows, "\n"))
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return next
}

var spanish = []string{
	"language,Español", "grammar/item_name,{Base} {Prefix} {Suffix}", "grammar/item_genders,m f",
	"grammar/company_name,{Noun} {Adjective}", "grammar/company_genders,m f",
	"item_bases/sword-1/name,espada (f)", "item_bases/ring-1/name,anillo (m)",
	"affixes/a_strength_t1/name,poderoso|poderosa", "affixes/a_agility_t1/name,veloz", "affixes/a_intelligence_t1/name,buen {Base}|buena {Base}",
	"affixes/s_undead_t2/name,del bufón", "company_words/brave/word,Bravos|Bravas", "company_words/geese/word,Ocas (f)",
	"enemies/goose/name,Ganso", "amount.hits.one,{N} golpe", "amount.hits.other,{N} golpes",
}

// nameOf is what an item's record holds of a base and its affixes.
func nameOf(c *game.Catalogue, base string, affixes ...string) game.ItemName {
	name := game.ItemName{Base: c.Base(base).Name}
	for _, a := range c.Affixes {
		if slices.Contains(affixes, a.Key) && a.Suffix {
			name.Suffix = a.Name
		} else if slices.Contains(affixes, a.Key) {
			name.Prefix = a.Forms[c.Base(base).Gender]
		}
	}
	return name
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAdjectivesThatFollowTheNounInTwoGendersNeedNoGo(t *testing.T) {
	before := Shipped() // What was named before the language came.
	es := locales.In(mustPass(t, translated(t, ShippedTables(), "es", spanish...)).Languages.For("es-MX"))
	for want, name := range map[string]game.ItemName{
		"Espada poderosa del bufón": nameOf(before, "sword-1", "a_strength_t1", "s_undead_t2"),
		"Anillo poderoso":           nameOf(before, "ring-1", "a_strength_t1"),
		"Espada veloz":              nameOf(before, "sword-1", "a_agility_t1"),
		"Buena espada del bufón":    nameOf(before, "sword-1", "a_intelligence_t1", "s_undead_t2"),
		"Anillo":                    nameOf(before, "ring-1"),
		"Mighty Axe":                nameOf(before, "axe-1", "a_strength_t1"), // It is not half translated.
		"Espada":                    {Base: lang.NewText("меч")},              // It was stored with no English.
	} {
		wantText(t, es.ItemName(name), want)
	}
	wantText(t, es.Pick(lang.NewText("Отважные Гуси", "Brave Geese")), "Ocas Bravas")
	wantText(t, es.Pick(lang.NewText("Сонные Гуси", "Sleepy Geese")), "Sleepy Geese")
}

func TestThePartsOfANameCannotSpellALink(t *testing.T) {
	c := mustPass(t, translated(t, ShippedTables(), "es", "grammar/item_name,{Suffix}{Base}{Prefix}",
		"item_bases/sword-1/name,example.", "affixes/a_strength_t1/name,com", "affixes/a_agility_t1/name,{Base}org"))
	es := locales.In(c.Languages.For("es"))
	wantText(t, es.ItemName(nameOf(c, "sword-1", "a_strength_t1")), "Example.\u2060com")
	wantText(t, es.ItemName(nameOf(c, "sword-1", "a_agility_t1")), "Example.\u2060org")
}

func TestWhatIsMissingFallsBackAlongTheChain(t *testing.T) {
	tables := translated(t, ShippedTables(), "es", append(spanish, "grammar/fallback,ru")...)
	tables = translated(t, tables, "gl", "grammar/fallback,es", "amount.hits.one,un golpiño")
	c := mustPass(t, tables)
	gl := locales.In(c.Languages.For("gl"))
	wantText(t, gl.Plain("amount.hits", locales.Count(1)), "un golpiño")
	wantText(t, gl.Plain("amount.hits", locales.Count(21)), "21 golpes")
	wantText(t, gl.Plain("amount.victories", locales.Count(21)), "21 победа")
	wantText(t, gl.Pick(c.Enemy("goose").Name), "Ganso")
	wantText(t, gl.Pick(c.Enemy("mosquito").Name), "Ночной комар")
	wantText(t, gl.Language().Name(), "gl")

	for fallback, cause := range map[string]string{"gl": "es → gl → es", "es": "es → es", "de": `unknown language "de"`} {
		_, problems := importCSV(t, tables, "es", "key,text\ngrammar/fallback,"+fallback)
		wantOne(t, problems.Errors, "row grammar/fallback|"+cause)
	}
	circle := tables.language("es")
	circle.file["grammar/fallback"] = translation.Row{Text: "gl"} // As SQL could.
	wantText(t, c.Enemy("mosquito").Name.In(mustPass(t, tables.withLanguage(circle)).Languages.For("es")), "Midnight Mosquito")
}

func TestARemovedLanguageGivesWayToItsFallback(t *testing.T) {
	both := translated(t, translated(t, ShippedTables(), "es", "grammar/fallback,ru"), "gl", "grammar/fallback,es")
	speaking := func(past Past, tables Tables, code string) string {
		past, _ = DecodePast(past.Encode())
		return past.Recall(mustPass(t, tables), "").Languages.For(code).Code()
	}
	onlyGalician, _ := both.WithoutLanguage("es")
	wantText(t, onlyGalician.language("gl").file.Fallback("gl"), "ru")
	onlySpanish, _ := both.WithoutLanguage("gl")
	past := Past{}.After(both, onlySpanish)
	wantText(t, speaking(past, onlySpanish, "gl"), "es")
	past = past.After(onlySpanish, ShippedTables())
	wantText(t, speaking(past, ShippedTables(), "gl"), "ru")
	wantText(t, speaking(past.After(ShippedTables(), both), both, "gl"), "gl")
}

func TestAnItemOutlivesTheRewordingOrDeletionOfItsRows(t *testing.T) {
	before := translated(t, set(basesSchema, "ring-1", "name_ru", "перстенёк", "gender", "m")(ShippedTables()), "es", spanish...)
	owned := nameOf(mustPass(t, before), "ring-1", "a_strength_t1")
	next := dropKey(affixesSchema, "a_strength_t1")(set(basesSchema, "ring-1", "name_ru", "колечко", "name_en", "Little Ring")(before))
	next = translated(t, next, "es", "item_bases/ring-1/name,sortija (f)")
	catalogue, _ := next.Catalogue()
	past, _ := DecodePast(Past{}.After(before, next).Encode())
	wantText(t, locales.In(past.Recall(catalogue, "").Languages.For("es")).ItemName(owned), "Sortija poderosa")
}

func TestRowsWithTheSameWordsShareATranslation(t *testing.T) {
	tables := translated(t, ShippedTables(), "es", spanish...)
	for _, tables := range []Tables{tables, set(basesSchema, "ring-1", "name_ru", "перстень", "name_en", "Signet")(tables)} {
		c := mustPass(t, tables)
		wantText(t, locales.In(c.Languages.For("es")).ItemName(nameOf(c, "ring-2")), "Anillo")
	}
}

func TestALanguageAsPeopleSaveIt(t *testing.T) {
	clean := translated(t, ShippedTables(), "es", "language,Español", `item.sharpened,+{Steps}`, "privacy,\"Sí;\n\"\"no\"\"\"")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("key\ttext\nlanguage\tEspañol\nitem.sharpened\t+{Steps}\nprivacy\t\"Sí;\n\"\"no\"\"\"\n")
	export := clean.ExportLanguage("es")
	for name, file := range map[string]string{
		"as exported": string(export.CSV(false)), "for Excel": string(export.CSV(true)), "short": string(export.ShortCSV(false)), "Unicode text": utf16,
		"rearranged": "My Spanish;;\r\n\r\nText;Comment;KEY\r\n Espan\u0303ol ;ask;language\r\n;;\r\n'+{Steps};;item.sharpened\r\n\"Sí;\r\n\"\"no\"\"\";;privacy\r\n",
	} {
		if got, problems := importCSV(t, ShippedTables(), "es", file); got == nil || got.Encode() != clean.Encode() {
			t.Errorf("%s gives %q", name, problems)
		}
	}
	western, _ := charmap.Windows1252.NewEncoder().String("key,text\nlanguage,Español")
	for file, cause := range map[string]string{
		western: "not in UTF-8", "key,ru\nlanguage,x": "lacks the column text", "": "no header",
		"key,text\nlanguage,a\nlanguage,b": "row language|duplicate of line 2", "key,text\nitem.wear,Sí, claro": "splits a cell",
	} {
		_, problems := importCSV(t, ShippedTables(), "es", file)
		wantOne(t, problems.Errors, cause)
	}
}

func TestACSVExportMayComeBackAsAWorkbook(t *testing.T) {
	file, _ := ReadLanguageSheet("es", [][]Cell{
		{{Text: "key"}, {Text: "ru"}, {Text: "en"}, {Text: "text"}},
		{{Text: "item.sharpened"}, {Text: "'+{Steps}"}, {Text: "'+{Steps}"}, {Text: "'+{Steps}!"}},
	})
	tables, progress, _ := ShippedTables().WithLanguageFile("es", file)
	wantText(t, tables.language("es").file["item.sharpened"].Text, "+{Steps}!")
	wantText(t, strings.Join(progress.Outdated, " "), "")
}

func TestAFilesNameSaysItsLanguage(t *testing.T) {
	for name, want := range map[string]string{
		"es.csv": "es", "ES (2).xlsx": "es", "pt_BR.csv": "pt-br", "language-pt-br.xlsx": "pt-br", "es - Sheet1.csv": "es", "language-uk_new.csv": "uk",
		"language-es - language-gl.csv": "gl", "my file.csv": "", "spanish.csv": "", "en.csv": "",
	} {
		got, _ := LanguageNamed(name)
		wantText(t, got, want)
	}
}

func TestAShippedLanguageFollowsTheReleaseTextByText(t *testing.T) {
	release := func(rows string) Tables {
		return ShippedTables().With(shippedLanguages(fstest.MapFS{"in/es.csv": {Data: []byte("key,text\n" + rows)}}, "in"))
	}
	first, second := release("item.wear,Usar\nitem.take_off,Quitar\napp.yes,Si"), release("item.wear,Vestir\nitem.take_off,Quitarse\napp.no,No")
	upgraded, _ := ShippedTables().InFiles().Upgrade(ShippedTables().InFiles(), first)
	wantText(t, strings.Join(upgraded.Languages(), " "), "es")

	upgraded, _ = translated(t, first, "es", "item.wear,Poner").Upgrade(first, second)
	file := upgraded.language("es").file
	wantText(t, strings.Join([]string{file["item.wear"].Text, file["item.take_off"].Text, file["app.yes"].Text, file["app.no"].Text}, ","), "Poner,Quitarse,,No")

	removed, _ := first.WithoutLanguage("es")
	if upgraded, _ = removed.Upgrade(first, second); len(upgraded.Languages()) > 0 {
		t.Error("a release brings back a language that the operator removed")
	}
}

// A limit or a rule that Russian or English breaks would be one that no translator could keep.
func TestTheOriginalsWouldPassAsATranslation(t *testing.T) {
	for _, column := range []int{1, 2} {
		grid := ShippedTables().ExportLanguage("be").Grid(nil)
		for _, cells := range grid[1:] {
			cells[3] = cells[column]
		}
		tables, problems := importCSV(t, ShippedTables(), "be", string(escapedCSV(grid, false)))
		if len(problems.Errors)+len(problems.Warnings) > 0 {
			t.Fatalf("column %d: %q", column, problems)
		}
		c := mustPass(t, tables)
		clone, original, dice := locales.In(c.Languages.For("be")), locales.In(lang.All()[column-1]), game.NewDice(1, 0)
		for level := range 20 * game.MaxLevel {
			if item := c.Roll(1+level%game.MaxLevel, dice); !item.Name.NounPrefix {
				wantText(t, clone.ItemName(item.Name), original.ItemName(item.Name))
			}
		}
	}
}

func TestEveryRowHasANoteOnItsPlaceAndItsPlaceholders(t *testing.T) {
	for _, entry := range ShippedTables().ExportLanguage("es").Entries {
		for _, l := range lang.All() {
			note := entry.Note(l)
			if strings.HasPrefix(note, "At most") || strings.HasPrefix(note, "{") || strings.Contains(note, "%!") {
				t.Fatalf("translation/notes.tsv does not say where %s appears: %s", entry.Key, note)
			}
			for _, name := range braces.FindAllString(entry.English, -1) {
				if !strings.Contains(note, name) {
					t.Errorf("translation/notes.tsv does not explain %s, of %s", name, entry.Key)
				}
			}
		}
	}
}
