package league

import (
	"cmp"
	"math"
	"slices"

	"slovoboy/game/lang"
)

// Table is one chat's week in the league.
type Table struct {
	Week int64
	// Form is the chat's own as the week began, and Mark the one that it has set since, or nil.
	Form float64
	Mark *Mark
	// Terms are those on which marks are compared: of the chat's own fight, or of the one ahead of it.
	Terms  Terms
	Rivals []Rival
	// Final is true once the week is settled, after which nothing changes.
	Final bool
}

// Rival is a company on a table, as it was when it was chosen.
type Rival struct {
	ID   ID
	Name lang.Text
	Rank Rank
	Form float64
	// Wandering is true for a company that is not real. Its ID is the seed of its fights.
	Wandering bool
	// Mark is that of the table's week, or nil.
	Mark *Mark
}

// Tables are a chat's latest two. Either can be nil.
type Tables struct{ Current, Last *Table }

// Open returns the tables that are not final, the older first.
func (t *Tables) Open() []*Table {
	return slices.DeleteFunc([]*Table{t.Last, t.Current}, func(table *Table) bool { return table == nil || table.Final })
}

// Begin gives a week an empty table, unless it has one.
func (t *Tables) Begin(week int64, form float64) {
	if t.Current != nil && t.Current.Week == week {
		return
	}
	if t.Last == nil || t.Last.Final { // Otherwise one fight has outlasted the week between.
		t.Last = t.Current
	}
	t.Current = &Table{Week: week, Form: form}
}

// RealRivals returns the companies whose marks the open tables wait for.
func (t *Tables) RealRivals() (ids []ID) {
	for _, table := range t.Open() {
		for i := range table.Rivals {
			if rival := &table.Rivals[i]; !rival.Wandering {
				ids = append(ids, rival.ID)
			}
		}
	}
	return ids
}

// Invite fills the table's empty places with active companies: the two nearest above the
// chat's form, the two nearest below, and then the nearest of the rest. Nearness alone would
// give a weak chat only stronger rivals, as there are more of those, and a strong one only
// weaker. Of equally near companies the earlier goes first.
func (t *Table) Invite(companies []Company) {
	form, active := t.Form, ActiveWeeks(t.Week)
	companies = slices.SortedStableFunc(slices.Values(companies), func(a, b Company) int {
		return cmp.Compare(math.Abs(a.Form-form), math.Abs(b.Form-form))
	})
	take := func(most int, from, to float64) {
		for _, c := range companies {
			seated := slices.ContainsFunc(t.Rivals, func(r Rival) bool { return r.ID == c.ID })
			if most > 0 && len(t.Rivals) < Rivals && !seated && from <= c.Form && c.Form <= to && slices.Contains(active[:], c.Week) {
				t.Rivals, most = append(t.Rivals, Rival{ID: c.ID, Name: c.Name, Rank: c.Rank, Form: c.Form}), most-1
			}
		}
	}
	take(eachSide, form, math.Inf(1))
	take(eachSide, math.Inf(-1), form)
	take(Rivals, math.Inf(-1), math.Inf(1))
}

// Follow takes the marks that real rivals have set. One that has been seen is kept,
// whatever becomes of its company.
func (t *Table) Follow(companies []Company) {
	for i := range t.Rivals {
		rival := &t.Rivals[i]
		if at := slices.IndexFunc(companies, func(c Company) bool { return c.ID == rival.ID }); at >= 0 && !rival.Wandering {
			rival.Rank, rival.Mark = companies[at].Rank, cmp.Or(rival.Mark, MarkOf(companies[at].Marks, t.Week))
		}
	}
}

// Counts reports whether a rival's mark, which may be nil, is compared with the chat's.
func (t *Table) Counts(mark *Mark) bool { return mark != nil && mark.Terms == t.Terms && t.Terms != 0 }

// Fought returns how many rivals have a mark that counts.
func (t *Table) Fought() (n int) {
	for i := range t.Rivals {
		if t.Counts(t.Rivals[i].Mark) {
			n++
		}
	}
	return n
}

// Place returns the chat's own, from 1, or zero if it has not fought.
func (t *Table) Place() int {
	if t.Mark == nil {
		return 0
	}
	return t.placeOf(t.Mark)
}

// placeOf is one more than the number of better marks, so equals share a place.
func (t *Table) placeOf(mark *Mark) int {
	place := 1
	if t.Mark != nil && t.Mark.Steps > mark.Steps {
		place++
	}
	for i := range t.Rivals {
		if other := t.Rivals[i].Mark; t.Counts(other) && other.Steps > mark.Steps {
			place++
		}
	}
	return place
}

// EarnsPennant reports whether the chat is first, among enough rivals who fought.
func (t *Table) EarnsPennant() bool { return t.Place() == 1 && t.Fought() >= LeastRivals }

// Line is a company's line of a table.
type Line struct {
	Rival
	Own bool
	// Place is zero with no mark, and with one that is not compared.
	Place int
	// namesakes counts the companies of the same name that were on the table before it.
	namesakes int
}

// Called returns the company's name as it is worded, told apart from its namesakes.
func (l *Line) Called(name string) string {
	return name + [Rivals + 1]string{"", " II", " III", " IV", " V", " VI"}[min(l.namesakes, Rivals)]
}

// Lines returns the table by place, with the chat's own company under that name and rank.
// Those who have no place come last, by their form.
func (t *Table) Lines(name lang.Text, rank Rank) []Line {
	lines := []Line{{Rival: Rival{Name: name, Rank: rank, Form: t.Form, Mark: t.Mark}, Own: true, Place: t.Place()}}
	for _, rival := range t.Rivals {
		line := Line{Rival: rival}
		if t.Counts(rival.Mark) {
			line.Place = t.placeOf(rival.Mark)
		}
		for i := range lines {
			if lines[i].Name == rival.Name {
				line.namesakes++
			}
		}
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(a, b Line) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt)), cmp.Compare(b.Form, a.Form))
	})
	return lines
}
