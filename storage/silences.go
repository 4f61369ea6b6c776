package storage

import (
	"context"
	"time"

	"slovoboy/game"
)

// Silence stores a pause that Telegram asked for, so that no process calls the
// chat before ends.
func (tx *Tx) Silence(ctx context.Context, chat game.ChatID, ends time.Time) error {
	_, err := tx.exec(ctx, `
		INSERT INTO silences AS s (chat_id, ends_at, pause) VALUES ($1, $2, $3)
		ON CONFLICT (chat_id) DO UPDATE SET ends_at = excluded.ends_at, pause = excluded.pause
		WHERE s.ends_at < excluded.ends_at`,
		chat, ends.UnixMilli(), time.Until(ends).Milliseconds())
	return failed("silence a chat", err)
}

// SilentUntil returns the end of a chat's silence, which may be long past.
func (db *DB) SilentUntil(ctx context.Context, chat game.ChatID) (time.Time, error) {
	var ends int64
	err := db.queryRow(ctx, `SELECT COALESCE(MAX(ends_at), 0) FROM silences WHERE chat_id = $1`, chat).Scan(&ends)
	return time.UnixMilli(ends), failed("read a chat's silence", err)
}
