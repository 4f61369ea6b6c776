package publish

import (
	"context"
	"slices"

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
// the next, since chats and heroes may still name them. The operator's notes follow the new keys.
func rememberPast(ctx context.Context, tx *storage.Tx, before, next content.Tables) error {
	past, err := readPast(ctx, tx)
	if err != nil {
		return err
	}
	if err := moveNotes(ctx, tx, before, next); err != nil {
		return err
	}
	encoded := past.After(before, next).Encode()
	return tx.SaveContentSnapshot(ctx, storage.PastSnapshot, storage.ContentSnapshot{Digest: digest(encoded), Tables: encoded})
}

func moveNotes(ctx context.Context, tx *storage.Tx, before, next content.Tables) error {
	notes, err := readNotes(ctx, tx)
	moved := content.State{Tables: before, Notes: notes}.NotesFor(next)
	if err != nil || slices.Equal(moved, notes) {
		return err
	}
	return tx.SaveContentSnapshot(ctx, notesSnapshot, storage.ContentSnapshot{Tables: encodeNotes(moved)})
}
