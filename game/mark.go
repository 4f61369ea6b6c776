package game

import (
	"fmt"
	"hash/fnv"

	"slovoboy/game/league"
)

// marksKept is how many of its latest marks a chat remembers.
const marksKept = 9

// Mark is the danger at which a week's boss would have been beaten with nothing to spare.
type Mark struct {
	Week int64
	// Boss is a slug.
	Boss  string
	Terms league.Terms
	Steps float64
}

// LastMark returns that of the last week's boss fought, or nil.
func (w *BossWeeks) LastMark() *Mark {
	if len(w.Marks) == 0 {
		return nil
	}
	return &w.Marks[len(w.Marks)-1]
}

// setMark measures the fight with the week's boss, which has ended.
func (sc *Scene) setMark(account *BossAccount) {
	chat, m := sc.Chat, &sc.Chat.Monster
	mark := Mark{Week: m.Week, Boss: m.Enemy.Type, Steps: sc.Catalogue.Settings.MarkOf(m)}
	if sc.Catalogue.termsOf(&m.Enemy, m.Quirks) == chat.Boss.Terms {
		mark.Terms = chat.Boss.Terms
	}
	rank := league.RankOf(mark.Steps)
	account.Mark, account.NewRank = &mark, rank > chat.League.Rank
	chat.Boss.Marks, chat.League.Rank = keepLast(append(chat.Boss.Marks, mark), marksKept), max(chat.League.Rank, rank)
}

// MarkOf returns the mark of a boss fight that has ended.
func (s *Settings) MarkOf(m *Monster) float64 {
	return s.Danger.Mark(m.Danger, 1-m.Health, m.Resolve.used())
}

// termsOf digests what a boss's own rows and the bosses' settings make of a mark. A new
// name or a new joke changes nothing.
func (c *Catalogue) termsOf(e *Enemy, quirks []string) league.Terms {
	s, digest := &c.Settings, fnv.New32a()
	fmt.Fprintln(digest, s.RankHealth[Boss], s.RankAttack[Boss], s.BossResolve, s.Danger.HealthPercent, s.ParryPercent, s.WeaknessMultiplier)
	fmt.Fprintln(digest, e.Type, e.MonsterType, e.Abilities, e.HPScale, e.AttackScale)
	for _, level := range []int{e.MinLevel, e.MaxLevel} {
		health, attack, defence := c.Numbers(e, level)
		fmt.Fprintf(digest, "%d %.6g %.6g %.6g\n", level, health, attack, defence)
	}
	if e.Weakness != nil {
		fmt.Fprintln(digest, *e.Weakness)
	}
	for _, key := range quirks {
		if quirk := c.quirks[key]; quirk != nil {
			for _, id := range quirk.Perks {
				if p := c.perks[id]; p != nil {
					fmt.Fprintln(digest, p.Effect, p.Condition, p.Value, p.Status, p.StatusTurns)
				}
			}
		}
	}
	return league.Terms(digest.Sum32() | 1)
}
