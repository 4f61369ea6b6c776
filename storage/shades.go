package storage

import (
	"context"
	"fmt"

	"slovoboy/game"
)

// A shade's row is written only under its own chat's lock, and read with no lock, as a company's is.

// SentShade is what a link leads to.
type SentShade struct {
	game.Guest
	// Home is the chat that it comes from, and Language that chat's, which may be empty.
	Home     game.ChatID
	Language string
}

// SaveShade stores the shade that a link leads to.
func (tx *Tx) SaveShade(ctx context.Context, s *SentShade) error {
	_, err := tx.exec(ctx, `INSERT INTO shades (link, chat_id, record) VALUES ($1, $2, $3)
		ON CONFLICT (link) DO UPDATE SET chat_id = excluded.chat_id, record = excluded.record`,
		int64(s.Link), s.Home, shadeRecord.encode(s))
	return failed("save a shade", err)
}

// DeleteShades makes links lead nowhere.
func (tx *Tx) DeleteShades(ctx context.Context, links ...game.ShadeLink) error {
	for _, link := range links {
		if _, err := tx.exec(ctx, `DELETE FROM shades WHERE link = $1`, int64(link)); err != nil {
			return failed("withdraw a shade", err)
		}
	}
	return nil
}

// DeleteShadeOf does the same for a chat whose link is not known. It reads the whole table.
func (tx *Tx) DeleteShadeOf(ctx context.Context, home game.ChatID) error {
	_, err := tx.exec(ctx, `DELETE FROM shades WHERE chat_id = $1`, home)
	return failed("withdraw a shade", err)
}

// Shade returns the one that a link leads to, or nil. That is also so for one that cannot
// be read, which [Tx.Skipped] reports. Its chat writes it anew within a week of play.
func (tx *Tx) Shade(ctx context.Context, link game.ShadeLink) (found *SentShade, err error) {
	err = tx.query(ctx, `SELECT chat_id, record FROM shades WHERE link = $1`, func(r row) error {
		s := SentShade{Guest: game.Guest{Link: link}}
		var record []byte
		err := scanRecordRow(r, &s.Home, &record)
		if err == nil {
			err = shadeRecord.decode(record, &s)
		}
		if IsUnreadable(err) {
			tx.skip(fmt.Errorf("the shade of chat %d: %w", s.Home, err))
			return nil
		}
		found = &s
		return err
	}, int64(link))
	return found, failed("read a shade", err)
}
