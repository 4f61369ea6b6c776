package outbox_test

import (
	"fmt"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

const moment = 150 * time.Millisecond

func TestEntriesGoAtOnceAndInOrder(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		s.pass(time.Second)
		hello := reply(group, "hello")
		hello.Topic, hello.ReplyTo = 9, 5
		s.queue(hello, card(group, true), reply(group, "bye"))
		s.expect(moment, "send hello in 9 re 5", "send card", "send bye")

		// Another process's commit wakes nobody.
		s.update(func(tx *storage.Tx) error { return tx.Queue(t.Context(), []storage.OutboxEntry{reply(person, "far")}) })
		s.expect(300*time.Millisecond, "send far")
		s.expectDepth(0)
	})
}

func TestPressesFeelNoLag(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.run()
		for page := range 12 {
			edit := entry(group, "shop", chat.Post{Text: fmt.Sprint("page", page)})
			edit.Target = 3
			s.queue(edit)
			s.expect(20*time.Millisecond, fmt.Sprint("edit 3 page", page))
			s.pass(800 * time.Millisecond)
		}
	})
}

func TestFloodedGroupKeepsItsLimits(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		var flood []storage.OutboxEntry
		for i := range 45 {
			flood = append(flood, replyFor(game.UserID(1+i), fmt.Sprint(i)))
		}
		s.queue(flood...)
		s.pass(65 * time.Second)
		calls := s.take()
		if minute, seconds := busiest(calls, time.Minute), busiest(calls, 5*time.Second); minute != 20 || seconds > 9 || len(calls) < 24 {
			t.Errorf("%d calls in all, %d in a minute and %d in 5 s; want over 23, 20 and at most 9", len(calls), minute, seconds)
		}
		for i, c := range calls {
			if c.post.Text != fmt.Sprint(i) {
				t.Fatalf("call %d is %v", i, c)
			}
		}
	})
}

func TestFloodedChatsShareTheSecondAndDelayNobody(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		var flood []storage.OutboxEntry
		for i := range 400 {
			flood = append(flood, reply(game.ChatID(1000+i%40), fmt.Sprint(i)))
		}
		s.queue(flood...)
		s.pass(2500 * time.Millisecond)
		s.queue(reply(person, "quiet"))
		s.pass(1100 * time.Millisecond)
		calls := s.take()
		if most := busiest(calls, time.Second); most < 25 || most >= 30 {
			t.Errorf("%d calls in a second, want 25 to 29", most)
		}
		if len(only(calls, in(person))) != 1 {
			t.Error("the quiet chat waited for more than the next second")
		}
	})
}

func TestReplyOvertakesAThousandCards(t *testing.T) {
	for name, anew := range map[string]bool{"edits": false, "first cards": true} {
		t.Run(name, func(t *testing.T) {
			onStage(t, func(t *testing.T, s *stage) {
				cards := make([]storage.OutboxEntry, 1000)
				for i := range cards {
					cards[i] = card(game.ChatID(-1000-i), anew)
					cards[i].Target = 1
				}
				s.queue(cards...)
				s.run()
				s.pass(1500 * time.Millisecond)
				s.queue(append(cards, reply(person, "now"))...)
				s.pass(20 * time.Millisecond)
				calls := s.take()
				if replies := len(only(calls, in(person))); replies != 1 || len(calls) < 40 {
					t.Errorf("%d replies in %d calls, want 1 in 40 or more", replies, len(calls))
				}
			})
		})
	}
}

func TestCardIsEditedRarelyAndOnlyIfChanged(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		s.queue(card(group, true))
		s.expect(moment, "send card")
		for second := range 9 {
			s.set(func() { s.card = fmt.Sprint("hp", second) })
			s.queue(card(group, false))
			s.expect(time.Second)
		}
		s.expect(time.Second, "edit 1 hp8")
		s.queue(card(group, false))
		s.expect(11 * time.Second)
		s.expectDepth(0)

		s.queue(card(group, true))
		s.expect(moment, "send hp8")
		s.set(func() { s.card = "won" })
		s.queue(card(group, false))
		s.expect(11*time.Second, "edit 2 won")
		if job := s.takeJob(); job != "" {
			t.Errorf("got the job %q", job)
		}
	})
}

func TestCardLeavesRoomForReplies(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.run()
		s.queue(card(group, true))
		for i := range 17 {
			s.queue(replyFor(game.UserID(1+i), fmt.Sprint(i)))
		}
		s.pass(15 * time.Second)
		s.take()
		s.set(func() { s.card = "later" })
		s.queue(card(group, false), replyFor(99, "first"))
		s.expect(40*time.Second, "send first")
		s.expect(10*time.Second, "edit 1 later")
	})
}

func TestBusyCardsTakeTurns(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		cards := make([]storage.OutboxEntry, 120)
		for i := range cards {
			cards[i] = card(game.ChatID(-1000-i), false)
			cards[i].Target = 1
		}
		// So slow that each card changes while it is on its way, and is rested
		// before all the others have had their turn.
		s.set(func() { s.latency = 2 * time.Second })
		s.run()
		for second := range 17 {
			s.set(func() { s.card = fmt.Sprint(second) })
			s.queue(cards...)
			s.pass(time.Second)
		}
		edited := map[chat.ID]bool{}
		for _, c := range s.take() {
			edited[c.to.Chat] = true
		}
		if len(edited) != len(cards) {
			t.Errorf("%d of %d chats had a turn", len(edited), len(cards))
		}
	})
}

func TestADuelsPostKeepsMovingAndLeavesRoomForOthers(t *testing.T) {
	for name, c := range map[string]struct {
		before, during int
		stillest       time.Duration
	}{
		"in a quiet group":    {0, 0, 4 * time.Second},
		"after four commands": {4, 0, 5 * time.Second},
		"beside two commands": {0, 2, 6 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			onStage(t, func(t *testing.T, s *stage) {
				s.run()
				for i := range c.before {
					s.queue(replyFor(game.UserID(1+i), fmt.Sprint("before", i)))
				}
				var calls []call
				for move := range 45 {
					s.pass(2 * time.Second)
					edit := entry(group, "duel", chat.Post{Text: fmt.Sprint("move", move)})
					edit.Target, edit.Asker = 99, storage.LiveAsker
					s.queue(edit)
					if 30 <= move && move < 30+c.during {
						calls = append(calls, s.take()...)
						s.queue(replyFor(person, fmt.Sprint("during", move)))
						s.pass(2 * moment)
						next := s.take()
						if calls = append(calls, next...); len(only(next, by("send"))) != 1 {
							t.Errorf("the command at move %d waits", move)
						}
					}
				}
				s.pass(c.stillest)
				calls = append(calls, s.take()...)
				edits, stillest := only(calls, by("edit")), time.Duration(0)
				for i := 1; i < len(edits); i++ {
					stillest = max(stillest, edits[i].at-edits[i-1].at)
				}
				t.Logf("the post stands still for at most %v", stillest)
				if last, minute := edits[len(edits)-1].post.Text, busiest(calls, time.Minute); stillest > c.stillest || minute > 20 || last != "move44" {
					t.Errorf("the post stood for %v and ends on %s, with %d calls in a minute", stillest, last, minute)
				}
			})
		})
	}
}
