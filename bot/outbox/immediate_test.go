package outbox_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/outbox"
)

func ephemeral(id chat.ID, text string) chat.Ephemeral {
	return chat.Ephemeral{Window: chat.Window{Chat: id, User: person, Query: "1"}, Post: chat.Post{Text: text}}
}

// whisperWithFallback queues the public copy of a post, and whispers the post.
func (s *stage) whisperWithFallback(box *outbox.Outbox, text string) {
	fallback, post := reply(group, text), ephemeral(group, text)
	fallback.Delay, post.Fallback = outbox.FallbackDelay, fallback.Slot
	s.queue(fallback)
	box.Whisper(post)
}

func TestAnswerRetriesOnlyWhatMayPass(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.refuse(chat.APIError{Cause: chat.Invalid}, always)
		s.box.Answer(chat.Answer{Text: "old"})
		s.expect(time.Minute, "answer old (invalid)")

		s.refuse(chat.APIError{Cause: chat.Unavailable}, always)
		s.box.Answer(chat.Answer{Text: "a"})
		s.expect(time.Minute, "answer a (unavailable)", "answer a (unavailable)", "answer a (unavailable)")
		s.box.Answer(chat.Answer{Text: "b"})
		s.expect(moment, "answer b (unavailable)")
		s.relent()
		s.expect(time.Minute, "answer b")
	})
}

func TestFallbackGoesOnlyIfTheWhisperFails(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.run()
		s.whisperWithFallback(s.box, "a")
		s.expect(outbox.FallbackDelay+time.Second, "whisper a")
		s.expectDepth(0)

		s.refuse(chat.APIError{Cause: chat.NoRights}, by("whisper"))
		s.whisperWithFallback(s.box, "b")
		s.expect(moment, "whisper b (no_rights)", "whisper b (no_rights)", "send b")
	})
}

func TestEphemeralEditFallsBackToANewOne(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		post := ephemeral(group, "a")
		post.Edit = 4
		s.box.Whisper(post)
		s.expect(moment, "rewhisper 4 a")
		s.refuse(chat.APIError{Cause: chat.MessageGone}, by("rewhisper"))
		s.box.Whisper(post)
		s.box.Whisper(ephemeral(group, "b"))
		s.expect(moment, "rewhisper 4 a (message_gone)", "whisper a", "whisper b")
	})
}

func (s *stage) DeleteEphemeral(ctx context.Context, id chat.ID, _ chat.UserID, message chat.MessageID) error {
	return s.receive(ctx, call{method: "unwhisper", to: chat.Address{Chat: id}, message: message})
}

func TestAReplacedEphemeralPostGoesOnlyOnceTheNewOneHasArrived(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		post := ephemeral(group, "a")
		post.Replaces = 4
		s.box.Whisper(post)
		s.expect(moment, "whisper a", "unwhisper 4")
		s.refuse(chat.APIError{Cause: chat.NoRights}, by("whisper"))
		s.box.Whisper(post)
		s.expect(moment, "whisper a (no_rights)", "whisper a (no_rights)")
	})
}

func TestWhispersShareSilencesWithTheSender(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.run()
		follower := s.newProcess()
		s.refuse(chat.APIError{Cause: chat.TooFast, RetryAfter: 3 * time.Second}, always)
		follower.Whisper(ephemeral(group, "a"))
		s.expect(moment, "whisper a (too_fast)")
		s.relent()
		s.expect(2800 * time.Millisecond)
		s.expect(time.Second, "whisper a")

		// A silence that outlasts the window leaves only the public reply.
		s.refuse(chat.APIError{Cause: chat.TooFast, RetryAfter: 18 * time.Second}, always)
		follower.Whisper(ephemeral(group, "b"))
		s.expect(moment, "whisper b (too_fast)")
		s.relent()
		s.whisperWithFallback(s.box, "c")
		s.expect(17800 * time.Millisecond)
		s.expect(time.Second, "send c")
	})
}

func TestWhisperFloodIsPacedAndDelaysNothingElse(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		for i := range 3000 {
			post := ephemeral(chat.ID(-1-i%10), fmt.Sprint(i))
			post.Window.User = chat.UserID(1 + i%10)
			s.box.Whisper(post)
		}
		s.pass(2500 * time.Millisecond)
		calls := s.take()
		if most := busiest(calls, time.Second); most < 20 || most >= 30 {
			t.Errorf("%d calls in a second, want 20 to 29", most)
		}
		s.box.Answer(chat.Answer{Text: "now"})
		s.queue(reply(person, "now"))
		s.pass(20 * time.Millisecond)
		if calls := s.take(); len(only(calls, by("answer"))) != 1 || len(only(calls, by("send"))) != 1 {
			t.Errorf("the calls were %v, want an answer and a reply among them", calls)
		}
	})
}

func TestAPressIsAnsweredAfterItsEphemeralPost(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.set(func() { s.latency = 2 * time.Second })
		s.box.Whisper(ephemeral(group, "a"))
		s.box.Answer(chat.Answer{Query: "1", Text: "a", User: person})
		s.box.Answer(chat.Answer{Query: "2", Text: "other", User: person + 1})
		s.pass(1900 * time.Millisecond)
		if calls := s.take(); len(calls) != 2 || only(calls, by("answer"))[0].post.Text != "other" {
			s.t.Errorf("the calls were %v, want the post and the other person's answer", calls)
		}
		s.expect(200*time.Millisecond, "answer a")
	})
}

func TestOnePersonFillsNoQueueOfAnswersOrPosts(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.set(func() { s.latency = 10 * time.Second })
		for i := range 5000 {
			s.box.Whisper(ephemeral(group, "flood"))
			s.box.Answer(chat.Answer{Query: fmt.Sprint("flood", i), Text: "flood", User: person})
		}
		s.pass(moment)
		if calls := s.take(); len(calls) != 2 {
			t.Errorf("one person has %d calls under way, want a post and an answer", len(calls))
		}
		post := ephemeral(group, "other")
		post.Window.User, post.Window.Query = person+1, ""
		s.box.Whisper(post)
		s.expect(moment, "whisper other")
		s.box.Answer(chat.Answer{Text: "other", User: person + 1})
		s.expect(moment, "answer other")
	})
}

func TestDrain(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.set(func() { s.latency = 2 * time.Second })
		for _, text := range []string{"a", "b", "c"} {
			s.whisperWithFallback(s.box, text)
		}
		s.box.Drain()
		if took := time.Since(s.start); took > 4*time.Second {
			t.Errorf("Drain took %v", took)
		}
		s.box.Answer(chat.Answer{Text: "late"})
		s.expect(0, "whisper a", "whisper b")

		// What did not get out in time is the next leader's, at once.
		s.set(func() { s.latency = 0 })
		s.run()
		s.expect(moment, "send b", "send c")
	})
}
