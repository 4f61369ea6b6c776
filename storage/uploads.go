package storage

import (
	"context"
	"time"
)

// keptUploads is how many uploads wait for their buttons at once.
const keptUploads = 20

// Upload is content that an operator has sent to the bot.
type Upload struct {
	// Base is a digest of the content that it was checked against, and Tables what it would make of that.
	Base, Tables string
	// Notes are all the operator's notes afterwards.
	Notes   string
	Receipt Receipt
}

// AddUpload stores an upload under an id that is new, and forgets the oldest.
func (tx *Tx) AddUpload(ctx context.Context, id int64, upload Upload, now time.Time) error {
	_, err := tx.exec(ctx, `
		INSERT INTO uploads (id, made_at, base, tables, notes, receipt_name, receipt)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO NOTHING`,
		id, now.UnixMilli(), upload.Base, upload.Tables, upload.Notes, upload.Receipt.Name, upload.Receipt.Sent)
	if err == nil {
		_, err = tx.exec(ctx, `DELETE FROM uploads WHERE id NOT IN (SELECT id FROM uploads ORDER BY made_at DESC, id LIMIT $1)`, keptUploads)
	}
	return failed("store an upload", err)
}

// TakeUpload removes an upload and returns it, or the zero value if there is none.
func (tx *Tx) TakeUpload(ctx context.Context, id int64) (upload Upload, err error) {
	err = tx.queryRow(ctx, `DELETE FROM uploads WHERE id = $1 RETURNING base, tables, notes, receipt_name, receipt`, id).
		Scan(&upload.Base, &upload.Tables, &upload.Notes, &upload.Receipt.Name, &upload.Receipt.Sent)
	return upload, failed("take an upload", ignoreAbsence(err))
}
