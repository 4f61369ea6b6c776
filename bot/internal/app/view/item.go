package view

import (
	"cmp"

	"slovoboy/game"
	"slovoboy/locales"
)

// Item is a thing as it is, whoever holds it.
type Item struct {
	ID      game.ItemID `json:"id"`
	Name    string      `json:"name"`
	Picture string      `json:"picture"`
	// Rarity is a key, or "unique", and About says it in words.
	Rarity     string   `json:"rarity"`
	About      string   `json:"about"`
	Properties []string `json:"properties"`
	Lore       string   `json:"lore"`
}

// Valued is an item that is not worn, with what it would do for this player.
type Valued struct {
	Item
	Change string `json:"change"`
	// Trend is "better", "worse" or "same".
	Trend string `json:"trend"`
	// Hunt tells what it does against the coming boss.
	Hunt  string   `json:"hunt"`
	Notes []string `json:"notes"`
	// Replaces is what would have to come off.
	Replaces []Item `json:"replaces"`

	gain float64
}

func (p Painter) item(it *game.Item) Item {
	c, rarity := p.scene.Catalogue, it.Rarity().String()
	item := Item{
		ID: it.ID, Picture: itemPicture(c, it), Rarity: rarity, Properties: plain(p.phrases.Properties(it)...),
		Name: p.words.ItemName(it.Name) + when(it.Sharpened > 0, " "+p.words.Plain("item.sharpened", locales.Number("Steps", it.Sharpened))),
	}
	sort := p.words.Plain("rarity." + rarity)
	if it.Unique != "" {
		unique := cmp.Or(c.Unique(it.Unique), new(game.Unique)) // The item outlives its row.
		item.Rarity, item.Lore, sort = "unique", p.words.Pick(unique.Lore), p.words.Plain("app.unique")
		item.Properties = append(item.Properties, plain(p.phrases.Perk(c.Perk(it.Perk)))...)
	}
	item.About = p.words.Plain("slot."+it.Slot.String()) + " · " + sort + " · " + p.words.Plain("item.level", locales.Number("Level", it.TotalLevel()))
	return item
}

// valuer returns the function that values items for a hero, until the hero changes.
func (p Painter) valuer(o *game.Owner) func(*game.Item) Valued {
	compare, keptForBosses := o.Comparer(), o.Inventory.KeptForBosses()
	return func(it *game.Item) Valued {
		change := compare(it)
		valued := Valued{
			Item: p.item(it), Change: locales.Visible(p.phrases.Change(change)), Trend: trend(change), gain: change.Gain(),
			Notes: plain(when(it.BaseLevel > o.Hero.Level, p.words.Say("item.needs", locales.Number("Level", it.BaseLevel)))),
		}
		if o.Inventory.Item(it.ID) == nil {
			valued.Hunt = locales.Visible(p.phrases.BossGain(o, it))
		} else if keptForBosses(it) {
			valued.Hunt = p.words.Plain("item.hunts")
		}
		for _, old := range o.Displaced(it) {
			valued.Replaces = append(valued.Replaces, p.item(old))
		}
		return valued
	}
}

func trend(change game.Change) string {
	switch {
	case change.Better():
		return "better"
	case change.Gain() < 0:
		return "worse"
	default:
		return "same"
	}
}

// Owned is one of the hero's items, with all that can be done with it.
type Owned struct {
	Header
	// Item is nil if the hero no longer has it.
	Item    *Valued  `json:"item"`
	Worn    bool     `json:"worn"`
	Buttons []Button `json:"buttons"`
	// Sharpening says what Sharpen would change.
	Sharpening string  `json:"sharpening"`
	Sharpen    *Button `json:"sharpen"`
	Affixes    []Affix `json:"affixes"`
}

// Affix is an affix that can be reforged, with what it can become.
type Affix struct {
	Name    string      `json:"name"`
	Choices []Reforging `json:"choices"`
}

// Reforging is one thing that an affix can become.
type Reforging struct {
	Range  string `json:"range"`
	Change string `json:"change"`
	Hunt   string `json:"hunt"`
	Take   Button `json:"take"`
}

// Owned returns one of the hero's items.
func (p Painter) Owned(o *game.Owner, id game.ItemID) Owned {
	owned, it := Owned{Header: p.header()}, o.Inventory.Item(id)
	if it == nil {
		return owned
	}
	item, sharpened := p.valuer(o)(it), "item.if_sharpened_and_worn"
	if owned.Worn = o.Inventory.Wears(it); owned.Worn {
		item.Change, item.Replaces, sharpened = "", nil, "item.if_sharpened"
		item.Notes = plain(p.words.Say("item.worn"), when(it.Chosen, p.words.Say("item.chosen")))
		owned.Buttons = []Button{inventoryButton(o, p.words.Plain("item.take_off"), TakeOff, Order{Item: id})}
	} else {
		owned.Buttons = p.spareButtons(o, it, item.Name)
	}
	if cost, change, err := o.Sharpening(it); err == nil {
		owned.Sharpening = p.words.Plain(sharpened, locales.Markup("Change", p.phrases.Change(change)))
		owned.Sharpen = new(inventoryButton(o, p.words.Plain("item.sharpen", locales.Number("Gold", cost)), Sharpen, Order{Item: id, Price: cost}))
	}
	owned.Item, owned.Affixes = &item, p.affixes(o, it)
	return owned
}

func (p Painter) spareButtons(o *game.Owner, it *game.Item, name string) []Button {
	wear := inventoryButton(o, p.words.Plain("item.wear"), Wear, Order{Item: it.ID})
	wear.Locked = it.BaseLevel > o.Hero.Level
	if it.Unique != "" {
		return []Button{wear}
	}
	gold := locales.Number("Gold", it.Resale)
	sell := inventoryButton(o, p.words.Plain("item.sell", gold), Sell, Order{Item: it.ID})
	sell.Question = p.words.Plain("app.sell_question", locales.Text("Item", name), gold)
	return []Button{wear, sell}
}

func (p Painter) affixes(o *game.Owner, it *game.Item) (affixes []Affix) {
	for place, rolled := range it.Affixes {
		old := p.phrases.Bonus(rolled.Bonus, float64(rolled.Value))
		affix := Affix{Name: locales.Visible(old)}
		for _, offer := range p.phrases.Reforgings(o, it, place) {
			gold := locales.Number("Gold", offer.Cost)
			take := inventoryButton(o, p.words.Plain("app.reforge", gold), Reforge, Order{Item: it.ID, Price: offer.Cost, Number: int64(place), Key: offer.Bonus.String()})
			take.Question = p.words.Plain("app.reforge_question", locales.Markup("Old", old), locales.Markup("New", offer.Range), gold)
			affix.Choices = append(affix.Choices, Reforging{locales.Visible(offer.Range), locales.Visible(offer.Change), locales.Visible(offer.Hunt), take})
		}
		if len(affix.Choices) > 0 {
			affixes = append(affixes, affix)
		}
	}
	return affixes
}
