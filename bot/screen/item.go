package screen

import (
	"cmp"
	"html"
	"math"

	"slovoboy/game"
	"slovoboy/locales"
)

var (
	rarityIcons = [game.RarityCount]string{"⚪", "🟢", "🔵", "🟣", "🟠"}
	slotIcons   = [game.SlotCount]string{"🗡", "🛡", "💍", "📿", "👘"}
)

func (v View) itemName(name game.ItemName, rarity game.Rarity) string {
	return rarityIcons[rarity] + " " + html.EscapeString(v.ItemName(name))
}

// item is an item's name with its rarity and sharpening.
func (v View) item(it *game.Item) string {
	sharpened := v.Say("item.sharpened", locales.Number("Steps", it.Sharpened))
	name := v.itemName(it.Name, it.Rarity())
	if it.Unique != "" {
		name = v.uniqueName(it.Name)
	}
	return name + when(it.Sharpened > 0, " "+sharpened)
}

func (v View) uniqueName(name game.ItemName) string {
	return "🌟 " + html.EscapeString(v.ItemName(name))
}

func (v View) lore(unique *game.Unique) string {
	return when(!unique.Lore.Empty(), "<i>"+v.escaped(unique.Lore)+"</i>")
}

// uniqueLines are the lore and the perk of a unique item, and nothing for another.
func (v View) uniqueLines(c *game.Catalogue, it *game.Item) []string {
	unique := cmp.Or(c.Unique(it.Unique), new(game.Unique)) // The item outlives its row.
	return present([]string{v.lore(unique), v.perkLine(c.Perk(it.Perk))})
}

// Item names an item in a toast or a notice.
func (v View) Item(it *game.Item) locales.Arg {
	return locales.Text("Item", locales.Clip(v.ItemName(it.Name), toastName))
}

// properties lists an item's own numbers, then its affixes.
func (v View) properties(it *game.Item) []string {
	var list []string
	switch it.Slot {
	case game.Weapon:
		scale := it.Quality * it.Speed
		list = append(list, v.Say("weapon."+it.Style.String(),
			locales.Decimal("Min", float64(it.DamageMin)*scale, 0), locales.Decimal("Max", float64(it.DamageMax)*scale, 0)),
			when(it.TwoHanded, v.Say("item.two_handed")))
	case game.Offhand:
		list = append(list, v.Say("item.shield", locales.Decimal("Shield", it.Shield(), 0)))
	}
	var gear game.Gear // A Gear adds up a stat that both the base and an affix give.
	gear.Add(it)
	for stat, value := range gear.Stats {
		list = append(list, when(value != 0, v.bonus(game.Bonus{Stat: game.Stat(stat)}, value)))
	}
	list = append(list, when(it.CritPercent > 0, v.Say("item.crit", locales.Signed("By", it.CritPercent, 1))))
	for _, affix := range it.Affixes {
		list = append(list, when(affix.Bonus.Family != game.StatBonus, v.bonus(affix.Bonus, float64(affix.Value))))
	}
	return present(list)
}

func (v View) bonus(bonus game.Bonus, value float64) string {
	by := locales.Signed("By", value, 1)
	switch bonus.Family {
	case game.MediaBonus:
		return v.Say("media."+bonus.Kind.String(), by)
	case game.SlayerBonus:
		return v.Against(bonus.MonsterType, value)
	default:
		return v.Say("bonus."+bonus.Stat.String(), by)
	}
}

// change says what an item would do for the hero: «📈 +7% урона».
func (v View) change(change game.Change) string {
	part := func(key string, percent float64) string {
		decimals := 0
		if math.Abs(percent) < 3 {
			decimals = 1
		}
		return when(math.Abs(percent) >= 0.05, v.Say(key, locales.Signed("By", percent, decimals)))
	}
	parts := listed([]string{
		part("change.damage", change.Damage), part("change.survival", change.Survival), part("change.discount", change.Discount),
	})
	if parts == "" {
		return v.Say("change.none")
	}
	return trend(change) + " " + parts
}

func trend(change game.Change) string {
	switch {
	case change.Better():
		return "📈"
	case change.Gain() < 0:
		return "📉"
	case change.Discount > 0:
		return "🏷"
	default:
		return "➖"
	}
}
