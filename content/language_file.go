package content

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"slovoboy/content/translation"
	"slovoboy/game/lang"
)

// The columns of a language's file. Only key and text are needed.
const (
	keyColumn, russianColumn, englishColumn, textColumn = "key", "ru", "en", "text"
	fromColumn, noteColumn                              = "translated_from", "note"
)

var languageFileSchema = newSchema("language", ".csv", keyColumn,
	required(Text, keyColumn), forReading(russianColumn, englishColumn), required(Text, textColumn), optional(Text, fromColumn), forReading(noteColumn))

// LanguageFile is a translator's file as it came back, right or wrong.
type LanguageFile struct{ table Table }

// ReadLanguage reads a CSV file. Its problems are left for [Tables.WithLanguageFile].
func ReadLanguage(name string, data []byte) (LanguageFile, error) {
	if err := checkFormat(name); err != nil {
		return LanguageFile{}, err
	}
	if len(data) > MostBytes {
		return LanguageFile{}, fmt.Errorf("%s is over the limit of %d MB", quote(name), MostBytes>>20)
	}
	t := Table{schema: languageFileSchema, fromFile: true, source: oneLine(clip(name, longestKey))}
	if text, ok := t.decode(data); ok {
		t.readCSV(text)
	}
	return LanguageFile{t}, nil
}

// ReadLanguageSheet is [ReadLanguage] for a sheet. It reports whether the sheet has a language's header.
func ReadLanguageSheet(source string, rows [][]Cell) (LanguageFile, bool) {
	f := LanguageFile{ReadSheet(languageFileSchema, source, rows)}
	for _, r := range f.table.rows {
		for i := range r.cells {
			r.cells[i] = unescape(r.cells[i]) // The sheet may be a CSV export that was saved as a workbook.
		}
	}
	return f, f.HasHeader()
}

// HasHeader reports whether the file names the columns that a language's must.
func (f LanguageFile) HasHeader() bool { return f.has(keyColumn) && f.has(textColumn) }

func (f LanguageFile) has(column string) bool {
	return f.table.absent != nil && !f.table.absent[languageFileSchema.index(column)]
}

func (f LanguageFile) sent() []translation.Sent {
	sent := make([]translation.Sent, 0, len(f.table.rows))
	for i := range f.table.rows {
		r := cursor{table: &f.table, row: &f.table.rows[i]}
		s := translation.Sent{Key: r.key(), Text: r.cell(textColumn), From: r.cell(fromColumn)}
		if f.has(russianColumn) && f.has(englishColumn) && r.cell(russianColumn)+r.cell(englishColumn) != "" {
			s.Seen = translation.Fingerprint(r.cell(russianColumn), r.cell(englishColumn))
		}
		if !r.row.garbled {
			sent = append(sent, s)
		}
	}
	return sent
}

// LanguageSheet is the name of a workbook's sheet that holds a language, and with ".xlsx" that of the file.
func LanguageSheet(code string) string { return "language-" + code }

// namedCode finds a code after the word "language", or at the start of a name. Telegram
// may have put underscores for a name's other signs.
var namedCode = []*regexp.Regexp{
	regexp.MustCompile(`.*language[-_ .]+([a-z]{2,3}(?:[-_][a-z]{2}|[-_]han[st]|[-_]latn|[-_]cyrl)?)(?:[^a-z]|$)`),
	regexp.MustCompile(`^([a-z]{2,3}(?:[-_][a-z]{2}|[-_]han[st]|[-_]latn|[-_]cyrl)?)(?:[^a-z]*$|[ _]+-)`),
}

// LanguageNamed returns the code that the name of a file or a sheet gives, such as
// "uk.csv" or "My copy - language-uk (1).csv".
func LanguageNamed(name string) (string, error) {
	for _, pattern := range namedCode {
		if match := pattern.FindStringSubmatch(strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))); match != nil {
			return LanguageCode(match[1])
		}
	}
	return "", fmt.Errorf("the name %s does not say which language this is; name it as in language-uk%s", quote(name), path.Ext(name))
}

// WithLanguageFile checks a file, and returns the tables with it in them, or nil if there are errors.
func (ts Tables) WithLanguageFile(code string, f LanguageFile) (Tables, translation.Progress, Problems) {
	c, t := &checker{tables: Tables{f.table}, keys: map[*Schema]*keySet{}}, &f.table
	lines := map[string]int{}
	c.noteErrors(t.faults...)
	c.noteWarnings(t.warnings...)
	for i := range t.rows {
		r := &cursor{checker: c, table: t, row: &t.rows[i]}
		switch first, repeated := lines[r.key()]; {
		case r.row.garbled, !r.checkCellSizes():
			r.row.garbled = true
		case r.key() == "" && r.cell(textColumn) != "":
			r.fail(keyColumn, "it is empty; take the key from a new export")
		case repeated && r.key() != "":
			r.fail(keyColumn, "the key is a duplicate of line %d; remove one of the two", first)
		default:
			lines[r.key()] = r.row.line
		}
	}
	if t.partial {
		return nil, translation.Progress{}, c.problems()
	}
	originals, l := translation.OriginalsOf(code, ts.sources()), language{code: code}
	var findings []translation.Finding
	l.file, findings = originals.Take(ts.language(code).file, f.sent())
	next := ts.withLanguage(l)
	if fault := next.fallbackFault(code); fault != "" && translation.IsCode(l.file.Fallback(code)) {
		findings = append(findings, translation.Finding{Key: translation.FallbackKey, Text: fault, Refusal: true})
	}
	for _, found := range findings {
		if p := t.problemAt(lines[found.Key], found.Key, "", found.Text); found.Refusal {
			c.noteErrors(p)
		} else {
			c.noteWarnings(p)
		}
	}
	if size := next.languageBytes(); len(next.Languages()) > mostLanguages || size > mostLanguageBytes {
		c.noteErrors(t.problemAt(0, "", "", fmt.Sprintf("with it there would be %d languages of %d MB, over the limit of %d or %d MB; remove one",
			len(next.Languages()), size>>20, mostLanguages, mostLanguageBytes>>20)))
	}
	if len(c.failures) > 0 {
		next = nil
	}
	return next, originals.Progress(l.file), c.problems()
}

func (ts Tables) languageBytes() (size int) {
	for _, r := range ts.Get(languagesSchema).rows {
		size += len(r.cells[1])
	}
	return size
}

// fallbackFault says why a language's chain of fallbacks does not end at a built-in one, or is empty.
func (ts Tables) fallbackFault(code string) string {
	for chain := []string{code}; ; {
		last := chain[len(chain)-1]
		switch next := ts.language(last).file.Fallback(last); {
		case lang.For(next).Code() == next:
			return ""
		case slices.Contains(chain, next):
			return "the fallbacks go in a circle: " + strings.Join(append(chain, next), " → ") + "; write en or ru"
		case !slices.Contains(ts.Languages(), next):
			return unknown("language", next, append([]string{lang.Russian.Code(), lang.English.Code()}, ts.Languages()...))
		default:
			chain = append(chain, next)
		}
	}
}

// LanguageExport is a language as a translator is given it.
type LanguageExport struct {
	Code     string
	Entries  []translation.Entry
	Progress translation.Progress
}

// ExportLanguage lays out all that can be translated, also for a code that is new.
func (ts Tables) ExportLanguage(code string) LanguageExport {
	originals, file := translation.OriginalsOf(code, ts.sources()), ts.language(code).file
	return LanguageExport{code, originals.Entries(file), originals.Progress(file)}
}

// LanguageLines describes each added language in a line.
func (ts Tables) LanguageLines() (lines []string) {
	sources := ts.sources()
	for _, code := range slices.Sorted(slices.Values(ts.Languages())) {
		file := ts.language(code).file
		progress := translation.OriginalsOf(code, sources).Progress(file)
		lines = append(lines, fmt.Sprintf("%s (%s), else %s: %v, %d outdated", code, file.Name(code), file.Fallback(code), progress, len(progress.Outdated)))
	}
	return lines
}

// Grid returns the header and the rows. Only a row whose original has changed has anything under
// translated_from, and that column is left out if none has. Notes are in that language, or left out for nil.
func (e LanguageExport) Grid(notesIn *lang.Language) [][]string {
	grid := [][]string{{keyColumn, russianColumn, englishColumn, textColumn}}
	for _, entry := range e.Entries {
		grid = append(grid, []string{entry.Key, entry.Russian, entry.English, entry.Text})
	}
	column := func(heading string, cell func(translation.Entry) string) {
		grid[0] = append(grid[0], heading)
		for i, entry := range e.Entries {
			grid[i+1] = append(grid[i+1], cell(entry))
		}
	}
	if notesIn != nil {
		column(noteColumn, func(entry translation.Entry) string { return entry.Note(notesIn) })
	}
	if len(e.Progress.Outdated) > 0 {
		column(fromColumn, func(entry translation.Entry) string {
			if !entry.Outdated {
				return ""
			}
			return entry.From
		})
	}
	return grid
}

// CSV returns the file. With excel it has semicolons.
func (e LanguageExport) CSV(excel bool) []byte { return escapedCSV(e.Grid(nil), excel) }

// ShortCSV returns the translated rows alone, with fingerprints in place of the Russian and the English.
func (e LanguageExport) ShortCSV(excel bool) []byte {
	grid := [][]string{{keyColumn, textColumn, fromColumn}}
	for _, entry := range e.Entries {
		if entry.Text != "" {
			grid = append(grid, []string{entry.Key, entry.Text, entry.From})
		}
	}
	return escapedCSV(grid, excel)
}

func escapedCSV(grid [][]string, excel bool) []byte {
	for _, cells := range grid {
		for i := range cells {
			cells[i] = escape(cells[i])
		}
	}
	return csvFile(grid, excel)
}

// HoldsMoreThan reports whether a file has something that would be lost if the export were
// written over it: another translation, a remark, or a part that could not be read.
func (f LanguageFile) HoldsMoreThan(e LanguageExport) bool {
	texts := map[string]string{}
	for _, entry := range e.Entries {
		texts[entry.Key] = entry.Text
	}
	return len(f.table.faults)+len(f.table.passedOver)+len(f.table.noteColumns) > 0 ||
		slices.ContainsFunc(f.sent(), func(s translation.Sent) bool { return s.Text != "" && s.Text != texts[s.Key] })
}
