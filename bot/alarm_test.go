package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"slovoboy/bot"
	"slovoboy/bot/chat"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const operator chat.UserID = 900

// watched gives the bot an operator, and a clock that moves only by the function returned.
// That function then tries the queues.
func (f *fixture) watched() (pass func(time.Duration)) {
	now := time.Now()
	f.bot.Host.Operators, f.bot.Host.Clock = []chat.UserID{operator}, func() time.Time { return now }
	return func(d time.Duration) {
		now = now.Add(d)
		f.must(f.bot.PlayQueues(f.Context()))
	}
}

// wantAlarm checks that the operator has one post with all these words, or none
// without any, and takes it out of the outbox.
func (f *fixture) wantAlarm(words ...string) {
	f.Helper()
	var posts int
	var post string
	f.must(f.operator.QueryRowContext(f.Context(), `SELECT COUNT(*), COALESCE(MAX(post), '') FROM outbox WHERE chat_id = 900`).Scan(&posts, &post))
	if posts != min(len(words), 1) {
		f.Errorf("the operator has %d posts, such as %s; want %q", posts, post, words)
	}
	for _, word := range words {
		if !strings.Contains(post, word) {
			f.Errorf("%q is not in %s", word, post)
		}
	}
	f.exec(`DELETE FROM outbox WHERE chat_id = 900`)
}

func TestOperatorsHearOnceOfAQueueThatIsStuckForAMinute(t *testing.T) {
	onBoth(t, func(f *fixture) {
		pass := f.watched()
		for _, trouble := range []struct {
			table, where string
			change       func([]byte) []byte
			cure         string
		}{
			{"chats", "chat_id = -7", cut, `record reset -chat -7\u003c`},
			{"heroes", annaInGroup, cut, "record reset -chat -7 -user 1"},
			{"heroes", annaInGroup, newer, "более новая версия"},
		} {
			mend := f.spoil(trouble.table, trouble.where, trouble.change)
			f.handle(f.say(group, anna))
			pass(59 * time.Second)
			f.wantAlarm()
			f.handle(f.say(group, anna))
			pass(time.Second)
			f.wantAlarm("больше минуты", trouble.cure)

			f.bot = &bot.Bot{Host: f.bot.Host} // A restart.
			f.handle(f.say(group, anna))
			pass(24 * time.Hour)
			f.wantAlarm()
			mend()
			f.wantHeld(0)
		}
	})
}

func TestTroubleThatSpreadsIsSummedUp(t *testing.T) {
	f := newFixture(t, storagetest.SQLite(t))
	pass := f.watched()
	spread := func(from, to chat.ID) {
		for id := from; id > to; id-- {
			f.handle(f.say(id, anna))
			f.spoil("chats", fmt.Sprint("chat_id = ", id), newer)
			f.handle(f.say(id, anna))
		}
	}
	spread(-10, -15)
	pass(time.Minute)
	f.wantAlarm("героев: 5", "slovoboy doctor")
	spread(-15, -19)
	pass(4 * time.Minute)
	f.wantAlarm()
	pass(time.Minute)
	f.wantAlarm("героев: 4")
}

func TestAFullQueueDropsCountsAndTells(t *testing.T) {
	onBoth(t, func(f *fixture) {
		pass, dropped := f.watched(), 0
		f.bot.Dropped = func() { dropped++ }
		f.spoil("chats", "chat_id = -7", cut)
		f.handle(f.say(group, anna), f.say(group, boris))
		pass(time.Minute)
		f.wantAlarm("больше минуты")

		f.exec(`UPDATE held_updates SET place = $1 WHERE place = 2`, storage.MaxHeld-1) // As if the rest stood between.
		last := f.say(group, anna)
		f.handle(last, last, f.say(group, anna), f.say(otherGroup, anna))
		f.handle(last)
		if held := f.count("held_updates"); held != 3 || dropped != 1 {
			f.Errorf("%d updates are held and %d dropped, want 3 and 1", held, dropped)
		}
		pass(time.Second)
		f.wantAlarm("теряются", "record reset -chat -7")
		pass(24 * time.Hour)
		f.wantAlarm()

		// Forgetting someone frees the places of their updates.
		f.handle(f.press(otherGroup, boris, chat.ButtonData{Verb: chat.Forget, OnlyFor: boris, Object: 1, Revision: f.bot.Host.Clock().Unix()}))
		f.handle(f.say(group, anna))
		if held := f.count("held_updates"); held != 3 || dropped != 1 {
			f.Errorf("after forgetting, %d updates are held and %d dropped, want 3 and 1", held, dropped)
		}
	})
}

func TestOperatorsHearOfADroppedUpdateOnceAnHour(t *testing.T) {
	f := newFixture(t, storagetest.SQLite(t))
	pass := f.watched()
	drop := func(after time.Duration) {
		f.exec(`INSERT INTO held_updates (update_id, chat_id, waits_for, sent_at, people, payload) VALUES (777, -7, 0, 0, '', 'no JSON')`)
		pass(after)
	}
	drop(0)
	f.wantAlarm("777")
	drop(59 * time.Minute)
	f.wantAlarm()
	drop(time.Minute)
	f.wantAlarm("777")
}
