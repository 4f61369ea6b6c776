package service_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const (
	// Each of the busy chats has a message in about so long.
	busyChats, busyGap = 2000, 10 * time.Second
	// News is noted for newsFor, and the talk goes on for newsTarget after that.
	newsFor, newsTarget = 40 * time.Second, 30 * time.Second
	newsTick            = 100 * time.Millisecond
)

// BenchmarkCardNews measures how long news waits for its card while every card
// is out of date. docs/benchmarks.md has the method.
func BenchmarkCardNews(b *testing.B) {
	program := buildForLoad(b)
	storagetest.Each(b, func(b *testing.B, dsn string) {
		t := foundTown(b, program, dsn, busyChats*groupSize)
		// The warm-up is minutes of talk in a moment, and its news is no part of the run.
		t.check(b, t.awaitNewsShown())
		var waits []time.Duration
		for b.Loop() {
			waits = append(waits, t.waitsFor(t.talkAndNoteNews(b))...)
		}
		t.close(b)
		late := slices.DeleteFunc(slices.Clone(waits), func(wait time.Duration) bool { return wait <= newsTarget })
		reportOnly(b, map[string]float64{
			"news": float64(len(waits)), "in-30s-%": 100 - 100*float64(len(late))/float64(len(waits)),
			"p50-ms": percentileMs(waits, 50), "p95-ms": percentileMs(waits, 95),
		})
	})
}

func (t *town) awaitNewsShown() error {
	for ; ; time.Sleep(newsTick) {
		page, err := t.db.ScanCards(t.ctx, true, storage.Cursor{}, time.Now())
		if err != nil || len(page.Chats) == 0 {
			return err
		}
	}
}

// newsItem is a chat that had news, and when the message that made it was sent.
type newsItem struct {
	chat int64
	at   time.Time
}

// talkAndNoteNews has random chats talk by the clock. It tells news from the
// chats' records, and not from what the bot put in its outbox.
func (t *town) talkAndNoteNews(b *testing.B) (news []newsItem) {
	known := t.newsOf(b, t.groups)
	began := time.Now()
	for due := time.Duration(0); due < newsFor+newsTarget; due += newsTick {
		time.Sleep(due - time.Since(began))
		at := time.Now()
		var spoke []*circle
		for range busyChats * newsTick / busyGap {
			spoke = append(spoke, t.groups[t.random.IntN(len(t.groups))])
			t.say(spoke[len(spoke)-1:])
		}
		t.settle(b)
		for id, now := range t.newsOf(b, spoke) {
			if now != known[id] && due < newsFor {
				news = append(news, newsItem{id, at})
			}
			known[id] = now
		}
	}
	return news
}

// newsOf returns, for each chat, a text that changes with each piece of news.
func (t *town) newsOf(b *testing.B, circles []*circle) map[int64]string {
	news := map[int64]string{}
	t.check(b, t.db.View(t.ctx, func(tx *storage.Tx) error {
		for _, circle := range circles {
			c, err := tx.Chat(t.ctx, game.ChatID(circle.ID()))
			if err != nil {
				return err
			}
			news[circle.ID()] = fmt.Sprint(c.Monster.Number, c.Monster.Fallen, c.News, c.Goal.Met)
		}
		return nil
	}))
	return news
}

// waitsFor returns how long each piece of news waited for its chat's next card or
// edit. One that never went out counts as an hour.
func (t *town) waitsFor(news []newsItem) (waits []time.Duration) {
	shown := map[int64][]time.Time{}
	for _, call := range t.telegram.Calls("sendMessage", "editMessageText") {
		if call.Error == "" && call.Params["reply_markup"] != "" { // An occasion has no buttons.
			shown[call.Chat] = append(shown[call.Chat], call.At)
		}
	}
	for _, item := range news {
		wait := time.Hour
		if i := slices.IndexFunc(shown[item.chat], item.at.Before); i >= 0 {
			wait = shown[item.chat][i].Sub(item.at)
		}
		waits = append(waits, wait)
	}
	return waits
}
