package content

import (
	"cmp"
	"slices"
)

// newKeysIn returns, by their old keys, the keys that the table's rows have in a later one.
func (t Table) newKeysIn(later Table) map[string]string {
	if t.schema == configSchema { // Its keys are the program's.
		return nil
	}
	newKeys := successors(t.lackedBy(later), later.lackedBy(t), nil)
	delete(newKeys, "")
	return newKeys
}

// judgeKeys finds the conflicts among the rows that have left their key on both sides.
// Row by row they would look like one deletion and unrelated additions.
func (m *merger) judgeKeys(s sides[Table], rows sides[map[string]row]) {
	inSent, inFile, inCurrent := s.exported.newKeysIn(s.sent), s.exported.newKeysIn(s.file), s.exported.newKeysIn(s.current)
	said := func(newKey string) string {
		if newKey == "" {
			return "no such row"
		}
		return "it under the key " + quote(newKey)
	}
	for _, key := range s.exported.keys() {
		if rows.file[key].exists() || rows.current[key].exists() {
			continue
		}
		keys := sides[string]{key, inSent[key], inFile[key], inCurrent[key]}
		if rows.sent[key].exists() {
			keys.sent = key
		}
		at := func(text string) string { return s.file.problemAt(rows.file[keys.file].line, key, "", text).text }
		m.takes(judge(m, keys, sameText), at, said(keys.file), said(keys.current))
	}
}

// NotesFor returns the notes, each under the key that its row has in later tables.
func (s State) NotesFor(later Tables) Notes { return s.withKeysOf(later).Notes }

// withKeysOf returns the state with each row, and the notes on it, under the key that it has in later tables.
func (s State) withKeysOf(later Tables) State {
	s.Tables = slices.Clone(s.Tables)
	newKeys := map[string]map[string]string{}
	for i, t := range s.Tables {
		if _, seen := newKeys[t.schema.Name]; seen {
			continue
		}
		keys := t.newKeysIn(later.Get(t.schema))
		newKeys[t.schema.Name], s.Tables[i].rows = keys, slices.Clone(t.rows)
		for n, r := range t.rows {
			if key := keys[t.key(r)]; key != "" {
				s.Tables[i].rows[n] = r.with(t.schema.key, key)
			}
		}
	}
	texts := s.Notes.byPlace()
	s.Notes = slices.Clone(s.Notes)
	for i, note := range s.Notes {
		moved := note.Place
		moved.Key = cmp.Or(newKeys[note.Table][note.Key], note.Key)
		if texts[moved] == "" { // A note that is already under the new key stays.
			s.Notes[i].Place = moved
		}
	}
	return s
}
