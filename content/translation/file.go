package translation

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strings"

	"slovoboy/game/lang"
	"slovoboy/locales"
)

// Row is one translation.
type Row struct {
	Text string
	// From is the [Fingerprint] of the original that it was made from.
	From string
}

// File is a language's translations by key. It keeps those of content that has been
// deleted, since heroes may still own it, and an undo may bring it back.
type File map[string]Row

// Encode returns the file as one text, the same for the same rows.
func (f File) Encode() string {
	var text strings.Builder
	out := csv.NewWriter(&text)
	for _, key := range slices.Sorted(maps.Keys(f)) {
		_ = out.Write([]string{key, f[key].Text, f[key].From}) // Writing to memory cannot fail.
	}
	out.Flush()
	return strings.TrimSpace(text.String())
}

// Decode is the inverse of [File.Encode].
func Decode(text string) (File, error) {
	in := csv.NewReader(strings.NewReader(text))
	in.FieldsPerRecord = 3
	records, err := in.ReadAll()
	f := make(File, len(records))
	for _, record := range records {
		f[record[0]] = Row{record[1], record[2]}
	}
	return f, err
}

// Name returns what the language calls itself, or its code if it does not say.
func (f File) Name(code string) string {
	if name := f[NameKey].Text; name != "" && settings()[0].check(name, nil) == nil {
		return name
	}
	return code
}

// Fallback returns the code that the language falls back to.
func (f File) Fallback(code string) string {
	return cmp.Or(strings.ToLower(f[FallbackKey].Text), lang.For(code).Code())
}

func (f File) genders(o *Original) []string {
	if o.grammar == nil {
		return nil
	}
	return lang.Genders(f[o.grammar.GendersKey].Text)
}

// Upgraded returns the file after a release has changed the one that it ships. As in any
// table, the rows that the operator has not touched follow the release.
func (f File) Upgraded(last, release File) File {
	next := maps.Clone(f)
	for _, shipped := range []File{last, release} {
		for key := range shipped {
			if f[key] != last[key] {
				continue
			}
			if next[key] = release[key]; release[key].Text == "" {
				delete(next, key)
			}
		}
	}
	return next
}

func (os Originals) byKey() map[string]*Original {
	index := make(map[string]*Original, len(os))
	for i := range os {
		index[os[i].Key] = &os[i]
	}
	return index
}

// following returns the file with each translation under the key that its original has now. That
// differs when a row has a new key, or when the first of two rows with the same words has changed.
func (os Originals) following(f File) File {
	known, strays := os.byKey(), map[string]string{}
	for key, row := range f {
		if o := known[key]; (o == nil || o.outdates(row)) && (strays[row.From] == "" || key < strays[row.From]) {
			strays[row.From] = key
		}
	}
	next := File{}
	maps.Copy(next, f)
	for i := range os {
		if _, own := f[os[i].Key]; own || len(strays) == 0 {
			continue
		}
		if stray := strays[os[i].fingerprint()]; stray != "" {
			if next[os[i].Key] = f[stray]; known[stray] == nil {
				delete(next, stray)
			}
		}
	}
	return next
}

// Texts returns what is to be played of a file. It leaves out a row that does not pass the
// check, as when its original has lost a placeholder, and that row then falls back.
func (os Originals) Texts(f File) map[string]string {
	f = os.following(f)
	texts, known := make(map[string]string, len(f)), os.byKey()
	for key, row := range f {
		o := known[key]
		switch {
		case o != nil && o.check(row.Text, f.genders(o)) == nil:
			texts[key] = o.parted(row.Text)
		case o == nil && isContent(key) && new(Original).checkLive(row.Text) == nil:
			texts[key] = new(Original).parted(row.Text)
		}
	}
	for _, m := range locales.Messages() { // A cell cannot begin with the space that joins a message to its neighbour.
		if texts[m.Key] != "" && strings.HasPrefix(m.In(lang.Russian, ""), " ") {
			texts[m.Key] = " " + texts[m.Key]
		}
	}
	return texts
}

func isContent(key string) bool { return strings.Contains(key, "/") }

// Entry is a row of the file that a translator is given.
type Entry struct {
	*Original
	Row
	// Outdated is true if the original has changed since it was translated.
	Outdated bool
}

// Entries lays out a file.
func (os Originals) Entries(f File) []Entry {
	f = os.following(f)
	entries := make([]Entry, len(os))
	for i := range os {
		o, row := &os[i], f[os[i].Key]
		entries[i] = Entry{o, row, o.outdates(row)}
	}
	return entries
}

// Progress is how far a translation has come.
type Progress struct {
	Done, Total int
	// Missing and Outdated are keys. An outdated row is shown, and counts as done, if it still passes the check.
	Missing, Outdated []string
}

// Progress counts the rows of a file that are shown.
func (os Originals) Progress(f File) (p Progress) {
	texts := os.Texts(f)
	for _, e := range os.Entries(f) {
		if e.Outdated {
			p.Outdated = append(p.Outdated, e.Key)
		}
		switch {
		case texts[e.Key] != "":
			p.Done, p.Total = p.Done+1, p.Total+1
		case e.kind != genders: // A language need have none.
			p.Missing, p.Total = append(p.Missing, e.Key), p.Total+1
		}
	}
	return p
}

// Percent is rounded down, so that 100 means all.
func (p Progress) Percent() int { return 100 * p.Done / max(1, p.Total) }

func (p Progress) String() string {
	return fmt.Sprintf("%d of %d texts are translated (%d%%)", p.Done, p.Total, p.Percent())
}
