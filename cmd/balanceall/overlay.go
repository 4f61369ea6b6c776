package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slovoboy/game/balance"
)

const mostOverlayBytes = 16 << 20

// overlay is a JSON file of objects: the fields to change, by the key of a row.
type overlay map[string]map[string]json.RawMessage

// readOverlay accepts UTF-8, with or without a BOM, and UTF-16 with one, which
// is how Windows tools save a file.
func readOverlay(path string) (overlay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)), mostOverlayBytes+1))
	if errors.Is(err, encoding.ErrInvalidUTF8) || bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("it is not in UTF-8; save it as UTF-8")
	} else if err != nil {
		return nil, err
	}
	if len(text) > mostOverlayBytes {
		return nil, fmt.Errorf("it is over %d MB; an overlay holds only the fields that change", mostOverlayBytes>>20)
	}
	var rows overlay
	err = json.Unmarshal(text, &rows)
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		return nil, fmt.Errorf("line %d is not JSON: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	if err != nil || rows == nil {
		return nil, errors.New(`it must be an object of objects, as in {"key": {"field": 12}}`)
	}
	return rows, nil
}

func (o overlay) keys() []string { return slices.Sorted(maps.Keys(o)) }

// fields reads one object of an overlay. Each reader returns nil for a field
// that is absent, null or wrong, and done reports a wrong one.
type fields struct {
	values map[string]json.RawMessage
	known  []string
	err    error
}

func (f *fields) fail(name, format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf("%s %s", name, fmt.Sprintf(format, args...))
	}
}

// done returns the first fault, or names a field that nobody read.
func (f *fields) done() error {
	for _, name := range slices.Sorted(maps.Keys(f.values)) {
		if !slices.Contains(f.known, name) {
			return fmt.Errorf("there is no field %q; the fields are %s", name, strings.Join(f.known, ", "))
		}
	}
	return f.err
}

// field reads a value and checks it with valid. The error says what was wanted.
func field[T any](f *fields, name, wanted string, valid func(T) bool) *T {
	f.known = append(f.known, name)
	raw, present := f.values[name]
	var value *T
	if present && (json.Unmarshal(raw, &value) != nil || value != nil && !valid(*value)) {
		f.fail(name, "is %.60s, and must be %s", strings.Join(strings.Fields(string(raw)), " "), wanted)
		return nil
	}
	return value
}

func (f *fields) number(name string, least, most float64) *float64 {
	return field(f, name, fmt.Sprintf("a number from %g to %.0f", least, most), balance.Range{Low: least, High: most}.Holds)
}
