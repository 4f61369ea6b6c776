package year

import (
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/league"
)

// Result is a chat after its last day.
type Result struct {
	Chat *game.Chat
	// Book is the chronicle as the chat keeps it. Entries are all that it ever took,
	// awards aside.
	Book    chronicle.Book
	Entries []chronicle.Entry
	// Heroes are in the order of the cast.
	Heroes    []Hero
	Days      []DayEnd
	Bosses    []BossFight
	Victories []Victory
	// Tables are the league's final ones.
	Tables []*league.Table

	MostPostsInADay             int
	Messages, Posts, Newspapers int
	Cards, CardsWithoutNews     int

	began game.Time
}

// DayEnd is a chat at the end of one day.
type DayEnd struct {
	Danger, LeaderLevel, LeaderStars, CampLevels, Journeys int
	// BossesWon and BossesLost count from the first day.
	BossesWon, BossesLost int64
	// Gold is in all the purses, and EpicItems is the sum of [Hero.EpicItems].
	Gold      game.Gold
	EpicItems int
}

// Hero is a person and what became of them.
type Hero struct {
	Person
	*game.Hero
	Inventory *game.Inventory
	Ledger    game.Ledger
	Awards    int
	Stars     int
	// LateGains counts the purchases, sharpenings and reforgings after day 400 that
	// promised to make the hero 1% stronger or more.
	LateGains int
	// MediaPercentAt35 is what their gear added to each kind on the day that they
	// reached level 35. It is zero if they never did.
	MediaPercentAt35 [game.KindCount]float64

	reached35 bool
	// namedIn are the issues of the newspaper that named them.
	namedIn []int
	// incomes is a ring of their whole income at the end of each of the last days.
	incomes [incomeDays + 1]game.Gold
	days    int
}

// incomeDays is how many of the last days a daily income is the mean of.
const incomeDays = 30

func (h *Hero) closeDay() {
	h.days++
	h.incomes[h.days%len(h.incomes)] = h.Ledger.Income()
	if h.Level >= 35 && !h.reached35 {
		h.reached35, h.MediaPercentAt35 = true, h.Gear.MediaPercent
	}
}

// DailyIncome returns the mean gold of the hero's last days.
func (h *Hero) DailyIncome() float64 {
	days := min(h.days, incomeDays)
	if days == 0 {
		return 0
	}
	return float64(h.incomes[h.days%len(h.incomes)]-h.incomes[(h.days-days)%len(h.incomes)]) / float64(days)
}

// EpicItems counts the items of epic rarity or better that the hero got from drops and chests.
func (h *Hero) EpicItems() int { return h.Finds[game.Epic] + h.Finds[game.Legendary] }
