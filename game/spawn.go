package game

import (
	"slices"

	"slovoboy/game/camp"
	"slovoboy/game/chronicle"
)

// monsterMemory is how many other monsters come before one returns.
const monsterMemory = 3

// spawn brings the next monster for a chat whose top active hero has that level.
func (sc *Scene) spawn(level int) {
	chat, rank := sc.Chat, Ordinary
	switch omen := chat.Journey.Omen; {
	case chat.Monster.Number == 0 && chat.Guests.Present == nil:
		sc.meet(sc.chooseEnemy(sc.monsterLevel(level)), Weakling, level)
		return
	case sc.bossDue():
		sc.bringWeeksBoss(level)
		return
	case omen != nil && chat.Time >= omen.At:
		sc.bringOmen(level)
		return
	case chat.Guests.Present != nil:
		sc.bringShade(level)
		return
	case happens(&sc.Dice.world, sc.Catalogue.Settings.ElitePercent):
		rank = Elite
	}
	enemy := sc.chooseVisitor()
	if enemy == nil {
		enemy = sc.chooseEnemy(sc.monsterLevel(level))
	}
	sc.meet(enemy, rank, level)
}

// meet begins a fight with an enemy at some place of the chat's act.
func (sc *Scene) meet(enemy *Enemy, rank Rank, level int) {
	chat, m, act := sc.Chat, &sc.Chat.Monster, sc.Catalogue.ActOf(sc.Chat)
	m.Enemy, m.Rank, m.Place = *enemy, rank, act.Name
	m.Quirks, m.Week, chat.Journey.Finale = nil, 0, false
	m.Danger, m.LeaderLevel = chat.Danger.Level, max(chat.Leader.Level, level)
	chat.Journey.Met = keepLast(append(chat.Journey.Met, enemy.Type), monsterMemory)
	if len(act.Places) > 0 {
		m.Place = act.Places[pick(&sc.Dice.world, len(act.Places))]
	}
	foe := new(Foe)
	sc.Catalogue.Meet(foe, m, level, &Gear{})
	if m.Begin(foe); m.IsShade() { // It has no place in the bestiary.
		return
	}
	switch first := chat.Bestiary.Meet(enemy.Type); {
	case first && (m.Rank == Boss || m.Number == 1): // These are news enough.
		sc.record(chronicle.Monster, enemy.Type, 0)
	case first:
		sc.announce(News{Kind: MonsterNews, Key: enemy.Type})
	}
}

// monsterLevel returns the level of the act that the next monster is chosen for: the
// nearest to the heroes' own, or on a later journey any.
func (sc *Scene) monsterLevel(level int) int {
	act := sc.Catalogue.ActOf(sc.Chat)
	if sc.Chat.Journey.Finished > 0 {
		return act.MinLevel + pick(&sc.Dice.world, act.MaxLevel-act.MinLevel+1)
	}
	return min(max(level, act.MinLevel), act.MaxLevel)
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

// residents returns the rows that live at a level: those of no pack and, as long as any
// remains, no weekly boss.
func (c *Catalogue) residents(level int) (rows []*Enemy) {
	for i := range c.Enemies {
		if e := &c.Enemies[i]; e.Covers(level) && e.Pack == "" {
			rows = append(rows, e)
		}
	}
	return preferWithout(rows, c.isWeekly)
}

// spawnCandidates returns the rows that may appear at a level. It leaves out the
// acts' bosses and then the monsters met lately, the latest first, as long as any
// row remains.
func (c *Catalogue) spawnCandidates(level int, met []string) []*Enemy {
	rows := preferWithout(c.residents(level), c.endsAnAct)
	for _, slug := range slices.Backward(met) {
		rows = preferWithout(rows, func(e *Enemy) bool { return e.Type == slug })
	}
	return rows
}

// preferWithout leaves out the unwanted rows, unless that is all of them.
func preferWithout(rows []*Enemy, unwanted func(*Enemy) bool) []*Enemy {
	if rest := slices.DeleteFunc(slices.Clone(rows), unwanted); len(rest) > 0 {
		return rest
	}
	return rows
}

// SummonEnemy puts an ordinary monster of that row in place of the chat's, which
// counts as neither won nor lost. A boss or a shade that it displaces is awaited again.
func (sc *Scene) SummonEnemy(enemy *Enemy) {
	sc.Summon()
	chat, m := sc.Chat, &sc.Chat.Monster
	if m.Week != 0 {
		chat.Boss.Week = m.Week - 1
	} else if m.Rank == Boss {
		chat.Journey.Omen = &Omen{At: chat.Time, Enemy: m.Enemy.Type, Quirks: m.Quirks, Finale: chat.Journey.Finale}
	}
	chat.dropArrival()
	chat.Tally = FightTally{}
	sc.meet(enemy, Ordinary, max(1, chat.Leader.Level))
}
