package game

import (
	"slices"

	"slovoboy/game/camp"
	"slovoboy/game/chronicle"
)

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
	Act int
	// Victories and Escapes count the fights won and lost, bosses included.
	Victories, Escapes int64
	// No boss is announced before the count of victories reaches BossAfter.
	BossAfter int64
	LastBoss  Time
	// Omen is the boss that is coming, or nil.
	Omen *Omen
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
		chat.History.Week.Victories++
	} else {
		j.Escapes++
		chat.History.Week.Escapes++
	}
	if chat.Monster.Rank == Boss {
		sc.endBoss(won)
	}
	if won && j.Finale {
		j.Act++
		sc.announce(News{Kind: ActNews, Level: j.Act})
	}
}

// spawn brings the next monster for a chat whose top active hero has that level.
func (sc *Scene) spawn(level int) {
	c, j, m := sc.Catalogue, &sc.Chat.Journey, &sc.Chat.Monster
	var enemy *Enemy
	m.Rank, m.Quirks, j.Finale = Ordinary, nil, false
	switch {
	case m.Number == 0:
		m.Rank = Weakling
	case j.Omen != nil && sc.Now >= j.Omen.At:
		enemy, m.Rank, m.Quirks, j.Finale = c.enemies[j.Omen.Enemy], Boss, j.Omen.Quirks, j.Omen.Finale
		j.Omen = nil
	case happens(&sc.Dice.world, c.Settings.ElitePercent):
		m.Rank, m.Quirks = Elite, sc.rollQuirks(Elite, c.Settings.EliteQuirks)
	}
	act, near := sc.whereabouts(level)
	if enemy == nil && m.Rank != Weakling {
		enemy = sc.chooseVisitor()
	}
	if enemy == nil {
		enemy = sc.chooseEnemy(near)
	}
	sc.meet(enemy, act, level)
	if m.Rank == Boss {
		sc.announce(News{Kind: BossNews, Key: enemy.Type})
	}
}

// meet begins a fight with an enemy at some place of an act.
func (sc *Scene) meet(enemy *Enemy, act *Act, level int) {
	chat, m := sc.Chat, &sc.Chat.Monster
	m.Enemy, m.Place = *enemy, act.Name
	m.Danger, m.LeaderLevel = chat.Danger.Level, max(chat.Leader.Level, level)
	chat.Journey.Met = keepLast(append(chat.Journey.Met, enemy.Type), monsterMemory)
	if len(act.Places) > 0 {
		m.Place = act.Places[pick(&sc.Dice.world, len(act.Places))]
	}
	foe := new(Foe)
	sc.Catalogue.Meet(foe, m, level, &Gear{})
	m.Begin(foe)
	switch first := chat.Bestiary.Meet(enemy.Type); {
	case first && (m.Rank == Boss || m.Number == 1): // These are news enough.
		sc.record(chronicle.Monster, enemy.Type, 0)
	case first:
		sc.announce(News{Kind: MonsterNews, Key: enemy.Type})
	}
}

// whereabouts returns the act that the next monster belongs to, and a level within
// it. Past the last act the chat roams all of them.
func (sc *Scene) whereabouts(level int) (act *Act, near int) {
	c, stream := sc.Catalogue, &sc.Dice.world
	if act = c.ActOf(sc.Chat); act != nil {
		return act, min(max(level, act.MinLevel), act.MaxLevel)
	}
	act = &c.Acts[pick(stream, len(c.Acts))]
	return act, act.MinLevel + pick(stream, act.MaxLevel-act.MinLevel+1)
}

func (sc *Scene) chooseEnemy(level int) *Enemy {
	met := sc.Chat.Journey.Met
	if omen := sc.Chat.Journey.Omen; omen != nil { // The coming boss is not beaten in passing first.
		met = append(slices.Clip(met), omen.Enemy)
	}
	candidates := sc.Catalogue.spawnCandidates(level, met)
	if hunted := sc.Chat.Camp.TodaysPrey; hunted != "" && happens(&sc.Dice.story, float64(sc.Service(camp.Prey))) {
		if prey := slices.DeleteFunc(slices.Clone(candidates), func(e *Enemy) bool { return e.MonsterType != hunted }); len(prey) > 0 {
			candidates = prey
		}
	}
	return candidates[pick(&sc.Dice.world, len(candidates))]
}

// spawnCandidates returns the rows that may appear at a level. It leaves out the
// acts' bosses and then the monsters met lately, the latest first, as long as any
// row remains.
func (c *Catalogue) spawnCandidates(level int, met []string) []*Enemy {
	var rows []*Enemy
	for i := range c.Enemies {
		if e := &c.Enemies[i]; e.Covers(level) && e.Pack == "" {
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

// SummonEnemy puts an ordinary monster of that row in place of the chat's, which
// counts as neither won nor lost. A boss that it displaces comes back next.
func (sc *Scene) SummonEnemy(enemy *Enemy) {
	sc.Summon()
	chat, m := sc.Chat, &sc.Chat.Monster
	if m.Rank == Boss {
		chat.Journey.Omen = &Omen{At: sc.Now, Enemy: m.Enemy.Type, Quirks: m.Quirks, Finale: chat.Journey.Finale}
	}
	m.Rank, m.Quirks, chat.Journey.Finale, chat.Tally = Ordinary, nil, false, FightTally{}
	level := max(1, chat.Leader.Level)
	act, _ := sc.whereabouts(level)
	sc.meet(enemy, act, level)
}
