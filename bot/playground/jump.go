package playground

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	maxJumpDays = 366
	// A simulated day has sittingsPerDay talks, evenly apart, of linesPerSitting messages.
	sittingsPerDay, linesPerSitting = 4, 20
	lineGap                         = 40 * time.Second
)

type jumpRequest struct {
	Days int `json:"days"`
}

// jump is a span of simulated talk, in which the visitor who asked takes part.
type jump struct {
	days int
	by   seat
}

// jumpView is how far a jump has come.
type jumpView struct {
	Done int `json:"done"`
	Days int `json:"days"`
}

// startJump returns at once; the views then show how far the jump has come.
func (s *scene) startJump(_ context.Context, at seat, in jumpRequest) (struct{}, error) {
	if in.Days < 1 || in.Days > maxJumpDays {
		return struct{}{}, fmt.Errorf("a jump takes 1 to %d days, not %d", maxJumpDays, in.Days)
	}
	if !s.jumping.CompareAndSwap(nil, &jumpView{Days: in.Days}) {
		return struct{}{}, errors.New("a jump is under way")
	}
	s.jumps <- jump{in.Days, at}
	return struct{}{}, nil
}

func (t *talker) jump(ctx context.Context, j jump) {
	defer t.jumping.Store(nil)
	t.audience.wantChatter(false) // What the bot posts at the end is there to be read.
	for day := range j.days {
		t.talkForADay(j.by)
		if t.telegram.AwaitConfirmed(ctx) != nil {
			return
		}
		t.jumping.Store(&jumpView{Done: day + 1, Days: j.days})
	}
}

func (t *talker) talkForADay(by seat) {
	roles := t.audience.friends(by.role)
	for range sittingsPerDay {
		t.skip(24*time.Hour/sittingsPerDay - linesPerSitting*lineGap)
		for range linesPerSitting {
			t.skip(lineGap)
			t.sayLine(by.language, roles)
		}
	}
}
