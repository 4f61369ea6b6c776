package content

import (
	"fmt"

	"slovoboy/content/translation"
	"slovoboy/game"
)

// Catalogue checks the tables whole. It returns nil if there are errors.
func (ts Tables) Catalogue() (*game.Catalogue, Problems) {
	c := ts.check()
	problems := c.problems()
	if len(problems.Errors) > 0 {
		return nil, problems
	}
	return game.NewCatalogue(c.content), problems
}

func (ts Tables) check() *checker {
	c := &checker{tables: ts.With(), keys: map[*Schema]*keySet{}}
	// Each table may refer to those that are read before it.
	c.readStatuses()
	c.readConfig()
	c.readSkills()
	c.readMonsterTypes()
	c.readEnemies()
	c.readPacks()
	c.readActs()
	c.readBases()
	c.readAffixes()
	c.checkStarter()
	c.readPerks()
	c.each(quirksSchema, (*cursor).readQuirk)
	c.readBosses()
	c.each(linesSchema, (*cursor).readLine)
	for _, schema := range schemas {
		if schema.readRow != nil {
			c.each(schema, schema.readRow)
		}
	}
	c.warnOfUnusedPerks()
	c.warnOfMissingPacks()
	c.readLanguages()
	return c
}

// checker turns tables into content, and gathers the problems on the way.
type checker struct {
	tables  Tables
	content game.Content
	// failures are the errors found so far. Each list has at most one more than its limit, to show that it was cut.
	failures, warnings []problem
	// keys holds those of the tables read so far, of their wrong rows too.
	keys map[*Schema]*keySet
	// archetypes and traits are the lists of stats in runtime_config.
	archetypes, traits map[string]statList
	traitNames         keySet
	monsterTypes       keySet
	// settingRows holds the row that each setting came from.
	settingRows map[string]*cursor
	// perkRows holds the perks that are in play, by key.
	perkRows map[string]*perkRow
	// sources are the texts read so far, for languages to translate.
	sources []translation.Source
}

// keySet is the names that other rows may refer to.
type keySet struct {
	names []string
	lines map[string]int
	// reported holds the absent names that have had their problem.
	reported map[string]bool
	// partial is true if some could not be read, so that any name may be right.
	partial bool
	// searched counts the names compared so far in looking for the nearest.
	searched int
}

func (s *keySet) add(name string, line int) {
	if s.lines == nil {
		s.lines = map[string]int{}
	}
	if !s.holds(name) {
		s.names, s.lines[name] = append(s.names, name), line
	}
}

func (s *keySet) holds(name string) bool {
	_, ok := s.lines[name]
	return ok
}

// lacks reports whether the name is surely wrong, and only the first time, so
// that one missing row is one problem however many refer to it.
func (s *keySet) lacks(name string) bool {
	if s.partial || s.holds(name) || s.reported[name] {
		return false
	}
	if s.reported == nil {
		s.reported = map[string]bool{}
	}
	s.reported[name] = true
	return true
}

// unknown words the problem of a name that is not in the set. It soon stops
// suggesting from a huge one, so that time stays in step with size.
func (s *keySet) unknown(what, name string) string {
	const mostSearched = 500_000
	if s.searched += len(s.names); s.searched > mostSearched {
		return unknown(what, name, nil)
	}
	return unknown(what, name, s.names)
}

// each checks the keys of a table, and calls read for every legible row. It
// reports whether those were all the rows.
func (c *checker) each(schema *Schema, read func(r *cursor)) (whole bool) {
	t := c.tables.Get(schema)
	keys, column := &keySet{partial: t.partial}, schema.Key()
	c.keys[schema] = keys
	c.noteErrors(t.faults...)
	c.noteWarnings(t.warnings...)
	if schema.mostRows > 0 && len(t.rows) > schema.mostRows {
		c.failTable(schema, "", "the table has %d rows; shorten it to %d", len(t.rows), schema.mostRows)
		keys.partial = true
		return false
	}
	whole = !t.partial
	for i := range t.rows {
		if len(c.failures) > mostErrors {
			keys.partial = true
			return false
		}
		r := &cursor{checker: c, table: &t, row: &t.rows[i]}
		legible := !r.row.garbled && r.checkCellSizes()
		switch first, repeated := keys.lines[r.key()]; {
		case !legible:
		case schema.mostlyEmpty(*r.row):
			legible = false
			r.fail(column, "most of the row is empty; fill it in or, if it is a heading, a total or a remark, remove it")
		case r.key() == "":
			r.fail(column, "it is empty; give the row a key of its own")
		case repeated && first > 0:
			r.fail(column, "the key is a duplicate of line %d; rename or remove one of the two", first)
		case repeated:
			r.fail(column, "the key is a duplicate of another row's; rename or remove one of the two")
		case !schema.freeKeys:
			r.word(column)
		}
		if r.key() != "" {
			keys.add(r.key(), r.row.line)
		}
		if whole = whole && legible; legible {
			r.warnOfFailedFormulas()
			read(r)
		}
	}
	return whole
}

// mostlyEmpty reports whether a row lacks more of its required cells than it has.
func (s *Schema) mostlyEmpty(r row) bool {
	balance := 0
	for i, column := range s.Columns {
		if column.required && r.cells[i] == "" {
			balance++
		} else if column.required {
			balance--
		}
	}
	return balance > 0
}

// failTable notes an error of a table as a whole.
func (c *checker) failTable(schema *Schema, column, format string, args ...any) {
	t := c.tables.Get(schema)
	c.noteErrors(t.problemAt(0, "", column, fmt.Sprintf(format, args...)))
}

// vote is a row's value for something that all the rows of a tier must share.
type vote[V comparable] struct {
	row   *cursor
	tier  int
	value V
}

// dissenters calls blame for each row that differs from most of its tier.
func dissenters[V comparable](votes []vote[V], blame func(v vote[V], usual V)) {
	type choice struct {
		tier  int
		value V
	}
	counts, usual := map[choice]int{}, map[int]V{}
	for _, v := range votes {
		counts[choice{v.tier, v.value}]++
		if leader, ok := usual[v.tier]; !ok || counts[choice{v.tier, v.value}] > counts[choice{v.tier, leader}] {
			usual[v.tier] = v.value
		}
	}
	for _, v := range votes {
		if v.value != usual[v.tier] {
			blame(v, usual[v.tier])
		}
	}
}

// namesOf lists the values of one of the game's enumerations.
func namesOf[T interface {
	~uint8
	fmt.Stringer
}](count T) []string {
	var names []string
	for value := range count {
		names = append(names, value.String())
	}
	return names
}
