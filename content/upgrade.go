package content

import "slices"

// Upgrade brings tables from the rows that were last shipped to a release's.
// Untouched rows follow the release, even out of it; its new rows are added; a
// row that the operator edited, added or deleted stays so. A setting's value
// follows the release also if only its note was edited, and a language does so text by text.
//
// It also returns what to pass as lastShipped the next time.
func (ts Tables) Upgrade(lastShipped, release Tables) (upgraded, shipped Tables) {
	for _, schema := range schemas {
		table, memory := upgradeTable(ts.Get(schema), lastShipped.Get(schema), release.Get(schema))
		upgraded, shipped = append(upgraded, table), append(shipped, memory)
	}
	return upgraded.With(), shipped
}

func upgradeTable(current, last, release Table) (upgraded, memory Table) {
	schema := current.schema
	was, is, present := last.byKey(), release.byKey(), current.byKey()
	upgraded, memory = Table{schema: schema}, Table{schema: schema, rows: slices.Clone(release.rows)}
	// An enemy's id belongs to the database, where the operator's may have taken
	// the shipped one. So it is neither an edit nor something to update.
	withID := func(r, _ row) row { return r }
	taken, id := map[string]bool{}, enemiesSchema.index("id")
	if schema == enemiesSchema {
		withID = func(r, of row) row { return r.with(id, of.cells[id]) }
		for _, r := range current.rows {
			taken[r.cells[id]] = true
		}
	}

	retired := map[string]bool{}
	for _, r := range current.rows {
		key := current.key(r)
		if old, ok := was[key]; !ok || !withID(old, r).equal(r) {
			if next, stays := is[key]; ok && stays && schema == configSchema {
				r = followValue(r, old, next)
			} else if ok && stays && schema == languagesSchema {
				r = followTexts(r, old, next)
			}
			upgraded.rows = append(upgraded.rows, r)
		} else if next, ok := is[key]; ok {
			upgraded.rows = append(upgraded.rows, withID(next, r))
		} else {
			retired[key] = true
		}
	}
	for _, r := range release.rows {
		_, shippedBefore := was[release.key(r)]
		if _, own := present[release.key(r)]; own || shippedBefore {
			continue
		}
		if taken[r.cells[id]] {
			r = r.with(id, "")
		}
		upgraded.rows = append(upgraded.rows, r)
	}
	// A row that the release has dropped is remembered if the operator had a
	// hand in it, so that one they deleted cannot return with a later release.
	for _, r := range last.rows {
		if _, ok := is[last.key(r)]; !ok && !retired[last.key(r)] {
			memory.rows = append(memory.rows, r)
		}
	}
	return upgraded, memory
}

// followValue gives a setting the next value, if it still has the old one.
func followValue(setting, old, next row) row {
	value := configSchema.index("value")
	if setting.cells[value] != old.cells[value] {
		return setting
	}
	return setting.with(value, next.cells[value])
}
