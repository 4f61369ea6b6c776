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
	*chat = *old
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
		if !it.Starter {
			own := o.number(*it)
			own.Chosen = false
			o.gain(&own)
		}
	}
	o.changed()
}

// Forget removes every trace of a person from what the chat shares, and returns
// the duels that this broke off.
func (chat *Chat) Forget(user UserID) (broken []Duel) {
	chat.Party = slices.DeleteFunc(chat.Party, func(other UserID) bool { return other == user })
	chat.News = slices.DeleteFunc(chat.News, func(news News) bool { return news.User == user })
	chat.Monster.raise(user)
	if member := chat.Tally.member(user); member != nil {
		member.User = 0
		chat.Monster.Fighters = max(0, chat.Monster.Fighters-1)
	}
	if e := chat.Ending; e != nil && e.User == user {
		e.User, e.Name = 0, ""
	}
	chat.Today.forget(user)
	if chat.Digest != nil {
		chat.Digest.forget(user)
	}
	chat.Duels = slices.DeleteFunc(chat.Duels, func(d Duel) bool {
		if d.Side(user) >= 0 {
			broken = append(broken, d)
		}
		return d.Side(user) >= 0
	})
	return broken
}

func (t *DayTally) forget(user UserID) {
	if t.Star == user {
		t.Star, t.StarName, t.StarHits = 0, "", 0
	}
}
