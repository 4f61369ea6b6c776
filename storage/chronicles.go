package storage

import (
	"context"
	"fmt"
	"slices"

	"slovoboy/game"
	"slovoboy/game/chronicle"
)

// Book returns a chat's chronicle, with the entries that the chat has yet to file.
// It changes nothing.
func (tx *Tx) Book(ctx context.Context, chat *Chat) (*chronicle.Book, error) {
	var record []byte
	err := tx.queryRow(ctx, `SELECT record FROM chronicles WHERE chat_id = $1`, chat.ID).Scan(&record)
	if err = ignoreAbsence(err); err != nil {
		return nil, failed("read a chronicle", err)
	}
	return openBook(chat, record)
}

func openBook(chat *Chat, record []byte) (*chronicle.Book, error) {
	book := new(chronicle.Book)
	if record != nil {
		err := bookRecord.decode(record, book)
		if err == nil && slices.ContainsFunc(book.Entries, func(e chronicle.Entry) bool { return e.Kind >= chronicle.KindCount }) {
			err = fmt.Errorf("%w: an entry is of no known kind", ErrDamaged)
		}
		if err != nil {
			return nil, recordError(chat.ID, 0, "chronicle", err)
		}
	}
	book.Add(chat.History.Unfiled...)
	return book, nil
}

// SaveBook stores what [Tx.Book] returned for a locked chat, and empties the chat's
// unfiled entries, which the book holds now. The chat must be saved too.
func (tx *Tx) SaveBook(ctx context.Context, chat *Chat, book *chronicle.Book) error {
	chat.History.Unfiled = nil
	_, err := tx.exec(ctx, `INSERT INTO chronicles (chat_id, record) VALUES ($1, $2)
		ON CONFLICT (chat_id) DO UPDATE SET record = excluded.record`, chat.ID, bookRecord.encode(book))
	return failed("save a chronicle", err)
}

// fileEntries moves the chats' new entries into their books, in two statements. Those
// of a book that cannot be read wait in the chat's record, so the chat plays on.
func (tx *Tx) fileEntries(ctx context.Context, chats []*Chat) error {
	var ids []game.ChatID
	for _, c := range chats {
		if len(c.History.Unfiled) > 0 {
			ids = append(ids, c.ID)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	records := make(map[game.ChatID][]byte, len(ids))
	err := tx.query(ctx, `SELECT b.chat_id, b.record FROM $1 AS r CROSS JOIN chronicles AS b WHERE b.chat_id = r.chat_id`, func(r row) error {
		var id game.ChatID
		var record []byte
		err := r.Scan(&id, &record)
		records[id] = record
		return err
	}, idSet("chat_id", ids))
	if err != nil {
		return failed("read chronicles", err)
	}
	ids = ids[:0]
	for _, c := range chats {
		if len(c.History.Unfiled) == 0 {
			continue
		}
		book, err := openBook(c, records[c.ID])
		if err != nil {
			tx.skip(err)
			continue
		}
		c.History.Unfiled, records[c.ID], ids = nil, bookRecord.encode(book), append(ids, c.ID)
	}
	if len(ids) == 0 {
		return nil
	}
	_, err = tx.exec(ctx, `INSERT INTO chronicles (chat_id, record) SELECT chat_id, record FROM $1 AS r WHERE true
		ON CONFLICT (chat_id) DO UPDATE SET record = excluded.record`, rowSet{
		intColumn("chat_id", ids, func(id game.ChatID) game.ChatID { return id }),
		blobColumn("record", ids, func(id game.ChatID) []byte { return records[id] }),
	})
	return failed("save chronicles", err)
}

// DeleteBook empties a chat's chronicle.
func (tx *Tx) DeleteBook(ctx context.Context, id game.ChatID) error {
	_, err := tx.exec(ctx, `DELETE FROM chronicles WHERE chat_id = $1`, id)
	return failed("delete a chronicle", err)
}

// EachChat visits every chat that has played, with its book, in the order of their
// ids. It goes on past those that cannot be read, and then returns a [RecordError] for each.
func (tx *Tx) EachChat(ctx context.Context, visit func(*Chat, *chronicle.Book) error) error {
	query := `SELECT c.chat_id, c.record, b.record FROM chats AS c LEFT JOIN chronicles AS b ON b.chat_id = c.chat_id ORDER BY c.chat_id`
	if exists, err := tx.hasTable(ctx, "chronicles"); err != nil {
		return err
	} else if !exists {
		query = `SELECT chat_id, record, NULL FROM chats ORDER BY chat_id`
	}
	return failed("list chats", tx.queryRecords(ctx, query,
		func(r row) error {
			var record []byte
			chat, err := scanChat(r, &record)
			if err != nil || chat.Time == 0 {
				return err
			}
			book, err := openBook(chat, record)
			if err != nil {
				return err
			}
			return visit(chat, book)
		}))
}
