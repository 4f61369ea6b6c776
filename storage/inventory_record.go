package storage

import "slovoboy/game"

func (c *coder) inventory(inv *game.Inventory) {
	array(c, inv.Worn[:], (*coder).worn)
	list(c, &inv.Bag, (*coder).held)
	list(c, &inv.Offers, (*coder).held)
	list(c, &inv.Shelf, integer)
	integer(c, &inv.OffersUntil)
	integer(c, &inv.Restocks)
	integer(c, &inv.LastID)
	integer(c, &inv.Revision)
	if c.since(2) {
		list(c, &inv.Storeroom, (*coder).held)
		array(c, inv.Emptied[:], (*coder).flag)
		c.sale(&inv.Sold)
		list(c, &inv.Uniques, (*coder).held)
	}
}

func (c *coder) sale(s *game.Sale) {
	integer(c, &s.Items)
	integer(c, &s.Gold)
	c.itemName(&s.Last)
}

// worn is a slot, which may be empty.
func (c *coder) worn(it **game.Item) {
	if optional(c, it, (*coder).item); c.reading && *it != nil && (*it).Slot >= game.SlotCount {
		c.fail()
	}
}

// held is a place in a list, which is never empty.
func (c *coder) held(it **game.Item) {
	if c.reading {
		*it = new(game.Item)
	}
	c.item(*it)
}

func (c *coder) item(it *game.Item) {
	integer(c, &it.ID)
	c.word(&it.BaseKey)
	c.itemName(&it.Name)
	integer(c, &it.BaseLevel)
	integer(c, &it.BaseValue)
	c.innate(&it.Innate)
	c.float(&it.Quality)
	list(c, &it.Affixes, (*coder).affix)
	integer(c, &it.Sharpened)
	integer(c, &it.Price)
	integer(c, &it.Resale)
	c.flag(&it.Starter)
	c.flag(&it.Chosen)
	c.flag(&it.Found)
	if c.since(2) {
		integer(c, &it.Reforged)
		c.word(&it.Unique)
		integer(c, &it.Perk)
	}
}

func (c *coder) itemName(n *game.ItemName) {
	c.text(&n.Prefix)
	c.text(&n.Base)
	c.text(&n.Suffix)
	c.flag(&n.NounPrefix)
}

func (c *coder) innate(t *game.Innate) {
	integer(c, &t.Slot)
	c.flag(&t.TwoHanded)
	integer(c, &t.Style)
	integer(c, &t.DamageMin)
	integer(c, &t.DamageMax)
	c.float(&t.Speed)
	integer(c, &t.Stat)
	c.float(&t.StatValue)
	c.float(&t.CritPercent)
	c.float(&t.AgilityBonus)
}

func (c *coder) affix(a *game.RolledAffix) {
	c.word(&a.Key)
	integer(c, &a.Bonus.Family)
	integer(c, &a.Bonus.Stat)
	integer(c, &a.Bonus.Kind)
	c.word(&a.Bonus.MonsterType)
	integer(c, &a.Value)
	integer(c, &a.LevelDelta)
}
