package game

import (
	"slices"

	"slovoboy/game/chronicle"
	"slovoboy/game/danger"
)

// Omen is a boss that has been announced. It names rows of the content, so one
// that is gone by the time it is due is replaced or left out.
type Omen struct {
	// At is when the boss is due. It comes once the fight then under way has ended.
	At Time
	// Enemy is a slug, and Quirks are keys.
	Enemy  string
	Quirks []string
	// Finale marks the boss that ends the act.
	Finale bool
}

// foretell announces the act's finale once the chat has outgrown the act, and has rested.
func (sc *Scene) foretell() {
	c, chat, j := sc.Catalogue, sc.Chat, &sc.Chat.Journey
	s := &c.Settings
	due := chat.Time.Add(s.BossWarningSeconds)
	if j.Omen != nil || chat.Monster.Rank == Boss || !sc.actOutgrown() || due < j.LastBoss.Add(s.BossRestSeconds) {
		return
	}
	act := c.ActOf(chat)
	enemy := c.enemies[act.Boss]
	if enemy == nil {
		enemy = sc.chooseEnemy(act.MaxLevel)
	}
	j.Omen = &Omen{At: due, Enemy: enemy.Type, Quirks: c.quirksOf(enemy, chat.Day.Week), Finale: true}
	sc.announce(News{Kind: OmenNews, Key: enemy.Type})
}

// Omens returns the bosses that the chat has been told of, in the order in which they
// would come uncalled.
func (sc *Scene) Omens() (omens []*Omen) {
	if weekly := sc.WeeksBoss(); weekly != nil {
		omens = append(omens, weekly)
	}
	if omen := sc.Chat.Journey.Omen; omen != nil && sc.Catalogue.enemies[omen.Enemy] != nil {
		if omens = append(omens, omen); omen.At < omens[0].At && !sc.bossDue() {
			slices.Reverse(omens)
		}
	}
	return omens
}

// bringOmen begins the fight with the boss of the journey's omen.
func (sc *Scene) bringOmen(level int) {
	j := &sc.Chat.Journey
	omen, enemy := j.Omen, sc.Catalogue.enemies[j.Omen.Enemy]
	if j.Omen = nil; enemy == nil {
		enemy, omen.Quirks = sc.chooseEnemy(sc.monsterLevel(level)), nil
	}
	sc.Chat.Occasions.drop(OmenNews)
	sc.bringBoss(enemy, omen.Quirks, level)
	j.Finale = omen.Finale
}

func (sc *Scene) bringBoss(enemy *Enemy, quirks []string, level int) {
	chat := sc.Chat
	sc.meet(enemy, Boss, level)
	chat.Monster.Quirks = quirks
	chat.Monster.Resolve.Hits = sc.Catalogue.Settings.bossHits(chat.Camp.Pace)
	sc.announce(News{Kind: BossNews, Key: enemy.Type, Level: chat.Monster.Resolve.Hits})
}

// endBoss moves the chat's danger after a boss fight, and gives the account of it.
func (sc *Scene) endBoss(won bool) {
	s, chat, m, e := &sc.Catalogue.Settings, sc.Chat, &sc.Chat.Monster, sc.Chat.Ending
	chat.Journey.LastBoss = chat.Time
	was, left := chat.Danger.Level, 1-m.Resolve.Spent
	e.NewHeight = chat.Danger.Move(&s.Danger, danger.Result{Won: won, Fall: m.Falls > 0, ResolveLeft: left})
	e.Danger, e.DangerStep, e.ResolveLeft = chat.Danger.Level, chat.Danger.Level-was, left
	e.Account = &BossAccount{
		Enemy: m.Enemy.Type, HealthLeft: m.Health, Quirks: m.Quirks, Wasted: m.Resolve.Wasted, Blows: slices.Clone(m.Blows),
	}
	for i := range m.Blows {
		if m.Blows[i].Missed() {
			e.Account.Missed += s.ParryPercent / 100
		}
	}
	if m.Week != 0 {
		sc.setMark(e.Account)
		chat.Journey.Bosses++
	}
	sc.recordBoss(won)
	sc.noteBoss(e)
	chat.Occasions.Boss = new(*e)
}

func (sc *Scene) recordBoss(won bool) {
	chat := sc.Chat
	news, entry := News{Kind: BossLostNews, Key: chat.Monster.Enemy.Type, Level: chat.Danger.Level}, chronicle.BossLost
	if won {
		news.Kind, entry = BossWonNews, chronicle.BossWon
	}
	var fighters []int64
	for i := range chat.Tally.Members {
		if user := chat.Tally.Members[i].User; user != 0 {
			fighters = append(fighters, int64(user))
		}
	}
	sc.record(entry, news.Key, news.Level, fighters...)
	if chat.Ending.NewHeight {
		sc.record(chronicle.Danger, "", news.Level)
	}
	sc.announce(news)
}
