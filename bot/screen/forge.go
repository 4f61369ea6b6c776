package screen

import (
	"cmp"
	"slices"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// reforgingCode holds, from its lowest bits up, an affix's place, a hash of its new
// sort, and the price shown.
type reforgingCode int64

const (
	placeBits, sortBits = 2, 24
	// reforgingsShown bounds the keyboard under content with very many affixes.
	reforgingsShown = 16
)

func codeOfReforging(offer game.Reforging) reforgingCode {
	sort := int64(codeOf(offer.Bonus.String())) & (1<<sortBits - 1)
	return reforgingCode((int64(offer.Cost)<<sortBits|sort)<<placeBits | int64(offer.Affix))
}

// find returns the offer that the code names, at the price that it showed.
func (code reforgingCode) find(o *game.Owner, item game.ItemID) (game.Reforging, bool) {
	if it := o.Inventory.Item(item); it != nil {
		for _, offer := range o.Reforgings(it, int(code&(1<<placeBits-1))) {
			if offer.Cost = game.Gold(code >> (sortBits + placeBits)); codeOfReforging(offer) == code {
				return offer, true
			}
		}
	}
	return game.Reforging{}, false
}

// forge offers to reforge an item: in the chat on a screen of its own, and in the Mini App in place.
func (p *Page) forge(o *game.Owner, it *game.Item, ref itemRef) {
	v := p.view
	if !v.app {
		p.buttons(1, link(v.Plain("item.reforge"), chat.ShowForge, o.Hero.User, int64(ref)))
		return
	}
	p.section("app.reforging")
	p.addAs("note", v.Say("app.reforge_hint"))
	for place, rolled := range it.Affixes {
		p.card("affix").Folds = true
		p.add(v.affix(rolled).As(rich.Bold))
		p.reforgings(o, it, ref, place)
	}
}

// Forge asks which of an item's affixes to reforge or, given the place of one, into what.
func (v View) Forge(o *game.Owner, it *game.Item, ref itemRef, affix int) *Page {
	p, cost := v.Using(o.Catalogue).page(), locales.Number("Gold", o.ReforgeCost(it))
	v = p.view
	back := link(v.Plain("settings.back"), chat.ShowItem, o.Hero.User, int64(ref))
	p.titleWithGold("forge.title", o)
	p.add(v.item(it).As(rich.Bold))
	p.gap()
	if affix < 0 || affix >= len(it.Affixes) {
		p.add(v.Say("forge.which", cost))
		for i, rolled := range it.Affixes {
			press := chat.ButtonData{Verb: chat.ShowForge, OnlyFor: back.press.OnlyFor, Object: int64(ref), Detail: int64(i) + 1}
			p.buttons(1, button(v.affix(rolled).String(), press))
		}
	} else {
		p.add(v.Say("forge.into", locales.Rich("Affix", v.affix(it.Affixes[affix])), cost))
		p.gap()
		p.reforgings(o, it, ref, affix)
		back.press.Verb = chat.ShowForge
	}
	p.buttons(1, back)
	return p
}

// reforgings offers what an affix can become, the best for the hero first: its range, what
// a middling roll would change, and what that would add against the coming boss.
func (p *Page) reforgings(o *game.Owner, it *game.Item, ref itemRef, affix int) {
	type valued struct {
		game.Reforging
		change, againstBoss rich.Text
		gain                float64
	}
	var offers []valued
	v, compare := p.view, o.Comparer()
	for _, offer := range o.Reforgings(it, affix) {
		changed := o.Reforged(it, offer)
		change := compare(changed)
		againstBoss, bossGain := v.bossGain(o, changed)
		gain := change.Gain()
		if againstBoss != nil {
			gain = max(gain, bossGain)
		}
		offers = append(offers, valued{offer, v.change(change), againstBoss, gain})
	}
	slices.SortStableFunc(offers, func(a, b valued) int { return cmp.Compare(b.gain, a.gain) })
	var buttons []Button
	for i, offer := range first(offers, reforgingsShown) {
		number, gold := strconv.Itoa(i+1), locales.Number("Gold", offer.Cost)
		into := spaced(v.bonus(offer.Bonus, float64(offer.Min)), when(offer.Max > offer.Min, v.Say("forge.up_to", locales.Number("Max", offer.Max))))
		b := reforge.button(either(v, "🔥 "+number, v.Plain("app.reforge", gold)), o, ref, codeOfReforging(offer.Reforging))
		b.Dear = offer.Cost > o.Hero.Gold
		b.Question = v.Plain("app.reforge_question", locales.Rich("Old", v.affix(it.Affixes[affix])), locales.Rich("New", into), gold)
		words := lines(into, offer.change, offer.againstBoss)
		p.put(Row{Layout: "deal", Lines: either(v, lines(marked(number+".", dotted(words...))), words), Buttons: []Button{b}})
		buttons = append(buttons, b)
	}
	p.inChat().buttons(4, buttons...)
}

// bossGain says what owning an item would add against the coming boss, if anything.
func (v View) bossGain(o *game.Owner, it *game.Item) (rich.Text, float64) {
	boss := o.ComingBoss()
	if boss == nil {
		return nil, 0
	}
	gain := o.BossComparer(boss.MonsterType)(it)
	return when(gain >= 0.5, v.Say("item.against_boss", locales.Signed("By", gain, 0), locales.Rich("Type", v.typeWithIcon(boss.MonsterType))).As(rich.Royal)), gain
}
