package balance

import (
	"context"
	"math"
)

// Figures sum up many fights.
type Figures struct {
	Fights, Wins int
	// Seconds, Turns and Health, the top talker's in percent, are medians over
	// the fights that were won, and zero if none was.
	Seconds, Turns, Health Estimate
	// WinRate is from 0 to 1.
	WinRate Estimate
}

// healthSteps is how finely health is counted.
const healthSteps = 1000

// sample plays that many fights, at least one. Its figures mean nothing once
// ctx is done.
func (s *Simulation) sample(ctx context.Context, seed uint64, fights int) Figures {
	return s.lab.sample(ctx, fights, s.gap, func(n int) Fight { return s.Fight(seed, n) })
}

// sample sums up the fights that play returns, whose messages are gap seconds
// apart. Its figures mean nothing once ctx is done.
func (l *Lab) sample(ctx context.Context, fights int, gap float64, play func(n int) Fight) Figures {
	var messages, turns histogram
	health := histogram{counts: make([]int32, healthSteps+1)}
	l.repeat(ctx, fights, func(n int) {
		if f := play(n); f.Won {
			messages.add(f.Messages)
			turns.add(f.Turns)
			health.add(int(math.Round(f.Health * healthSteps)))
		}
	})
	return Figures{
		Fights:  fights,
		Wins:    turns.total,
		Seconds: messages.median().times(gap),
		Turns:   turns.median(),
		Health:  health.median().times(100.0 / healthSteps),
		WinRate: proportion(turns.total, fights),
	}
}

// repeat takes a core and plays fights on it, until they are over or ctx is done.
func (l *Lab) repeat(ctx context.Context, fights int, play func(n int)) {
	l.cores <- struct{}{}
	defer func() { <-l.cores }()
	const batch = 128
	for first := 0; first < fights && ctx.Err() == nil; first += batch {
		end := min(first+batch, fights)
		for n := first; n < end; n++ {
			play(n)
		}
		l.fights.Add(int64(end - first))
	}
}
