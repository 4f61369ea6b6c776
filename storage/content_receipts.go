package storage

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
)

// keptReceipts is how many exports are remembered as they were last sent back.
const keptReceipts = 100

// Receipt is what a file held when it was imported, so that its sender can go on editing it.
type Receipt struct {
	// Name stands for the export and its sender.
	Name, Sent string
}

// DatabaseID tells this database, and any restored from its backups, from all others. It is no secret.
func (tx *Tx) DatabaseID() string {
	sum := sha256.Sum256(append([]byte("database id"), tx.db.secret...))
	return hex.EncodeToString(sum[:8])
}

// Receipt returns the receipt of that name, whose Sent is empty if there is none.
func (tx *Tx) Receipt(ctx context.Context, name string) (Receipt, error) {
	r := Receipt{Name: name}
	if exists, err := tx.hasTable(ctx, "content_receipts"); err != nil || !exists {
		return r, err
	}
	err := tx.queryRow(ctx, `SELECT sent FROM content_receipts WHERE name = $1`, name).Scan(&r.Sent)
	return r, failed("read a file's last import", ignoreAbsence(err))
}

// SaveReceipt stores a receipt in place of its namesake, and forgets the oldest. The caller holds [Tx.LockContent].
func (tx *Tx) SaveReceipt(ctx context.Context, r Receipt) error {
	_, err := tx.exec(ctx, `
		INSERT INTO content_receipts (name, serial, sent) VALUES ($1, (SELECT COALESCE(MAX(serial), 0) + 1 FROM content_receipts), $2)
		ON CONFLICT (name) DO UPDATE SET serial = excluded.serial, sent = excluded.sent`, r.Name, r.Sent)
	if err == nil {
		_, err = tx.exec(ctx, `DELETE FROM content_receipts WHERE name NOT IN (SELECT name FROM content_receipts ORDER BY serial DESC LIMIT $1)`, keptReceipts)
	}
	return failed("remember a file's import", err)
}
