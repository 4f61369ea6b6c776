package content

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"slovoboy/game"
	"slovoboy/game/lang"
)

// The limits of text, in characters. They keep screens within Telegram's own.
const (
	longestKey   = 64
	longestName  = 64
	longestLine  = 200
	longestIntro = 400
)

// listSeparators separate the words of a list in a cell.
const listSeparators = ",; \t\n"

// cursor reads the cells of one row. A wrong cell is noted, and read as zero.
type cursor struct {
	*checker
	table *Table
	row   *row
	// errors counts those noted for this row.
	errors int
}

func (r *cursor) key() string               { return r.table.key(*r.row) }
func (r *cursor) cell(column string) string { return r.row.cells[r.table.schema.index(column)] }

func (r *cursor) problem(column, format string, args []any) problem {
	i, line := r.table.schema.index(column), r.row.line
	if r.row.cellLines != nil {
		column, line = r.table.schema.Columns[i].field, max(line, r.row.cellLines[i])
	}
	return r.table.problemAt(line, r.key(), column, fmt.Sprintf(format, args...))
}

func (r *cursor) fail(column, format string, args ...any) {
	r.errors++
	r.noteErrors(r.problem(column, format, args))
}

func (r *cursor) warn(column, format string, args ...any) {
	r.noteWarnings(r.problem(column, format, args))
}

// number reads a cell that must be filled.
func (r *cursor) number(column string, low, high float64) float64 {
	schema := r.table.schema
	return r.typed(column, schema.Columns[schema.index(column)].Type, low, high)
}

func (r *cursor) typed(column string, typ ColumnType, low, high float64) float64 {
	value, err := parseNumber(r.cell(column), typ, low, high)
	if err != nil {
		r.fail(column, "%v", err)
	}
	return value
}

// numberOr reads a cell that may be empty.
func (r *cursor) numberOr(column string, fallback, low, high float64) float64 {
	if r.cell(column) == "" {
		return fallback
	}
	return r.number(column, low, high)
}

// span is a range of whole numbers, both ends included.
type span struct{ min, max int }

func (s span) String() string { return fmt.Sprintf("%d..%d", s.min, s.max) }
func (s span) width() int     { return s.max - s.min }

// span reads two columns as a range, and reports whether they make one.
func (r *cursor) span(first, last string, low, high float64) (span, bool) {
	before := r.errors
	s := span{int(r.number(first, low, high)), int(r.number(last, low, high))}
	if r.errors == before && s.min > s.max {
		r.fail(first, "the range is reversed: %d is above %s, which is %d; correct one, or swap them", s.min, last, s.max)
	}
	return s, r.errors == before
}

// choice returns the place of a word among the known ones, whatever its case, or -1.
func (r *cursor) choice(column, what, word string, known []string) int {
	i := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, word) })
	if i < 0 {
		r.fail(column, "%s", unknown(what, word, known))
	}
	return i
}

// word reads a key, or a reference to one. It may be empty.
func (r *cursor) word(column string) string {
	word := r.cell(column)
	odd := strings.IndexFunc(word, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("_-./:", c)
	})
	switch {
	case utf8.RuneCountInString(word) > longestKey:
		r.fail(column, "it is too long; shorten it to %d characters", longestKey)
	case odd >= 0:
		c, _ := utf8.DecodeRuneInString(word[odd:])
		r.fail(column, "%s holds %q; use only letters, digits and _ - . / :", quote(word), c)
	}
	return word
}

var (
	// A real question mark ends a word. One before a letter or after a space
	// probably replaced a character that the encoding lacked.
	lostCharacter = regexp.MustCompile(`\?\pL|(^|\s)\?`)
	// UTF-8 that was opened as Windows-1251 or Windows-1252, and saved so.
	mojibake = regexp.MustCompile(`([РС][^\x00-\x7fА-я]){3}|([ÐÑ][^\x00-\x7f]){3}`)
)

// prose checks a piece of a cell that players will read. It may be empty.
func (r *cursor) prose(column, text string, longest int) string {
	control := strings.IndexFunc(text, func(c rune) bool {
		return unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
	switch {
	case text == "":
	case utf8.RuneCountInString(text) > longest:
		r.fail(column, "it has %d characters; shorten it to %d", utf8.RuneCountInString(text), longest)
	case control >= 0:
		r.fail(column, "%s holds a line break or a control character; remove it", quote(text))
	case strings.ContainsRune(text, utf8.RuneError), strings.ContainsAny(text, "РСÐÑ") && mojibake.MatchString(text),
		strings.Contains(text, "??") && !strings.ContainsFunc(text, unicode.IsLetter):
		r.fail(column, "%s was garbled by a wrong encoding; type it again, and %s", quote(text), saveAsUTF8)
	case strings.Contains(text, "?") && lostCharacter.MatchString(text):
		r.warn(column, "in %s a character may have become ?, as the file's encoding lacked it; type it again, and %s",
			quote(text), saveAsUTF8)
	case mixedWord(text) != "":
		r.warn(column, "%s mixes Latin and Cyrillic letters; type it again in one alphabet, and %s", quote(mixedWord(text)), saveAsUTF8)
	}
	return text
}

// columnIn returns the column that holds, in a language, what another holds in the original.
func columnIn(l *lang.Language, original string) string {
	if l == lang.Russian {
		return original
	}
	return strings.TrimSuffix(original, "_ru") + "_" + l.Code()
}

// text reads a name or a line from a column and its translations. Any may be empty.
func (r *cursor) text(original string, longest int) (text game.Text) {
	for _, l := range lang.All() {
		column := columnIn(l, original)
		text = text.With(l, r.prose(column, r.cell(column), longest))
	}
	text = text.With(lang.Russian, cmp.Or(text.In(lang.Russian), text.In(lang.English)))
	r.offer(original, text, longest)
	return text
}

// name reads name_ru, which must be filled, and name_en.
func (r *cursor) name() game.Text {
	if r.cell("name_ru") == "" {
		r.fail("name_ru", "it is empty; write the name that players will see")
	}
	return r.text("name_ru", longestName)
}

// nameOrKey reads a name for which the row's key can stand.
func (r *cursor) nameOrKey(column string) game.Text {
	name := r.text(column, longestName)
	if name.Empty() {
		name = lang.NewText(r.key())
		r.offer(column, name, longestName)
	}
	return name
}

// refers reports whether another table has the key. If not, it warns that what
// is named by leftOut is left out. That is no error, because content from an
// earlier release may lack a row that a newer table names.
func (r *cursor) refers(column string, table *Schema, key, leftOut string) bool {
	keys := r.keys[table]
	if keys.holds(key) {
		return true
	}
	if !keys.partial {
		r.warn(column, "%s is left out, as the table %s lacks this row: %s", leftOut, table.Name, keys.unknown("key", key))
	}
	return false
}

// keyList reads a list of at most that many keys, such as "echo|chorus".
func (r *cursor) keyList(column string, most int) []string { return r.entries(column, "|", most) }

func (r *cursor) entries(column, moreSeparators string, most int) []string {
	keys := split(r.cell(column), listSeparators+moreSeparators)
	if len(keys) > most {
		r.fail(column, "the list has %d entries; shorten it to %d", len(keys), most)
		return nil
	}
	return keys
}

// textList reads the columns NAME_ru and NAME_en as one list, whose entries are parted by |.
func (r *cursor) textList(name string, most, longest int) []game.Text {
	ruColumn, enColumn := name+"_ru", name+"_en"
	ru, en := split(r.cell(ruColumn), "|"), split(r.cell(enColumn), "|")
	switch {
	case len(ru) > most:
		r.fail(ruColumn, "the list has %d %s; shorten it to %d", len(ru), name, most)
		return nil
	case len(en) > 0 && len(en) != len(ru):
		r.warn(enColumn, "it lists %d %s and %s %d, so the Russian is shown; list the same %[2]s, parted by |", len(en), name, ruColumn, len(ru))
		en = nil
	}
	list := make([]game.Text, len(ru))
	for i := range list {
		list[i] = lang.NewText(r.prose(ruColumn, ru[i], longest))
		if en != nil {
			list[i] = list[i].With(lang.English, r.prose(enColumn, en[i], longest))
		}
		r.offer(fmt.Sprintf("%s/%d", name, i+1), list[i], longest)
	}
	return list
}

// filledText reads the columns NAME_ru, which must be filled, and NAME_en.
func (r *cursor) filledText(name string, longest int) game.Text {
	if r.cell(name+"_ru") == "" {
		r.fail(name+"_ru", "it is empty; write what players will read")
	}
	return r.text(name+"_ru", longest)
}
