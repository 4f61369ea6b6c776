package content

import (
	"slices"
	"strconv"

	"slovoboy/game"
	"slovoboy/game/perk"
)

var callingsSchema = newSchema("callings", ".csv", "calling",
	required(Text, "calling", "name_ru"), optional(Text, "name_en", "description_ru", "description_en"),
	required(Text, "perk"), optional(Text, "talents_10", "talents_25", "talents_40")).readBy((*cursor).readCalling)

// mostTalents is the most choices at one level.
const mostTalents = 3

func (r *cursor) readCalling() {
	calling := game.Calling{Name: r.name(), Description: r.text("description_ru", longestLine)}
	if kind := r.choice("calling", "kind of message", r.key(), kindNames); kind >= 0 {
		calling.Kind = game.Kind(kind)
		isSameKind := func(other game.Calling) bool { return other.Kind == calling.Kind }
		if r.errors == 0 && slices.ContainsFunc(r.content.Callings, isSameKind) {
			r.fail("calling", "another row is for %s too; remove one of the two", kindNames[kind])
		}
	}
	var playable bool
	calling.Perk, playable = r.perkID("perk", r.word("perk"), "the calling")
	calling.Talents = r.talents()
	if playable {
		r.content.Callings = append(r.content.Callings, calling)
	}
}

// talents reads the choices at each level. One whose perk is absent is left out.
func (r *cursor) talents() (talents [game.TalentCount][]perk.ID) {
	named := []string{r.cell("perk")}
	for step := range talents {
		column := "talents_" + strconv.Itoa(game.TalentLevel(step))
		for _, key := range r.keyList(column, mostTalents) {
			if slices.Contains(named, key) {
				r.fail(column, "the calling names %s twice; remove one", quote(key))
			} else if id, ok := r.perkID(column, key, "the talent"); ok {
				talents[step] = append(talents[step], id)
			}
			named = append(named, key)
		}
	}
	return talents
}
