package outbox_test

import (
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/storage"
)

func TestCardThatCannotBeDeletedIsRetired(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.run()
		post := func(undeletable *chat.APIError, want ...string) {
			s.t.Helper()
			if undeletable != nil {
				s.set(func() { s.undeletable = undeletable })
			}
			s.queue(card(group, true))
			s.expect(3*time.Second, want...)
		}
		post(nil, "send card")
		post(nil, "send card")
		post(&chat.APIError{Cause: chat.Invalid}, "send card", "edit 2 old")
		post(&chat.APIError{Cause: chat.MessageGone}, "send card")
		post(&chat.APIError{Cause: chat.TooFast, RetryAfter: 4 * time.Second}, "send card")
		s.expect(2*time.Second, "edit 4 old")

		// The edit of a card that turns out to be gone does not become a post.
		s.refuse(chat.APIError{Cause: chat.MessageGone}, by("edit"))
		post(&chat.APIError{Cause: chat.Unavailable}, "send card", "edit 5 old (message_gone)")
		s.expectDepth(0)
	})
}

func TestRefusedUnpromptedPostIsPostponed(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		greeting := reply(group, "hello")
		greeting.Anew, greeting.Unprompted = true, true
		s.refuse(chat.APIError{Cause: chat.TopicGone}, func(c call) bool { return c.to.Topic == 0 })
		s.queue(greeting, card(group, true))
		s.expect(time.Second, "send hello (topic_gone)", "send card (topic_gone)")
		if job := s.takeJob(); job != "postponed -100 0" {
			t.Errorf("got the job %q", job)
		}
		s.queue(card(group, false))
		s.expect(3 * time.Second)

		if err := s.db.Prune(t.Context(), time.Now().AddDate(0, 1, 0)); err != nil {
			t.Fatal(err)
		}
		s.update(func(tx *storage.Tx) error { return tx.ResendPostponed(t.Context(), group, 7) })
		s.expect(time.Second, "send hello in 7", "send card in 7")
	})
}
