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
		for column, absent := range t.absent {
			if absent {
				r = r.with(column, rows[place].cells[column])
			}
		}
		rows[place] = r
		delete(places, t.key(r)) // A second row with this key is appended, for the check to find.
	}
	return rows
}

// muchOfATable is the share of its rows whose removal gets a warning.
const muchOfATable = 0.25

// Shrinkage warns of each table that the changes would take many rows from.
func Shrinkage(before Tables, changes []TableChange) (warnings []string) {
	for _, change := range changes {
		if had, removed := len(before.Get(SchemaNamed(change.Table)).rows), len(change.Removed); removed > 1 && float64(removed) > muchOfATable*float64(had) {
			warnings = append(warnings, fmt.Sprintf("table %s: the file would delete %d of its %d rows; "+
				"to add or change rows and keep the rest, use `slovoboy content import -add`", change.Table, removed, had))
		}
	}
	return warnings
}

// HoldsMoreThan reports whether a file has something that the tables lack: a row that
// is not among theirs, someone's notes, or a part that could not be read.
func (t Table) HoldsMoreThan(tables ...Tables) bool {
	return len(t.faults)+len(t.notes) > 0 || Tables{t}.HasRowsBeyond(tables...)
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
