package art

import "strings"

// materials are the colours of the ten tiers: wood, copper, iron, steel, jade,
// sapphire, amethyst, ruby, gold and starlight.
var materials = [...]string{
	"#c39a6b", "#e58a55", "#8f98ad", "#d3e0ee", "#5fcf8f",
	"#5b9df5", "#b083f0", "#f4607a", "#ffcc45", "#8ff5ec",
}

// Item names an item by its rows in the content tables.
type Item struct {
	Unique     string // the unique's key, or empty
	Base       string // base_key, such as "sword-3"
	Tier       int    // from 1; higher than 10 looks like 10
	WeaponType string // weapon_type, or empty
	Slot       string // slot_type, such as "weapon_1h"
}

// noun returns the base's key without its tier: "sword" for "sword-3".
func (i Item) noun() string { return strings.TrimSuffix(strings.TrimRight(i.Base, "0123456789"), "-") }

func (i Item) tier() int { return min(max(i.Tier, 1), len(materials)) }

func (i Item) material() string { return materials[i.tier()-1] }

func (i Item) drawingName() string {
	return firstDrawn("uniques/"+i.Unique, "items/"+i.noun(), "weapons/"+i.WeaponType, "slots/"+i.Slot, "fallbacks/item")
}

func (i Item) figure() element { return drawing(i.drawingName()).tinted(i.material()) }

// Icon returns a square picture of the item with no background. An item
// without its own drawing gets its base's, its weapon type's or its slot's.
// The tier sets the material and adds a sparkle at 4, 7 and 10, so that colour
// is not the only sign of it. A unique has rays behind it instead.
func Icon(item Item) Picture {
	if item.Unique != "" {
		return sticker(group(drawing("ornaments/rays"), item.figure()))
	}
	icon := group(item.figure())
	sparkles := drawing("ornaments/sparkles").children
	icon.children = append(icon.children, sparkles[:min((item.tier()-1)/3, len(sparkles))]...)
	return sticker(icon)
}
