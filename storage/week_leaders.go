package storage

import (
	"context"

	"slovoboy/game"
)

// ChatWeek names one week of one chat.
type ChatWeek struct {
	Chat game.ChatID
	Week int64
}

// TopOfWeeks is [Tx.TopOfWeek] for many chats, in one statement and in no order. The
// limit is each chat's own.
func (tx *Tx) TopOfWeeks(ctx context.Context, weeks []ChatWeek, limit int) ([]*Hero, error) {
	return tx.readableHeroes(ctx, `SELECT `+heroColumns+` FROM $1 AS r CROSS JOIN heroes AS h
		WHERE h.chat_id = r.chat_id AND h.user_id IN (
			SELECT t.user_id FROM heroes AS t WHERE t.chat_id = r.chat_id AND t.week = r.week AND t.week_xp > 0 AND `+listed+`
			ORDER BY t.week_xp DESC, t.user_id LIMIT $2)`, rowSet{
		intColumn("chat_id", weeks, func(w ChatWeek) game.ChatID { return w.Chat }),
		intColumn("week", weeks, func(w ChatWeek) int64 { return w.Week }),
	}, limit)
}
