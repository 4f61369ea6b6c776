package outbox_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

func TestTooFastSilencesOneChat(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		stop := s.run()
		s.refuse(chat.APIError{Cause: chat.TooFast, RetryAfter: 10 * time.Second}, always)
		s.queue(reply(group, "a"))
		s.expect(moment, "send a (too_fast)")
		s.relent()

		// The silence holds for new entries, and for the next leader.
		_ = stop()
		s.box = s.newProcess()
		s.run()
		s.queue(card(group, true), reply(person, "other"))
		s.expect(9800*time.Millisecond, "send other")
		s.expect(time.Second, "send a", "send card")
	})
}

func TestUnavailableBacksOff(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		s.refuse(chat.APIError{Cause: chat.Unavailable}, in(group))
		s.queue(reply(group, "a"), reply(group, "b"))
		s.pass(48 * time.Second)
		var gaps []time.Duration
		calls := s.take()
		for i, c := range calls[1:] {
			gaps = append(gaps, (c.at - calls[i].at).Truncate(500*time.Millisecond))
		}
		if got, want := fmt.Sprint(gaps), "[500ms 1s 2s 4s 8s 15s 15s]"; got != want {
			t.Errorf("the gaps are %s, want %s", got, want)
		}
		s.queue(reply(person, "other"))
		s.expect(moment, "send other")
		s.relent()
		s.expect(15*time.Second, "send a", "send b")
		s.set(func() {
			if s.sent != 3 {
				t.Errorf("the hook heard of %d calls, want 3", s.sent)
			}
		})
	})
}

func TestOutageIsNotHammered(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.refuse(chat.APIError{Cause: chat.Unavailable}, always)
		var entries []storage.OutboxEntry
		for i := range 60 {
			entries = append(entries, reply(game.ChatID(1+i), "a"))
		}
		s.queue(entries...)
		s.run()
		s.pass(time.Second)
		s.take()
		s.pass(5 * time.Second)
		if n := len(s.take()); n < 1 || n > 11 {
			t.Errorf("%d calls in 5 s of outage, want 1 to 11", n)
		}
		s.relent()
		s.pass(5 * time.Second)
		s.expectDepth(0)
	})
}

func TestUnauthorizedEndsRun(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.refuse(chat.APIError{Cause: chat.Unauthorized}, always)
		s.queue(reply(person, "a"))
		err := s.box.Run(t.Context())
		if refusal, ok := errors.AsType[*chat.APIError](err); !ok || refusal.Cause != chat.Unauthorized {
			t.Errorf("got %v", err)
		}
		s.expectDepth(1)
	})
}

func TestHopelessEntriesAreDropped(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.run()
		for _, cause := range []chat.Cause{chat.Closed, chat.NotStarted, chat.NoRights, chat.Invalid, chat.TopicGone, chat.MessageGone} {
			s.refuse(chat.APIError{Cause: cause}, always)
			s.queue(reply(group, "a"))
			s.expect(2*time.Second, fmt.Sprintf("send a (%v)", cause))
		}
		s.relent()
		for _, drawing := range []string{"", "panic"} {
			s.set(func() { s.card = drawing })
			s.queue(storage.OutboxEntry{Chat: group, Slot: "broken", Post: "{"}, card(group, true), reply(group, "next"))
			s.expect(2*time.Second, "send next")
		}
		s.expectDepth(0)
	})
}

func TestRefusedPostIsTriedAnotherWay(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.run()
		s.set(func() {
			s.rule = func(c call) *chat.APIError {
				switch {
				case c.message == 30:
					return &chat.APIError{Cause: chat.MessageGone}
				case c.to.Topic == 9:
					return &chat.APIError{Cause: chat.TopicGone}
				case c.post.Photo != nil:
					return &chat.APIError{Cause: chat.NoRights}
				}
				return nil
			}
		})
		chart := entry(group, "chart", chat.Post{Text: "a", Photo: []byte{1}})
		chart.Target, chart.Topic, chart.ReplyTo, chart.Keep = 30, 9, 5, true
		s.queue(chart)
		s.expect(5*time.Second,
			"edit 30 a +photo (message_gone)", "send a +photo in 9 re 5 (topic_gone)", "send a +photo (no_rights)", "send a")
		s.relent()
		chart.Target, chart.Keep = 0, false
		s.queue(chart)
		s.expect(moment, "edit 1 a +photo")
		s.queue(chart)
		s.expect(moment, "send a +photo in 9 re 5")
	})
}

func TestReportWaitsForStart(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		s.refuse(chat.APIError{Cause: chat.NotStarted}, always)
		report := reply(person, "report")
		report.Class = storage.Report
		s.queue(report)
		s.expect(5*time.Second, "send report (not_started)")
		s.set(func() {
			if !strings.Contains(s.log.String(), "/start") {
				t.Errorf("the log gives no advice: %s", &s.log)
			}
		})
		s.relent()
		s.update(func(tx *storage.Tx) error { return tx.ReleaseReports(t.Context(), person) })
		s.expect(time.Second, "send report")
	})
}

func TestLostCardIsLeftToTheGame(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		expectJob := func(want string, calls ...string) {
			t.Helper()
			s.queue(card(group, false))
			s.expect(11*time.Second, calls...)
			s.expectDepth(0)
			if got := s.takeJob(); got != want {
				t.Errorf("got the job %q, want %q", got, want)
			}
		}
		expectJob("card_lost -100")
		expectJob("")

		s.queue(card(group, true))
		s.expect(moment, "send card")
		s.set(func() { s.card = "changed" })
		s.refuse(chat.APIError{Cause: chat.MessageGone}, always)
		expectJob("card_lost -100", "edit 1 changed (message_gone)")
		expectJob("")
	})
}

func TestMovedChatIsHeldUntilItsEntriesMove(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		s.refuse(chat.APIError{Cause: chat.Moved, MovedTo: -200}, in(group))
		first := reply(group, "a")
		first.ReplyTo = 5
		s.queue(first, reply(group, "b"))
		s.expect(5*time.Second, "send a re 5 (moved)")
		if job := s.takeJob(); job != "moved -100 -200" {
			t.Errorf("got the job %q", job)
		}
		s.update(func(tx *storage.Tx) error { return tx.MoveOutbox(t.Context(), group, -200) })
		s.expect(time.Second, "send a", "send b")
	})
}
