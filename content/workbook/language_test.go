package workbook

import (
	"testing"

	"slovoboy/content"
	"slovoboy/game/lang"
)

func TestLibreOfficeChangesNothingInALanguage(t *testing.T) {
	t.Parallel()
	export := content.ShippedTables().ExportLanguage("eo")
	for i := range export.Entries {
		export.Entries[i].Text = export.Entries[i].Russian
	}
	data, err := WriteLanguage(export, lang.Russian)
	if err != nil {
		t.Fatal(err)
	}
	imported := func(file content.LanguageFile, err error) string {
		t.Helper()
		tables, progress, problems := content.ShippedTables().WithLanguageFile("eo", file)
		if err != nil || progress.Percent() != 100 || len(problems.Errors)+len(problems.Warnings) > 0 {
			t.Fatalf("got %v, %v and %.1000q", err, progress, problems)
		}
		return tables.Encode()
	}
	want := imported(content.ReadLanguage("eo.csv", export.CSV(false)))
	file, sheet, err := ReadLanguage(savedByLibreOffice(t, data, "xlsx"))
	if imported(file, err) != want || sheet != "language-eo" {
		t.Errorf("the workbook, whose sheet is %q, gives another language than the CSV file", sheet)
	}
	const semicolonsInUTF8 = "csv:Text - txt - csv (StarCalc):59,34,76"
	if imported(content.ReadLanguage("eo.csv", savedByLibreOffice(t, data, semicolonsInUTF8))) != want {
		t.Error("saved as CSV, the workbook gives another language")
	}
}
