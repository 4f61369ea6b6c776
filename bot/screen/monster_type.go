package screen

import (
	"cmp"
	"html"

	"slovoboy/game"
	"slovoboy/locales"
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

// TypeIcon returns the emoji of a type of monster, as HTML.
func (v View) TypeIcon(key string) string {
	if row := v.typeRow(key); row != nil && row.Icon != "" {
		return html.EscapeString(row.Icon)
	}
	return cmp.Or(usualTypeIcons[key], "👾")
}

// TypeName returns the name of a type of monster, as HTML.
func (v View) TypeName(key string) string {
	if row := v.typeRow(key); row != nil {
		return v.escaped(row.Name)
	}
	return v.typeWithoutRow("type.", key)
}

// Against returns the line of a suffix against a type, as HTML: «+5 к урону по нежити».
func (v View) Against(key string, damage float64) string {
	by := locales.Signed("By", damage, 1)
	if row := v.typeRow(key); row != nil {
		return v.Say("item.against", by, v.content("Against", row.Against))
	}
	return v.typeWithoutRow("slayer.", key, by)
}

// typeWithoutRow words one of the three shipped types, and shows any other by its key.
func (v View) typeWithoutRow(prefix, key string, args ...locales.Arg) string {
	if text, known := v.Lookup(prefix+key, args...); known && key != "other" {
		return text
	}
	return v.Say(prefix+"other", append(args, locales.Text("Type", key))...)
}
