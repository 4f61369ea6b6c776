package screen

import (
	"math"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// toastName is the longest item name in a toast, so that the rest of its
// sentence fits Telegram's 200 characters.
const toastName = 60

var (
	rarityIcons = [game.RarityCount]string{"⚪", "🟢", "🔵", "🟣", "🟠"}
	slotIcons   = [game.SlotCount]string{"🗡", "🛡", "💍", "📿", "👘"}
)

func (v View) itemName(name game.ItemName, rarity game.Rarity, unique bool) rich.Text {
	if unique {
		return rich.Plain("🌟 " + v.ItemName(name))
	}
	return rich.Plain(rarityIcons[rarity] + " " + v.ItemName(name))
}

// item is an item's name with its rarity and sharpening.
func (v View) item(it *game.Item) rich.Text {
	return spaced(v.itemName(it.Name, it.Rarity(), it.Unique != ""), v.sharpening(it))
}

func (v View) sharpening(it *game.Item) rich.Text {
	return when(it.Sharpened > 0, v.Say("item.sharpened", locales.Number("Steps", it.Sharpened)))
}

// Item names an item in a toast or a notice.
func (v View) Item(it *game.Item) locales.Arg {
	return locales.Text("Item", locales.Clip(v.ItemName(it.Name), toastName))
}

// itemRow is an item as one line in the chat. The Mini App has its picture and its name, with more below.
func (v View) itemRow(o *game.Owner, it *game.Item, line rich.Text, below ...rich.Text) Row {
	if !v.app {
		return Row{Lines: lines(line)}
	}
	name := spaced(rich.Plain(v.ItemName(it.Name)), v.sharpening(it)).As(rich.Bold)
	row := Row{Picture: picture.Item(o.Catalogue, it), Rarity: it.Rarity().String(), Lines: append(lines(name), lines(below...)...)}
	if it.Unique != "" {
		row.Rarity = "unique"
	}
	return row
}

// itemLink is an itemRow that opens the item.
func (v View) itemLink(o *game.Owner, it *game.Item, line rich.Text, below ...rich.Text) Row {
	row := v.itemRow(o, it, line, below...)
	row.Tap = new(link("", chat.ShowItem, o.Hero.User, int64(it.ID)))
	return row
}

func (v View) slotName(slot game.Slot) rich.Text { return v.Say("slot." + slot.String()) }

func (v View) slotTitle(slot game.Slot) rich.Text { return marked(slotIcons[slot], v.slotName(slot)) }

// slotRow shows what is worn in a slot. The chat leaves out an empty one.
func (v View) slotRow(o *game.Owner, slot game.Slot) Row {
	if it := o.Inventory.Worn[slot]; it != nil {
		return v.itemLink(o, it, marked(slotIcons[slot], v.item(it)), v.brief(o, it))
	}
	vacant := v.Say("app.empty_slot", locales.Rich("Slot", v.slotName(slot)))
	return when(v.app, Row{Rarity: "none", Lines: lines(vacant.As(rich.Faint))})
}

// about gives an item's slot, rarity and power.
func (v View) about(it *game.Item) rich.Text {
	rarity := "rarity." + it.Rarity().String()
	if it.Unique != "" {
		rarity = "app.unique"
	}
	return dotted(v.slotName(it.Slot), v.Say(rarity), v.Say("item.level", locales.Number("Level", it.TotalLevel())))
}

// brief is all that an item does, in one line.
func (v View) brief(o *game.Owner, it *game.Item) rich.Text {
	return listed(append(v.properties(it), v.perkLine(o.Catalogue.Perk(it.Perk)))...)
}

// properties lists an item's own numbers, then its affixes.
func (v View) properties(it *game.Item) []rich.Text {
	var list []rich.Text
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
		list = append(list, when(value != 0, v.bonus(game.Bonus{Stat: game.Stat(stat)}, wholeStat(value))))
	}
	list = append(list, when(it.CritPercent > 0, v.Say("item.crit", locales.Signed("By", it.CritPercent, 1))))
	for _, affix := range it.Affixes {
		list = append(list, when(affix.Bonus.Family != game.StatBonus, v.affix(affix)))
	}
	return lines(list...)
}

// wholeStat rounds a stat that rarity or sharpening has scaled. The least still shows as 1.
func wholeStat(value float64) float64 {
	return math.Copysign(max(1, math.Round(math.Abs(value))), value)
}

func (v View) affix(rolled game.RolledAffix) rich.Text {
	return v.bonus(rolled.Bonus, float64(rolled.Value))
}

func (v View) bonus(bonus game.Bonus, value float64) rich.Text {
	by := locales.Signed("By", value, 0)
	switch bonus.Family {
	case game.MediaBonus:
		return v.Say("media."+bonus.Kind.String(), by)
	case game.SlayerBonus:
		return v.against(bonus.MonsterType, by)
	default:
		return v.Say("bonus."+bonus.Stat.String(), by)
	}
}

// change says what an item would do for the hero: «📈 +7% урона».
func (v View) change(change game.Change) rich.Text {
	part := func(key string, percent float64) rich.Text {
		return when(math.Abs(percent) >= 0.05, v.Say(key, locales.Signed("By", percent, when(math.Abs(percent) < 3, 1))))
	}
	parts := listed(part("change.damage", change.Damage), part("change.survival", change.Survival), part("change.discount", change.Discount))
	switch text := marked(trend(change), parts); {
	case text == nil:
		return v.Say("change.none")
	case change.Better():
		return text.As(rich.Good)
	case change.Gain() < 0:
		return text.As(rich.Bad)
	default:
		return text
	}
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
