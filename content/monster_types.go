package content

import (
	"strings"

	"slovoboy/game"
)

var monsterTypesSchema = newSchema("monster_types", ".csv", "monster_type",
	required(Text, "monster_type", "name_ru"), optional(Text, "name_en"),
	required(Text, "against_ru"), optional(Text, "against_en", "icon")).limited(200)

// longestIcon is in characters. One emoji may be joined from several.
const longestIcon = 12

// usualMonsterTypes are known even in content that has no rows for them.
var usualMonsterTypes = []string{"undead", "beast", "demon"}

func (c *checker) readMonsterTypes() {
	for _, name := range usualMonsterTypes {
		c.monsterTypes.add(name, 0)
	}
	c.monsterTypes.partial = !c.each(monsterTypesSchema, func(r *cursor) {
		if r.key() != strings.ToLower(r.key()) {
			r.fail("monster_type", "it has capital letters; write it as %s", strings.ToLower(r.key()))
		}
		if r.cell("against_ru") == "" {
			r.fail("against_ru", "it is empty; write how a suffix's line ends, as in «по нежити»")
		}
		c.monsterTypes.add(strings.ToLower(r.key()), 0)
		c.content.MonsterTypes = append(c.content.MonsterTypes, r.monsterType())
	})
}

func (r *cursor) monsterType() game.MonsterType {
	return game.MonsterType{
		Key:     r.key(),
		Name:    r.name(),
		Against: r.text("against_ru", longestName),
		Icon:    r.prose("icon", r.cell("icon"), longestIcon),
	}
}

// noteMonsterType makes an enemy's type known, and warns if it has no row.
func (r *cursor) noteMonsterType(name string) {
	if name == "" || r.monsterTypes.holds(name) {
		return
	}
	switch near := nearest(name, r.monsterTypes.names[:min(len(r.monsterTypes.names), monsterTypesSchema.mostRows)]); {
	case r.errors > 0 || r.monsterTypes.partial:
	case near != "":
		r.warn("monster_type", "%s makes a new type, which suffixes against %s pass by; correct it if it is a slip", quote(name), near)
	default:
		r.warn("monster_type", "players will see the key %s, as the type has no name; add a row for it to monster_types", quote(name))
	}
	r.monsterTypes.add(name, 0)
}
