package content

import (
	"regexp"
	"strings"

	"slovoboy/game"
	"slovoboy/game/formula"
)

// statList is a cell such as "str=5 vit=5 agi=7". The zero value names no stat.
type statList struct {
	values game.Stats
	named  [game.StatCount]bool
}

var (
	// A comma between digits is a decimal comma; any other parts two stats.
	statPair  = regexp.MustCompile(`^([^\s=:,;]+)\s*[=:]\s*([^\s,;]*(?:,\d+)?)[\s,;]*`)
	statWords = append([]string{"str", "agi", "mag", "vit"}, statNames...)
)

// stat reads a primary stat by its long or short name.
func (r *cursor) stat(column, word string) (game.Stat, bool) {
	i := r.choice(column, "stat", word, statWords)
	if i < 0 {
		return 0, false
	}
	v, _ := formula.Lookup(statWords[i])
	return game.Stat(v), true
}

// statList reads a list whose numbers are low or more, up to its first error.
func (r *cursor) statList(column string, low float64) statList {
	var list statList
	for rest := r.cell(column); rest != ""; {
		pair := statPair.FindStringSubmatch(rest)
		if pair == nil {
			r.fail(column, "%s is not a list of stats; write it as str=5 vit=5 agi=7", quote(rest))
			break
		}
		rest = strings.TrimPrefix(rest, pair[0])
		stat, ok := r.stat(column, pair[1])
		if !ok {
			break
		}
		value, err := parseNumber(pair[2], Decimal, low, mostStat)
		if err != nil {
			r.fail(column, "%s: %v", pair[1], err)
			break
		}
		if list.named[stat] {
			r.fail(column, "%v is given twice; remove one", stat)
			break
		}
		list.values[stat], list.named[stat] = value, true
	}
	return list
}

// mergedStats returns an enemy's stats: its archetype's, replaced one by one by
// its own, plus those of its traits. It is nil if none of the three gives any.
func (r *cursor) mergedStats(archetype string) *game.Stats {
	merged, own := r.archetypes[archetype], r.statList("stats", 0)
	for stat, named := range own.named {
		if named {
			merged.values[stat], merged.named[stat] = own.values[stat], true
		}
	}
	traits := r.list("traits")
	for _, name := range traits {
		if r.traitNames.lacks(name) {
			r.fail("traits", "runtime_config does not define it: %s", r.traitNames.unknown("trait", name))
		}
		for stat, value := range r.traits[name].values {
			merged.values[stat] += value
		}
	}
	if merged == (statList{}) && len(traits) == 0 {
		return nil
	}
	return &merged.values
}
