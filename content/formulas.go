package content

import (
	"slices"
	"strings"

	"slovoboy/game/formula"
)

// formula compiles a formula, or returns nil. An unknown name is a warning.
func (r *cursor) formula(column, source string) *formula.Formula {
	f := r.compile(column, source)
	if f == nil {
		return nil
	}
	for _, name := range f.Unknown() {
		r.warn(column, "%s counts as 0 in the formula: %s", clip(name, longestKey), unknownName(name))
	}
	return f
}

// strictFormula compiles a cell's formula, or returns nil. An unknown name is an error.
func (r *cursor) strictFormula(column string) *formula.Formula {
	f := r.compile(column, r.cell(column))
	if f == nil {
		return nil
	}
	for _, name := range f.Unknown() {
		r.fail(column, "the formula cannot read %s: %s", clip(name, longestKey), unknownName(name))
	}
	for _, name := range f.Reads().Types {
		// Only a warning, as a shipped perk may name a type that the operator has removed.
		if r.monsterTypes.lacks(name) {
			r.warn(column, "it counts as 0, as neither monster_types nor any enemy has this type: %s", r.monsterTypes.unknown("monster type", name))
		}
	}
	return f
}

func (r *cursor) compile(column, source string) *formula.Formula {
	f, err := formula.Compile(source)
	if err != nil {
		r.fail(column, "the formula %s is refused: %v; try it out with `slovoboy formula`", quote(source), err)
	}
	return f
}

// unknownName describes a name that no formula can read, and suggests a known one.
func unknownName(name string) string {
	owner, bare, dotted := strings.Cut(name, ".")
	switch {
	case !dotted && slices.Contains(formula.FactNames(), "m."+name):
		return unknown("name", name, []string{"m." + name})
	case !dotted:
		return unknown("name", name, formula.Names())
	case owner == "a" || owner == "b":
		return unknown("name", bare, formula.Names())
	default:
		return unknown("name", name, formula.FactNames())
	}
}

// readsFacts reports whether a formula reads anything about a message or a fight.
func readsFacts(f *formula.Formula) bool {
	reading := f.Reads()
	for fact := range formula.FactCount {
		if reading.Has(fact) {
			return true
		}
	}
	return len(reading.Types) > 0
}
