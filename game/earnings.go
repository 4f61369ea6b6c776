package game

import (
	"math"

	"slovoboy/game/award"
	"slovoboy/game/perk"
)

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

// earn pays for a message, with what perks add.
func (sc *Scene) earn(h *Hero, perks *perk.Totals) Loot {
	s, chat, pay := &sc.Catalogue.Settings, sc.Chat, sc.nextPay(h)
	h.Last.XP, h.Last.Gold, h.Last.Prize, h.Last.Pay = 0, 0, 0, pay
	if pay.Share == 0 {
		return NoLoot
	}
	wage := pay.with(perks, perk.Gold) * pay.Danger * s.GoldFor(h.Level)
	h.Last.XP = int64(math.Round(pay.with(perks, perk.Experience) * float64(s.XPPerHit)))
	h.Last.Gold = Gold(roundAtRandom(&sc.Dice.loot, wage))
	chat.Tally.Wages += wage
	chat.Tally.Earned += h.Last.Gold
	stars := sc.Catalogue.StarsOf(h)
	h.XP += h.Last.XP
	h.Last.Prize, h.Goals = sc.PrizeDue(h)+sc.claimBounty(h), max(h.Goals, chat.GoalsMet)
	sc.receive(h, h.Last.Gold, FromHits)
	sc.receive(h, h.Last.Prize, FromPrizes)
	chat.Camp.CountHit(pay.Share)
	sc.work(pay.Share)
	if h.Week != chat.Day.Week {
		h.Week, h.WeekXP = chat.Day.Week, 0
	}
	h.WeekXP += h.Last.XP
	if sc.Catalogue.levelUp(h) {
		sc.count(h, award.Levels)
		chat.report(News{Kind: LevelNews, User: h.User, Name: h.Name, Level: h.Level})
	}
	if now := sc.Catalogue.StarsOf(h); now > stars {
		chat.report(News{Kind: StarNews, User: h.User, Name: h.Name, Level: now})
	}
	chat.Leader.follow(h)
	if happens(&sc.Dice.loot, s.DropPercent*pay.with(perks, perk.Drops)*s.RankDrops[chat.Monster.Rank]) {
		return Drop
	}
	return NoLoot
}
