package playground

import (
	"context"
	"errors"
	"fmt"
	"time"

	"slovoboy/bot/playground/botapi"
)

const (
	maxJumpDays = 366
	// A simulated day has sittingsPerDay talks, evenly apart, of linesPerSitting messages.
	sittingsPerDay, linesPerSitting = 4, 20
	lineGap                         = 40 * time.Second
	// spokenDays is for how many of a jump's last days the bot may post. Telegram's
	// pace is in real time, so a year's posts would take an hour to arrive.
	spokenDays = 7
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
	if j.days > spokenDays {
		t.group.SetBot(t.operator(), botapi.Muted)
	}
	for day := range j.days {
		if j.days-day == spokenDays && day > 0 {
			t.group.SetBot(t.operator(), botapi.Admin)
		}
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
