package content

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"slovoboy/content/translation"
	"slovoboy/game"
	"slovoboy/game/lang"
)

// The limits of added languages. Together they keep a version within a backup's largest row,
// and the buttons of /settings within Telegram's hundred.
const (
	mostLanguages     = 40
	mostLanguageBytes = 40 << 20
)

// languagesSchema has a row for each added language, with all its texts in one cell. So
// languages are published, undone, upgraded and backed up with the other tables. The table
// has no file or sheet of its own: each language is edited as a [LanguageFile].
var languagesSchema = newSchema("languages", "", "code", required(Text, "code"), optional(Text, "texts"))

// language is a row of languages.
type language struct {
	code string
	file translation.File
	// damage is what SQL has done to the row.
	damage error
}

func languageOf(r row) language {
	if !r.exists() {
		return language{}
	}
	file, err := translation.Decode(r.cells[1])
	return language{r.cells[0], file, err}
}

func (l language) row() row { return row{cells: []string{l.code, l.file.Encode()}} }

func (ts Tables) language(code string) language {
	return languageOf(ts.Get(languagesSchema).byKey()[code])
}

// Languages returns the codes of the added languages.
func (ts Tables) Languages() []string { return ts.Get(languagesSchema).keys() }

// withLanguage returns the tables with a language added or replaced.
func (ts Tables) withLanguage(l language) Tables {
	return ts.Adding(Table{schema: languagesSchema, rows: []row{l.row()}})
}

// WithoutLanguage returns the tables without an added language. Those that fell back to it
// take its fallback.
func (ts Tables) WithoutLanguage(code string) (Tables, error) {
	gone := ts.language(code)
	if gone.code == "" {
		return nil, fmt.Errorf("no language %.20q has been added; there are: %s", code, cmp.Or(strings.Join(ts.Languages(), ", "), "none"))
	}
	left := Table{schema: languagesSchema}
	for _, r := range ts.Get(languagesSchema).rows {
		switch l := languageOf(r); {
		case l.code == code:
		case l.file.Fallback(l.code) == code:
			l.file[translation.FallbackKey] = translation.Row{Text: gone.file.Fallback(code), From: l.file[translation.FallbackKey].From}
			left.rows = append(left.rows, l.row())
		default:
			left.rows = append(left.rows, r)
		}
	}
	return ts.With(left), nil
}

// LanguageCode returns a code as it is stored, such as "pt-br" for "pt_BR", or says why a file cannot have it.
func LanguageCode(typed string) (string, error) {
	code := strings.ReplaceAll(strings.ToLower(typed), "_", "-")
	switch {
	case !translation.IsCode(code):
		return "", fmt.Errorf("%.20q is no language's code; write two or three letters as Telegram has them, such as uk or pt-br", typed)
	case lang.For(code).Code() == code:
		return "", fmt.Errorf("%s is built in; its content is edited in the tables' own columns", code)
	}
	return code, nil
}

// shippedLanguages reads each file of a folder, whose name is its code. What is wrong
// with one is left for the tests to find, since such a row only falls back.
func shippedLanguages(files fs.FS, dir string) Table {
	t := Table{schema: languagesSchema}
	names, _ := fs.Glob(files, dir+"/*.csv") // The pattern is well formed.
	for _, name := range names {
		l := language{code: strings.TrimSuffix(path.Base(name), ".csv"), file: translation.File{}}
		for _, s := range (LanguageFile{readFile(files, name, languageFileSchema)}).sent() {
			if s.Text != "" {
				l.file[s.Key] = translation.Row{Text: s.Text, From: cmp.Or(s.From, s.Seen)}
			}
		}
		t.rows = append(t.rows, l.row())
	}
	return t
}

// followTexts gives a shipped language that the operator has edited the next release's other rows.
func followTexts(edited, old, next row) row {
	l := languageOf(edited)
	if l.damage != nil || old.equal(next) {
		return edited
	}
	l.file = l.file.Upgraded(languageOf(old).file, languageOf(next).file)
	return l.row()
}

// readLanguages runs last, when all the sources are known. A translation never keeps content
// out of play: one that no longer fits its original falls back.
func (c *checker) readLanguages() {
	sources, t := translation.Distinct(c.sources), c.tables.Get(languagesSchema)
	var added []lang.Added
	for _, r := range t.rows {
		l := languageOf(r)
		code, err := LanguageCode(l.code)
		if err != nil || code != l.code || l.damage != nil || slices.ContainsFunc(added, func(a lang.Added) bool { return a.Code == code }) {
			c.noteErrors(t.problemAt(0, l.code, "", "the row is damaged or repeated; delete it with SQL, and import the language again"))
			continue
		}
		added = append(added, lang.Added{
			Code: code, Name: l.file.Name(code), Fallback: l.file.Fallback(code),
			Texts: sync.OnceValue(func() map[string]string { return translation.OriginalsOf(code, sources).Texts(l.file) }),
		})
	}
	slices.SortFunc(added, func(a, b lang.Added) int { return strings.Compare(a.Code, b.Code) })
	c.content.Languages = lang.NewSet(added, keysOf(sources))
}

func keysOf(sources []translation.Source) []lang.Source {
	keys := make([]lang.Source, len(sources))
	for i := range sources {
		keys[i] = sources[i].Source
	}
	return keys
}

// offer lists a text for translation, under a key such as enemies/goose/name.
func (r *cursor) offer(column string, text game.Text, longest int) {
	if text.Empty() {
		return
	}
	key := r.table.schema.Name + "/" + r.key() + "/" + strings.TrimSuffix(column, "_ru")
	r.sources = append(r.sources, translation.Source{
		Source: lang.Source{Key: key, Texts: []game.Text{text}}, Russian: text.In(lang.Russian), Longest: longest,
	})
}

// offerAs says that the text which was offered last is a part of a name. Texts are
// what records may hold of it, and russian is what a translator is shown.
func (r *cursor) offerAs(part lang.Part, russian string, texts ...game.Text) {
	if !texts[0].Empty() {
		last := &r.sources[len(r.sources)-1]
		last.Part, last.Russian, last.Texts = part, russian, texts
	}
}

// sources returns all that can be translated of the tables, right or wrong.
func (ts Tables) sources() []translation.Source {
	return translation.Distinct(ts.With(Table{schema: languagesSchema}).check().sources)
}

// languageDifference sums up how one row of languages differs from another, either of which may be absent.
func languageDifference(before, after row) string {
	var counts [3]int
	for _, d := range textDifferences(before, after) {
		counts[d.Kind]++
	}
	return fmt.Sprintf("texts +%d −%d ~%d", counts[Added], counts[Removed], counts[Changed])
}

// textDifferences lists the translations that differ, by key.
func textDifferences(before, after row) (all []Difference) {
	was, is := languageOf(before), languageOf(after)
	add := func(kind DifferenceKind, key, text string) {
		all = append(all, Difference{Table: "language " + cmp.Or(is.code, was.code), Kind: kind, Text: key + " (" + oneLine(text) + ")"})
	}
	for key, now := range is.file {
		switch old := was.file[key]; {
		case old.Text == "":
			add(Added, key, now.Text)
		case old.Text != now.Text:
			add(Changed, key, old.Text+" → "+now.Text)
		case old.From != now.From:
			add(Changed, key, "the same text, for another original")
		}
	}
	for key, old := range was.file {
		if is.file[key].Text == "" {
			add(Removed, key, old.Text)
		}
	}
	slices.SortFunc(all, func(a, b Difference) int { return strings.Compare(a.Text, b.Text) })
	return all
}
