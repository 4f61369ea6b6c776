package content

import (
	"fmt"
	"slices"
)

// Adding returns all the tables with the files' rows added, or put in place of those
// with the same key. No row is deleted, and a column that a file lacks keeps its cells.
func (ts Tables) Adding(files ...Table) Tables {
	merged := slices.Clone(files)
	for i := range merged {
		merged[i].rows = merged[i].over(ts.Get(merged[i].schema))
	}
	return ts.With(merged...)
}

// over returns the rows of old, updated from the file, and then the file's new ones.
func (t Table) over(old Table) []row {
	rows := slices.Clone(old.rows)
	places := map[string]int{}
	for i := range rows {
		places[t.key(rows[i])] = i
	}
	for _, r := range t.rows {
		place, exists := places[t.key(r)]
		if !exists {
			rows = append(rows, r)
			continue
		}
		rows[place] = t.filled(r, rows[place])
		delete(places, t.key(r)) // A second row with this key is appended, for the check to find.
	}
	return rows
}

// filled returns a row of the file with another's cells in the columns that the file lacks.
func (t Table) filled(r, from row) row {
	for column, absent := range t.absent {
		if absent {
			r = r.with(column, from.cells[column])
		}
	}
	return r
}

// muchOfATable is the share of its rows whose removal gets a warning.
const muchOfATable = 0.25

// Shrinkage warns of each table that the changes would take many rows from.
func Shrinkage(before Tables, changes []TableChange) (warnings []string) {
	for _, change := range changes {
		if change.Table == languagesSchema.Name {
			continue
		}
		if had, removed := len(before.Get(SchemaNamed(change.Table)).rows), len(change.Removed); removed > 1 && float64(removed) > muchOfATable*float64(had) || removed > 0 && removed == had {
			warnings = append(warnings, fmt.Sprintf("table %s: the file would delete %d of its %d rows; "+
				"to add or change rows and keep the rest, use `slovoboy content import -add`", change.Table, removed, had))
		}
	}
	return warnings
}

// HoldsMoreThan reports whether a file has something that would be lost with it: a row that
// is in none of the tables, a note that is not among these, or a part that could not be read.
func (t Table) HoldsMoreThan(notes Notes, tables ...Tables) bool {
	return len(t.faults)+len(t.passedOver) > 0 || t.notes().HasAnyBeyond(notes) || Tables{t}.HasRowsBeyond(tables...)
}

// HasAnyBeyond reports whether there is a note that the others lack.
func (ns Notes) HasAnyBeyond(others Notes) bool {
	known := others.byPlace()
	return slices.ContainsFunc(ns, func(n Note) bool { return known[n.Place] != n.Text })
}

// HasRowsBeyond reports whether the tables have a row that none of the others has.
func (ts Tables) HasRowsBeyond(others ...Tables) bool {
	for _, t := range ts {
		left := t.rows
		for _, other := range others {
			known := other.Get(t.schema).byKey()
			left = slices.DeleteFunc(slices.Clone(left), func(r row) bool { return r.equal(known[t.key(r)]) })
		}
		if len(left) > 0 {
			return true
		}
	}
	return false
}
