package game

import "slices"

// Inherit takes over the game of the group that this chat used to be. The old
// game is the real one: this chat can only have had moments of its own. Duels
// end, as their messages stay behind.
func (chat *Chat) Inherit(old *Chat) {
	if old.Time == 0 {
		return
	}
	now, duels, hasCard := max(chat.Time, old.Time), chat.DuelCount+old.DuelCount, chat.Noise.HasCard || old.Noise.HasCard
	guests := chat.Guests
	*chat = *old
	chat.Guests.inherit(guests, old.Shade.Link)
	chat.Time, chat.Duels, chat.DuelCount, chat.Noise.HasCard = now, nil, duels, hasCard
}

// Absorb merges into the owner another hero of the same person, as happens when
// a group changes its id. Counters, gold and items add up; the starter kit
// counts once.
func (o *Owner) Absorb(twin *Hero, items *Inventory) {
	h := o.Hero
	h.XP += twin.XP
	h.Level = max(h.Level, twin.Level)
	o.Catalogue.levelUp(h)
	h.Gold = max(0, h.Gold+twin.Gold-o.Catalogue.Settings.StarterGold)
	h.Hits += twin.Hits
	h.Damage += twin.Damage
	h.DuelsWon += twin.DuelsWon
	h.DuelsLost += twin.DuelsLost
	for kind, n := range twin.Messages {
		h.Messages[kind] += n
	}
	for title, n := range twin.Deeds {
		h.Deeds[title] += n
	}
	for _, title := range twin.Titles {
		if !slices.Contains(h.Titles, title) {
			h.Titles = append(h.Titles, title)
		}
	}
	for rarity, n := range twin.Finds {
		h.Finds[rarity] += n
	}
	h.Talk.Habits.Add(twin.Talk.Habits)
	h.Attendance.Add(twin.Attendance)
	h.Activity.Add(&twin.Activity)
	h.Fortune.Chests += twin.Fortune.Chests
	h.Rest = min(o.RestedHits(h), o.RestedHits(twin))
	h.Stamina.Rested = max(h.Stamina.Rested, twin.Stamina.Rested)
	h.Today = Workday{max(h.Today.Ends, twin.Today.Ends), h.HitsToday(o.Now) + twin.HitsToday(o.Now)}
	if twin.Week > h.Week {
		h.Week, h.WeekXP = twin.Week, 0
	}
	if twin.Week == h.Week {
		h.WeekXP += twin.WeekXP
	}

	h.Casts = max(h.Casts, twin.Casts) + 1
	o.Inventory.Revision = max(o.Inventory.Revision, items.Revision)
	for it := range items.All() {
		if !it.Starter && (it.Unique == "" || o.Inventory.unique(it.Unique) == nil) {
			own := o.number(*it)
			own.Chosen, own.Found = false, it.Found && !items.Wears(it)
			o.gain(&own)
		}
	}
	o.changed()
}
