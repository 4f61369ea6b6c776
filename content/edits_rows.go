package content

import (
	"math"
	"slices"
	"strconv"
)

// noCell stands for a cell of a row that is not there. No file can hold it.
const noCell = "\x00"

// completed fills the columns that the file lacks from the first of the others that has the row.
func (t Table) completed(others ...Table) Table {
	if !slices.Contains(t.absent, true) {
		return t
	}
	t.rows = slices.Clone(t.rows)
	for _, other := range slices.Backward(others) {
		known := other.byKey()
		for i, r := range t.rows {
			if old, ok := known[t.key(r)]; ok {
				t.rows[i] = t.filled(r, old)
			}
		}
	}
	return t
}

// table returns the file's table with the merged rows, so that problems name the file's lines.
func (m *merger) table(s sides[Table]) Table {
	t := s.file
	if !t.Sound() { // The check refuses it, and only the file's own faults should be heard of.
		if !t.partial {
			t.rows = t.over(s.current)
		}
		return t
	}
	byKey := sides[map[string]row]{s.exported.byKey(), s.sent.byKey(), t.byKey(), s.current.byKey()}
	if m.deleting {
		m.judgeKeys(s, byKey)
	}
	merged := map[string]row{}
	for _, key := range (Table{schema: t.schema, rows: slices.Concat(t.rows, s.current.rows, s.exported.rows)}).keys() {
		merged[key] = m.row(&t, key, sides[row]{byKey.exported[key], byKey.sent[key], byKey.file[key], byKey.current[key]})
	}
	t.rows = nil
	for _, key := range mergedOrder(s, m.continued) {
		if r := merged[key]; r.exists() {
			t.rows = append(t.rows, r)
		}
	}
	seen := map[string]bool{}
	for _, r := range s.file.rows {
		if seen[t.key(r)] { // A second row with one key is for the check to find.
			t.rows = append(t.rows, r)
		}
		seen[t.key(r)] = true
	}
	if t.schema == enemiesSchema {
		t.yieldTakenIDs(s.exported, s.current)
	}
	return t
}

func (r row) exists() bool { return r.cells != nil }

func (r row) cell(column int) string {
	if !r.exists() {
		return noCell
	}
	return r.cells[column]
}

// row merges cell by cell a row that both sides have. One that a side lacks is judged whole.
func (m *merger) row(t *Table, key string, s sides[row]) row {
	at := func(column string) func(string) string {
		return func(text string) string { return t.problemAt(s.file.line, key, column, text).text }
	}
	if !s.file.exists() || !s.current.exists() {
		file, current := "this row", "no such row"
		switch {
		case s.file.exists():
		case !m.deleting:
			return s.current
		default:
			file, current = "no such row", "this row"
		}
		if m.takes(judge(m, s, t.schema.sameRow), at(""), file, current) {
			return s.file
		}
		return s.current
	}
	merged := s.file
	merged.cells = slices.Clone(s.current.cells)
	for i, column := range t.schema.Columns {
		cell := sides[string]{s.exported.cell(i), s.sent.cell(i), s.file.cells[i], s.current.cells[i]}
		if t.schema.isID(i) && cell.file == "" {
			continue // The database gave the id, and the file does not know it.
		}
		v := judge(m, cell, t.schema.sameCell(s.file, i))
		if v != keepCurrent && m.takes(v, at(column.Name), quote(cell.file), quote(cell.current)) {
			merged.cells[i] = cell.file
		}
	}
	return merged
}

func (s *Schema) isID(column int) bool { return s == enemiesSchema && s.Columns[column].Name == "id" }

func (s *Schema) sameRow(a, b row) bool {
	if !a.exists() || !b.exists() {
		return a.exists() == b.exists()
	}
	for i := range s.Columns {
		if !s.isID(i) && !s.sameCell(a, i)(a.cells[i], b.cells[i]) {
			return false
		}
	}
	return true
}

// sameCell returns the comparison for a row's cell.
func (s *Schema) sameCell(r row, column int) func(a, b string) bool {
	if s.typeOf(r.cells, column) == Decimal {
		return sameDecimal
	}
	return sameText
}

// sameDecimal looks at the 15 digits that a spreadsheet keeps, so that saving a third is no edit.
func sameDecimal(a, b string) bool {
	if a == b {
		return true
	}
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return errA == nil && errB == nil && math.Abs(x-y) <= 1e-14*min(math.Abs(x), math.Abs(y))
}

// yieldTakenIDs empties the id of a new enemy if the database has given it to another since the export.
func (t *Table) yieldTakenIDs(exported, current Table) {
	id, taken, existing := enemiesSchema.index("id"), map[string]bool{}, current.byKey()
	known := exported.byKey()
	for _, r := range current.rows {
		taken[r.cells[id]] = !known[t.key(r)].exists()
	}
	for i, r := range t.rows {
		if !existing[t.key(r)].exists() && taken[r.cells[id]] {
			t.rows[i] = r.with(id, "")
		}
	}
}

// mergedOrder returns the keys of both sides in the current order, or in the file's if its
// sender has moved rows. A row that only the other side has follows the one that it follows there.
func mergedOrder(s sides[Table], continued bool) []string {
	lead, other := s.current.keys(), s.file.keys()
	if s.file.reorders(s.sent) && (continued || s.file.reorders(s.exported)) {
		lead, other = other, lead
	}
	placed := map[string]bool{}
	for _, key := range lead {
		placed[key] = true
	}
	followers, previous := map[string][]string{}, noCell
	for _, key := range other {
		if placed[key] {
			previous = key
		} else {
			followers[previous] = append(followers[previous], key)
		}
	}
	if previous == noCell { // The sides share no row, as when a pack is added.
		return slices.Concat(lead, other)
	}
	order := followers[noCell]
	for _, key := range lead {
		order = append(append(order, key), followers[key]...)
	}
	return order
}

// keys lists each of the rows' keys once, in order.
func (t Table) keys() (keys []string) {
	seen := make(map[string]bool, len(t.rows))
	for _, r := range t.rows {
		if key := t.key(r); !seen[key] {
			seen[key], keys = true, append(keys, key)
		}
	}
	return keys
}

// reorders reports whether the rows that two tables share stand in another order.
func (t Table) reorders(other Table) bool {
	return !slices.Equal(t.keysAlsoIn(other), other.keysAlsoIn(t))
}

func (t Table) keysAlsoIn(other Table) []string {
	rows := other.byKey()
	return slices.DeleteFunc(t.keys(), func(key string) bool { return !rows[key].exists() })
}
