package storage

import (
	"context"
	"errors"
	"slices"

	"slovoboy/game"
	"slovoboy/game/audience"
)

// Chat is a chat's game, and how the bot itself stands there.
type Chat struct {
	ID game.ChatID
	game.Chat
	Presence Presence
	// Allowances has an entry for each person who has just used a command or a button.
	Allowances []Allowance
	// Feed is kept only while the Mini App is on.
	Feed       Feed
	Attendance audience.Attendance
	// Banned holds a keyed hash for each person whom an operator has banned here.
	Banned []uint64
}

// Presence is what the bot knows of its own place in a chat.
type Presence struct {
	// Status is the messenger's word for it, or empty if not known.
	Status  string
	Greeted bool
	// Heard is true once an ordinary message has arrived; until then Commands
	// counts the commands that did.
	Heard       bool
	Commands    int
	PrivacyTold bool
	// MovedTo is the supergroup that this chat became, or zero.
	MovedTo game.ChatID
	// LanguageOpenUntil is the time until which any member may use the
	// greeting's language button. After it only admins may.
	LanguageOpenUntil game.Time
	Posting           Posting
}

// LockChats returns the chats, new ones blank, and keeps every other writer out
// of them until the transaction ends. A chat's lock covers its heroes too.
func (tx *Tx) LockChats(ctx context.Context, ids []game.ChatID) ([]*Chat, error) {
	// Sorted, so that two processes wait for each other and do not deadlock.
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	chats, err := tx.chats(ctx, `SELECT chat_id, record FROM chats WHERE chat_id IN (SELECT chat_id FROM $1 AS r)
		ORDER BY chat_id`+tx.db.engine.forUpdate(), ids)
	if err != nil || len(chats) == len(ids) {
		return chats, failed("lock chats", err)
	}
	for _, c := range chats {
		i, _ := slices.BinarySearch(ids, c.ID)
		ids = slices.Delete(ids, i, i+1)
	}
	// This upsert would lock existing chats too, but it rewrites each row, which is
	// slow. So it is used only for the chats that were not found.
	added, err := tx.chats(ctx, `
		INSERT INTO chats AS c (chat_id, record) SELECT chat_id, '' FROM $1 AS r WHERE true
		ON CONFLICT (chat_id) DO UPDATE SET record = c.record RETURNING chat_id, record`, ids)
	return append(chats, added...), failed("lock new chats", err)
}

func (tx *Tx) chats(ctx context.Context, query string, ids []game.ChatID) (chats []*Chat, err error) {
	err = tx.query(ctx, query, func(r row) error {
		chat, err := scanChat(r)
		chats = append(chats, chat)
		return err
	}, idSet("chat_id", ids))
	return chats, err
}

// Chat reads a chat without locking it. One that is not stored is blank.
func (tx *Tx) Chat(ctx context.Context, id game.ChatID) (*Chat, error) {
	chat, err := scanChat(tx.queryRow(ctx, `SELECT chat_id, record FROM chats WHERE chat_id = $1`, id))
	if errors.Is(err, errNoRows) {
		return &Chat{ID: id}, nil
	}
	return chat, failed("read a chat", err)
}

// scanChat reads an id and a record, and any further columns into more.
func scanChat(r row, more ...any) (*Chat, error) {
	chat := new(Chat)
	var record []byte
	// A chat that has only been locked has an empty record.
	if err := r.Scan(append([]any{&chat.ID, &record}, more...)...); err != nil || len(record) == 0 {
		return chat, err
	}
	if err := chatRecord.decode(record, chat); err != nil {
		return nil, recordError(chat.ID, 0, "", err)
	}
	return chat, nil
}

// SaveChats writes locked chats back, and files their new entries in their chronicles.
func (tx *Tx) SaveChats(ctx context.Context, chats []*Chat) error {
	if len(chats) == 0 {
		return nil
	}
	if err := tx.fileEntries(ctx, chats); err != nil {
		return err
	}
	set := rowSet{
		intColumn("chat_id", chats, func(c *Chat) game.ChatID { return c.ID }),
		blobColumn("record", chats, chatRecord.encode),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO chats (chat_id, record) SELECT chat_id, record FROM $1 AS r WHERE true
		ON CONFLICT (chat_id) DO UPDATE SET record = excluded.record`, set)
	return failed("save chats", err)
}

// MoveChat gives one locked chat's heroes, chronicle, finished fights, entries and
// jobs to another. Where a person has a hero in both, the one in to is replaced: merge
// it first.
func (tx *Tx) MoveChat(ctx context.Context, from, to game.ChatID) error {
	for _, statement := range []string{
		`DELETE FROM heroes WHERE chat_id = $2 AND user_id IN (SELECT user_id FROM heroes WHERE chat_id = $1)`,
		`UPDATE heroes SET chat_id = $2 WHERE chat_id = $1`,
		`DELETE FROM inventories WHERE chat_id = $2 AND user_id IN (SELECT user_id FROM inventories WHERE chat_id = $1)`,
		`UPDATE inventories SET chat_id = $2 WHERE chat_id = $1`,
		`DELETE FROM chronicles WHERE chat_id = $2 AND EXISTS (SELECT 1 FROM chronicles WHERE chat_id = $1)`,
		`UPDATE chronicles SET chat_id = $2 WHERE chat_id = $1`,
		`UPDATE held_updates SET chat_id = $2 WHERE chat_id = $1 AND waits_for <> 0`,
		`UPDATE fights SET chat_id = $2 WHERE chat_id = $1 AND NOT EXISTS
			(SELECT 1 FROM fights AS f WHERE f.chat_id = $2 AND f.number = fights.number AND f.ended_at = fights.ended_at)`,
	} {
		if _, err := tx.exec(ctx, statement, from, to); err != nil {
			return failed("move a chat", err)
		}
	}
	return tx.MoveOutbox(ctx, from, to)
}
