package storage

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"
)

// A backup is JSON lines in gzip, whose checksum covers them all:
//
//	{"slovoboy_backup":1,"schema":2}
//	{"table":"chats","columns":["chat_id","record"]}
//	[-100,{"blob":"…"}]
//	…
//	{"rows":1234}
//
// A cell is null, a string, an integer, or an object for what JSON would spoil.
const backupFormat = 1

type backupHeader struct {
	Format int   `json:"slovoboy_backup"`
	Schema int64 `json:"schema"`
}

type backupEnd struct {
	Rows int64 `json:"rows"`
}

// Backup writes a consistent copy of everything but the leases, in a form that
// Restore loads into either engine. A bot may be running meanwhile.
func (db *DB) Backup(ctx context.Context, w io.Writer) error {
	tables, err := backedUpTables(ctx, db.version)
	if err != nil {
		return failed("list the tables", err)
	}
	packed := gzip.NewWriter(w)
	out := json.NewEncoder(rowLimit{packed})
	out.SetEscapeHTML(false)
	if err := out.Encode(backupHeader{Format: backupFormat, Schema: db.version}); err != nil {
		return failed("write the backup", err)
	}
	var end backupEnd
	err = db.View(ctx, func(tx *Tx) error {
		for _, table := range tables {
			if err := out.Encode(table); err != nil {
				return failed("write the backup", err)
			}
			err := tx.eachRowOf(ctx, table, func(cells []any) error {
				end.Rows++
				if err := encodeCells(cells); err != nil {
					return err
				}
				return out.Encode(cells)
			})
			if err != nil {
				return failed("back up the table "+table.Name, err)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := out.Encode(end); err != nil {
		return failed("write the backup", err)
	}
	return failed("write the backup", packed.Close())
}

// rowLimit refuses to write a line that Restore would refuse to read. A
// json.Encoder writes each line with one call.
type rowLimit struct{ out io.Writer }

func (l rowLimit) Write(line []byte) (int, error) {
	if len(line) > maxBackupRow {
		return 0, errRowTooLarge
	}
	return l.out.Write(line)
}

// oddCell holds one of: a float, which may be whole, infinite or no number;
// text that is not UTF-8; or a blob. SQLite takes the last two in any column.
type oddCell struct {
	Float string `json:"float,omitzero"`
	Text  []byte `json:"text,omitzero"`
	Blob  []byte `json:"blob,omitzero"`
}

// encodeCells makes a row ready for JSON, in place.
func encodeCells(cells []any) error {
	for i, cell := range cells {
		switch value := cell.(type) {
		case nil, int64:
		case float64:
			cells[i] = oddCell{Float: strconv.FormatFloat(value, 'g', -1, 64)}
		case string:
			if !utf8.ValidString(value) {
				cells[i] = oddCell{Text: []byte(value)}
			}
		case []byte:
			cells[i] = oddCell{Blob: append([]byte{}, value...)}
		default:
			return fmt.Errorf("column %d holds a %T, and not a BIGINT, DOUBLE PRECISION, TEXT or BYTEA", i+1, cell)
		}
	}
	return nil
}

// decodeCells reads a line that was made from encodeCells. It reads no more cells
// than it expects, so a row of millions costs no memory.
func decodeCells(line []byte, count int) ([]any, error) {
	row := json.NewDecoder(bytes.NewReader(line))
	if _, err := row.Token(); err != nil {
		return nil, err
	}
	cells := make([]any, count)
	for i := range cells {
		var cell json.RawMessage
		err := row.Decode(&cell)
		if err == nil {
			cells[i], err = decodeCell(cell)
		}
		if err != nil {
			return nil, err
		}
	}
	if rest := line[row.InputOffset():]; string(bytes.TrimSpace(rest)) != "]" {
		return nil, errors.New("the row goes on after its last cell")
	}
	return cells, nil
}

func decodeCell(raw []byte) (cell any, err error) {
	switch raw[0] {
	case 'n', '"':
		err = json.Unmarshal(raw, &cell)
		return cell, err
	case '{':
		return decodeOddCell(raw)
	}
	return strconv.ParseInt(string(raw), 10, 64)
}

func decodeOddCell(raw []byte) (any, error) {
	if bytes.ContainsRune(raw, '[') { // The decoder would read a list of numbers as bytes, slowly.
		return nil, errors.New("a list in a cell")
	}
	var cell oddCell
	switch err := json.Unmarshal(raw, &cell); {
	case err != nil:
		return nil, err
	case cell.Text != nil:
		return string(cell.Text), nil
	case cell.Blob != nil:
		return cell.Blob, nil
	}
	return strconv.ParseFloat(cell.Float, 64)
}
