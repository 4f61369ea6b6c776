package translation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"slovoboy/game/lang"
)

// Sent is a row as a translator sent it.
type Sent struct {
	Key, Text string
	// Seen is the [Fingerprint] of the Russian and the English beside it, if the file has them.
	// From is the file's own word on what it was translated from, if it has any.
	Seen, From string
}

// Finding is a problem of one row.
type Finding struct {
	Key, Text string
	// Refusal is false for a warning.
	Refusal bool
}

// Take returns a language after an import. A row that was not sent stays as it is, and
// one that was sent empty loses its translation. The file is not to be kept if any finding is a refusal.
func (os Originals) Take(stored File, sent []Sent) (next File, findings []Finding) {
	stored = os.following(stored)
	next, known := os.following(stored), os.byKey()
	strays := File{}
	for _, s := range sent {
		switch o := known[s.Key]; {
		case s.Text == "":
			delete(next, s.Key)
		case o == nil:
			strays[s.Key] = Row{s.Text, cmp.Or(s.From, s.Seen)}
		case s.Text != stored[s.Key].Text && s.From == stored[s.Key].From && s.Seen != "":
			next[s.Key] = Row{s.Text, s.Seen} // An outdated text has been rewritten, and its mark left standing.
		default:
			next[s.Key] = Row{s.Text, cmp.Or(s.From, s.Seen, o.fingerprint())}
		}
	}
	moved := os.following(strays)
	for _, s := range sent {
		if _, lost := moved[s.Key]; lost && known[s.Key] == nil && stored[s.Key].Text != s.Text {
			findings = append(findings, Finding{Key: s.Key, Text: "the game has no such key, so the row is left out; take the key from a new export"})
		}
	}
	for i := range os {
		o := &os[i]
		if row, found := moved[o.Key]; found && next[o.Key].Text == "" {
			next[o.Key] = row
		}
		if row, found := next[o.Key]; found {
			findings = append(findings, o.findings(row, next, row == stored[o.Key])...)
		}
	}
	if next[NameKey].Text == "" {
		findings = append(findings, Finding{Key: NameKey, Text: "it is empty, so /settings shows the language's code; write its own name"})
	}
	return next, findings
}

// findings checks a row. One that the game has outgrown, and that the translator has left alone, only falls back.
func (o *Original) findings(row Row, f File, untouched bool) (all []Finding) {
	warn := func(format string, args ...any) {
		all = append(all, Finding{Key: o.Key, Text: fmt.Sprintf(format, args...)})
	}
	declared := f.genders(o)
	switch err := o.check(row.Text, declared); {
	case err != nil && untouched && o.outdates(row):
		warn("its original has changed since it was translated, and it is no longer shown: %v", err)
		return all
	case err != nil:
		return []Finding{{o.Key, err.Error(), true}}
	case o.outdates(row):
		warn("its original has changed since it was translated; it is now %.200q", cmp.Or(o.English, o.Russian))
	}
	if dropped := o.dropped(row.Text); len(dropped) > 0 {
		warn("it lacks %s, which players will then not be told", strings.Join(dropped, ", "))
	}
	if _, gender := lang.CutGender(row.Text); o.kind == noun && len(declared) > 1 && !slices.Contains(declared, gender) {
		warn("it states no gender, so it counts as %s; end it with one, as in %q", declared[0], row.Text+" ("+declared[len(declared)-1]+")")
	}
	return all
}
