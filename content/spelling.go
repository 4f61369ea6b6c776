package content

import (
	"regexp"
	"strings"
	"unicode"
)

// failedFormula matches what Excel, LibreOffice and Google Sheets write in
// place of a formula's result, in English and in Russian.
var failedFormula = regexp.MustCompile(strings.Join([]string{
	`#\p{Lu}[\p{Lu}\d/_ ]*[!?]`, // #REF!, #DIV/0!, #ИМЯ? and all the others of this shape
	`(?i:#(name|ref|value|div/0|num|null|error|имя|ссылка|знач|дел/0|число|пусто|ошибка)[!?])`,
	`(?i:#(n/a|[нh]/д|getting_data|ожидание_данных|fmt))`,
	`(?i:(err|error|ошибка): ?[57]\d\d\b)`, // LibreOffice
	`^(Loading|Загрузка)(\.\.\.|…)$`,       // Google Sheets, still computing
	`^###+$`, // a value that did not fit its column
}, "|"))

// mayHoldAMark spares most prose the search for a [failedFormula], which is slow.
func mayHoldAMark(cell string) bool {
	return strings.Contains(cell, "#") || strings.Contains(cell, ":") && strings.ContainsAny(cell, "57") ||
		strings.HasPrefix(cell, "Loading") || strings.HasPrefix(cell, "Загрузка")
}

// warnOfFailedFormulas looks at the row's text cells. In a number's cell such a
// mark is already an error.
func (r *cursor) warnOfFailedFormulas() {
	for i, cell := range r.row.cells {
		if !mayHoldAMark(cell) || r.table.schema.typeOf(r.row.cells, i) != Text {
			continue
		}
		if mark := failedFormula.FindString(cell); mark != "" {
			r.warn(r.table.schema.Columns[i].Name,
				"%s is what a spreadsheet writes when a formula fails; repair the formula, or type the text in", quote(mark))
		}
	}
}

// mixedWord returns the first word that has both Latin and Cyrillic letters, or
// "". It comes of a look-alike letter, or of a file read in the wrong encoding.
func mixedWord(text string) string {
	for word := range strings.FieldsFuncSeq(text, isNotLetter) {
		if strings.ContainsFunc(word, isLatin) && strings.ContainsFunc(word, isCyrillic) {
			return word
		}
	}
	return ""
}

func isNotLetter(c rune) bool { return !unicode.IsLetter(c) }
func isLatin(c rune) bool     { return unicode.Is(unicode.Latin, c) }
func isCyrillic(c rune) bool  { return unicode.Is(unicode.Cyrillic, c) }
