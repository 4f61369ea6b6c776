package storage

import (
	"context"
	"fmt"
	"maps"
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
	book, err := decodeBook(chat.ID, record)
	if err == nil {
		book.Add(chat.History.Unfiled...)
	}
	return book, err
}

func decodeBook(id game.ChatID, record []byte) (*chronicle.Book, error) {
	book := new(chronicle.Book)
	if record != nil {
		err := bookRecord.decode(record, book)
		if err == nil && slices.ContainsFunc(book.Entries, func(e chronicle.Entry) bool { return e.Kind >= chronicle.KindCount }) {
			err = fmt.Errorf("%w: an entry is of no known kind", ErrDamaged)
		}
		if err != nil {
			return nil, recordError(id, 0, "chronicle", err)
		}
	}
	return book, nil
}

// SaveBook stores what [Tx.Book] returned for a locked chat, and empties the chat's
// unfiled entries, which the book holds now. The chat must be saved too.
func (tx *Tx) SaveBook(ctx context.Context, chat *Chat, book *chronicle.Book) error {
	chat.History.Unfiled = nil
	return tx.SaveBooks(ctx, map[game.ChatID]*chronicle.Book{chat.ID: book})
}

// Books returns the chats' chronicles as they are stored, in one statement. One that
// cannot be read is left out, and is reported by [Tx.Skipped].
func (tx *Tx) Books(ctx context.Context, ids []game.ChatID) (map[game.ChatID]*chronicle.Book, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	books := make(map[game.ChatID]*chronicle.Book, len(ids))
	err := tx.query(ctx, `SELECT r.chat_id, b.record FROM $1 AS r LEFT JOIN chronicles AS b ON b.chat_id = r.chat_id`, func(r row) error {
		var id game.ChatID
		var record []byte
		if err := r.Scan(&id, &record); err != nil {
			return err
		}
		if book, err := decodeBook(id, record); err != nil {
			tx.skip(err)
		} else {
			books[id] = book
		}
		return nil
	}, idSet("chat_id", ids))
	return books, failed("read chronicles", err)
}

// SaveBooks stores the chronicles of locked chats, in one statement.
func (tx *Tx) SaveBooks(ctx context.Context, books map[game.ChatID]*chronicle.Book) error {
	if len(books) == 0 {
		return nil
	}
	ids := slices.Sorted(maps.Keys(books))
	_, err := tx.exec(ctx, `INSERT INTO chronicles (chat_id, record) SELECT chat_id, record FROM $1 AS r WHERE true
		ON CONFLICT (chat_id) DO UPDATE SET record = excluded.record`, rowSet{
		intColumn("chat_id", ids, func(id game.ChatID) game.ChatID { return id }),
		blobColumn("record", ids, func(id game.ChatID) []byte { return bookRecord.encode(books[id]) }),
	})
	return failed("save chronicles", err)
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
	books, err := tx.Books(ctx, ids)
	if err != nil {
		return err
	}
	for _, c := range chats {
		if book := books[c.ID]; book != nil {
			c.History.File(book)
		}
	}
	return tx.SaveBooks(ctx, books)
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
