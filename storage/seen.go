package storage

import (
	"context"
	"slices"
	"time"
)

// MarkSeen records update ids, and returns the set of those that were not seen
// before. An id that comes twice in one call is in the set once, so a caller
// removes each id as it plays it. Prune forgets an id three days after now.
func (tx *Tx) MarkSeen(ctx context.Context, ids []int64, now time.Time) (map[int64]bool, error) {
	fresh := make(map[int64]bool, len(ids))
	// Sorted, so that two processes with the same updates wait and do not deadlock.
	sorted := slices.Sorted(slices.Values(ids))
	err := tx.query(ctx, `
		INSERT INTO seen_updates (update_id, played_at) SELECT update_id, $2 FROM $1 AS r WHERE true
		ON CONFLICT DO NOTHING RETURNING update_id`,
		func(r row) error {
			var id int64
			err := r.Scan(&id)
			fresh[id] = true
			return err
		}, idSet("update_id", sorted), now.UnixMilli())
	if err != nil {
		return nil, failed("mark updates as seen", err)
	}
	return fresh, nil
}
