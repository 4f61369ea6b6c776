package game

import "slices"

// Act is a row of acts: a stretch of the journey.
type Act struct {
	Name, Intro        Text
	MinLevel, MaxLevel int
	Places             []Text
	// Boss is the slug of an enemy. If there is no such row, any monster of the
	// act takes its place.
	Boss string
}

// Journey is how far a chat has come.
type Journey struct {
	// Act counts the acts completed, so it is the index of the current one.
	Act       int
	Victories int64
	// No boss comes before the count of victories reaches BossAfter.
	BossAfter int64
	LastBoss  Time
	// Finale is true while the monster is the boss that ends the act.
	Finale bool
	// Met are the slugs of the latest monsters, which do not come again yet.
	Met []string
}

// monsterMemory is how many other monsters come before one returns.
const monsterMemory = 3

// ActOf returns the act that a chat is in, or nil once it is past the last.
func (c *Catalogue) ActOf(chat *Chat) *Act {
	if chat.Journey.Act >= len(c.Acts) {
		return nil
	}
	return &c.Acts[chat.Journey.Act]
}

// travel moves the journey on after a fight.
func (sc *Scene) travel(won bool) {
	chat, j := sc.Chat, &sc.Chat.Journey
	if won {
		j.Victories++
	}
	if chat.Monster.Rank == Boss {
		j.LastBoss, j.BossAfter = sc.Now, j.Victories+int64(sc.Catalogue.Settings.BossRestVictories)
	}
	if won && j.Finale {
		j.Act++
		chat.report(News{Kind: ActNews, Level: j.Act})
	}
}

// spawn brings the next monster for a chat whose top active hero has that level.
func (sc *Scene) spawn(level int) {
	c, chat, j, stream := sc.Catalogue, sc.Chat, &sc.Chat.Journey, &sc.Dice.world
	s, m := &c.Settings, &chat.Monster

	act := c.ActOf(chat)
	rested := j.Victories >= j.BossAfter
	j.Finale = act != nil && rested && level >= act.MaxLevel
	weekly := rested && j.Victories >= int64(s.BossRestVictories) && sc.Now >= j.LastBoss.Add(s.BossEverySeconds)
	switch {
	case m.Number == 0:
		m.Rank, j.Finale = Weakling, false
	case j.Finale || weekly:
		m.Rank = Boss
	case happens(stream, s.ElitePercent):
		m.Rank = Elite
	default:
		m.Rank = Ordinary
	}

	// Past the last act the chat roams all of them, and their bosses return.
	roaming, near := act == nil, level
	if roaming {
		act = &c.Acts[pick(stream, len(c.Acts))]
		near = act.MinLevel + pick(stream, act.MaxLevel-act.MinLevel+1)
	}
	enemy := c.enemies[act.Boss]
	if enemy == nil || !j.Finale && (!roaming || m.Rank != Boss) {
		candidates := c.spawnCandidates(min(max(near, act.MinLevel), act.MaxLevel), j.Met)
		enemy = candidates[pick(stream, len(candidates))]
	}
	m.Enemy, m.Place = *enemy, act.Name
	j.Met = keepLast(append(j.Met, enemy.Type), monsterMemory)
	if len(act.Places) > 0 {
		m.Place = act.Places[pick(stream, len(act.Places))]
	}
	foe := new(Foe)
	c.Meet(foe, m, level, &Gear{})
	m.Begin(foe)
}

// spawnCandidates returns the rows that may appear at a level. It leaves out the
// acts' bosses and then the monsters met lately, the latest first, as long as any
// row remains.
func (c *Catalogue) spawnCandidates(level int, met []string) []*Enemy {
	var rows []*Enemy
	for i := range c.Enemies {
		if e := &c.Enemies[i]; e.Covers(level) {
			rows = append(rows, e)
		}
	}
	without := func(unwanted func(*Enemy) bool) {
		if rest := slices.DeleteFunc(slices.Clone(rows), unwanted); len(rest) > 0 {
			rows = rest
		}
	}
	without(c.isBoss)
	for _, slug := range slices.Backward(met) {
		without(func(e *Enemy) bool { return e.Type == slug })
	}
	return rows
}

func (c *Catalogue) isBoss(e *Enemy) bool {
	for i := range c.Acts {
		if c.Acts[i].Boss == e.Type {
			return true
		}
	}
	return false
}
