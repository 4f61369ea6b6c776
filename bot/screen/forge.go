package screen

import (
	"cmp"
	"slices"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// The Detail of a [chat.Reforge] button holds, from its lowest bits up, the affix's
// place, a hash of its new sort, and the price shown.
const (
	placeBits, sortBits = 2, 24
	// reforgingsShown bounds the keyboard under content with very many affixes.
	reforgingsShown = 16
)

func reforgingCode(offer game.Reforging) int64 {
	sort := KeyCode(offer.Bonus.String()) & (1<<sortBits - 1)
	return (int64(offer.Cost)<<sortBits|sort)<<placeBits | int64(offer.Affix)
}

// ReforgingOf returns the offer that a button's Detail names, at the price that it showed.
func ReforgingOf(o *game.Owner, item game.ItemID, detail int64) (game.Reforging, bool) {
	if it := o.Inventory.Item(item); it != nil {
		for _, offer := range o.Reforgings(it, int(detail&(1<<placeBits-1))) {
			if offer.Cost = game.Gold(detail >> (sortBits + placeBits)); reforgingCode(offer) == detail {
				return offer, true
			}
		}
	}
	return game.Reforging{}, false
}

// Forge asks which of an item's affixes to reforge or, given the place of one, into what.
func (v View) Forge(o *game.Owner, it *game.Item, affix int) chat.Post {
	var p page
	v = v.Using(o.Catalogue)
	back := chat.ButtonData{Verb: chat.ShowItem, OnlyFor: chat.UserID(o.Hero.User), Object: int64(it.ID)}
	p.add(v.titleWithGold("forge.title", o), "<b>"+v.item(it)+"</b>")
	p.gap()
	if affix < 0 || affix >= len(it.Affixes) {
		p.add(v.Say("forge.which", locales.Number("Gold", o.ReforgeCost(it))))
		for i, rolled := range it.Affixes {
			press := chat.ButtonData{Verb: chat.ShowForge, OnlyFor: back.OnlyFor, Object: back.Object, Detail: int64(i) + 1}
			p.rows(1, button(locales.Visible(v.bonus(rolled.Bonus, float64(rolled.Value))), press))
		}
	} else {
		old := it.Affixes[affix]
		p.add(v.Say("forge.into", locales.Markup("Affix", v.bonus(old.Bonus, float64(old.Value))), locales.Number("Gold", o.ReforgeCost(it))))
		p.gap()
		var buttons []chat.Button
		for i, offer := range v.reforgings(o, it, affix) {
			number := strconv.Itoa(i + 1)
			p.add(number + ". " + dotted(offer.Range, offer.Change, offer.Hunt))
			buttons = append(buttons, inventoryButton("🔥 "+number, o, chat.ButtonData{Verb: chat.Reforge, Object: back.Object, Detail: reforgingCode(offer.Reforging)}))
		}
		p.rows(4, buttons...)
		back.Verb = chat.ShowForge
	}
	p.rows(1, button(v.Plain("settings.back"), back))
	return p.post()
}

// WordedReforging is an offer to reforge, with its range, what a middling roll would
// change, and what it would add against the coming boss, if anything.
type WordedReforging struct {
	game.Reforging
	Range, Change, Hunt string

	gain float64
}

// reforgings words what an affix can become, the best for the hero first.
func (v View) reforgings(o *game.Owner, it *game.Item, affix int) (worded []WordedReforging) {
	compare := o.Comparer()
	for _, offer := range o.Reforgings(it, affix) {
		changed := o.Reforged(it, offer)
		change := compare(changed)
		hunt, bossGain := v.bossGain(o, changed)
		high := v.Say("forge.up_to", locales.Number("Max", offer.Max))
		gain := change.Gain()
		if hunt != "" {
			gain = max(gain, bossGain)
		}
		worded = append(worded, WordedReforging{
			Reforging: offer, Range: v.bonus(offer.Bonus, float64(offer.Min)) + when(offer.Max > offer.Min, " "+high),
			Change: v.change(change), Hunt: hunt, gain: gain,
		})
	}
	slices.SortStableFunc(worded, func(a, b WordedReforging) int { return cmp.Compare(b.gain, a.gain) })
	return worded[:min(len(worded), reforgingsShown)]
}

// bossGain says what owning an item would add against the coming boss, if anything.
func (v View) bossGain(o *game.Owner, it *game.Item) (string, float64) {
	boss := o.ComingBoss()
	if boss == nil {
		return "", 0
	}
	gain := o.BossComparer(boss.MonsterType)(it)
	return when(gain >= 0.5, v.Say("item.against_boss", locales.Signed("By", gain, 0))), gain
}

// Reforged is the toast for a reforging.
func (v View) Reforged(rolled game.RolledAffix) string {
	return v.Plain("done.reforged", locales.Markup("Affix", v.bonus(rolled.Bonus, float64(rolled.Value))))
}
