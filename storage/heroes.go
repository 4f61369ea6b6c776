package storage

import (
	"context"
	"fmt"
	"slices"

	"slovoboy/game"
)

// HeroKey names a hero.
type HeroKey struct {
	Chat game.ChatID
	User game.UserID
}

// Hero is a hero in their chat.
type Hero struct {
	Chat game.ChatID
	*game.Hero
	// Inventory is nil until it is opened, and is saved only if it was.
	Inventory *game.Inventory
	// LeftAt is when the person left the group, or zero: see [Hero.HasLeft].
	LeftAt game.Time
	// Banned repeats what [Chat.Banned] says of the person, where SQL can read it.
	Banned bool
	// SitsOut is set while the person has chosen to have no part in this chat's game.
	SitsOut bool
}

// HasLeft reports whether the person is known to have left the group, and has
// neither come back nor written since. A bot is not always told who leaves, so
// false does not prove that they are a member.
func (h *Hero) HasLeft() bool { return h.LeftAt != 0 }

// Listed reports whether the chat's rankings and stories may name the hero.
func (h *Hero) Listed() bool { return !h.HasLeft() && !h.Banned && !h.SitsOut }

// listed is [Hero.Listed] in SQL.
const listed = `left_at = 0 AND banned = 0 AND sits_out = 0`

// Key returns what names the hero.
func (h *Hero) Key() HeroKey { return HeroKey{h.Chat, h.User} }

const heroColumns = `h.chat_id, h.user_id, h.name, h.level, h.xp, h.week, h.week_xp, h.left_at, h.banned <> 0, h.sits_out <> 0, h.record`

// scanHero reads heroColumns, and any further columns into more.
func scanHero(r row, more ...any) (*Hero, error) {
	h := &Hero{Hero: new(game.Hero)}
	var record []byte
	err := scanRecordRow(r, append([]any{&h.Chat, &h.User, &h.Name, &h.Level, &h.XP, &h.Week, &h.WeekXP, &h.LeftAt, &h.Banned, &h.SitsOut, &record}, more...)...)
	if err == nil {
		err = heroRecord.decode(record, h.Hero)
	}
	if err == nil && (h.Level < 1 || h.Level > game.MaxLevel) {
		err = fmt.Errorf("%w: its level is %d, and not from 1 to %d", ErrDamaged, h.Level, game.MaxLevel)
	}
	return h, h.recordError("hero", err)
}

func (h *Hero) recordError(kind string, err error) error {
	if err == nil {
		return nil
	}
	return recordError(h.Chat, h.User, fmt.Sprintf("%s %d", kind, h.User), err)
}

// heroes returns the heroes that can be read, and a [RecordError] for each other.
func (tx *Tx) heroes(ctx context.Context, query string, args ...any) (heroes []*Hero, err error) {
	err = tx.queryRecords(ctx, query, func(r row) error {
		h, err := scanHero(r)
		if err == nil {
			heroes = append(heroes, h)
		}
		return err
	}, args...)
	return heroes, failed("read heroes", err)
}

// readableHeroes is heroes for a list that is only shown. A hero who cannot be
// read is no error here, and is reported by [Tx.Skipped].
func (tx *Tx) readableHeroes(ctx context.Context, query string, args ...any) ([]*Hero, error) {
	heroes, err := tx.heroes(ctx, query, args...)
	if IsUnreadable(err) {
		tx.skip(err)
		return heroes, nil
	}
	return heroes, err
}

// Heroes returns those of the heroes that exist, without reading their inventories.
// It goes on past those who cannot be read, and returns a [RecordError] for each.
func (tx *Tx) Heroes(ctx context.Context, keys []HeroKey) ([]*Hero, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	return tx.heroes(ctx, `SELECT `+heroColumns+` FROM $1 AS r CROSS JOIN heroes AS h
		WHERE h.chat_id = r.chat_id AND h.user_id = r.user_id`, rowSet{
		intColumn("chat_id", keys, func(k HeroKey) game.ChatID { return k.Chat }),
		intColumn("user_id", keys, func(k HeroKey) game.UserID { return k.User }),
	})
}

// OpenInventory reads the hero's inventory, unless it is open already.
func (tx *Tx) OpenInventory(ctx context.Context, h *Hero) error {
	if h.Inventory != nil {
		return nil
	}
	var record []byte
	err := tx.queryRow(ctx, `SELECT record FROM inventories WHERE chat_id = $1 AND user_id = $2`, h.Chat, h.User).Scan(&record)
	if ignoreAbsence(err) == nil {
		err = h.open(record)
	}
	return failed("read an inventory", err)
}

// open decodes the hero's inventory. One that is missing counts as damaged.
func (h *Hero) open(record []byte) error {
	inventory := new(game.Inventory)
	err := inventoryRecord.decode(record, inventory)
	if err == nil {
		h.Inventory = inventory
	}
	return h.recordError("inventory", err)
}

// SaveHeroes writes heroes of locked chats. A new hero's inventory must be open.
func (tx *Tx) SaveHeroes(ctx context.Context, heroes []*Hero) error {
	if len(heroes) == 0 {
		return nil
	}
	set := rowSet{
		intColumn("chat_id", heroes, func(h *Hero) game.ChatID { return h.Chat }),
		intColumn("user_id", heroes, func(h *Hero) game.UserID { return h.User }),
		textColumn("name", heroes, func(h *Hero) string { return h.Name }),
		intColumn("level", heroes, func(h *Hero) int { return h.Level }),
		intColumn("xp", heroes, func(h *Hero) int64 { return h.XP }),
		intColumn("week", heroes, func(h *Hero) int64 { return h.Week }),
		intColumn("week_xp", heroes, func(h *Hero) int64 { return h.WeekXP }),
		intColumn("left_at", heroes, func(h *Hero) game.Time { return h.LeftAt }),
		intColumn("banned", heroes, func(h *Hero) int64 { return bit(h.Banned) }),
		intColumn("sits_out", heroes, func(h *Hero) int64 { return bit(h.SitsOut) }),
		blobColumn("record", heroes, func(h *Hero) []byte { return heroRecord.encode(h.Hero) }),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO heroes (chat_id, user_id, name, level, xp, week, week_xp, left_at, banned, sits_out, record)
		SELECT * FROM $1 AS r WHERE true
		ON CONFLICT (chat_id, user_id) DO UPDATE SET
			name = excluded.name, level = excluded.level, xp = excluded.xp, week = excluded.week,
			week_xp = excluded.week_xp, left_at = excluded.left_at, banned = excluded.banned,
			sits_out = excluded.sits_out, record = excluded.record`, set)
	if err != nil {
		return failed("save heroes", err)
	}
	return tx.saveInventories(ctx, slices.DeleteFunc(slices.Clone(heroes), func(h *Hero) bool { return h.Inventory == nil }))
}

func (tx *Tx) saveInventories(ctx context.Context, heroes []*Hero) error {
	if len(heroes) == 0 {
		return nil
	}
	set := rowSet{
		intColumn("chat_id", heroes, func(h *Hero) game.ChatID { return h.Chat }),
		intColumn("user_id", heroes, func(h *Hero) game.UserID { return h.User }),
		blobColumn("record", heroes, func(h *Hero) []byte { return inventoryRecord.encode(h.Inventory) }),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO inventories (chat_id, user_id, record) SELECT * FROM $1 AS r WHERE true
		ON CONFLICT (chat_id, user_id) DO UPDATE SET record = excluded.record`, set)
	return failed("save inventories", err)
}

// EachHero visits every hero, inventory open, in the order of their keys. It goes
// on past those who cannot be read, and then returns a [RecordError] for each.
func (tx *Tx) EachHero(ctx context.Context, visit func(*Hero) error) error {
	return failed("list heroes", tx.queryRecords(ctx,
		`SELECT `+heroColumns+`, i.record FROM heroes AS h
		LEFT JOIN inventories AS i ON i.chat_id = h.chat_id AND i.user_id = h.user_id ORDER BY h.chat_id, h.user_id`,
		func(r row) error {
			var record []byte
			h, err := scanHero(r, &record)
			if err != nil {
				return err
			}
			if err := h.open(record); err != nil {
				return err
			}
			return visit(h)
		}))
}

// TopOfAllTime returns a chat's heroes with the most experience. Like the other
// rankings, it leaves out those who are not [Hero.Listed].
func (tx *Tx) TopOfAllTime(ctx context.Context, chat game.ChatID, limit int) ([]*Hero, error) {
	return tx.readableHeroes(ctx, `SELECT `+heroColumns+` FROM heroes AS h
		WHERE h.chat_id = $1 AND h.xp > 0 AND `+listed+` ORDER BY h.xp DESC, h.user_id LIMIT $2`, chat, limit)
}

// TopOfWeek returns a chat's heroes who earned the most experience in that week.
func (tx *Tx) TopOfWeek(ctx context.Context, chat game.ChatID, week int64, limit int) ([]*Hero, error) {
	return tx.readableHeroes(ctx, `SELECT `+heroColumns+` FROM heroes AS h
		WHERE h.chat_id = $1 AND h.week = $2 AND h.week_xp > 0 AND `+listed+`
		ORDER BY h.week_xp DESC, h.user_id LIMIT $3`, chat, week, limit)
}

// Twins returns the heroes in chat whose people also have a hero in other. When a
// group becomes a supergroup, each such pair must be merged.
func (tx *Tx) Twins(ctx context.Context, chat, other game.ChatID) ([]*Hero, error) {
	return tx.heroes(ctx, `SELECT `+heroColumns+` FROM heroes AS h WHERE h.chat_id = $1
		AND EXISTS (SELECT 1 FROM heroes AS o WHERE o.chat_id = $2 AND o.user_id = h.user_id) ORDER BY h.user_id`, chat, other)
}

// ChatsOf returns the chats in which a person has a hero.
func (tx *Tx) ChatsOf(ctx context.Context, user game.UserID) (chats []game.ChatID, err error) {
	chats, err = queryAll(ctx, tx, `SELECT chat_id FROM heroes WHERE user_id = $1`, func(id *game.ChatID) []any { return []any{id} }, user)
	return chats, failed("find a person's chats", err)
}

// Forget deletes a person's heroes, their private chat, and whatever waits to be
// sent or done about them. Lock their chats first.
func (tx *Tx) Forget(ctx context.Context, user game.UserID) error {
	for _, statement := range []string{
		`DELETE FROM inventories WHERE user_id = $1 AND chat_id IN (SELECT chat_id FROM heroes WHERE user_id = $1)`,
		`DELETE FROM heroes WHERE user_id = $1`,
		`DELETE FROM fights WHERE chat_id = $1`,
		`DELETE FROM chronicles WHERE chat_id = $1`,
		`DELETE FROM chats WHERE chat_id = $1`,
	} {
		if _, err := tx.exec(ctx, statement, user); err != nil {
			return failed("forget a person", err)
		}
	}
	if err := tx.forgetHeld(ctx, user); err != nil {
		return err
	}
	return tx.forgetEntries(ctx, user)
}
