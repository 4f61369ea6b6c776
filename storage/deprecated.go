package storage

import (
	"context"
	"time"

	"slovoboy/game"
)

// Several is the first release's name for [AboutSeveral].
//
// Deprecated: Use [AboutSeveral].
const Several = AboutSeveral

// NextLetter is the first release's name for [DB.NextDelivery].
//
// Deprecated: Use [DB.NextDelivery].
func (db *DB) NextLetter(ctx context.Context, chat game.ChatID, lane Lane, now time.Time) (*Delivery, error) {
	return db.NextDelivery(ctx, chat, lane, now)
}

// CancelLetter is the first release's name for [Tx.CancelEntry].
//
// Deprecated: Use [Tx.CancelEntry].
func (tx *Tx) CancelLetter(ctx context.Context, chat game.ChatID, slot string) error {
	return tx.CancelEntry(ctx, chat, slot)
}

// HastenLetter is the first release's name for [Tx.HastenEntry].
//
// Deprecated: Use [Tx.HastenEntry].
func (tx *Tx) HastenLetter(ctx context.Context, chat game.ChatID, slot string, now time.Time) error {
	return tx.HastenEntry(ctx, chat, slot, now)
}

// DropLetters is the first release's name for [Tx.DropOutbox].
//
// Deprecated: Use [Tx.DropOutbox].
func (tx *Tx) DropLetters(ctx context.Context, chat game.ChatID) error {
	return tx.DropOutbox(ctx, chat)
}

// ReleaseLetters is the first release's name for [Tx.ReleaseReports].
//
// Deprecated: Use [Tx.ReleaseReports].
func (tx *Tx) ReleaseLetters(ctx context.Context, chats ...game.ChatID) error {
	return tx.ReleaseReports(ctx, chats...)
}

// MoveLetters is the first release's name for [Tx.MoveOutbox].
//
// Deprecated: Use [Tx.MoveOutbox].
func (tx *Tx) MoveLetters(ctx context.Context, from, to game.ChatID) error {
	return tx.MoveOutbox(ctx, from, to)
}

// ForgetSharedLetters is the first release's name for [Tx.ForgetSharedEntries].
//
// Deprecated: Use [Tx.ForgetSharedEntries].
func (tx *Tx) ForgetSharedLetters(ctx context.Context, chats []game.ChatID) error {
	return tx.ForgetSharedEntries(ctx, chats)
}
