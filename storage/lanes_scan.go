package storage

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"slovoboy/game"
)

// scanPage is the most rows that one statement of a scan reads, which keeps the
// cost of a scan the same however long the outbox is. A row that may not be sent
// yet is read and then skipped, as a test in SQL would read on past the page.
const scanPage = 128

// Cursor says where the next page of a scan begins. The zero value is the start.
type Cursor struct {
	started bool
	after   int64
}

func (c Cursor) key() int64 {
	if !c.started {
		return math.MinInt64
	}
	return c.after
}

// Page is a part of a lane.
type Page struct {
	// Chats have an entry that is due, and are not silenced. One may be listed twice.
	Chats []WaitingChat
	// Next is where the following page begins. After the last page it is the start.
	Next Cursor
}

// ScanUrgent returns the chats of the newest urgent entries, oldest first, so
// that a fresh reply is found at once. If the lane holds more than those, it adds
// a page of the lane in the order of chat ids, so that repeated scans find every chat.
func (db *DB) ScanUrgent(ctx context.Context, from Cursor, now time.Time) (page Page, err error) {
	err = db.View(ctx, func(tx *Tx) error {
		newest, err := tx.scan(ctx, `o.due_at`, laneTests[Urgent]+` AND o.due_at <= $1 ORDER BY o.due_at DESC, o.place DESC`, now.UnixMilli())
		slices.Reverse(newest.Chats)
		if err == nil && newest.Next.started {
			page, err = tx.scan(ctx, `o.chat_id`, laneTests[Urgent]+` AND o.chat_id > $2 ORDER BY o.chat_id, o.due_at`, now.UnixMilli(), from.key())
		}
		page.Chats = append(newest.Chats, page.Chats...)
		return err
	})
	return page, failed("look at the outbox", err)
}

// ScanCards returns a page of the chats whose cards wait to be edited, the one
// that has waited longest first. With onlyNews it leaves out cards without news.
func (db *DB) ScanCards(ctx context.Context, onlyNews bool, from Cursor, now time.Time) (page Page, err error) {
	key, test := `o.place`, laneTests[CardEdits]+` AND o.place > $2 ORDER BY o.place`
	if onlyNews {
		// The test against zero repeats the condition of the partial index.
		key, test = `o.news`, laneTests[CardEdits]+` AND o.news > $2 AND o.news > 0 ORDER BY o.news`
	}
	err = db.View(ctx, func(tx *Tx) error {
		page, err = tx.scan(ctx, key, test, now.UnixMilli(), from.key())
		return err
	})
	return page, failed("look at the outbox", err)
}

// scan reads one page of the rows that pass a test, in which $1 is the time. The
// key is the column by which the test orders them.
func (tx *Tx) scan(ctx context.Context, key, test string, args ...any) (page Page, err error) {
	var rows int
	var last int64
	query := fmt.Sprintf(`SELECT %s, o.chat_id, %s, CASE WHEN %s THEN 1 ELSE 0 END FROM outbox AS o WHERE %s LIMIT %d`,
		key, askedBit, isDue, test, scanPage)
	err = tx.query(ctx, query, func(r row) error {
		var chat game.ChatID
		var asked, due int64
		err := r.Scan(&last, &chat, &asked, &due)
		if rows++; due == 1 {
			page.Chats = append(page.Chats, WaitingChat{Chat: chat, Asked: asked == 1})
		}
		return err
	}, args...)
	if rows == scanPage {
		page.Next = Cursor{started: true, after: last}
	}
	return page, err
}

// Turn is the first urgent entry that one asker has due in a chat.
type Turn struct {
	Asker game.UserID
	Slot  string
	// More says that the asker has further entries due.
	More bool

	place int64
}

// Turns returns a turn for each asker of a chat, the oldest first, or none if
// the chat is silenced. It reads about one page of each asker's entries at most.
func (db *DB) Turns(ctx context.Context, chat game.ChatID, now time.Time) (turns []Turn, err error) {
	query := fmt.Sprintf(`SELECT o.asker, o.slot, o.place FROM outbox AS o
		WHERE o.chat_id = $2 AND o.asker > $3 AND %s AND o.due_at + 0 <= $1 AND NOT %s ORDER BY o.asker, o.place LIMIT %d`,
		laneTests[Urgent], isSilenced, scanPage) // Adding zero keeps the planner from the index of due times.
	err = db.View(ctx, func(tx *Tx) error {
		for after, rows := game.UserID(math.MinInt64), scanPage; rows == scanPage; {
			rows = 0
			err := tx.query(ctx, query, func(r row) error {
				var turn Turn
				err := r.Scan(&turn.Asker, &turn.Slot, &turn.place)
				if rows++; turn.Asker == after {
					turns[len(turns)-1].More = true
				} else {
					turns, after = append(turns, turn), turn.Asker
				}
				return err
			}, now.UnixMilli(), chat, after)
			if err != nil {
				return err
			}
		}
		return nil
	})
	slices.SortFunc(turns, func(a, b Turn) int { return cmp.Compare(a.place, b.place) })
	return turns, failed("read a chat's turns", err)
}
