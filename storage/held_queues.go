package storage

import (
	"context"
	"errors"
	"math"
	"time"
)

// Nothing here reads more of a queue than its two ends, and no row holds a count,
// which a frozen process could keep locked. Two processes that hold updates at the same
// moment give them the same places, so a queue can be somewhat longer than it seems.

// HeldAlarm is what the operators are told of a queue. The values are stored, and a
// queue's alarm only rises.
type HeldAlarm int

// The alarms.
const (
	NoAlarm HeldAlarm = iota
	HeldLong
	HeldFull
)

// HeldState describes a queue that holds an update.
type HeldState struct {
	HeldQueue
	Length int
	// First is the id of the update that has been held longest, and Since is when that began.
	First int64
	Since time.Time
	Told  HeldAlarm

	lastPlace int64
}

// heldState returns a length of zero for an empty queue.
func (tx *Tx) heldState(ctx context.Context, queue HeldQueue) (HeldState, error) {
	const inQueue = ` FROM held_updates WHERE chat_id = $1 AND waits_for = $2 `
	state := HeldState{HeldQueue: queue}
	var firstPlace, since int64
	err := tx.queryRow(ctx, `SELECT update_id, held_at, told, place, (SELECT place`+inQueue+`ORDER BY place DESC LIMIT 1) AS last`+
		inQueue+`ORDER BY place LIMIT 1`, queue.Chat, queue.WaitsFor).Scan(&state.First, &since, &state.Told, &firstPlace, &state.lastPlace)
	if err == nil {
		state.Length, state.Since = int(state.lastPlace-firstPlace+1), time.UnixMilli(since)
	}
	return state, failed("measure a queue of held updates", ignoreAbsence(err))
}

// HeldQueues returns every queue that holds an update. A chat's own queue comes
// after those of its heroes, whose updates are older.
func (tx *Tx) HeldQueues(ctx context.Context) (queues []HeldState, err error) {
	// DISTINCT would read every row, so this steps from one queue to the next.
	for next := (HeldQueue{Chat: math.MaxInt64}); ; next.WaitsFor-- {
		err := tx.queryRow(ctx, `SELECT chat_id, waits_for FROM held_updates WHERE (chat_id, waits_for) <= ($1, $2)
			ORDER BY chat_id DESC, waits_for DESC LIMIT 1`, next.Chat, next.WaitsFor).Scan(&next.Chat, &next.WaitsFor)
		if errors.Is(err, errNoRows) {
			return queues, nil
		} else if err != nil {
			return nil, failed("list held updates", err)
		}
		state, err := tx.heldState(ctx, next)
		if err != nil {
			return nil, err
		}
		queues = append(queues, state)
	}
}

// RaiseAlarm notes what the operators are told of a queue. It returns false if they
// have been told that already, or the queue has moved on.
func (tx *Tx) RaiseAlarm(ctx context.Context, queue HeldState, alarm HeldAlarm) (bool, error) {
	n, err := tx.exec(ctx, `UPDATE held_updates SET told = $2 WHERE update_id = $1 AND told < $2`, queue.First, alarm)
	return n == 1, failed("note an alarm", err)
}

// renumberHeld closes the gaps that deleted updates have left in the queues.
func (tx *Tx) renumberHeld(ctx context.Context) error {
	_, err := tx.exec(ctx, `
		UPDATE held_updates SET place = r.place
		FROM (SELECT update_id, ROW_NUMBER() OVER (PARTITION BY chat_id, waits_for ORDER BY place) AS place FROM held_updates) AS r
		WHERE held_updates.update_id = r.update_id AND held_updates.place <> r.place`)
	return err
}
