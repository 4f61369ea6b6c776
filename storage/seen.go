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
	// Sorted, so that two processes with the same updates wait and do not deadlock.
	sorted := slices.Sorted(slices.Values(ids))
	fresh, err := tx.queryIDs(ctx, `
		INSERT INTO seen_updates (update_id, played_at) SELECT update_id, $2 FROM $1 AS r WHERE true
		ON CONFLICT DO NOTHING RETURNING update_id`,
		idSet("update_id", sorted), now.UnixMilli())
	return fresh, failed("mark updates as seen", err)
}
