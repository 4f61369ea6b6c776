package outbox

import (
	"context"
	"time"

	"slovoboy/internal/ctxtime"
	"slovoboy/storage"
)

// forgetCalls lets no call that has ended count against a limit. A chat that is
// failing still waits.
func (s *sender) forgetCalls() {
	for _, c := range s.chats {
		if !c.busy && c.backoff == 0 {
			c.pace = newPace(c.group)
		}
	}
	s.traffic.forget()
}

// AwaitSent waits until no post is due, or ctx ends. It does not wait for cards' edits.
func (o *Outbox) AwaitSent(ctx context.Context) {
	for {
		due, err := o.config.DB.ScanUrgent(ctx, storage.Cursor{}, time.Now())
		if err != nil || len(due.Chats) == 0 || !ctxtime.Sleep(ctx, debounce) {
			return
		}
	}
}
