package year

import (
	"math"
	"slices"

	"slovoboy/game"
	"slovoboy/game/chronicle"
)

// BossFight is a week's boss, as the chat fought it.
type BossFight struct {
	game.Mark
	Began, Ended game.Time
}

// Victory is an ordinary monster beaten on a Day, which counts from 1.
type Victory struct{ Day, Hits int }

// noteFight follows the fights after each message. Ended is the one that it ended, or nil.
func (c *chat) noteFight(ended *game.FightSummary) {
	if ended != nil && ended.Won && ended.Rank == game.Ordinary {
		c.Victories = append(c.Victories, Victory{len(c.Days) + 1, ended.Turns()})
	}
	if mark := c.Chat.Boss.LastMark(); mark != nil && c.bossWeek == mark.Week {
		c.Bosses, c.bossWeek = append(c.Bosses, BossFight{*mark, c.bossBegan, c.Chat.Time}), 0
	}
	if week := c.Chat.Monster.Week; week != 0 && week != c.bossWeek {
		c.bossWeek, c.bossBegan = week, c.Chat.Time
	}
}

// notePost keeps the most posts that any 24 hours have had.
func (c *chat) notePost() {
	c.postTimes = slices.DeleteFunc(append(c.postTimes, c.Chat.Time), func(at game.Time) bool { return at.Add(day) < c.Chat.Time })
	c.MostPostsInADay = max(c.MostPostsInADay, len(c.postTimes))
}

// HitsToVictory returns the mean hits to an ordinary monster from one day to another.
func (r *Result) HitsToVictory(firstDay, lastDay int) float64 {
	hits, fights := 0, 0
	for _, victory := range r.Victories {
		if firstDay <= victory.Day && victory.Day <= lastDay {
			hits, fights = hits+victory.Hits, fights+1
		}
	}
	return ratio(hits, fights)
}

// MeanMark returns that of the weekly bosses that ended from one day to another.
func (r *Result) MeanMark(firstDay, lastDay int) float64 {
	steps, fights := 0.0, 0
	for _, fight := range r.Bosses {
		if n := 1 + int(daysBetween(int64(r.began), int64(fight.Ended))); firstDay <= n && n <= lastDay {
			steps, fights = steps+fight.Steps, fights+1
		}
	}
	return ratio(steps, fights)
}

func (r *Result) measureBosses(f *Figures) {
	var days, squares float64
	late := 0
	for i, fight := range r.Bosses {
		days += daysBetween(int64(fight.Began), int64(fight.Ended))
		if i > 0 && daysBetween(int64(r.began), int64(fight.Ended)) > settledDay {
			change := fight.Steps - r.Bosses[i-1].Steps
			squares, late = squares+change*change, late+1
		}
	}
	// A difference holds the noise of two weeks.
	f.BossFightDays, f.MarkNoise = ratio(days, len(r.Bosses)), math.Sqrt(ratio(squares, 2*late))
	rescues := 0
	for i := range r.Entries {
		if r.Entries[i].Kind == chronicle.Rescue {
			rescues++
		}
	}
	f.RescuesPerBoss = ratio(rescues, r.Chat.Danger.Fought())
}
