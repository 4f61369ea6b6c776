package playground

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"slovoboy/bot/botapi"
)

const (
	maxJumpDays = 366
	day         = 24 * time.Hour
	// At each of its hours a group has a sitting of linesPerSitting messages.
	linesPerSitting = 20
	lineGap         = 40 * time.Second
	// maxDaysToBoss is how long a jump goes on for a boss that can be called. A paused chat has none.
	maxDaysToBoss = 10
	// callsBoss begins the data of the card's button that calls the week's boss.
	callsBoss = "boss:"
)

type jumpRequest struct {
	Days int `json:"days"`
}

// jump is a span of simulated talk in the groups that have the bot. The visitor who asked
// takes part, and finds a boss in the group where it ends.
type jump struct {
	days   int
	by     seat
	endsIn *group
}

// jumpView is how far a jump has come.
type jumpView struct {
	Done int `json:"done"`
	Days int `json:"days"`
}

type jumpStart struct {
	// Chat is the key of the group where it ends.
	Chat string `json:"chat"`
}

// startJump returns at once; the views then show how far the jump has come.
func (s *scene) startJump(_ context.Context, at seat, in jumpRequest) (jumpStart, error) {
	if in.Days < 1 || in.Days > maxJumpDays {
		return jumpStart{}, fmt.Errorf("a jump takes 1 to %d days, not %d", maxJumpDays, in.Days)
	}
	if !s.jumping.CompareAndSwap(nil, &jumpView{Days: in.Days}) {
		return jumpStart{}, errors.New("a jump is under way")
	}
	j := jump{in.Days, at, s.groups[0]}
	if at.group != nil && at.group.HasBot() {
		j.endsIn = at.group
	}
	s.jumps <- j
	return jumpStart{j.endsIn.key}, nil
}

// jump talks through its days, and then on until the chat can call a boss: this week's
// may be beaten already.
func (t *talker) jump(ctx context.Context, j jump) {
	defer t.jumping.Store(nil)
	t.audience.wantChatter(false) // What the bot posts at the end is there to be read.
	roles, began := t.audience.friends(j.by.role), t.clock.now().Truncate(time.Hour)
	for hour := began.Add(time.Hour); ctx.Err() == nil; hour = hour.Add(time.Hour) {
		done := int(hour.Sub(began) / day)
		t.jumping.Store(&jumpView{Done: min(done, j.days), Days: j.days})
		for _, g := range t.groups {
			if g.HasBot() && slices.Contains(g.hours, hour.UTC().Hour()) {
				t.sit(ctx, g, hour, j.by.language, roles)
			}
		}
		// The day's first sitting may be needed to bring the newspaper, so the boss is called after its second.
		if done >= j.days && hour.UTC().Hour() == j.endsIn.hours[1] &&
			(len(roles) == 0 || t.callBoss(ctx, j, roles) || done >= j.days+maxDaysToBoss) {
			return
		}
	}
}

// sit plays one sitting, and waits for the bot to post what came of it.
func (t *talker) sit(ctx context.Context, in *group, from time.Time, lang language, roles []int) {
	for i := range linesPerSitting {
		t.clock.moveTo(from.Add(time.Duration(i) * lineGap))
		t.sayLine(in, lang, roles)
		// The first line may begin a week, and the league must be drawn at the same point of every seeded game.
		if i == 0 || i == linesPerSitting-1 {
			_ = t.telegram.AwaitConfirmed(ctx) // The jump ends with ctx.
		}
	}
}

// callBoss has friends ask for the card and press its button that calls the boss, and
// reports whether it had one.
func (t *talker) callBoss(ctx context.Context, j jump, roles []int) bool {
	in := j.endsIn.Chat
	askForCard := func() {
		t.say(in, t.person(roles[t.dice.IntN(len(roles))], j.by.language), botapi.Draft{Kind: botapi.Text, Content: "/fight"})
		_ = t.telegram.AwaitConfirmed(ctx)
	}
	before := lastPost(in)
	askForCard()
	for _, post := range in.Posts() {
		buttons := slices.Concat(post.Keyboard...)
		call := slices.IndexFunc(buttons, func(b botapi.Button) bool { return strings.HasPrefix(b.Data, callsBoss) })
		if post.ID <= before || call < 0 {
			continue
		}
		for _, role := range roles { // The bot decides how many it takes.
			answered, cancel := context.WithTimeout(ctx, pressTimeout)
			_, _ = in.PressData(t.person(role, j.by.language), post, buttons[call].Data).Await(answered)
			cancel()
		}
		t.sayLine(j.endsIn, j.by.language, roles) // The bot speaks only after a message, and has the boss to present.
		_ = t.telegram.AwaitConfirmed(ctx)
		askForCard()
		return true
	}
	return false
}
