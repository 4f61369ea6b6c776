package storage

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Records are the stored form of the game's structs, as JSON with short keys.
// They are types of their own so that the rules can be renamed and reshaped
// without touching what is on disk. Where a record has the same fields as its
// struct it is converted directly, and the compiler guards the match. The
// game's enumerations are stored as their numbers, so those only ever grow.

// recordVersion is written into every record. A release that changes the
// meaning of a key raises it, and upgrades older records in decode.
const recordVersion = 1

// ErrDamaged says that a stored record cannot be read, so that trying again
// cannot help.
var ErrDamaged = errors.New("a stored record is damaged")

// versioned is embedded in each record that fills a column.
type versioned struct {
	Version int `json:"v"`
}

func (v versioned) version() int { return v.Version }

var current = versioned{recordVersion}

func encode[R interface{ version() int }](record *R) string {
	data, err := json.Marshal(record)
	if err != nil {
		// Only NaN or an infinity gets here, and only a bug makes one.
		panic(fmt.Errorf("encode a %T: %w", record, err))
	}
	return string(data)
}

func decode[R interface{ version() int }](data []byte) (*R, error) {
	record := new(R)
	if err := json.Unmarshal(data, record); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if v := (*record).version(); v != recordVersion {
		return nil, fmt.Errorf("%w: it has format %d, and this release reads format %d", ErrDamaged, v, recordVersion)
	}
	return record, nil
}

// convert maps a slice, and keeps nil as nil.
func convert[A, B any](from []A, f func(A) B) []B {
	if len(from) == 0 {
		return nil
	}
	to := make([]B, len(from))
	for i, a := range from {
		to[i] = f(a)
	}
	return to
}

// convertPointer maps what a pointer holds, and keeps nil as nil.
func convertPointer[A, B any](from *A, f func(A) B) *B {
	if from == nil {
		return nil
	}
	return new(f(*from))
}

type textRecord struct {
	RU string `json:"ru,omitzero"`
	EN string `json:"en,omitzero"`
}
