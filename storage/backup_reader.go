package storage

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
)

// The limits of a backup, in unpacked bytes.
const (
	maxBackupRow = 64 << 20
	// maxBackupHeading bounds each line that is not a row.
	maxBackupHeading = 64 << 10
	// A file may unpack to maxBackupRow and maxInflation times its own size. A
	// crafted one would unpack to a thousand times its size, and fill the disk.
	maxInflation = 200
)

var (
	errNotBackup   = errors.New("the file is not a backup; give one that `slovoboy backup` wrote, without unpacking it")
	errBadBackup   = errors.New("the backup is cut short or damaged; copy it again, or use another")
	errRowTooLarge = fmt.Errorf("a row is over the limit of %d MB", maxBackupRow>>20)
	errInflated    = fmt.Errorf("it unpacks to over the limit of %d times its size", maxInflation)
)

// backupFile reads a backup line by line.
type backupFile struct {
	lines *bufio.Scanner
}

// openBackup reads the header, and returns the version of the backup's schema.
func openBackup(r io.Reader) (backupFile, int64, error) {
	packed := &countingReader{source: r}
	plain, err := gzip.NewReader(packed)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return backupFile{}, 0, failed("read the backup", err)
	} else if err != nil {
		return backupFile{}, 0, errNotBackup
	}
	file := backupFile{lines: bufio.NewScanner(inflationLimit{packed, &countingReader{source: plain}})}
	file.lines.Buffer(nil, maxBackupRow)

	var header backupHeader
	switch {
	case !decodeHeading(file.next(), &header), header.Format < 1:
		err = errNotBackup
	case header.Format > backupFormat, header.Schema > latestVersion():
		err = errors.New("the backup is from a newer release; restore it with that release")
	case header.Schema < 1:
		err = errBadBackup
	default:
		return file, header.Schema, nil
	}
	return backupFile{}, 0, cmp.Or(file.checkRest(), err)
}

// next returns the next line, or nil if there is none.
func (f backupFile) next() []byte {
	if !f.lines.Scan() || f.lines.Err() != nil {
		return nil
	}
	return f.lines.Bytes()
}

// checkRest reads on to the checksum, and reports whether the file is whole.
func (f backupFile) checkRest() error {
	for f.lines.Err() == nil && f.lines.Scan() { //nolint:revive // Reading is all that it does.
	}
	switch err := f.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("%w (%w)", errBadBackup, errRowTooLarge)
	case err != nil:
		return fmt.Errorf("%w (%w)", errBadBackup, err)
	}
	return nil
}

// load reads the file to its end. It must hold exactly these tables.
func (f backupFile) load(ctx context.Context, tx *Tx, tables []tableShape) error {
	var rows int64
	line := f.next()
	for _, table := range tables {
		var found tableShape
		if !decodeHeading(line, &found) || found.Name != table.Name || !slices.Equal(found.Columns, table.Columns) {
			return fmt.Errorf("%w (it lacks the table %s)", errBadBackup, table.Name)
		}
		filler := tableFiller{tx: tx, table: table}
		for line = f.next(); bytes.HasPrefix(line, []byte("[")); line = f.next() {
			cells, err := decodeCells(line, len(table.Columns))
			if err != nil {
				return fmt.Errorf("%w (a row of %s cannot be read as %d cells)", errBadBackup, table.Name, len(table.Columns))
			}
			if err := filler.add(ctx, cells); err != nil {
				return err
			}
			rows++
		}
		if err := filler.flush(ctx); err != nil {
			return err
		}
	}
	var end backupEnd
	if !decodeHeading(line, &end) || end.Rows != rows || f.next() != nil {
		return fmt.Errorf("%w (its last line does not agree with its rows)", errBadBackup)
	}
	return f.checkRest()
}

// decodeHeading reads a line that is not a row, and reports whether it could.
func decodeHeading[T backupHeader | tableShape | backupEnd](line []byte, into *T) bool {
	return len(line) <= maxBackupHeading && json.Unmarshal(line, into) == nil
}

// countingReader counts the bytes that are read through it.
type countingReader struct {
	source io.Reader
	count  int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	r.count += int64(n)
	return n, err
}

// inflationLimit reads the unpacked bytes, until they are too many for the packed ones.
type inflationLimit struct{ packed, plain *countingReader }

func (l inflationLimit) Read(p []byte) (int, error) {
	if l.plain.count > maxBackupRow+maxInflation*l.packed.count {
		return 0, errInflated
	}
	return l.plain.Read(p)
}
