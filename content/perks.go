package content

import (
	"regexp"
	"strings"

	"slovoboy/game/perk"
)

var perksSchema = newSchema("perks", ".csv", "perk_key",
	required(Text, "perk_key", "name_ru"), optional(Text, "name_en", "description_ru", "description_en"),
	required(Text, "effect"), optional(Text, "condition"), required(Text, "value"),
	optional(Text, "status"), optional(Whole, "status_turns", "everyone"), optional(Text, packColumn)).limited(2000)

// mostCommonPerks bounds the perks that are worked out for every hit of every hero.
const mostCommonPerks = 20

var (
	effectNames = namesOf(perk.EffectCount)
	placeholder = regexp.MustCompile(`\{[^{}]*\}`)
)

// perkRow is a perk that is in play.
type perkRow struct {
	row  *cursor
	perk perk.Perk
	// used is true if every hero has the perk, or another row names it.
	used bool
}

func (c *checker) readPerks() {
	c.perkRows = map[string]*perkRow{}
	owners, common := map[perk.ID]string{}, 0
	c.each(perksSchema, func(r *cursor) {
		p := r.perk()
		if owner, taken := owners[perk.IDOf(p.Key)]; taken && owner != p.Key {
			r.fail("perk_key", "heroes' records could not tell it from %s, as the two keys have one hash; rename the newer one", quote(owner))
		}
		owners[perk.IDOf(p.Key)] = p.Key
		if p.Everyone {
			if common++; common == mostCommonPerks+1 {
				r.fail("everyone", "more than %d perks are for everyone; empty this column in some", mostCommonPerks)
			}
			r.warnOfHeavyBlow("everyone", p.Key, p.Effect)
		}
		if r.readPerkStatus(&p) {
			c.content.Perks = append(c.content.Perks, p)
			c.perkRows[p.Key] = &perkRow{row: r, perk: p, used: p.Everyone}
		}
	})
}

// perk reads all of a row but its status.
func (r *cursor) perk() perk.Perk {
	p := perk.Perk{
		Key:         r.key(),
		Name:        r.name(),
		Description: r.text("description_ru", longestLine),
		Effect:      perk.Effect(max(0, r.choice("effect", "effect", r.cell("effect"), effectNames))),
		Everyone:    r.numberOr("everyone", 0, 0, 1) == 1,
		Pack:        r.pack(),
	}
	if r.cell("condition") != "" {
		p.Condition = r.strictFormula("condition")
	}
	before := r.errors
	if p.Value = r.strictFormula("value"); r.errors > before {
		return p
	}
	value, constant := p.Value.Constant()
	switch {
	case constant && value > perk.MostPercent:
		r.fail("value", "%d is out of bounds; write a whole percentage from 1 to %d", value, perk.MostPercent)
	case constant && value == 0:
		r.warn("value", "the perk does nothing; write a whole percentage above 0, such as 15, and let the effect give the sign")
	}
	r.checkPlaceholders("description_ru", constant)
	r.checkPlaceholders("description_en", constant)
	return p
}

func (r *cursor) checkPlaceholders(column string, constantValue bool) {
	for _, found := range placeholder.FindAllString(r.cell(column), longestList) {
		if found != perk.Placeholder {
			r.warn(column, "%s is shown as it is; only %s is filled in", quote(found), perk.Placeholder)
		} else if !constantValue {
			r.fail(column, "%s needs a value that is a plain number, and %s is not; describe the value in words",
				perk.Placeholder, quote(r.cell("value")))
			return
		}
	}
}

func (r *cursor) perkStatus() (status string, turns int) {
	return r.word("status"), int(r.numberOr("status_turns", 1, 1, mostTurns))
}

// readPerkStatus reports whether the perk can be played, which it cannot if its status is absent.
func (r *cursor) readPerkStatus(p *perk.Perk) bool {
	status, turns := r.perkStatus()
	switch {
	case !p.Effect.PutsStatus():
		if r.errors == 0 && status+r.cell("status_turns") != "" {
			r.warn("status", "status and status_turns do nothing with the effect %v; empty them, or write %v or %v",
				p.Effect, perk.FoeStatus, perk.HeroStatus)
		}
		return true
	case status == "":
		r.fail("status", "it is empty, and the effect %v needs one; write the Id of a status", p.Effect)
		return true
	default:
		p.Status, p.StatusTurns = status, turns
		return r.refers("status", statusesSchema, status, "the perk")
	}
}

// perkID resolves the key of a perk that a row gives to heroes. If no such perk
// is in play, it warns that what is named by leftOut is left out.
func (r *cursor) perkID(column, key, leftOut string) (perk.ID, bool) {
	id, ok := r.monsterPerkID(column, key, leftOut)
	if ok {
		r.warnOfHeavyBlow(column, key, r.perkRows[key].perk.Effect)
	}
	return id, ok
}

// monsterPerkID is [cursor.perkID] for a perk that a row gives to a monster.
func (r *cursor) monsterPerkID(column, key, leftOut string) (perk.ID, bool) {
	if key == "" {
		r.fail(column, "it is empty; write the perk_key of a perk")
		return 0, false
	}
	found := r.perkRows[key]
	if found == nil {
		// A perk that has a row and is not in play has a problem of its own.
		r.refers(column, perksSchema, key, leftOut)
		return 0, false
	}
	found.used = true
	return perk.IDOf(key), true
}

func (r *cursor) warnOfHeavyBlow(column, key string, effect perk.Effect) {
	if effect == perk.HeavyBlow {
		r.warn(column, "%s has the effect %v, so bosses' blows will be heavier for whoever has it; that effect is meant for quirks", quote(key), effect)
	}
}

// warnOfUnusedPerks gives one warning for all the perks that nobody can have.
func (c *checker) warnOfUnusedPerks() {
	if len(c.failures) > 0 {
		return // A row that could not be read may name any of them.
	}
	var unused []string
	for _, p := range c.content.Perks {
		if !c.perkRows[p.Key].used {
			unused = append(unused, p.Key)
		}
	}
	if len(unused) == 0 {
		return
	}
	others := ""
	if len(unused) > 1 {
		others = "; the same goes for " + strings.Join(unused[1:], ", ")
	}
	c.perkRows[unused[0]].row.warn("perk_key", "no row names the perk, so it does nothing; name it in another table, "+
		"set everyone to 1, or remove it%s", others)
}
