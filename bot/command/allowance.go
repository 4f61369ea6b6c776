package command

import (
	"slices"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
)

// budget is a token bucket: it holds burst tokens, and regains one in each
// interval. Its whole state is the time at which it will be full again, in Unix
// milliseconds, so that it can be stored with the chat.
type budget struct {
	burst    int64
	interval time.Duration
}

// What one person may ask for in one chat. Budgets go by the real clock, not by
// the messages' dates, because it is Telegram's real limits that they protect.
var (
	commandBudget = budget{15, 3 * time.Second}
	// pressBudget is more than a thumb can use, since a press beyond it is not
	// even answered.
	pressBudget = budget{30, 250 * time.Millisecond}
	// A group takes 20 posts and edits a minute, and these leave most of them to
	// the other members. They share one bucket, in which edits leave the last
	// tokens for commands.
	publicPostBudget = budget{8, 10 * time.Second}
	publicEditBudget = budget{6, publicPostBudget.interval}
	warningBudget    = budget{1, time.Minute}
)

// capacity is how long an empty bucket takes to fill, in milliseconds.
func (b budget) capacity() int64 { return b.burst * b.interval.Milliseconds() }

func (b budget) hasToken(fullAt, now int64) bool {
	return fullAt-now+b.interval.Milliseconds() <= b.capacity()
}

// take takes a token, and reports whether there was one.
func (b budget) take(fullAt *int64, now int64) bool {
	if !b.hasToken(*fullAt, now) {
		return false
	}
	*fullAt = max(*fullAt, now) + b.interval.Milliseconds()
	return true
}

const (
	// doubleTapWindow is twice the gap within a double tap, since the two presses
	// may be delayed unequally on their way. Nobody reads a redrawn screen faster.
	doubleTapWindow = 500 * time.Millisecond
	// furtherTapWindow follows a tap that was ignored, so that a third is too.
	furtherTapWindow = 350 * time.Millisecond
	// clockSkew is how far the clocks of two processes may differ.
	clockSkew = 2 * time.Second
)

// expireAllowances drops the allowances that are full again, and those that
// reach so far ahead that only a fast clock can have written them.
func (r *request) expireAllowances() {
	now := r.clock.UnixMilli()
	r.chat.Allowances = slices.DeleteFunc(r.chat.Allowances, func(a storage.Allowance) bool {
		full := max(a.DoubleTapUntil, a.Commands, a.Presses, a.PublicPosts, a.WarnedUntil) <= now
		ahead := max(
			a.DoubleTapUntil-doubleTapWindow.Milliseconds(), a.Commands-commandBudget.capacity(), a.Presses-pressBudget.capacity(),
			a.PublicPosts-publicPostBudget.capacity(), a.WarnedUntil-warningBudget.capacity(),
		) > now+clockSkew.Milliseconds()
		return full || ahead
	})
}

// allowance returns the asker's allowance in this chat. Anonymous admins share one.
func (r *request) allowance() *storage.Allowance {
	person := r.pseudonym(r.User, "")
	i := slices.IndexFunc(r.chat.Allowances, belongsTo(person))
	if i < 0 {
		i = len(r.chat.Allowances)
		r.chat.Allowances = append(r.chat.Allowances, storage.Allowance{Person: person})
	}
	return &r.chat.Allowances[i]
}

func belongsTo(person game.Fingerprint) func(storage.Allowance) bool {
	return func(a storage.Allowance) bool { return a.Person == person }
}

func (r *request) unlimited() bool { return r.host.NoAllowances || r.host.isOperator(r.User) }

// admitCommand reports whether the asker may have another command played. Public
// says that the whole group will see the reply. A person who may not is told
// so, at most once a minute.
func (r *request) admitCommand(public bool) bool {
	if r.unlimited() {
		return true
	}
	a, now := r.allowance(), r.clock.UnixMilli()
	if commandBudget.hasToken(a.Commands, now) && (!public || publicPostBudget.take(&a.PublicPosts, now)) {
		return commandBudget.take(&a.Commands, now)
	}
	if r.admitWarning() {
		r.whisper(r.view().Notice("command.too_many"))
	}
	return false
}

// admitWarning reports whether the asker may be told again why they get no answer.
func (r *request) admitWarning() bool {
	return r.unlimited() || warningBudget.take(&r.allowance().WarnedUntil, r.clock.UnixMilli())
}

// admitPress reports whether the asker may have another press answered.
func (r *request) admitPress() bool {
	return r.unlimited() || pressBudget.take(&r.allowance().Presses, r.clock.UnixMilli())
}

// admitPublicEdit reports whether the asker may have another message edited in
// front of the whole group.
func (r *request) admitPublicEdit() bool {
	return r.unlimited() || publicEditBudget.take(&r.allowance().PublicPosts, r.clock.UnixMilli())
}

// isSecondTap notes a press, and reports whether it came too soon after the same
// person's last one to be meant. Which buttons they were makes no difference:
// the second tap lands on whatever the first one has put under the thumb.
func (r *request) isSecondTap() bool {
	if r.host.NoAllowances {
		return false
	}
	a, now := r.allowance(), r.clock.UnixMilli()
	if now < a.DoubleTapUntil {
		a.DoubleTapUntil = max(a.DoubleTapUntil, now+furtherTapWindow.Milliseconds())
		return true
	}
	a.DoubleTapUntil = now + doubleTapWindow.Milliseconds()
	return false
}
