package content

import "slovoboy/game"

// A hero may come to hold every unique, so the limit also bounds their record.
// No prefix joins a unique's name, so its gender is stored but not read.
var uniquesSchema = newSchema("uniques", ".csv", "unique_key",
	required(Text, "unique_key", "name_ru"), optional(Text, "gender", "name_en"), required(Text, "slot_type"),
	optional(Text, "attack_type"), required(Text, "perk"), optional(Whole, "min_level"), required(Decimal, "weight"),
	optional(Text, "lore_ru", "lore_en", packColumn)).limited(200).readBy((*cursor).readUnique)

func (r *cursor) readUnique() {
	unique := game.Unique{
		Key:      r.key(),
		Name:     r.name(),
		Lore:     r.text("lore_ru", longestLine),
		MinLevel: int(r.numberOr("min_level", 1, 1, game.MaxLevel)),
		Weight:   r.number("weight", 0, 1e6),
		Pack:     r.pack(),
	}
	unique.Slot, unique.TwoHanded, _ = r.slot()
	unique.Style = r.style()
	if r.errors == 0 && unique.Slot != game.Weapon && r.cell("attack_type") != "" {
		r.warn("attack_type", "only weapons have one; empty it")
	}
	var playable bool
	if unique.Perk, playable = r.perkID("perk", r.word("perk"), "the unique"); playable {
		r.content.Uniques = append(r.content.Uniques, unique)
	}
}
