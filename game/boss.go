package game

import (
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

// foretell announces the next boss if it is time: the act's own once the chat's
// leader has outgrown the act, and otherwise one a week.
func (sc *Scene) foretell() {
	c, chat, j := sc.Catalogue, sc.Chat, &sc.Chat.Journey
	s := &c.Settings
	rested := j.Victories >= max(j.BossAfter, int64(s.BossRestVictories))
	if j.Omen != nil || chat.Monster.Rank == Boss || !rested {
		return
	}
	act, due := c.ActOf(chat), sc.Now.Add(s.BossWarningSeconds)
	finale := act != nil && chat.Tally.TopLevel >= act.MaxLevel && due >= j.LastBoss.Add(s.BossRestSeconds)
	if !finale && due < j.LastBoss.Add(s.BossEverySeconds) {
		return
	}
	quirks := s.BossQuirks
	if chat.Danger.Fought() == 0 {
		quirks = min(quirks, 1) // One thing at a time for a chat that has never met a quirk.
	}
	enemy := sc.chooseBoss(finale)
	j.Omen = &Omen{At: due, Enemy: enemy.Type, Quirks: sc.rollQuirks(Boss, quirks), Finale: finale}
	sc.announce(News{Kind: OmenNews, Key: enemy.Type})
}

// chooseBoss returns the act's boss for its finale. Past the last act, every other
// boss is one of those come back. Any other boss is an open pack's, or else a
// monster of the act.
func (sc *Scene) chooseBoss(finale bool) *Enemy {
	act, near := sc.whereabouts(sc.Chat.Tally.TopLevel)
	returns := sc.Catalogue.ActOf(sc.Chat) == nil && sc.Chat.Danger.Fought()%2 == 0
	if enemy := sc.Catalogue.enemies[act.Boss]; enemy != nil && (finale || returns) {
		return enemy
	}
	if enemy := sc.packBoss(); enemy != nil && !finale {
		return enemy
	}
	return sc.chooseEnemy(near)
}

// endBoss moves the chat's danger after a boss fight, and lets the chat rest.
func (sc *Scene) endBoss(won bool) {
	s, chat, j := &sc.Catalogue.Settings, sc.Chat, &sc.Chat.Journey
	j.LastBoss, j.BossAfter = sc.Now, j.Victories+int64(s.BossRestVictories)
	was, left := chat.Danger.Level, 1-chat.Monster.Resolve.Spent
	newHeight := chat.Danger.Move(&s.Danger, danger.Result{Won: won, Fall: chat.Monster.Falls > 0, ResolveLeft: left})
	chat.Ending.Danger, chat.Ending.DangerStep, chat.Ending.NewHeight = chat.Danger.Level, chat.Danger.Level-was, newHeight
	chat.Ending.ResolveLeft = left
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
	if newHeight {
		sc.record(chronicle.Danger, "", news.Level)
	}
	sc.announce(news)
	chat.Occasions.Boss = new(*chat.Ending)
}
