package content

import (
	"cmp"
	"fmt"
	"strings"
)

// TableChange lists the rows of one table that differ, by key. A changed row
// also names its columns: "wolf (hp_scale 1 → 1.2)".
type TableChange struct {
	Table                   string
	Added, Removed, Changed []string
}

// Compare returns the changes of each table that has any. Order is not one.
func Compare(before, after Tables) []TableChange {
	var changes []TableChange
	for _, schema := range schemas {
		if change := compareTable(before.Get(schema), after.Get(schema)); len(change.Added)+len(change.Removed)+len(change.Changed) > 0 {
			changes = append(changes, change)
		}
	}
	return changes
}

func compareTable(before, after Table) TableChange {
	change := TableChange{Table: after.schema.Name}
	was, is := before.byKey(), after.byKey()
	for _, r := range after.rows {
		key := after.key(r)
		if old, ok := was[key]; !ok {
			change.Added = append(change.Added, shown(key))
		} else if cells := after.schema.differences(old, r, func(int) bool { return true }); cells != "" {
			change.Changed = append(change.Changed, shown(key)+" ("+cells+")")
		}
	}
	for _, r := range before.rows {
		if _, ok := is[before.key(r)]; !ok {
			change.Removed = append(change.Removed, shown(before.key(r)))
		}
	}
	return change
}

// differences words the cells that differ, of the columns that count.
func (s *Schema) differences(before, after row, counts func(column int) bool) string {
	if s == languagesSchema && !before.equal(after) {
		return languageDifference(before, after)
	}
	var cells []string
	for i, column := range s.Columns {
		if old, now := before.cells[i], after.cells[i]; old != now && counts(i) {
			if column.Name == valueList {
				old, now = onlyIn(old, now), onlyIn(now, old)
			}
			cells = append(cells, column.Name+" "+oneLine(cmp.Or(old, `""`))+" → "+oneLine(cmp.Or(now, `""`)))
		}
	}
	return strings.Join(cells, ", ")
}

// onlyIn returns the values of a list that another lacks.
func onlyIn(list, other string) string {
	var own []string
	for _, value := range split(list, ";") {
		if !strings.Contains("; "+other+"; ", "; "+value+"; ") {
			own = append(own, value)
		}
	}
	return strings.Join(own, "; ")
}

func shown(cell string) string {
	if cell == "" {
		return `""`
	}
	return oneLine(clip(cell, longestKey))
}

// Overwrites returns a problem line for each row in which this file would undo
// an edit: something that is no longer as it was imported, and is otherwise here.
func (t Table) Overwrites(imported, current Table) []string {
	var lines []string
	refuse := func(line int, key, format string, args ...any) {
		lines = append(lines, t.problemAt(line, key, "", "since the file's last import, "+fmt.Sprintf(format, args...)+
			"; copy the database's row into the file (export to another folder to see it), or overwrite it with `slovoboy content import -replace`").text)
	}
	base, incoming, present := imported.byKey(), t.byKey(), current.byKey()
	for _, now := range current.rows {
		key := t.key(now)
		old, wasImported := base[key]
		next, inFile := incoming[key]
		edited := func(column int) bool { return !wasImported || old.cells[column] != now.cells[column] }
		switch {
		case inFile:
			if cells := t.schema.differences(now, next, edited); cells != "" {
				refuse(next.line, key, "the database's row was changed, and the file would overwrite that (%s)", cells)
			}
		case !wasImported || !old.equal(now):
			refuse(0, key, "the database's row was added or changed, and the file would remove it")
		}
	}
	for _, next := range t.rows {
		_, wasImported := base[t.key(next)]
		if _, remains := present[t.key(next)]; wasImported && !remains {
			refuse(next.line, t.key(next), "the database's row was removed, and the file would bring it back")
		}
	}
	return truncated(lines, mostErrors, "errors")
}
