package art

import (
	"path"
	"slices"
)

// placements put an item's icon on the hero, by slot. Weapons are drawn with
// the grip at the lower left, which meets the hand.
var placements = map[string]string{
	"costume":   "translate(19 43) scale(.54)",
	"amulet":    "translate(34 47) scale(.24)",
	"weapon_1h": "translate(42 47) rotate(-28) scale(.52)",
	"weapon_2h": "translate(33 41) rotate(-30) scale(.66)",
	"offhand":   "translate(1 54) scale(.38)",
	"ring":      "translate(66 69) scale(.14)",
}

// Hero returns a square picture of a hero wearing the gear, which has at most
// one item for a slot. The calling is "text", "link", "sticker", "photo" or
// "audio", and chooses the headgear; any other leaves the head bare.
func Hero(calling string, gear []Item) Picture {
	return sticker(group(
		drawing("hero/body"),
		worn(gear, "costume"),
		worn(gear, "amulet"),
		drawing("hero/head"),
		drawing("callings/"+calling),
		worn(gear, "weapon_1h", "weapon_2h"),
		drawing("hero/hands"),
		worn(gear, "offhand"),
		worn(gear, "ring"),
	))
}

// worn returns the item in one of the slots as it looks on the hero. An item
// that does not suit its slot's placement, such as a bow, has a drawing for that.
func worn(gear []Item, slots ...string) element {
	i := slices.IndexFunc(gear, func(item Item) bool { return slices.Contains(slots, item.Slot) })
	if i < 0 {
		return group()
	}
	item := gear[i]
	figure := item.figure().with("transform", placements[item.Slot])
	if own := firstDrawn("worn/" + path.Base(item.drawingName())); own != "" {
		figure = drawing(own).tinted(item.material())
	}
	// Scaled down, the usual outline would be thinner than the hero's.
	return figure.with("stroke-width", "3.4")
}
