// Package career plays heroes from their first message to the last level,
// through the real fights, drops and shop, to show the pace of the game and of
// its gold. It returns data: it does no I/O and has no rule of its own.
package career

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"slovoboy/game"
)

// Pace is how many messages a player writes in a day.
type Pace int

// The paces that [Run] plays.
const (
	Quiet    Pace = 10
	Usual    Pace = 50
	Flooding Pace = 1000
)

// shoppingDays is the time between two visits to the shop: one who writes less
// than usual looks in as much less often.
func (p Pace) shoppingDays() int { return max(1, int(Usual/p)) }

const (
	// heroes is how many are played at each pace. It is odd, so that a median is
	// a figure that some hero had.
	heroes = 5
	// MostDays ends a career under content in which the last level is out of reach.
	MostDays = 3650
)

// Milestone is a hero's lifetime figures at the moment of reaching a level.
type Milestone struct {
	Level int
	// Day counts from 1.
	Day int
	// Earned is gold from hits, daily goals and sales; Spent went on offers and
	// sharpening.
	Earned, Spent game.Gold
	Purchases     int
	Fights, Wins  int
}

// Career is the heroes of one pace.
type Career struct {
	Pace Pace
	// Milestones are medians over the heroes, from level 2 up to the last level
	// that all of them reached.
	Milestones []Milestone
	// UsualWait and LongestWait are the most days that a hero went from one
	// purchase to the next: the median over the heroes, and the worst.
	UsualWait, LongestWait int
}

// Result is a career for each pace, the slowest first.
type Result struct {
	// Heroes is how many stand behind each career.
	Heroes  int
	Careers []Career
}

// Run plays heroes who are alone in their chats, use no skills and visit the
// shop in the evening. The result depends on the content and the seed alone.
// Run fails only if ctx is done.
func Run(ctx context.Context, catalogue *game.Catalogue, seed uint64) (Result, error) {
	result := Result{Heroes: heroes}
	for _, pace := range []Pace{Quiet, Usual, Flooding} {
		lives, err := playLives(ctx, catalogue, seed, pace, heroes)
		if err != nil {
			return Result{}, err
		}
		result.Careers = append(result.Careers, summarise(pace, lives))
	}
	return result, nil
}

func playLives(ctx context.Context, catalogue *game.Catalogue, seed uint64, pace Pace, n int) ([]*life, error) {
	lives := make([]*life, n)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range lives {
		group.Go(func() error {
			l := newLife(catalogue, seed, uint64(i))
			lives[i] = l
			for !l.over() && ctx.Err() == nil {
				l.talk(pace)
				if l.sofar.Day%pace.shoppingDays() == 0 {
					l.shop()
				}
			}
			return ctx.Err()
		})
	}
	return lives, group.Wait()
}

func summarise(pace Pace, lives []*life) Career {
	career := Career{Pace: pace, UsualWait: median(lives, (*life).longestWait)}
	reached := game.MaxLevel
	for _, l := range lives {
		reached = min(reached, len(l.milestones))
		career.LongestWait = max(career.LongestWait, l.longestWait())
	}
	for i := range reached {
		career.Milestones = append(career.Milestones, Milestone{
			Level:     lives[0].milestones[i].Level,
			Day:       median(lives, func(l *life) int { return l.milestones[i].Day }),
			Earned:    median(lives, func(l *life) game.Gold { return l.milestones[i].Earned }),
			Spent:     median(lives, func(l *life) game.Gold { return l.milestones[i].Spent }),
			Purchases: median(lives, func(l *life) int { return l.milestones[i].Purchases }),
			Fights:    median(lives, func(l *life) int { return l.milestones[i].Fights }),
			Wins:      median(lives, func(l *life) int { return l.milestones[i].Wins }),
		})
	}
	return career
}

func median[T int | game.Gold](lives []*life, figure func(*life) T) T {
	figures := make([]T, len(lives))
	for i, l := range lives {
		figures[i] = figure(l)
	}
	slices.Sort(figures)
	return figures[len(figures)/2]
}
