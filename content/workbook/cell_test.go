package workbook

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"
	"testing"

	"slovoboy/content"
)

// rawBook is a workbook of one table, in the XML that spreadsheets write. Its style 1 has the format.
type rawBook struct {
	table, properties, format, styles, texts, rows, afterRows string
}

func (b rawBook) bytes() []byte {
	style := `<cellXfs><xf/><xf/>`
	if id, builtIn := strings.CutPrefix(b.format, "id "); builtIn {
		style = `<cellXfs><xf/><xf numFmtId="` + id + `"/>`
	} else if b.format != "" {
		style = `<numFmts><numFmt numFmtId="164" formatCode="` + html.EscapeString(b.format) + `"/></numFmts><cellXfs><xf/><xf numFmtId="164"/>`
	}
	var file bytes.Buffer
	zipped := zip.NewWriter(&file)
	for name, text := range map[string]string{
		"_rels/.rels": `<Relationships><Relationship Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="1" Type="x/worksheet" Target="/xl/sheet.xml"/>` +
			`<Relationship Type="x/styles" Target="styles.xml"/><Relationship Type="x/sharedStrings" Target="texts.xml"/></Relationships>`,
		"xl/workbook.xml": `<workbook>` + b.properties + `<sheets><sheet name="` + b.table + `" r:id="1"/></sheets></workbook>`,
		"xl/styles.xml":   `<styleSheet>` + style + b.styles + `</cellXfs></styleSheet>`,
		"xl/texts.xml":    `<sst>` + b.texts + `</sst>`,
		"xl/sheet.xml":    `<worksheet><sheetData>` + b.rows + `</sheetData>` + b.afterRows + `</worksheet>`,
	} {
		part, _ := zipped.Create(name)
		_, _ = io.WriteString(part, text)
	}
	_ = zipped.Close()
	return file.Bytes()
}

func text(s string) string {
	return `<c t="inlineStr"><is><t>` + html.EscapeString(s) + `</t></is></c>`
}
func number(s string) string { return `<c s="1"><v>` + s + `</v></c>` }

// withCell fills the book with a shipped table, whose first row has this cell in the column.
func (b rawBook) withCell(place, cell string) rawBook {
	table, column, _ := strings.Cut(place, ".")
	schema := content.SchemaNamed(table)
	var rows strings.Builder
	for y, cells := range append([][]string{schema.ColumnNames()}, content.ShippedTables().Get(schema).Cells()...) {
		rows.WriteString("<row>")
		for x, shipped := range cells {
			switch {
			case y == 1 && schema.Columns[x].Name == column:
				rows.WriteString(cell)
			case schema.IsNumber(cells, x):
				rows.WriteString("<c><v>" + shipped + "</v></c>")
			default:
				rows.WriteString(text(shipped))
			}
		}
		rows.WriteString("</row>")
	}
	b.table, b.rows = table, rows.String()+b.rows
	return b
}

func TestACellMeansWhatTheSheetShows(t *testing.T) {
	t.Parallel()
	const from1904, uncomputed = `<workbookPr date1904="true"/>`, `<calcPr fullCalcOnLoad="1"/>`
	for _, c := range []struct {
		place, cell string
		book        rawBook
		// The cell is imported as means, or refused with these words.
		means, refused string
	}{
		{place: "enemies.attack", cell: number("46115"), book: rawBook{format: "id 16"}, refused: "a date or a time, 2026-04-03"},
		{place: "enemies.attack", cell: number("46115"), book: rawBook{format: `[$-419]mmmm\ yyyy;@`}, refused: "a date"},
		{place: "enemies.attack", cell: number("0.0625"), book: rawBook{format: "[h]:mm"}, refused: "01:30:00"},
		{place: "enemies.attack", cell: `<c t="d"><v>2026-04-03</v></c>`, refused: "a date"},
		{place: "enemies.name_ru", cell: number("46143"), book: rawBook{format: "id 16"}, refused: "format the cell as Text"},
		{place: "packs.first_day", cell: number("46381"), book: rawBook{format: "dd/mm/yyyy"}, means: "2026-12-25"},
		{place: "packs.first_day", cell: number("44919"), book: rawBook{format: "id 14", properties: from1904}, means: "2026-12-25"},
		{place: "packs.first_day", cell: number("46381"), book: rawBook{format: "id 22"}, means: "2026-12-25"},
		{place: "packs.first_day", cell: number("46381.5"), book: rawBook{format: "id 22"}, refused: "12:00:00"},
		{place: "packs.first_day", cell: number("46357"), book: rawBook{format: "id 17"}, refused: "which number is the day"},
		{place: "packs.first_day", cell: number("46381"), refused: "not a date"},

		{place: "packs.visit_percent", cell: number("0.07"), book: rawBook{format: "id 9"}, means: "7"},
		{place: "packs.visit_percent", cell: number("40"), book: rawBook{format: `0"%"`}, means: "40"},
		{place: "packs.visit_percent", cell: text("40 %"), means: "40"},
		{place: "enemies.hp_scale", cell: number("1.5"), book: rawBook{format: "0.0%"}, refused: "percent sign"},
		{place: "enemies.taunt_ru", cell: number("1"), book: rawBook{format: "id 9"}, means: "100%"},

		{place: "enemies.attack", cell: number("1.1000000000000001"), book: rawBook{format: "General"}, means: "1.1"},
		{place: "enemies.attack", cell: number("1.5"), book: rawBook{format: "id 12"}, means: "1.5"},
		{place: "enemies.max_hp", cell: number("1200"), book: rawBook{format: `#,##0\ [$₽-419]`}, means: "1200"},
		{place: "enemies.max_hp", cell: number("1200"), book: rawBook{format: `_-* #,##0.00\ "дн."_-;\-* #,##0.00_-;_-* "-"??_-;_-@_-`}, means: "1200"},
		{place: "enemies.hp_scale", cell: number("0.9978"), book: rawBook{format: "id 2"}, means: "0.9978"},
		{place: "enemies.hp_scale", cell: number("1.4"), book: rawBook{format: "id 1"}, refused: "holds 1.4"},
		{place: "enemies.max_hp", cell: number("372000"), book: rawBook{format: "#,##0,"}, refused: "holds 372000"},
		{place: "enemies.max_hp", cell: number("372"), book: rawBook{format: ";;;"}, refused: "holds 372"},
		{place: "enemies.name_ru", cell: number("300"), book: rawBook{format: "id 49"}, means: "300"},
		{place: "enemies.name_ru", cell: number("100"), book: rawBook{format: "id 5"}, refused: "the number 100"},
		{place: "enemies.name_ru", cell: number("7"), book: rawBook{format: "000"}, refused: "the number 7"},
		{place: "enemies.name_ru", cell: number("0.5"), book: rawBook{format: "id 12"}, refused: "the number 0.5"},
		{place: "enemies.max_hp", cell: text("1,200"), refused: "ambiguous"},
		{place: "enemies.attack", cell: text("3,4"), means: "3.4"},

		{place: "packs.enabled", cell: `<c t="b"><v>0</v></c>`, means: "0"},
		{place: "enemies.attack", cell: `<c t="b"><v>1</v></c>`, refused: "TRUE"},
		{place: "enemies.name_ru", cell: `<c t="e"><f>A1/0</f><v>#DIV/0!</v></c>`, refused: "#DIV/0!"},
		{place: "enemies.hp_scale", cell: `<c><f>3/2</f><v>1.5</v></c>`, book: rawBook{properties: uncomputed}, means: "1.5"},
		{place: "enemies.hp_scale", cell: `<c><f>3/2</f><v/></c>`, refused: `"=3/2" was saved with no result`},
		{place: "enemies.defence", cell: `<c><f>3/2</f><v>0</v></c>`, book: rawBook{properties: uncomputed}, refused: "no result"},
		{place: "enemies.taunt_ru", cell: `<c t="str"><f t="shared" si="0"/></c>`, refused: "no result"},
		{place: "enemies.taunt_ru", cell: `<c t="str"><f>""</f><v></v></c>`, means: ""},

		{place: "enemies.name_ru", cell: `<c t="s"><v>0</v></c>`, means: "Злой гусь_x0041_",
			book: rawBook{texts: `<si><r><t>Злой </t></r><r><t>гусь_x005F_x0041_</t></r><rPh><t>га</t></rPh></si>`}},
		{place: "runtime_config.note", cell: text("a_x0000_b"), refused: "NUL"},
		{place: "enemies.hp_scale", cell: number("2"), book: rawBook{afterRows: `<mergeCells><mergeCell ref="L2:M2"/></mergeCells>`}, refused: "merged"},
		{place: "enemies.attack", cell: number("2"), book: rawBook{rows: `<row r="1048576" ht="15"><c r="XFD1048576" s="1"/></row>`}, means: "2"},
	} {
		export, err := Read(c.book.withCell(c.place, c.cell).bytes())
		if err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		tables := export.Tables
		_, column, _ := strings.Cut(c.place, ".")
		_, problems := content.ShippedTables().With(tables...).Catalogue()
		got, said := tables[0].Cells()[0][slices.Index(tables[0].Schema().ColumnNames(), column)], fmt.Sprint(problems.Errors)
		named := strings.Contains(said, "line 2") && strings.Contains(said, "column "+column) && strings.Contains(said, c.refused)
		if c.refused == "" && (got != c.means || len(problems.Errors) > 0) || c.refused != "" && !named {
			t.Errorf("%+v: got %q with %s", c, got, said)
		}
	}
}

func TestTitlesAndFiltersLoseNoRow(t *testing.T) {
	t.Parallel()
	book := rawBook{afterRows: `<mergeCells><mergeCell ref="A1:F1"/></mergeCells>`}.withCell("seasons.", "")
	book.rows = `<row>` + text("Сезоны") + `</row><row r="50"/>` + strings.ReplaceAll(book.rows, "<row>", `<row hidden="1">`)
	export, err := Read(book.bytes())
	if tables := export.Tables; err != nil || !tables[0].Sound() || !tables[0].Equal(content.ShippedTables().Get(tables[0].Schema())) {
		t.Errorf("got %v and %v", tables, err)
	}
}

func TestWhatAFileExpandsToIsBounded(t *testing.T) {
	t.Parallel()
	for want, book := range map[string]rawBook{
		"16 MB of text":  {texts: `<si><t>` + strings.Repeat("я", 30_000) + `</t></si>`, rows: strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 300)},
		"limit of 1 MB":  {texts: `<si>` + strings.Repeat("<r/>", 1<<19) + `</si>`},
		"number formats": {format: strings.Repeat("0", longestFormat+1)},
		"damaged":        {afterRows: strings.Repeat("<a>", 1000) + strings.Repeat("</a>", 1000)},
	} {
		book.table = "enemies"
		if _, err := Read(book.bytes()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestStylesAndStoredTextsCountAsCells(t *testing.T) {
	b, err := openBook(rawBook{styles: strings.Repeat("<xf/>", 98), texts: strings.Repeat("<si/>", 50)}.bytes())
	if err != nil || mostCells-b.cellsLeft != 150 {
		t.Errorf("got %+v and %v", b, err)
	}
}
