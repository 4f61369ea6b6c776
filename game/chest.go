package game

// Fortune is what a hero is owed in chests, and how long they have gone without a unique item.
type Fortune struct {
	// Boss is the number of the boss that the hero fought and has not been paid
	// for, or zero. A victory touches no hero: each is paid with their next hit.
	Boss int64
	// Chests wait for [Owner.Finish] to open them.
	Chests int
	// Since is when the hero last found a unique, or first hit, and Hits how many
	// hits they had made by then.
	Since Time
	Hits  int64
}

// claimChests gives a hero the chests that have fallen due: one for a boss that they
// helped to beat, or a stray one for a regular whom luck has passed by for too long.
func (sc *Scene) claimChests(h *Hero) {
	s, ladder, f := &sc.Catalogue.Settings, &sc.Chat.Danger, &h.Fortune
	if f.Boss != 0 && f.Boss <= ladder.Fought() {
		if ladder.WasWon(f.Boss) {
			f.Chests++
		}
		f.Boss = 0
	}
	if f.Since == 0 {
		f.Since, f.Hits = sc.Now, h.Hits
	}
	if f.Chests == 0 && sc.Now >= f.Since.Add(s.StrayChestSeconds) && h.Hits >= f.Hits+s.StrayChestHits && len(sc.Catalogue.Uniques) > 0 {
		f.Chests, f.Hits = 1, h.Hits
	}
}

// joinBoss stamps a hero as having fought the present monster, if it is a boss.
func (sc *Scene) joinBoss(h *Hero) {
	if sc.claimChests(h); sc.Chat.Monster.Rank == Boss {
		h.Fortune.Boss = sc.Chat.Danger.Fought() + 1
	}
}

// UniquePercent returns the chance that a hero's next chest holds a unique item. It
// grows with the time since their last, until it is certain.
func (sc *Scene) UniquePercent(h *Hero) float64 {
	s := &sc.Catalogue.Settings
	if h.Fortune.Since == 0 {
		return s.UniquePercent
	}
	waited := min(float64(max(0, sc.Now-h.Fortune.Since))/float64(max(1, s.UniqueSureSeconds)), 1)
	return s.UniquePercent + (100-s.UniquePercent)*waited*waited
}

// openChest gives the hero a unique item, or one that is rare or better.
func (o *Owner) openChest() {
	if happens(&o.Dice.loot, o.UniquePercent(o.Hero)) {
		if unique := o.chooseUnique(); unique != nil {
			o.Hero.Fortune.Since, o.Hero.Fortune.Hits = o.Now, o.Hero.Hits
			o.findUnique(unique)
			return
		}
	}
	spec := o.lootSpec()
	spec.Rarity = Rare
	var rolled Item
	o.Catalogue.RollInto(&rolled, spec, o.Dice)
	o.find(rolled, News{Chest: true})
}
