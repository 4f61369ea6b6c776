package storage

import (
	"cmp"
	"context"
	"slices"
	"time"

	"slovoboy/game"
)

// placedEntry is an entry with its place in the queue.
type placedEntry struct {
	OutboxEntry
	place int64
}

// newsPlace returns the entry's place among the cards with news, or zero.
func (l *placedEntry) newsPlace() int64 { return bit(l.News) * l.place }

// Queue puts entries in the outbox. Those of one chat and one asker go out in
// this order.
func (tx *Tx) Queue(ctx context.Context, entries []OutboxEntry) error {
	var stale, others []*placedEntry
	for _, l := range collapse(entries, tx.db.stamps(len(entries))) {
		if l.OutboxEntry == (OutboxEntry{Chat: l.Chat, Slot: l.Slot, Class: Card, News: l.News}) {
			stale = append(stale, l)
		} else {
			others = append(others, l)
		}
	}
	now := time.Now()
	err := tx.markCardsStale(ctx, stale, now)
	if err == nil {
		err = tx.replaceEntries(ctx, others, now)
	}
	return failed("queue entries", err)
}

// mergeNews is the part of an upsert that keeps a card's earliest place among
// the cards with news, and notes the revision that brought the latest news.
const mergeNews = `
	news          = CASE WHEN o.news = 0 THEN excluded.news ELSE o.news END,
	news_revision = CASE WHEN excluded.news = 0 THEN o.news_revision ELSE o.revision + 1 END`

// markCardsStale queues entries that only say that a card is out of date, as nearly
// every message does. If such an entry waits already, no indexed value changes
// unless this is its first news, which keeps the write cheap.
func (tx *Tx) markCardsStale(ctx context.Context, all []*placedEntry, now time.Time) error {
	if len(all) == 0 {
		return nil
	}
	set := rowSet{
		intColumn("chat_id", all, func(l *placedEntry) game.ChatID { return l.Chat }),
		textColumn("slot", all, func(l *placedEntry) string { return l.Slot }),
		intColumn("place", all, func(l *placedEntry) int64 { return l.place }),
		intColumn("news", all, (*placedEntry).newsPlace),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO outbox AS o (chat_id, slot, class, about, topic, reply_to, target, anew, keep, due_at, place, revision, post,
			delay, news)
		SELECT chat_id, slot, $2, 0, 0, 0, 0, 0, 1, $3, place, place, '', 0, news FROM $1 AS r WHERE true
		ON CONFLICT (chat_id, slot) DO UPDATE SET revision = o.revision + 1, `+mergeNews, set, Card, now.UnixMilli())
	return err
}

func (tx *Tx) replaceEntries(ctx context.Context, all []*placedEntry, now time.Time) error {
	if len(all) == 0 {
		return nil
	}
	set := rowSet{
		intColumn("chat_id", all, func(l *placedEntry) game.ChatID { return l.Chat }),
		textColumn("slot", all, func(l *placedEntry) string { return l.Slot }),
		intColumn("class", all, func(l *placedEntry) Class { return l.Class }),
		intColumn("about", all, func(l *placedEntry) game.UserID { return l.About }),
		intColumn("topic", all, func(l *placedEntry) int { return l.Topic }),
		intColumn("reply_to", all, func(l *placedEntry) int { return l.ReplyTo }),
		intColumn("target", all, func(l *placedEntry) int { return l.Target }),
		intColumn("anew", all, func(l *placedEntry) int64 { return bit(l.Anew) }),
		intColumn("keep", all, func(l *placedEntry) int64 { return bit(l.Keep || l.Class == Card) }),
		intColumn("due_at", all, func(l *placedEntry) int64 { return now.Add(l.Delay).UnixMilli() }),
		intColumn("place", all, func(l *placedEntry) int64 { return l.place }),
		textColumn("post", all, func(l *placedEntry) string { return l.Post }),
		intColumn("delay", all, func(l *placedEntry) int64 { return l.Delay.Milliseconds() }),
		intColumn("news", all, (*placedEntry).newsPlace),
		intColumn("asker", all, (*placedEntry).asker),
		intColumn("unprompted", all, func(l *placedEntry) int64 { return bit(l.Unprompted) }),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO outbox AS o (chat_id, slot, class, about, topic, reply_to, target, anew, keep, due_at, place, revision, post,
			delay, news, asker, unprompted)
		SELECT chat_id, slot, class, about, topic, reply_to, target, anew, keep, due_at, place, place, post,
			delay, news, asker, unprompted FROM $1 AS r WHERE true
		ON CONFLICT (chat_id, slot) DO UPDATE SET
			class = excluded.class, about = excluded.about, target = excluded.target, keep = excluded.keep,
			due_at = excluded.due_at, post = excluded.post, revision = o.revision + 1, parked = 0,
			delay = excluded.delay, asker = excluded.asker, unprompted = excluded.unprompted,
			anew     = o.anew | excluded.anew,
			topic    = CASE WHEN o.anew > excluded.anew THEN o.topic ELSE excluded.topic END,
			reply_to = CASE WHEN o.anew > excluded.anew THEN o.reply_to ELSE excluded.reply_to END,
			place    = CASE WHEN excluded.anew = 1 THEN excluded.place ELSE o.place END, `+mergeNews, set)
	return err
}

// collapse leaves one entry for each slot, by the rules of replaceEntries, and
// sorts them by key so that two transactions lock rows in the same order.
func collapse(entries []OutboxEntry, firstPlace int64) []*placedEntry {
	type key struct {
		chat game.ChatID
		slot string
	}
	var all []*placedEntry
	bySlot := make(map[key]*placedEntry, len(entries))
	for i, entry := range entries {
		place := firstPlace + int64(i)
		earlier := bySlot[key{entry.Chat, entry.Slot}]
		switch {
		case earlier == nil:
			earlier = &placedEntry{place: place}
			bySlot[key{entry.Chat, entry.Slot}] = earlier
			all = append(all, earlier)
		case entry.Anew:
			earlier.place = place
		case earlier.Anew:
			entry.Anew, entry.Topic, entry.ReplyTo = true, earlier.Topic, earlier.ReplyTo
		}
		entry.News = entry.News || earlier.News
		earlier.OutboxEntry = entry
	}
	slices.SortFunc(all, func(a, b *placedEntry) int {
		return cmp.Or(cmp.Compare(a.Chat, b.Chat), cmp.Compare(a.Slot, b.Slot))
	})
	return all
}

// stamps reserves n rising numbers and returns the first. They follow the clock
// in nanoseconds, so they order the entries of several processes too, and a
// slot that is emptied and filled again never repeats a revision.
func (db *DB) stamps(n int) int64 {
	for {
		last := db.lastStamp.Load()
		first := time.Now().UnixNano()
		if last < first+clockTolerance.Nanoseconds() { // Otherwise the clock was set back, and they follow it.
			first = max(first, last+1)
		}
		if db.lastStamp.CompareAndSwap(last, first+int64(n)-1) {
			return first
		}
	}
}
