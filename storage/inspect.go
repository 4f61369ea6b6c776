package storage

import (
	"context"
	"errors"

	"slovoboy/game"
	"slovoboy/game/chronicle"
)

// ErrNoRecord says that there is no such chat or hero.
var ErrNoRecord = errors.New("there is no such record")

// Inspected is a record as it is stored, whether or not it can be read.
type Inspected[T any] struct {
	Bytes []byte
	// Value is nil if the bytes cannot be read, and Err then says why.
	Value *T
	Err   error
}

func inspect[T any](kind recordKind[T], data []byte) Inspected[T] {
	value := new(T)
	if err := kind.decode(data, value); err != nil {
		return Inspected[T]{Bytes: data, Err: err}
	}
	return Inspected[T]{Bytes: data, Value: value}
}

// InspectChat returns a chat's record, or ErrNoRecord.
func (tx *Tx) InspectChat(ctx context.Context, id game.ChatID) (Inspected[Chat], error) {
	var data []byte
	err := tx.queryRow(ctx, `SELECT record FROM chats WHERE chat_id = $1`, id).Scan(&data)
	switch {
	case errors.Is(err, errNoRows):
		return Inspected[Chat]{}, ErrNoRecord
	case len(data) == 0: // A chat that has only been locked has an empty record.
		return Inspected[Chat]{Value: &Chat{ID: id}}, failed("read a chat", err)
	}
	found := inspect(chatRecord, data)
	if found.Value != nil {
		found.Value.ID = id
	}
	return found, nil
}

// InspectedHero is all that is stored of a hero.
type InspectedHero struct {
	// Outline has the fields that have columns of their own. A value that is no whole
	// number is cut to one. Columns has those values as they are stored.
	Outline game.Hero
	Columns string
	LeftAt  game.Time
	Banned  bool
	SitsOut bool
	// Err says why the bot cannot read the columns and Record together, or is nil.
	Err error

	Record    Inspected[game.Hero]
	Inventory Inspected[game.Inventory]
}

// InspectHero returns what is stored of a hero, or ErrNoRecord.
func (tx *Tx) InspectHero(ctx context.Context, key HeroKey) (*InspectedHero, error) {
	found := &InspectedHero{Outline: game.Hero{User: key.User}}
	var record, inventory []byte
	o := &found.Outline
	err := tx.queryRow(ctx, `
		SELECT h.name, CAST(h.level AS BIGINT), CAST(h.xp AS BIGINT), CAST(h.week AS BIGINT), CAST(h.week_xp AS BIGINT),
			CAST(h.left_at AS BIGINT), h.banned <> 0, h.sits_out <> 0,
			'level=' || h.level || ' xp=' || h.xp || ' week=' || h.week || ' week_xp=' || h.week_xp,
			h.record, i.record
		FROM heroes AS h LEFT JOIN inventories AS i ON i.chat_id = h.chat_id AND i.user_id = h.user_id
		WHERE h.chat_id = $1 AND h.user_id = $2`, key.Chat, key.User).
		Scan(&o.Name, &o.Level, &o.XP, &o.Week, &o.WeekXP, &found.LeftAt, &found.Banned, &found.SitsOut, &found.Columns, &record, &inventory)
	if errors.Is(err, errNoRows) {
		return nil, ErrNoRecord
	} else if err != nil {
		return nil, failed("read a hero", err)
	}
	found.Record, found.Inventory = inspect(heroRecord, record), inspect(inventoryRecord, inventory)
	if h := found.Record.Value; h != nil {
		h.User, h.Name, h.Level, h.XP, h.Week, h.WeekXP = o.User, o.Name, o.Level, o.XP, o.Week, o.WeekXP
	}
	if _, found.Err = tx.Heroes(ctx, []HeroKey{key}); found.Err != nil && !IsUnreadable(found.Err) {
		return nil, found.Err
	}
	return found, nil
}

// HeroesOfChat returns all of a chat's heroes, with their inventories closed. It
// goes on past those who cannot be read, and returns a [RecordError] for each.
func (tx *Tx) HeroesOfChat(ctx context.Context, chat game.ChatID) ([]*Hero, error) {
	return tx.heroes(ctx, `SELECT `+heroColumns+` FROM heroes AS h WHERE h.chat_id = $1 ORDER BY h.user_id`, chat)
}

// CheckRecords reads every chat, chronicle, hero, inventory and fight, and returns a
// [RecordError] for each that cannot be read.
func (tx *Tx) CheckRecords(ctx context.Context) error {
	return errors.Join(
		tx.EachChat(ctx, func(*Chat, *chronicle.Book) error { return nil }),
		tx.EachHero(ctx, func(*Hero) error { return nil }),
		tx.queryRecords(ctx, `SELECT chat_id, number, record FROM fights`, func(r row) error {
			_, err := scanFight(r)
			return err
		}),
	)
}
