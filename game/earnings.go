package game

import "math"

// Workday counts a hero's hits in one of the chat's days.
type Workday struct {
	Ends Time
	Hits int
}

// HitsToday returns how many hits a hero has made in the day that holds now.
func (h *Hero) HitsToday(now Time) int {
	if now >= h.Today.Ends {
		return 0
	}
	return h.Today.Hits
}

// EarningShare returns what a day's next hit earns, after that many: all, then
// a part, then nothing. This is why flooding does not pay.
func (s *Settings) EarningShare(hits int) float64 {
	switch {
	case hits < s.FullHitsPerDay:
		return 1
	case hits < s.FullHitsPerDay+s.TiredHitsPerDay:
		return s.TiredShare
	default:
		return 0
	}
}

// GoldFor returns the mean gold of a hit that earns in full.
func (s *Settings) GoldFor(level int) float64 {
	return s.GoldPerHit + s.GoldPerHitPerLevel*float64(level-1)
}

// earn pays for a hit that landed.
func (sc *Scene) earn(h *Hero, hit *Hit) Loot {
	s, chat := &sc.Catalogue.Settings, sc.Chat
	if sc.Now >= h.Today.Ends {
		h.Today = Workday{Ends: chat.Day.Ends}
	}
	share := s.EarningShare(h.Today.Hits)
	h.Today.Hits++
	h.Last.XP, h.Last.Gold, h.Last.Prize = 0, 0, 0
	if share == 0 {
		return NoLoot
	}
	h.Last.XP = int64(math.Round(share * float64(s.XPPerHit)))
	h.Last.Gold = Gold(roundAtRandom(&sc.Dice.loot, share*s.GoldFor(h.Level)))
	chat.Tally.Wages += share * s.GoldFor(h.Level)
	chat.Tally.Earned += h.Last.Gold
	h.XP += h.Last.XP
	h.Last.Prize, h.Goals = sc.PrizeDue(h), max(h.Goals, chat.GoalsMet)
	h.Gold += h.Last.Gold + h.Last.Prize
	if h.Week != chat.Day.Week {
		h.Week, h.WeekXP = chat.Day.Week, 0
	}
	h.WeekXP += h.Last.XP
	if sc.Catalogue.levelUp(h) {
		chat.Today.Levels++
		chat.report(News{Kind: LevelNews, User: h.User, Name: h.Name, Level: h.Level})
	}
	sc.countDeedsOfHit(h, hit)
	if happens(&sc.Dice.loot, s.DropPercent*share*s.RankDrops[chat.Monster.Rank]) {
		return Drop
	}
	return NoLoot
}
