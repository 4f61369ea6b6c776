package content

import (
	"fmt"
	"slices"
)

// History is what is known of an export that has come back.
type History struct {
	// Exported is what it held when it was made, and Sent what it held when the same sender
	// last had it imported. Sent lacks the tables that were then as exported.
	Exported State
	Sent     *State
	// SameFile is true if this is surely the file that was sent, and no other copy of the export.
	SameFile bool
}

// Merged is content after a sender's edits.
type Merged struct {
	State
	// Sent is for the next [History] of the export.
	Sent State
	// Conflicts name what was changed on both sides. If there are any, the rest means nothing.
	Conflicts []string
	Warnings  []string
}

// Apply makes the sender's edits to the current content, and keeps all others. Unless
// deleting is true, no row or note is deleted.
func (e Export) Apply(current State, history History, deleting bool) Merged {
	m := merger{history: history, deleting: deleting, continued: history.SameFile}
	merged := m.merge(e, current)
	if len(m.doubts) > 0 && m.repeats {
		m = merger{history: history, deleting: deleting, continued: true}
		merged = m.merge(e, current)
	}
	merged.Conflicts = truncated(m.conflicts, mostErrors, "errors")
	merged.Warnings = truncated(m.doubts, mostWarnings, "warnings")
	if m.later > 0 {
		merged.Warnings = append(merged.Warnings, fmt.Sprintf("what was changed after this file's export stays as it is (cells and rows: %d); "+
			"`slovoboy content import -replace` would overwrite it", m.later))
	}
	return merged
}

// merger compares four values of each cell: exported, sent, in the file, and current.
type merger struct {
	history  History
	deleting bool
	// continued is true if the file is the one that was sent, edited further. A cell that is
	// back at its exported value is then an edit, while in a fresh copy it was never touched.
	continued bool
	// repeats is true once an edit of the file that was sent is found in this one too.
	repeats           bool
	conflicts, doubts []string
	// later counts the changes made elsewhere that were kept.
	later int
}

// sides are the four values of a cell, or of a row.
type sides[T any] struct{ exported, sent, file, current T }

type verdict uint8

const (
	keepCurrent verdict = iota
	takeFile
	// inDoubt keeps an earlier edit of the same sender, which this file lacks.
	inDoubt
	inConflict
)

func judge[T any](m *merger, s sides[T], same func(a, b T) bool) verdict {
	edited, ownEditStands := !same(s.file, s.exported), same(s.current, s.sent)
	m.repeats = m.repeats || edited && same(s.file, s.sent)
	switch {
	case same(s.file, s.current):
		return keepCurrent
	case ownEditStands && (edited || m.continued), edited && same(s.current, s.exported):
		return takeFile
	case ownEditStands:
		return inDoubt
	case same(s.file, s.sent), !edited && !m.continued:
		m.later++
		return keepCurrent
	default:
		return inConflict
	}
}

// takes reports whether the file's value wins, and notes a doubt or a conflict. The words
// say what the file and the game have, and at puts the place before a text.
func (m *merger) takes(v verdict, at func(text string) string, file, current string) bool {
	switch v {
	case inDoubt:
		m.doubts = append(m.doubts, at(fmt.Sprintf("the file has %s, as exported, but an earlier copy of it left %s, which stays; "+
			"to take that back, edit a new export", file, current)))
	case inConflict:
		m.conflicts = append(m.conflicts, at(fmt.Sprintf("changed on both sides: the file has %s, and the game now has %s; "+
			"make the file agree with the game here, or edit a new export", file, current)))
	case keepCurrent, takeFile:
	}
	return v == takeFile
}

func (m *merger) merge(e Export, current State) (merged Merged) {
	sent := m.history.Exported
	if last := m.history.Sent; last != nil {
		sent = State{slices.Concat(last.Tables, sent.Tables), last.Notes}
		merged.Sent.Tables = slices.DeleteFunc(slices.Clone(last.Tables), func(t Table) bool { return e.Tables.Has(t.schema) })
	}
	var files, tables Tables
	for _, file := range e.Tables {
		s := sides[Table]{m.history.Exported.Tables.Get(file.schema), sent.Tables.Get(file.schema), file, current.Tables.Get(file.schema)}
		s.file = file.completed(s.sent, s.current)
		files, tables = append(files, s.file), append(tables, m.table(s))
		if !s.file.Equal(s.exported) {
			merged.Sent.Tables = append(merged.Sent.Tables, s.file)
		}
	}
	merged.Tables = current.Tables.With(tables...)
	e.Tables = files
	merged.Notes, merged.Sent.Notes = m.notes(e, sent, current, merged.Tables)
	return merged
}

// notes merges the notes that the file can speak of. Those on a deleted row are not among
// them, so they are still there when an undo brings the row back.
func (m *merger) notes(e Export, last, current State, next Tables) (merged, nowSent Notes) {
	e.Tables, current = State{Tables: e.Tables}.withKeysOf(next).Tables, current.withKeysOf(next)
	exported, sent := m.history.Exported.NotesFor(next), last.NotesFor(next)
	file := e.Notes()
	covers, existed, remains := e.covers(), current.Tables.holdsRowOf(), next.holdsRowOf()
	all := sides[map[Place]string]{exported.byPlace(), sent.byPlace(), file.byPlace(), current.Notes.byPlace()}
	seen := map[Place]bool{}
	for _, note := range slices.Concat(current.Notes, file) {
		p := note.Place
		if seen[p] {
			continue
		}
		seen[p] = true
		s := sides[string]{all.exported[p], all.sent[p], all.file[p], all.current[p]}
		at := func(text string) string { return p.String() + ": " + text }
		note.Text = s.current
		switch {
		case !covers(p), s.file == "" && !m.deleting:
		case !existed(p) && remains(p), m.takes(judge(m, s, sameText), at, quote(s.file), quote(s.current)):
			note.Text = s.file
		}
		if note.Text != "" {
			merged = append(merged, note)
		}
	}
	return merged.withoutStrays(next), slices.Concat(file, slices.DeleteFunc(slices.Clone(sent), func(n Note) bool { return covers(n.Place) }))
}

func sameText(a, b string) bool { return a == b }

// covers returns a test of whether the export would hold a note at a place, if there were one.
func (e Export) covers() func(Place) bool {
	hasRow, hasSheet := e.Tables.holdsRowOf(), map[string]bool{}
	for _, sheet := range e.Sheets {
		hasSheet[sheet.Name] = true
	}
	return func(p Place) bool {
		if p.Table == "" {
			return e.ListsSheets || hasSheet[p.Sheet]
		}
		return hasRow(p)
	}
}

// holdsRowOf returns a test of whether the tables have a place's row, or for a heading its table.
// A sheet's cell needs no row.
func (ts Tables) holdsRowOf() func(Place) bool {
	rows := map[Place]bool{{}: true}
	for _, t := range ts {
		rows[Place{Table: t.schema.Name}] = true
		for _, r := range t.rows {
			rows[Place{Table: t.schema.Name, Key: t.key(r)}] = true
		}
	}
	return func(p Place) bool { return rows[Place{Table: p.Table, Key: p.Key}] }
}

// withoutStrays drops the notes whose row and column have both been deleted.
func (ns Notes) withoutStrays(tables Tables) Notes {
	hasRow, texts := tables.holdsRowOf(), ns.byPlace()
	return slices.DeleteFunc(ns, func(n Note) bool {
		return !hasRow(n.Place) && texts[Place{Table: n.Table, Heading: n.Heading}] == ""
	})
}

// Overwrite is [Export.Apply] for a file that names no version: each of its tables, columns of
// notes and sheets stands in place of its namesake.
func (e Export) Overwrite(current State, deleting bool) State {
	next := current.Tables.With(e.Tables...)
	if !deleting {
		next = current.Tables.Adding(e.Tables...)
	}
	// The notes are merged as if the file had just been exported with its own columns alone.
	e.ListsSheets = false
	headings := e.Notes().byPlace()
	known := slices.DeleteFunc(slices.Clone(current.Notes), func(n Note) bool {
		return n.Table != "" && headings[Place{Table: n.Table, Heading: n.Heading}] == ""
	})
	exported := State{current.Tables, known}
	m := merger{history: History{Exported: exported}, deleting: deleting}
	notes, _ := m.notes(e, exported, current, next)
	return State{next, notes}
}
