package content

import (
	"encoding/json"
	"fmt"
	"slices"
)

// encodedTable names its columns, so that another release can read it.
type encodedTable struct {
	Table   string     `json:"table"`
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
}

// Encode returns the tables as one text, the same for the same rows.
func (ts Tables) Encode() string {
	encoded := make([]encodedTable, len(ts))
	for i, t := range ts {
		encoded[i] = encodedTable{t.schema.Name, t.schema.ColumnNames(), t.Cells()}
	}
	text, _ := json.Marshal(encoded) // Any strings can be encoded.
	return string(text)
}

// Decode is the inverse of [Tables.Encode], whichever release that ran in.
// Tables and columns that this one does not know are left out, and new columns
// are empty. An empty text holds no table.
func Decode(text string) (Tables, error) {
	if text == "" {
		return nil, nil
	}
	var encoded []encodedTable
	if err := json.Unmarshal([]byte(text), &encoded); err != nil {
		return nil, fmt.Errorf("stored content is damaged: %w; restore a backup", err)
	}
	var tables Tables
	for _, e := range encoded {
		if i := slices.IndexFunc(schemas, func(s *Schema) bool { return s.Name == e.Table }); i >= 0 {
			tables = append(tables, e.decode(schemas[i]))
		}
	}
	return tables, nil
}

func (e encodedTable) decode(schema *Schema) Table {
	rows := make([][]string, len(e.Rows))
	for r, cells := range e.Rows {
		rows[r] = make([]string, len(schema.Columns))
		for i := range min(len(cells), len(e.Columns)) {
			if column, known := schema.indexOf[e.Columns[i]]; known {
				rows[r][column] = cells[i]
			}
		}
	}
	t := NewTable(schema, rows)
	t.fromSnapshot = true
	return t
}

// MarshalJSON is [Tables.Encode] inside other JSON.
func (ts Tables) MarshalJSON() ([]byte, error) { return []byte(ts.Encode()), nil }

// UnmarshalJSON is [Decode] inside other JSON.
func (ts *Tables) UnmarshalJSON(data []byte) (err error) {
	*ts, err = Decode(string(data))
	return err
}

// WithKnownSettings returns all the tables without the settings that only
// another release has, so that what it published can be played.
func (ts Tables) WithKnownSettings() Tables {
	config := ts.Get(configSchema)
	config.rows = slices.DeleteFunc(slices.Clone(config.rows), func(r row) bool { return !isConfigKey(config.key(r)) })
	return ts.With(config)
}
