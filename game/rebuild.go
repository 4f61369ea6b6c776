package game

// RebuildHero returns a whole hero, made from what is left of one. The name, level
// and experience are those of outline. The rest is that of hero and inventory,
// or a newcomer's for whichever of them is nil.
func (sc *Scene) RebuildHero(outline, hero *Hero, inventory *Inventory) (*Hero, *Inventory) {
	newHero, newInventory := sc.NewHero(outline.User, outline.Name)
	if hero == nil {
		hero = newHero
	}
	if inventory == nil {
		inventory, hero.Seen.Item = newInventory, newHero.Seen.Item
	}
	hero.User, hero.Name, hero.Level, hero.XP = outline.User, outline.Name, outline.Level, max(0, outline.XP)
	hero.Week, hero.WeekXP = outline.Week, outline.WeekXP
	if hero.Level < 1 || hero.Level > MaxLevel {
		hero.Level = 1
		sc.Catalogue.levelUp(hero)
	}
	sc.Owner(hero, inventory).changed()
	return hero, inventory
}

// JoinBlankChat clears what a hero remembers of their chat's counters, after the
// chat has been reset and counts from zero again.
func (h *Hero) JoinBlankChat() {
	h.Share, h.Goals, h.TrophyAt = Share{}, 0, min(h.TrophyAt, 0)
	h.Fortune.Boss, h.Votes, h.Bounty = 0, Votes{}, Bounty{}
}
