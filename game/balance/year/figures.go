package year

import (
	"slices"

	"slovoboy/game"
	"slovoboy/game/chronicle"
)

// After settledDay a chat has found its own danger, and after lateDay its regulars
// have little left to find.
const settledDay, lateDay = 60, 400

// Figures are what a chat's people would feel of it. One that has nothing to be
// measured on, such as a rate of wins with no fights, is zero.
type Figures struct {
	// LateBosses are those after day 60.
	LateBosses         int64
	LateBossWinPercent float64
	FallPercent        float64
	OtherWinPercent    float64
	// FirstBossDay counts from 1, and DaysPerBoss is the mean after it.
	FirstBossDay int
	DaysPerBoss  float64
	// BossFightDays is the mean length of a week's boss fight.
	BossFightDays, RescuesPerBoss float64
	// MarkNoise is how far a week's mark strays after day 60, as a standard deviation.
	MarkNoise float64
	// LastLevelDay is when the leader reached the last level.
	LastLevelDay int

	// LongestWaitForAFirst is in days, for anything that the chat had never seen.
	LongestWaitForAFirst float64
	// LongestWaitForAUnique is that of any regular.
	LongestWaitForAUnique float64
	DaysPerBuilding       float64
	// SoonestRoadRepeat is the fewest days between two meetings of one event.
	SoonestRoadRepeat float64

	// TopAwardPercent is the share of whoever has most, and RegularsNamedPercent
	// the mean share of the regulars that a newspaper names, in a story or an award.
	TopAwardPercent, RegularsNamedPercent float64
	// NamedInAMonthPercent is the same for four issues in a row.
	NamedInAMonthPercent       float64
	WithoutAnAward, NeverNamed int
	// FullestPurseDays is the most days of income that a keen regular holds at the end.
	FullestPurseDays float64
	// FindsPerWeek is a mean over the regulars, and LegendaryPercent is of their finds.
	FindsPerWeek, LegendaryPercent float64
	// LateGainsPerMonth is [Hero.LateGains] in 30 days, as a mean over the keen regulars.
	LateGainsPerMonth float64

	CardsWithoutNewsPercent float64
	MessagesPerPost         float64
}

func ratio[A, B int | int64 | float64](part A, whole B) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// Figures measures the result.
func (r *Result) Figures() Figures {
	var f Figures
	r.measureFights(&f)
	r.measureBosses(&f)
	r.measureWaits(&f)
	r.measurePeople(&f)
	r.measureLoot(&f)
	f.CardsWithoutNewsPercent, f.MessagesPerPost = 100*ratio(r.CardsWithoutNews, r.Cards), ratio(r.Messages, r.Posts)
	return f
}

func (r *Result) measureFights(f *Figures) {
	ladder, journey := &r.Chat.Danger, &r.Chat.Journey
	if len(r.Days) > settledDay {
		early := r.Days[settledDay-1]
		f.LateBosses = ladder.Fought() - early.BossesWon - early.BossesLost
		f.LateBossWinPercent = 100 * ratio(ladder.Won-early.BossesWon, f.LateBosses)
	}
	f.FallPercent = 100 * ratio(ladder.WithAFall, ladder.Fought())
	f.OtherWinPercent = 100 * ratio(journey.Victories-ladder.Won, journey.Victories+journey.Escapes-ladder.Fought())
	f.FirstBossDay = 1 + slices.IndexFunc(r.Days, func(d DayEnd) bool { return d.BossesWon+d.BossesLost > 0 })
	f.DaysPerBoss = ratio(len(r.Days)-f.FirstBossDay, max(0, ladder.Fought()-1))
	f.LastLevelDay = 1 + slices.IndexFunc(r.Days, func(d DayEnd) bool { return d.LeaderLevel == game.MaxLevel })
}

func (r *Result) measureWaits(f *Figures) {
	type subject struct {
		kind chronicle.Kind
		key  string
	}
	var firsts, buildings []int64
	lastSeen := map[subject]int64{}
	for i := range r.Entries {
		e := &r.Entries[i]
		about := subject{e.Kind, e.Subject()}
		last, seen := lastSeen[about]
		switch gap := daysBetween(last, e.At); {
		case !seen && e.Kind != chronicle.BossWon && e.Kind != chronicle.BossLost:
			firsts = append(firsts, e.At)
		case seen && e.Kind == chronicle.Road && (f.SoonestRoadRepeat == 0 || gap < f.SoonestRoadRepeat):
			f.SoonestRoadRepeat = gap
		}
		if lastSeen[about] = e.At; e.Kind == chronicle.Building {
			buildings = append(buildings, e.At)
		}
	}
	f.LongestWaitForAFirst = r.longestWait(firsts)
	if n := len(buildings); n > 1 {
		f.DaysPerBuilding = daysBetween(buildings[0], buildings[n-1]) / float64(n-1)
	}
}

func daysBetween(from, to int64) float64 { return float64(to-from) / float64(day) }

// longestWait returns the most days without one of the moments, both ends included.
func (r *Result) longestWait(moments []int64) (longest float64) {
	last := int64(r.began)
	for _, at := range append(moments, max(int64(r.Chat.Time), last)) {
		longest, last = max(longest, daysBetween(last, at)), at
	}
	return longest
}

func (r *Result) measurePeople(f *Figures) {
	uniques := map[int64][]int64{}
	for i := range r.Entries {
		if e := &r.Entries[i]; e.Kind == chronicle.Unique {
			uniques[e.Users[0]] = append(uniques[e.Users[0]], e.At)
		}
	}
	var awards, mostAwards, regulars, regularsNamed, months int
	for i := range r.Heroes {
		h := &r.Heroes[i]
		if awards, mostAwards = awards+h.Awards, max(mostAwards, h.Awards); h.namedIn == nil {
			f.NeverNamed++
		}
		if h.Awards == 0 {
			f.WithoutAnAward++
		}
		if h.PerDay < regularPerDay {
			continue
		}
		regulars, regularsNamed = regulars+1, regularsNamed+len(h.namedIn)
		months += len(slices.CompactFunc(slices.Clone(h.namedIn), func(a, b int) bool { return monthOf(a) == monthOf(b) }))
		f.LongestWaitForAUnique = max(f.LongestWaitForAUnique, r.longestWait(uniques[int64(h.User)]))
		if h.Habit == Keen {
			f.FullestPurseDays = max(f.FullestPurseDays, ratio(int64(h.Gold), h.DailyIncome()))
		}
	}
	f.TopAwardPercent, f.RegularsNamedPercent = 100*ratio(mostAwards, awards), 100*ratio(regularsNamed, regulars*r.Newspapers)
	f.NamedInAMonthPercent = 100 * ratio(months, regulars*(1+monthOf(r.Newspapers)))
}

func (r *Result) measureLoot(f *Figures) {
	var regulars, finds, legendary, keen, gains int
	for i := range r.Heroes {
		h := &r.Heroes[i]
		if h.PerDay < regularPerDay {
			continue
		}
		regulars, legendary = regulars+1, legendary+h.Finds[game.Legendary]
		for _, n := range h.Finds {
			finds += n
		}
		if h.Habit == Keen {
			keen, gains = keen+1, gains+h.LateGains
		}
	}
	f.FindsPerWeek, f.LegendaryPercent = 7*ratio(finds, regulars*len(r.Days)), 100*ratio(legendary, finds)
	f.LateGainsPerMonth = 30 * ratio(gains, keen*max(0, len(r.Days)-lateDay))
}

// monthOf numbers from 0 the run of four issues that an issue is in.
func monthOf(issue int) int { return (issue - 1) / 4 }
