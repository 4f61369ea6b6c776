package content

import "slovoboy/game/camp"

var buildingsSchema = newSchema("buildings", ".csv", "building_key",
	required(Text, "building_key", "name_ru"), optional(Text, "name_en", "description_ru", "description_en", "perk", "service", "service_value"),
	required(Text, "levels_ru"), optional(Text, "levels_en")).limited(12).readBy((*cursor).readBuilding)

var serviceNames = namesOf(camp.ServiceCount)[1:]

func (r *cursor) readBuilding() {
	b := camp.Building{Key: r.key(), Name: r.name(), Description: r.text("description_ru", longestLine)}
	before := r.errors
	b.Levels = r.textList("levels", camp.MostLevels, longestLine)
	if len(b.Levels) == 0 && r.errors == before {
		r.fail("levels_ru", "it is empty; write a line for each level, parted by |")
	}
	if key := r.word("perk"); key != "" {
		b.Perk, _ = r.perkID("perk", key, "the building's perk")
	}
	switch service := r.cell("service"); {
	case service != "":
		b.Service = camp.Service(1 + r.choice("service", "service", service, serviceNames))
		b.ServiceValue = r.strictFormula("service_value")
		if f := b.ServiceValue; f != nil && (f.Random() || readsFacts(f)) {
			r.fail("service_value", "it may read only the building's level; write it as 3 * level")
		}
	case r.cell("service_value") != "":
		r.warn("service_value", "it does nothing, as service is empty; empty it, or name a service")
	case r.cell("perk") == "" && r.errors == 0:
		r.warn("perk", "the building has neither a perk nor a service, so it does nothing; give it one")
	}
	r.content.Buildings = append(r.content.Buildings, b)
}
