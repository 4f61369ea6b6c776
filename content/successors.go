package content

import (
	"cmp"
	"math"
	"slices"

	"slovoboy/game"
)

// mostPairs bounds the search for renamed rows. Past it, rows that are gone count as deleted.
const mostPairs = 1_000_000

// successors tells which of a table's new rows are old ones under another key, and
// returns the new keys by the old. A row is the same if it has kept its name or most of
// its text, or takes back a key that it had before. The likest pairs are made first.
func successors(gone, added Table, earlier []rename) map[string]string {
	if len(gone.rows)*len(added.rows) > mostPairs {
		return nil
	}
	type pair struct {
		rename
		likeness float64
	}
	var pairs []pair
	goneKeys, addedKeys := gone.byKey(), added.byKey()
	for _, r := range earlier {
		if goneKeys[r.Now].exists() && addedKeys[r.Old].exists() {
			pairs = append(pairs, pair{rename{r.Now, r.Old}, math.Inf(1)})
		}
	}
	for _, old := range slices.Backward(gone.rows) { // Of equals, the one that was played last.
		for _, r := range added.rows {
			if likeness := gone.schema.likeness(old, r); likeness > 0.5 {
				pairs = append(pairs, pair{rename{gone.key(old), added.key(r)}, likeness})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	newKeys, taken := map[string]string{}, map[string]bool{}
	for _, p := range pairs {
		if newKeys[p.Old] == "" && !taken[p.Now] {
			newKeys[p.Old], taken[p.Now] = p.Now, true
		}
	}
	return newKeys
}

// likeness is the share of two rows' text, keys aside, that is in equal cells, and 1 more
// if they have one name. Long cells weigh most, as strangers often share short ones.
func (s *Schema) likeness(a, b row) float64 {
	equal, all := 0, 0
	for i := range s.Columns {
		if i == s.key {
			continue
		}
		all += max(len(a.cells[i]), len(b.cells[i]))
		if a.cells[i] == b.cells[i] {
			equal += len(a.cells[i])
		}
	}
	share := float64(equal) / float64(max(1, all))
	name, named := s.indexOf[cmp.Or(nameColumns[game.Table(s.Name)], "name_ru")]
	if named && a.cells[name] != "" && a.cells[name] == b.cells[name] {
		return 1 + share
	}
	return share
}
