package storage

import (
	"context"
	"fmt"
	"time"

	"slovoboy/game"
)

// HeldQueue names a queue of updates that cannot be played yet.
type HeldQueue struct {
	Chat game.ChatID
	// WaitsFor is the person whose hero cannot be read. It is zero if the whole
	// chat waits, because it is locked or its own record cannot be read.
	WaitsFor game.UserID
}

// HeldUpdate is an update that has been confirmed, and waits to be played.
type HeldUpdate struct {
	ID int64
	// Sent and then ID give the order of a queue.
	Sent time.Time
	// People are those whom the payload names. Forgetting any of them deletes the update.
	People  []game.UserID
	Payload string
}

// peopleCell writes ids so that a search for one, with its spaces, finds no other.
func peopleCell(people ...game.UserID) (cell string) {
	for _, user := range people {
		cell += fmt.Sprintf(" %d ", user)
	}
	return cell
}

// MaxHeld is the most updates that one queue holds.
const MaxHeld = 20_000

// Hold adds updates to a queue, and returns the ids of those for which it has no
// room. It ignores an update that has been played or is held already. Its cost
// does not depend on the queue's length.
//
// A held update is marked as seen only when it is played. So Hold never waits for
// a frozen process that has begun to play the same update.
func (tx *Tx) Hold(ctx context.Context, queue HeldQueue, updates []HeldUpdate, now time.Time) (refused []int64, err error) {
	state, err := tx.heldState(ctx, queue)
	if err != nil {
		return nil, err
	}
	if updates, err = tx.unknownAmong(ctx, updates); err != nil {
		return nil, err
	}
	room := min(max(0, MaxHeld-state.Length), len(updates))
	for _, u := range updates[room:] {
		refused = append(refused, u.ID)
	}
	updates = updates[:room]
	_, err = tx.exec(ctx, `
		INSERT INTO held_updates (update_id, sent_at, people, payload, place, chat_id, waits_for, held_at)
		SELECT r.*, $2 + ROW_NUMBER() OVER (), CAST($3 AS BIGINT), CAST($4 AS BIGINT), CAST($5 AS BIGINT) FROM $1 AS r
		WHERE true ON CONFLICT DO NOTHING`,
		rowSet{
			intColumn("update_id", updates, func(u HeldUpdate) int64 { return u.ID }),
			intColumn("sent_at", updates, func(u HeldUpdate) int64 { return u.Sent.UnixMilli() }),
			textColumn("people", updates, func(u HeldUpdate) string { return peopleCell(u.People...) }),
			textColumn("payload", updates, func(u HeldUpdate) string { return u.Payload }),
		}, state.lastPlace, queue.Chat, queue.WaitsFor, now.UnixMilli())
	return refused, failed("hold updates", err)
}

// unknownAmong returns, once each, the updates that are neither played nor held.
func (tx *Tx) unknownAmong(ctx context.Context, updates []HeldUpdate) (unknown []HeldUpdate, err error) {
	known, err := tx.queryIDs(ctx, `SELECT update_id FROM $1 AS r
		WHERE (SELECT 1 FROM seen_updates AS s WHERE s.update_id = r.update_id) IS NOT NULL
			OR (SELECT 1 FROM held_updates AS h WHERE h.update_id = r.update_id) IS NOT NULL`,
		rowSet{intColumn("update_id", updates, func(u HeldUpdate) int64 { return u.ID })})
	for _, u := range updates {
		if !known[u.ID] {
			known[u.ID], unknown = true, append(unknown, u)
		}
	}
	return unknown, failed("look for known updates", err)
}

// HeldAmong returns those of the queues that hold an update. It calls candidates
// only if any update is held at all, so the usual batch pays for one look-up.
func (tx *Tx) HeldAmong(ctx context.Context, candidates func() []HeldQueue) ([]HeldQueue, error) {
	var one int
	if err := tx.queryRow(ctx, `SELECT 1 FROM held_updates ORDER BY update_id LIMIT 1`).Scan(&one); err != nil {
		return nil, failed("look for held updates", ignoreAbsence(err))
	}
	queues := candidates()
	// With EXISTS, PostgreSQL may gather all of a queue's rows first.
	occupied, err := queryAll(ctx, tx, `SELECT DISTINCT chat_id, waits_for FROM $1 AS r
		WHERE (SELECT place FROM held_updates AS h WHERE h.chat_id = r.chat_id AND h.waits_for = r.waits_for
			ORDER BY place LIMIT 1) IS NOT NULL`, func(q *HeldQueue) []any { return []any{&q.Chat, &q.WaitsFor} }, rowSet{
		intColumn("chat_id", queues, func(q HeldQueue) game.ChatID { return q.Chat }),
		intColumn("waits_for", queues, func(q HeldQueue) game.UserID { return q.WaitsFor }),
	})
	return occupied, failed("look for held updates", err)
}

// FirstHeld returns the ids and payloads of at most limit updates from the front
// of a queue.
func (tx *Tx) FirstHeld(ctx context.Context, queue HeldQueue, limit int) (updates []HeldUpdate, err error) {
	updates, err = queryAll(ctx, tx, `SELECT update_id, payload FROM held_updates WHERE chat_id = $1 AND waits_for = $2
		ORDER BY sent_at, update_id LIMIT $3`,
		func(u *HeldUpdate) []any { return []any{&u.ID, &u.Payload} }, queue.Chat, queue.WaitsFor, limit)
	return updates, failed("read held updates", err)
}

// Unhold deletes held updates, and returns the set of those that were still
// there. The others have been played or forgotten since they were read.
func (tx *Tx) Unhold(ctx context.Context, ids []int64) (map[int64]bool, error) {
	found, err := tx.queryIDs(ctx, `DELETE FROM held_updates WHERE update_id IN (SELECT update_id FROM $1 AS r) RETURNING update_id`,
		idSet("update_id", ids))
	return found, failed("release held updates", err)
}

// forgetHeld deletes the held updates that name a person. Any other that waited
// for their hero goes to its chat's queue, which needs no id of theirs.
func (tx *Tx) forgetHeld(ctx context.Context, user game.UserID) error {
	var moved int64
	deleted, err := tx.exec(ctx, `DELETE FROM held_updates WHERE chat_id = $1 OR people LIKE $2`, user, "%"+peopleCell(user)+"%")
	if err == nil {
		moved, err = tx.exec(ctx, `UPDATE held_updates SET waits_for = 0 WHERE waits_for = $1`, user)
	}
	if err == nil && deleted+moved > 0 {
		err = tx.renumberHeld(ctx)
	}
	return failed("forget a person's held updates", err)
}

// HeldCount counts the held updates of all queues.
func (db *DB) HeldCount(ctx context.Context) (n int, err error) {
	err = db.queryRow(ctx, `SELECT COUNT(*) FROM held_updates`).Scan(&n)
	return n, failed("count held updates", err)
}
