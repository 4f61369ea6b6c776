package content

import (
	"slices"

	"slovoboy/game"
	"slovoboy/game/formula"
	"slovoboy/game/perk"
)

var quirksSchema = newSchema("quirks", ".csv", "quirk_key",
	required(Text, "quirk_key", "name_ru"), optional(Text, "name_en", "description_ru", "description_en", "rank"),
	required(Text, "perks"), optional(Decimal, "weight"), optional(Text, packColumn)).limited(500)

// quirkRanks are the words of the column rank, from when elites had quirks too.
var quirkRanks = []string{game.Boss.String(), game.Elite.String()}

func (r *cursor) readQuirk() {
	quirk := game.Quirk{
		Key:         r.key(),
		Name:        r.name(),
		Description: r.text("description_ru", longestLine),
		Weight:      r.numberOr("weight", 0, 0, 1e6),
		Pack:        r.pack(),
	}
	if rank := r.cell("rank"); rank != "" && r.choice("rank", "rank", rank, quirkRanks) > 0 {
		quirk.Weight = 0 // It was written for an elite, so a boss has it only by name.
	}
	before := r.errors
	keys := r.keyList("perks", longestList)
	if len(keys) == 0 && r.errors == before {
		r.fail("perks", "it is empty; list the quirk's perks, separated by |")
	}
	var harmful []*perk.Perk
	for i, key := range keys {
		if slices.Contains(keys[:i], key) {
			r.fail("perks", "the quirk names %s twice; remove one", quote(key))
		} else if id, ok := r.monsterPerkID("perks", key, "the quirk"); ok {
			quirk.Perks = append(quirk.Perks, id)
			if row := r.perkRows[key]; row.row.errors == 0 {
				quirk.NeedsWeakness = quirk.NeedsWeakness || row.perk.Reads().Has(formula.IsWeakness)
				if r.harms(&row.perk) {
					harmful = append(harmful, &row.perk)
				}
			}
		}
	}
	if !perk.Avoidable(harmful) {
		r.refuse([]*Schema{quirksSchema, perksSchema}, "perks", "the quirk cannot be answered: at some point of a fight it hurts "+
			"whatever people write; give its perks a condition that a message can escape, such as m.reply == 0")
		return
	}
	// With only some of its perks, a quirk would not do what its description says.
	if len(quirk.Perks) == len(keys) {
		r.content.Quirks = append(r.content.Quirks, quirk)
	}
}

// harms reports whether a perk works against the heroes. A heavy blow is left out, as a parry answers it.
func (c *checker) harms(p *perk.Perk) bool {
	if !p.Effect.PutsStatus() {
		return p.Effect == perk.DamageLess || p.Effect == perk.TakenMore || p.Effect == perk.ResolveLess
	}
	i := slices.IndexFunc(c.content.Statuses, func(s game.Status) bool { return s.ID == p.Status })
	return i >= 0 && c.content.Statuses[i].Harms() == (p.Effect == perk.HeroStatus)
}

// refuse fails a quirk if one of the tables at fault comes from a file. In stored tables it
// is only left out, since what an earlier release played must stay playable.
func (r *cursor) refuse(atFault []*Schema, column, problem string) {
	if slices.ContainsFunc(atFault, func(schema *Schema) bool { return r.tables.Get(schema).fromFile }) {
		r.fail(column, "%s", problem)
	} else {
		r.warn(column, "%s. Until then it is left out", problem)
	}
}
