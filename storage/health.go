package storage

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	code "modernc.org/sqlite/lib"
)

// The SQLSTATE codes of a server that answers but does not write.
const (
	codeReadOnly    = "25006"
	codeDiskFull    = "53100"
	codeNoPrivilege = "42501"
	// classResources begins the codes for a lack of memory, connections or quota.
	classResources = "53"
)

// CheckWrites reports whether the database can commit a write. It leaves no row behind.
func (db *DB) CheckWrites(ctx context.Context) error {
	name := "health " + rand.Text() // Unique, so that processes do not wait for each other.
	return db.Update(ctx, func(tx *Tx) error {
		// No column is named, so that the doctor can try a database of any release.
		if _, err := tx.exec(ctx, `INSERT INTO leases VALUES ($1, '', 0)`, name); err != nil {
			return err
		}
		_, err := tx.exec(ctx, `DELETE FROM leases WHERE name = $1`, name)
		return err
	})
}

// Diagnose says in a few words why a transaction failed. Unlike the error itself,
// its answer holds no path, address or id, so anyone may be shown it.
func Diagnose(err error) string {
	switch state, result := sqlState(err), resultCode(err); {
	case state == codeReadOnly, result == code.SQLITE_READONLY:
		return "the database is read-only"
	case state == codeDiskFull, result == code.SQLITE_FULL:
		return "the database is full"
	case result == code.SQLITE_IOERR:
		return "the database's disk is full or failing"
	case strings.HasPrefix(state, classResources):
		return "the database is out of memory, connections or quota"
	case state == codeNoPrivilege, result == code.SQLITE_PERM, result == code.SQLITE_CANTOPEN:
		return "the database denies the bot the right to write"
	case result == code.SQLITE_CORRUPT, result == code.SQLITE_NOTADB:
		return "the database is damaged"
	case result == code.SQLITE_BUSY, errors.Is(err, context.DeadlineExceeded):
		return "the database is locked or too slow"
	case state != "", result != code.SQLITE_OK:
		return "the database refuses to write"
	}
	return "the database is away"
}
