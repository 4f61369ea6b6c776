package content

import (
	"os"
	"path/filepath"
	"strings"

	"slovoboy/game"
)

// Talker is a row of a cast file, which lists the people of a simulated chat.
type Talker struct {
	Name   string
	PerDay float64
	Mix    game.Mix
	// Habits are among the words that [ReadCast] was given. There is at least one.
	Habits []string
}

// CastLimits are what a cast file must keep to.
type CastLimits struct {
	People int
	PerDay float64
	Habits []string
}

// ReadCast reads a cast file, which may be saved in any way that a content file may.
func ReadCast(path string, limits CastLimits) ([]Talker, Problems) {
	schema := newSchema("cast", ".csv", "name",
		required(Text, "name"), required(Decimal, "messages_per_day"), required(Decimal, kindNames...), required(Text, "habit")).limited(limits.People)
	schema.file, schema.freeKeys = filepath.Base(path), true
	c := &checker{tables: Tables{readFile(os.DirFS(filepath.Dir(path)), schema.file, schema)}, keys: map[*Schema]*keySet{}}
	var cast []Talker
	if whole := c.each(schema, func(r *cursor) { cast = append(cast, r.talker(limits)) }); whole && len(cast) == 0 {
		c.failTable(schema, "", "it lists nobody; add a row for each person")
	}
	return cast, c.problems()
}

func (r *cursor) talker(limits CastLimits) Talker {
	t := Talker{Name: r.prose("name", r.key(), longestName), PerDay: r.number("messages_per_day", 0, limits.PerDay)}
	for kind, name := range kindNames {
		t.Mix[kind] = r.numberOr(name, 0, 0, 1e6)
	}
	if r.errors == 0 && t.Mix == (game.Mix{}) {
		r.fail(kindNames[0], "all five kinds have the weight 0; raise one")
	}
	words := split(r.cell("habit"), listSeparators+"+|")
	if len(words) == 0 {
		words = []string{""}
	}
	for _, word := range words[:min(len(words), len(limits.Habits))] {
		r.choice("habit", "habit", word, limits.Habits)
		t.Habits = append(t.Habits, strings.ToLower(word))
	}
	return t
}
