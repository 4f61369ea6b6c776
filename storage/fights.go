package storage

import (
	"context"
	"time"

	"slovoboy/game"
)

// Fight is a finished fight in its chat.
type Fight struct {
	Chat game.ChatID
	*game.FightRecord
}

// AddFights stores finished fights. They are filed under now, the real time,
// since a chat's own time can lag behind it or run ahead.
func (tx *Tx) AddFights(ctx context.Context, fights []Fight, now time.Time) error {
	if len(fights) == 0 {
		return nil
	}
	set := rowSet{
		intColumn("chat_id", fights, func(f Fight) game.ChatID { return f.Chat }),
		intColumn("number", fights, func(f Fight) int64 { return f.Number }),
		blobColumn("record", fights, func(f Fight) []byte { return fightRecord.encode(f.FightRecord) }),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO fights (chat_id, number, ended_at, record) SELECT chat_id, number, $2, record FROM $1 AS r WHERE true
		ON CONFLICT DO NOTHING`, set, now.UnixMilli())
	return failed("store fights", err)
}

// FightsSince returns at most limit of the fights filed after since, the latest first.
func (tx *Tx) FightsSince(ctx context.Context, since time.Time, limit int) (fights []game.FightRecord, err error) {
	err = tx.query(ctx, `SELECT number, record FROM fights WHERE ended_at > $1 ORDER BY ended_at DESC, chat_id, number LIMIT $2`,
		func(r row) error {
			var f game.FightRecord
			var data []byte
			if err := r.Scan(&f.Number, &data); err != nil {
				return err
			}
			err := fightRecord.decode(data, &f)
			fights = append(fights, f)
			return err
		}, since.UnixMilli(), limit)
	return fights, failed("read fights", err)
}
