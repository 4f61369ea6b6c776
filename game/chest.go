package game

// Fortune is what a hero is owed in chests, and how long they have gone without a unique item.
type Fortune struct {
	// Boss is the number of the boss that the hero fought and has not been paid
	// for, or zero. A victory touches no hero: each is paid with their next hit.
	Boss int64
	// Chests wait for [Owner.Finish] to open them.
	Chests int
	// Plain counts the chests opened since the last that held a unique.
	Plain int
}

// claimChests gives a hero the chest for a boss that they helped to beat.
func (sc *Scene) claimChests(h *Hero) {
	ladder, f := &sc.Chat.Danger, &h.Fortune
	if f.Boss != 0 && f.Boss <= ladder.Fought() {
		if ladder.WasWon(f.Boss) {
			f.Chests++
		}
		f.Boss = 0
	}
}

// joinBoss stamps a hero as having fought the present monster, if it is a boss.
func (sc *Scene) joinBoss(h *Hero) {
	if sc.claimChests(h); sc.Chat.Monster.Rank == Boss {
		h.Fortune.Boss = sc.Chat.Danger.Fought() + 1
	}
}

// UniquePercentOf returns the chance that a hero's next chest holds a unique item. It
// grows with each chest that held none, until it is certain.
func (s *Settings) UniquePercentOf(h *Hero) float64 {
	return min(s.UniquePercent+s.UniqueStepPercent*float64(h.Fortune.Plain), 100)
}

// openChest gives the hero a unique item, or one that is rare or better.
func (o *Owner) openChest() {
	if happens(&o.Dice.loot, o.Catalogue.Settings.UniquePercentOf(o.Hero)) {
		if unique := o.chooseUnique(); unique != nil {
			o.Hero.Fortune.Plain = 0
			o.find(o.rollUnique(unique), News{Chest: true, Key: unique.Key})
			return
		}
	}
	o.Hero.Fortune.Plain++
	spec := o.lootSpec()
	spec.Rarity = Rare
	var rolled Item
	o.Catalogue.RollInto(&rolled, spec, o.Dice)
	o.find(rolled, News{Chest: true})
}
