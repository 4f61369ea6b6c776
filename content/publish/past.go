package publish

import (
	"context"

	"slovoboy/content"
	"slovoboy/storage"
)

func readPast(ctx context.Context, tx *storage.Tx) (content.Past, error) {
	snapshot, err := tx.ContentSnapshot(ctx, storage.PastSnapshot)
	if err != nil {
		return content.Past{}, err
	}
	return content.DecodePast(snapshot.Tables)
}

// rememberPast notes the rows that are deleted or renamed as one version gives way to
// the next, since chats and heroes may still name them.
func rememberPast(ctx context.Context, tx *storage.Tx, before, next content.Tables) error {
	past, err := readPast(ctx, tx)
	if err != nil {
		return err
	}
	encoded := past.After(before, next).Encode()
	return tx.SaveContentSnapshot(ctx, storage.PastSnapshot, storage.ContentSnapshot{Digest: digest(encoded), Tables: encoded})
}
