package service_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

func TestTelegramsFailuresAreOutwaited(t *testing.T) {
	for name, failure := range map[string]botapi.Failure{"5xx": botapi.ServerError, "garbage": botapi.Garbage, "nothing": botapi.Dropped} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStage(t, storagetest.SQLite(t), botapi.Options{})
			for _, method := range []string{"getMe", "getUpdates", "sendMessage"} {
				s.telegram.Inject(botapi.Fault{Failure: failure, Methods: []string{method}, Times: 2})
			}
			s.start(nil)
			private := s.telegram.Private(s.operator)
			s.ask(private, s.operator, "/help", "болтайте")
			for _, method := range []string{"getMe", "getUpdates", "sendMessage"} {
				if calls := s.telegram.Calls(method); len(calls) < 3 || calls[2].At.Sub(calls[0].At) < 300*time.Millisecond {
					t.Errorf("%s: want a pause after each of two failures, got %v", method, calls)
				}
			}
			if s.quiesce(); len(private.Posts()) != 1 {
				t.Errorf("want one reply, got:\n%s", texts(private.Posts()))
			}
		})
	}
}

func TestACallThatHangsIsGivenUpAndTriedAgain(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	stuck, other := s.telegram.Private(anna), s.telegram.NewGroup(botapi.Group{})
	s.telegram.Inject(botapi.Fault{Failure: botapi.Stalled, Chat: stuck.ID(), Times: 1})
	s.after(stuck, "болтайте", func() {
		stuck.Write(anna, "/help")
		if s.ask(other, anna, "/help", "болтайте"); len(stuck.Posts()) != 0 {
			t.Error("another chat had to wait for the call that hangs")
		}
	})
}

func TestARevokedTokenEndsTheBot(t *testing.T) {
	for _, method := range []string{"getUpdates", "sendMessage", "answerCallbackQuery"} {
		t.Run(method, func(t *testing.T) {
			t.Parallel()
			s := newStage(t, storagetest.SQLite(t), botapi.Options{})
			s.telegram.Inject(botapi.Fault{Failure: botapi.Unauthorized, Methods: []string{method}})
			bot, private := s.start(nil), s.telegram.Private(s.operator)
			private.PressData(s.operator, private.Write(s.operator, "/help"), "forged")
			if err := bot.wait(); err == nil || !strings.HasPrefix(err.Error(), "TELEGRAM_BOT_TOKEN: ") || !strings.Contains(err.Error(), "@BotFather") {
				t.Errorf("got %v, want the setting and the cure", err)
			}
		})
	}
}

func TestASecondPollerIsExplained(t *testing.T) {
	s := play(t)
	heal := s.telegram.Inject(botapi.Fault{Failure: botapi.Conflict, Methods: []string{"getUpdates"}})
	s.untilLogged("another instance is polling with this token")
	heal()
	s.ask(s.telegram.Private(s.operator), s.operator, "/help", "болтайте")
}

func TestA429SilencesOneChatThroughARestart(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		const pause = 4 * time.Second
		bot, limited, other := s.start(nil), s.telegram.Private(s.operator), s.telegram.NewGroup(botapi.Group{})
		closed := s.telegram.NewGroup(botapi.Group{})
		s.telegram.Inject(botapi.Fault{Failure: botapi.TooManyRequests, Chat: limited.ID(), Times: 1, RetryAfter: int(pause.Seconds())})
		s.telegram.Inject(botapi.Fault{Failure: botapi.TooManyRequests, Chat: closed.ID(), Methods: []string{"sendMessage"}, RetryAfter: 3600})
		limited.Write(s.operator, "/help")
		closed.Write(s.operator, "/help")
		s.must(s.telegram.Await(s.ctx, func() bool { return len(s.refusedIn(closed)) > 0 && len(s.refusedIn(limited)) > 0 }))
		s.ask(other, s.operator, "/help", "болтайте")

		s.must(bot.stop())
		s.start(nil)
		_, err := limited.AwaitPost(s.ctx, func(botapi.Message) bool { return true })
		s.must(err)
		if calls := s.posting(limited); len(calls) != 2 || calls[1].At.Sub(calls[0].At) < pause {
			s.Errorf("want the refusal and, %v later, the reply; got %v", pause, calls)
		}
		if calls := s.posting(closed); len(calls) != 1 {
			s.Errorf("a chat that was closed for an hour got %d calls", len(calls))
		}
	})
}

func TestAFloodOfCommandsKeepsToTelegramsLimits(t *testing.T) {
	s := play(t)
	group := s.telegram.NewGroup(botapi.Group{})
	var private []*botapi.Chat
	for i := range 90 {
		person := s.telegram.NewPerson(fmt.Sprint("Игрок ", i))
		private = append(private, s.telegram.Private(person))
		private[i].Write(person, "/help")
		group.Write(person, "/help")
	}
	s.must(s.telegram.Await(s.ctx, func() bool { return len(group.Posts()) >= 20 }))
	// A chat takes four posts at once and then one a second, so this is two seconds more.
	clock := s.telegram.Private(s.operator)
	for range 6 {
		s.ask(clock, s.operator, "/help", "болтайте")
	}
	if calls := s.posting(group); len(calls) > 20 && calls[20].At.Sub(calls[0].At) < time.Minute {
		t.Errorf("%d calls in one group within a minute", len(calls))
	}
	calls := s.posting(nil)
	slices.SortFunc(calls, func(a, b botapi.Call) int { return a.At.Compare(b.At) })
	for i, call := range calls[30:] {
		if span := call.At.Sub(calls[i].At); span < time.Second {
			t.Fatalf("31 calls within %v", span)
		}
	}
	if slices.ContainsFunc(private, func(c *botapi.Chat) bool { return len(c.Posts()) != 1 }) {
		t.Error("a private chat did not get its one reply")
	}
}
