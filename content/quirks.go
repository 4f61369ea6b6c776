package content

import (
	"slices"

	"slovoboy/game"
)

var quirksSchema = newSchema("quirks", ".csv", "quirk_key",
	required(Text, "quirk_key", "name_ru"), optional(Text, "name_en", "description_ru", "description_en"),
	required(Text, "rank", "perks"), required(Decimal, "weight"), optional(Text, packColumn)).limited(500).readBy((*cursor).readQuirk)

// quirkRanks are the ranks of monsters that have quirks.
var quirkRanks = []string{game.Boss.String(), game.Elite.String()}

func (r *cursor) readQuirk() {
	quirk := game.Quirk{
		Key:         r.key(),
		Name:        r.name(),
		Description: r.text("description_ru", longestLine),
		Weight:      r.number("weight", 0, 1e6),
		Pack:        r.pack(),
	}
	quirk.Rank, _ = game.ParseRank(quirkRanks[max(0, r.choice("rank", "rank", r.cell("rank"), quirkRanks))])
	before := r.errors
	keys := r.keyList("perks", longestList)
	if len(keys) == 0 && r.errors == before {
		r.fail("perks", "it is empty; list the quirk's perks, separated by |")
	}
	for i, key := range keys {
		if slices.Contains(keys[:i], key) {
			r.fail("perks", "the quirk names %s twice; remove one", quote(key))
		} else if id, ok := r.monsterPerkID("perks", key, "the quirk"); ok {
			quirk.Perks = append(quirk.Perks, id)
		}
	}
	// With only some of its perks, a quirk would not do what its description says.
	if len(quirk.Perks) == len(keys) {
		r.content.Quirks = append(r.content.Quirks, quirk)
	}
}
