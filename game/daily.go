package game

import "math"

// DayTally counts what a chat did in a day.
type DayTally struct {
	Kinds     [KindCount]int
	Victories int
}

// Hits returns the day's hits of every kind.
func (t *DayTally) Hits() int { return ofAllKinds(&t.Kinds) }

// GoalKind says what a daily goal counts.
type GoalKind uint8

// The sorts of goal.
const (
	HitsGoal GoalKind = iota
	KindGoal
	VictoriesGoal
	goalKinds
)

// Goal is what the whole chat aims for today. Missing it costs nothing.
type Goal struct {
	Of GoalKind
	// Kind is what a KindGoal counts.
	Kind   Kind
	Target int
	Met    bool
}

// Progress returns how far the chat is towards today's goal.
func (chat *Chat) Progress() int {
	done := [goalKinds]int{chat.Today.Hits(), chat.Today.Kinds[chat.Goal.Kind], chat.Today.Victories}
	return min(done[chat.Goal.Of], chat.Goal.Target)
}

// beginDay closes the last day that the chat was awake, and sets a goal by it.
func (sc *Scene) beginDay() {
	s, chat := &sc.Catalogue.Settings, sc.Chat
	last := chat.Today
	goals := s.goalsAfter(&last)
	goal := goals[0]
	if chat.Day.Ends != 0 { // The first goal is the plainest.
		goal = goals[pick(&sc.Dice.world, len(goals))]
	}
	daysPassed := 1 + int(Seconds(sc.Now-chat.Day.Ends)/fullDay)
	chat.Day, chat.Today, chat.Goal = sc.Today(), DayTally{}, goal
	chat.ageUnposted()
	sc.followSilence()
	sc.followWeeks()
	sc.tellOfShade()
	if !chat.Preferences.Paused {
		chat.Days++
		sc.keepCamp(daysPassed)
		sc.followSeasons()
		sc.walkRoad()
	}
}

// leastOfAHabit is how many messages of a kind in a day show that a chat uses it.
const leastOfAHabit = 3

// goalsAfter returns the goals that suit a chat after such a day, the one for
// hits first. The others ask only for what the chat did that day, and never for
// voice messages, which the rest would have to listen to.
func (s *Settings) goalsAfter(last *DayTally) []Goal {
	hits := min(max(float64(last.Hits())*s.GoalPercent/100, float64(s.GoalLeastHits)), float64(s.GoalMostHits))
	goals := []Goal{{Of: HitsGoal, Target: int(math.Ceil(hits))}}
	// A day of few hits may have only finished a fight, which is no pace to ask for.
	pace := float64(max(s.GoalLeastHits, last.Hits()))
	scaled := func(count int) int { return int(hits * float64(count) / pace) }
	if target := scaled(last.Victories); target > 0 {
		goals = append(goals, Goal{Of: VictoriesGoal, Target: target})
	}
	for kind := KindText + 1; kind < KindCount; kind++ {
		if count := last.Kinds[kind]; kind != KindAudio && count >= leastOfAHabit && scaled(count) > 0 {
			goals = append(goals, Goal{Of: KindGoal, Kind: kind, Target: scaled(count)})
		}
	}
	return goals
}

func (sc *Scene) checkGoal() {
	if chat := sc.Chat; !chat.Goal.Met && chat.Goal.Target > 0 && chat.Progress() >= chat.Goal.Target {
		chat.Goal.Met = true
		chat.GoalsMet++
	}
}

// PrizeDue returns the gold that waits for a hero for the chat's latest goal. It
// comes with their next earning hit on whatever day, so being away forfeits
// nothing but further prizes.
func (sc *Scene) PrizeDue(h *Hero) Gold {
	if h.Goals >= sc.Chat.GoalsMet {
		return 0
	}
	s := &sc.Catalogue.Settings
	return Gold(s.GoalPrizeHits * s.GoldFor(h.Level))
}
