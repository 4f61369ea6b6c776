package game

import (
	"slices"

	"slovoboy/game/award"
)

// Ending is how a fight ended, as the card tells it.
type Ending struct {
	Monster Text
	Rank    Rank
	Won     bool
	// Enemy is a slug, and Number the [Monster]'s. Both are zero for a fight that an earlier release ended.
	Enemy  string
	Number int64
	Turns  int
	// User and Name are whose turn it was.
	User UserID
	Name string
	// Fighters and Falls are the [Monster]'s.
	Fighters, Falls int
	// Shade is the link of the one that was fought, or zero for any other monster.
	Shade ShadeLink

	// The rest is set for a boss only. Danger is the chat's after a move of
	// DangerStep, and ResolveLeft is a fraction.
	Danger, DangerStep int
	NewHeight          bool
	ResolveLeft        float64
	// Account is nil for a boss that an earlier release saw off.
	Account *BossAccount
}

// BossAccount explains how a boss fight went. Its numbers are fractions.
type BossAccount struct {
	// Enemy is a slug, and Quirks are keys.
	Enemy      string
	Quirks     []string
	HealthLeft float64
	Blows      []Blow
	// Wasted is the resolve that the quirks cost, and Missed what more parries would have regained.
	Wasted, Missed float64
	// Mark is nil unless it was a week's boss.
	Mark *Mark
	// NewRank is true if the mark has raised the chat's rank.
	NewRank bool
}

// endFight records the fight that a hero's turn ended, and begins the next.
func (sc *Scene) endFight(h *Hero, outcome Outcome) *FightSummary {
	chat, m, won := sc.Chat, &sc.Chat.Monster, outcome == Victory
	record := &FightSummary{
		Number: m.Number, Ended: sc.Now, Enemy: m.Enemy.Type, Rank: m.Rank, Won: won, Fighters: m.Fighters,
		FightTally: chat.Tally, Danger: m.Danger, LeaderLevel: m.LeaderLevel, Quirks: m.Quirks, Falls: m.Falls,
	}
	if m.Rank == Boss {
		record.Resolve, record.Might = m.Resolve, m.Might
		record.Crushed = slices.ContainsFunc(m.Blows, func(b Blow) bool { return b.State == Taken })
	}
	chat.Ending = &Ending{
		Monster: m.Enemy.Name, Rank: m.Rank, Won: won, Enemy: m.Enemy.Type, Number: m.Number, Turns: record.Turns(),
		User: h.User, Name: h.Name, Fighters: m.Fighters, Falls: m.Falls,
	}
	if won {
		chat.Today.Victories++
		sc.countDeed(h, Finisher)
		sc.count(h, award.Finishes)
		if m.Rank == Boss {
			sc.countDeed(h, BossSlayer)
		}
	}
	if chat.ShadeInFight() != nil {
		sc.endShade(won)
	} else {
		chat.Bestiary.Score(m.Enemy.Type, won)
	}
	sc.travel(won)
	for i := range record.Members {
		record.Members[i].User = 0
	}
	chat.Tally = FightTally{}
	sc.spawn(record.TopLevel)
	return record
}
