package outbox_test

import (
	"fmt"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// replyFor is a reply that a person waits for.
func replyFor(asker game.UserID, text string) storage.OutboxEntry {
	entry := reply(group, text)
	entry.About = asker
	return entry
}

// cardEdits returns an edit of the card of each of n groups.
func cardEdits(n int) []storage.OutboxEntry {
	cards := make([]storage.OutboxEntry, n)
	for i := range cards {
		cards[i] = card(game.ChatID(-1000-i), false)
		cards[i].Target = 1
	}
	return cards
}

// privateFlood returns so many replies for each of n private chats.
func privateFlood(n, each int) (flood []storage.OutboxEntry) {
	for i := range n * each {
		flood = append(flood, reply(game.ChatID(1000+i%n), fmt.Sprint(i)))
	}
	return flood
}

func says(text string) func(call) bool { return func(c call) bool { return c.post.Text == text } }

func TestOnePersonsFloodDelaysNobodyAndKeepsTheCard(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.run()
		s.queue(card(group, true))
		var flood []storage.OutboxEntry
		for i := range 200 {
			flood = append(flood, replyFor(person, fmt.Sprint(i)))
		}
		s.queue(flood...)
		var calls []call
		for round := range 5 {
			other := fmt.Sprint("other", round)
			s.pass(10 * time.Second)
			s.set(func() { s.card = other + "'s hit" })
			s.queue(replyFor(game.UserID(100+round%2), other), card(group, false))
			s.pass(5 * time.Second)
			if calls = append(calls, s.take()...); len(only(calls, says(other))) != 1 {
				t.Errorf("%s was not answered within 5 s", other)
			}
		}
		if edits, most := len(only(calls, by("edit"))), busiest(calls, time.Minute); edits < 3 || most > 20 {
			t.Errorf("%d edits of the card in 75 s and %d calls in a minute, want at least 3 and at most 20", edits, most)
		}
	})
}

func TestCardsKeepAQuarterUnderAFlood(t *testing.T) {
	hangs := func(c call) bool { return c.to.Chat.Private() }
	for name, trouble := range map[string]func(*stage){
		"answered": func(*stage) {},
		"hanging":  func(s *stage) { s.set(func() { s.hangs = hangs }) },
		"failing":  func(s *stage) { s.refuse(chat.APIError{Cause: chat.Unavailable}, hangs) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			playOn(t, storagetest.SQLite(t), func(t *testing.T, s *stage) {
				trouble(s)
				s.queue(privateFlood(40, 10)...)
				s.run()
				s.pass(2 * time.Second)
				s.take()
				s.queue(append(cardEdits(60), card(group, true))...)
				s.pass(6 * time.Second)
				calls := s.take()
				if edits, most := len(only(calls, by("edit"))), busiest(calls, time.Second); edits < 6*30/4 || most >= 30 {
					t.Errorf("%d edits in 6 s and %d calls in a second, want at least 45 and under 30", edits, most)
				}
				if len(only(calls, in(group))) != 1 {
					t.Error("the new card was not posted")
				}
			})
		})
	}
}

func TestChatsThatTimeOutTogetherAreNoOutage(t *testing.T) {
	onStage(t, func(_ *testing.T, s *stage) {
		s.set(func() { s.hangs = func(c call) bool { return c.to.Chat >= 1000 } })
		s.queue(privateFlood(40, 1)...)
		s.run()
		s.pass(31 * time.Second)
		s.queue(reply(person, "healthy"))
		s.pass(1100 * time.Millisecond)
		if len(only(s.take(), in(person))) != 1 {
			s.t.Error("a healthy chat waited behind those that hang")
		}
	})
}

func TestOldReplyIsFoundBehindAFlood(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.queue(reply(5000, "old"))
		s.pass(time.Second)
		s.queue(privateFlood(4, 200)...)
		s.run()
		s.pass(time.Second)
		if len(only(s.take(), says("old"))) != 1 {
			t.Error("the reply was not sent within a second")
		}
	})
}

func TestNewsGoesBeforeMovingBars(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		cards := cardEdits(300)
		s.queue(cards...)
		s.run()
		s.pass(500 * time.Millisecond)
		last := cards[len(cards)-1]
		last.News = true
		s.queue(last)
		s.queue(cards[len(cards)-1]) // A later hit does not make the news old.
		s.pass(1500 * time.Millisecond)
		if len(only(s.take(), in(chat.ID(last.Chat)))) != 1 {
			t.Error("the card with news waited behind the others")
		}
	})
}

func TestSilencedCardsHoldUpNoOther(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		cards := cardEdits(201)
		s.queue(cards...)
		s.update(func(tx *storage.Tx) error {
			for _, card := range cards[:200] {
				if err := tx.Silence(t.Context(), card.Chat, time.Now().Add(time.Hour)); err != nil {
					return err
				}
			}
			return nil
		})
		s.run()
		s.expect(time.Second, "edit 1 card")
	})
}
