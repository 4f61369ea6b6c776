package storage

import (
	"context"
	"fmt"
	"time"

	"slovoboy/game"
)

// Fight is a finished fight in its chat.
type Fight struct {
	Chat game.ChatID
	*game.FightSummary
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
		blobColumn("record", fights, func(f Fight) []byte { return fightRecord.encode(f.FightSummary) }),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO fights (chat_id, number, ended_at, record) SELECT chat_id, number, $2, record FROM $1 AS r WHERE true
		ON CONFLICT DO NOTHING`, set, now.UnixMilli())
	return failed("store fights", err)
}

// FightsSince returns at most limit of the fights filed after since, the latest
// first. It goes on past those that cannot be read, and returns a [RecordError] for each.
func (tx *Tx) FightsSince(ctx context.Context, since time.Time, limit int) (fights []game.FightSummary, err error) {
	err = tx.queryRecords(ctx, `
		SELECT chat_id, number, record FROM fights WHERE ended_at > $1 ORDER BY ended_at DESC, chat_id, number LIMIT $2`,
		func(r row) error {
			f, err := scanFight(r)
			if err == nil {
				fights = append(fights, f)
			}
			return err
		}, since.UnixMilli(), limit)
	return fights, failed("read fights", err)
}

func scanFight(r row) (f game.FightSummary, err error) {
	var chat game.ChatID
	var data []byte
	if err = scanRecordRow(r, &chat, &f.Number, &data); err == nil {
		err = fightRecord.decode(data, &f)
	}
	if err != nil {
		return f, recordError(chat, 0, fmt.Sprintf("fight %d", f.Number), err)
	}
	return f, nil
}
