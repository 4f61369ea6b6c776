package game

import (
	"slices"

	"slovoboy/game/perk"
)

// Content changes while chats and heroes lie in the database. Each catches up as it
// is next read, so publishing touches none of them. A key that is only looked up can
// stay old, as the catalogue knows those; one that is compared or counted is rewritten.

// FollowChat brings a chat up to date with the content, once for each edition of it.
func (c *Catalogue) FollowChat(chat *Chat) {
	if chat.Edition == c.Past.Edition {
		return
	}
	chat.Edition = c.Past.Edition
	c.refreshMonster(chat)
	chat.News, chat.Occasions.News = withoutOldFinds(chat.News), withoutOldFinds(chat.Occasions.News)
	for old, key := range c.Past.Renamed[EnemyTable] {
		chat.Bestiary.Rename(old, key)
	}
	for old, key := range c.Past.Renamed[BuildingTable] {
		chat.Camp.RenameBuilding(old, key)
	}
	for old, key := range c.Past.Renamed[MonsterTypeTable] {
		chat.Camp.Prey.Rename(old, key)
	}
	for old, key := range c.Past.Renamed[RoadEventTable] {
		if i := slices.Index(chat.Road.Seen, perk.IDOf(old)); i >= 0 {
			chat.Road.Seen[i] = perk.IDOf(key)
		}
	}
	chat.Camp.TodaysPrey = c.Past.keyNow(MonsterTypeTable, chat.Camp.TodaysPrey)
	for i, slug := range chat.Journey.Met {
		chat.Journey.Met[i] = c.Past.keyNow(EnemyTable, slug)
	}
	if omen := chat.Journey.Omen; omen != nil {
		omen.Enemy = c.Past.keyNow(EnemyTable, omen.Enemy)
	}
	for i := range chat.Boss.Marks {
		chat.Boss.Marks[i].Boss = c.Past.keyNow(EnemyTable, chat.Boss.Marks[i].Boss)
	}
	c.followEffects(chat.Monster.Effects)
	for i := range chat.Duels {
		for j := range chat.Duels[i].Sides {
			c.followEffects(chat.Duels[i].Sides[j].Effects)
		}
	}
}

// followEffects keeps a status that has a new key from stacking with itself.
func (c *Catalogue) followEffects(effects []Effect) {
	for i := range effects {
		effects[i].Status = c.Past.keyNow(StatusTable, effects[i].Status)
	}
}

// refreshMonster gives the fight under way its row as it is now. The share of health
// that is left stays. A shield above the row's own goes, and so does any status that
// helps the monster, since their sizes came from numbers that may have been taken back.
func (c *Catalogue) refreshMonster(chat *Chat) {
	m := &chat.Monster
	row := c.enemies[m.Enemy.Type]
	if row == nil {
		return
	}
	m.Enemy = *row
	foe := new(Foe)
	c.Meet(foe, m, max(1, m.LeaderLevel), &Gear{})
	if own := foe.defence / foe.MaxHealth; m.Shield > own || m.Fighters == 0 {
		m.Shield = own
	}
	m.Effects = slices.DeleteFunc(m.Effects, func(e Effect) bool { return e.Action == Heal || e.Action == ChangeStats && e.Amount > 0 })
}

// replaceDeletedMonster brings another monster of the same rank in place of one whose
// row is gone. That fight counts as neither won nor lost.
func (sc *Scene) replaceDeletedMonster() {
	chat := sc.Chat
	if sc.Catalogue.enemies[chat.Monster.Enemy.Type] != nil || chat.ShadeInFight() != nil {
		return
	}
	level, m := max(1, chat.Leader.Level), &chat.Monster
	enemy, week, finale := sc.chooseEnemy(sc.monsterLevel(level)), m.Week, chat.Journey.Finale
	chat.Tally = FightTally{}
	if m.Rank != Boss {
		sc.meet(enemy, m.Rank, level)
		return
	}
	quirks := sc.Catalogue.quirksOf(enemy, chat.Day.Week)
	if week != 0 {
		enemy, quirks = sc.Catalogue.BossOfWeek(week)
	}
	chat.dropArrival()
	sc.bringBoss(enemy, quirks, level)
	m.Week, chat.Journey.Finale = week, finale
}

// FollowHero gives a hero the present keys of their talents, gear, statuses and votes.
func (c *Catalogue) FollowHero(h *Hero) {
	if len(c.Past.Renamed) == 0 {
		return
	}
	for _, ids := range [...][]perk.ID{h.Path.Talents[:], h.Gear.Perks} {
		for i, id := range ids {
			ids[i] = c.perkNow(id)
		}
	}
	for _, slayers := range [...][]Slayer{h.Gear.Slayers, h.Gear.OwnedSlayers} {
		for i := range slayers {
			slayers[i].MonsterType = c.Past.keyNow(MonsterTypeTable, slayers[i].MonsterType)
		}
	}
	c.followEffects(h.Share.Effects)
	h.Votes.Project.Choice = c.Past.keyNow(BuildingTable, h.Votes.Project.Choice)
	h.Votes.Prey.Choice = c.Past.keyNow(MonsterTypeTable, h.Votes.Prey.Choice)
}

// followInventory does the same for items and offers.
func (c *Catalogue) followInventory(inv *Inventory) {
	if len(c.Past.Renamed) == 0 {
		return
	}
	for _, it := range slices.AppendSeq(slices.Clone(inv.Offers), inv.All()) {
		it.Unique, it.Perk = c.Past.keyNow(UniqueTable, it.Unique), c.perkNow(it.Perk)
		// Bases of different tiers look alike, and another tier's would reforge with its affixes.
		if base := c.bases[c.Past.keyNow(BaseTable, it.BaseKey)]; base != nil && base.Level == it.BaseLevel && base.Slot == it.Slot {
			it.BaseKey = base.Key
		}
		for i := range it.Affixes {
			affix := &it.Affixes[i]
			affix.Key, affix.Bonus.MonsterType = c.Past.keyNow(AffixTable, affix.Key), c.Past.keyNow(MonsterTypeTable, affix.Bonus.MonsterType)
		}
	}
}

func (c *Catalogue) perkNow(id perk.ID) perk.ID {
	if ready := c.perks[id]; ready != nil {
		return ready.ID
	}
	return id
}
