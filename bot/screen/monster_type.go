package screen

import (
	"cmp"

	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Using returns the view with the content's own names for types of monsters.
// Without it, only the three shipped types have names.
func (v View) Using(c *game.Catalogue) View {
	v.catalogue = c
	return v
}

func (v View) typeRow(key string) *game.MonsterType {
	if v.catalogue == nil {
		return nil
	}
	return v.catalogue.MonsterType(key)
}

var usualTypeIcons = map[string]string{"undead": "💀", "beast": "🐾", "demon": "👹"}

// typeIcon returns the emoji of a type of monster.
func (v View) typeIcon(key string) string {
	if row := v.typeRow(key); row != nil && row.Icon != "" {
		return row.Icon
	}
	return cmp.Or(usualTypeIcons[key], "👾")
}

// typeName returns the name of a type of monster, and nothing for no type.
func (v View) typeName(key string) rich.Text {
	if row := v.typeRow(key); row != nil {
		return v.text(row.Name)
	}
	return when(key != "", v.typeWithoutRow("type.", key))
}

// typeWithIcon is «💀 нежить», and nothing for no type.
func (v View) typeWithIcon(key string) rich.Text { return marked(v.typeIcon(key), v.typeName(key)) }

// against returns the line of a suffix against a type: «+5 к урону по нежити».
func (v View) against(key string, by locales.Arg) rich.Text {
	if row := v.typeRow(key); row != nil {
		return v.Say("item.against", by, v.content("Against", row.Against))
	}
	return v.typeWithoutRow("slayer.", key, by)
}

// typeWithoutRow words one of the three shipped types, and shows any other by its key.
func (v View) typeWithoutRow(prefix, key string, args ...locales.Arg) rich.Text {
	if text, known := v.Lookup(prefix+key, args...); known && key != "other" {
		return text
	}
	return v.Say(prefix+"other", append(args, locales.Text("Type", key))...)
}
