package storage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// rowSet is a table of Go values that one statement reads whole. Pass it as an
// argument, and use its parameter where a table would stand, with an alias:
//
//	set := rowSet{
//		intColumn("chat_id", chats, func(c Chat) game.ChatID { return c.ID }),
//		blobColumn("record", chats, func(c Chat) []byte { return c.Record }),
//	}
//	tx.exec(ctx, `INSERT INTO chats SELECT chat_id, record FROM $1 AS r WHERE true
//		ON CONFLICT (chat_id) DO UPDATE SET record = excluded.record`, set)
//	tx.query(ctx, `SELECT c.record FROM $1 AS r CROSS JOIN chats AS c WHERE c.chat_id = r.chat_id`, each, set)
//
// Rows are read in the order of the slices, which must be equally long. SQLite
// needs a WHERE between SELECT and ON CONFLICT, and takes CROSS JOIN as an order
// to walk the set and look each row up. PostgreSQL refuses an upsert that meets
// one key twice.
type rowSet []setColumn

// setColumn has either ints, or the bytes of texts or of blobs.
type setColumn struct {
	name  string
	kind  columnKind
	ints  []int64
	bytes [][]byte
}

// columnKind is a column's type, as PostgreSQL names it.
type columnKind string

const (
	intKind  columnKind = "bigint"
	textKind columnKind = "text"
	blobKind columnKind = "bytea"
)

// intColumn makes a BIGINT column with a value for each item.
func intColumn[T any, N ~int | ~int64](name string, items []T, value func(T) N) setColumn {
	ints := make([]int64, len(items))
	for i, item := range items {
		ints[i] = int64(value(item))
	}
	return setColumn{name: name, kind: intKind, ints: ints}
}

// textColumn makes a TEXT column with a value for each item. PostgreSQL
// refuses NUL and broken UTF-8.
func textColumn[T any, S ~string](name string, items []T, value func(T) S) setColumn {
	column := blobColumn(name, items, func(item T) []byte { return []byte(value(item)) })
	column.kind = textKind
	return column
}

// blobColumn makes a BYTEA column with a value, never nil, for each item.
func blobColumn[T any](name string, items []T, value func(T) []byte) setColumn {
	blobs := make([][]byte, len(items))
	for i, item := range items {
		blobs[i] = value(item)
	}
	return setColumn{name: name, kind: blobKind, bytes: blobs}
}

// idSet makes a set of one BIGINT column.
func idSet[N ~int | ~int64](name string, ids []N) rowSet {
	return rowSet{intColumn(name, ids, func(id N) N { return id })}
}

// setEncoding turns a set into a subquery and its values. The subquery calls
// the first value $own, and any further ones $next, $next+1 and so on.
type setEncoding func(set rowSet, own, next int) (subquery string, values []any)

// expandSets rewrites a statement so that no argument is a rowSet.
func expandSets(query string, args []any, encode setEncoding) (string, []any) {
	for i, arg := range args {
		set, ok := arg.(rowSet)
		if !ok {
			continue
		}
		subquery, values := encode(set, i+1, len(args)+1)
		query = strings.ReplaceAll(query, "$"+strconv.Itoa(i+1)+" AS ", subquery+" AS ")
		args = slices.Concat(args, values[1:])
		args[i] = values[0]
	}
	return query, args
}

// asArrays sends each column to PostgreSQL as an array.
func asArrays(set rowSet, own, next int) (string, []any) {
	arrays, names, values := make([]string, len(set)), make([]string, len(set)), make([]any, len(set))
	for i, column := range set {
		parameter := own
		if i > 0 {
			parameter = next + i - 1
		}
		names[i], arrays[i], values[i] = column.name, fmt.Sprintf("$%d::%s[]", parameter, column.kind), column.bytes
		switch column.kind {
		case intKind:
			values[i] = column.ints
		case textKind:
			values[i] = asStrings(column.bytes)
		case blobKind:
		}
	}
	return "(SELECT * FROM unnest(" + strings.Join(arrays, ", ") + ") AS t(" + strings.Join(names, ", ") + "))", values
}

func asStrings(texts [][]byte) []string {
	converted := make([]string, len(texts))
	for i, text := range texts {
		converted[i] = string(text)
	}
	return converted
}

// asJSON sends the rows to SQLite as JSON arrays of numbers. Texts and blobs go
// end to end in one blob, and stand in the JSON as a start and a length.
func asJSON(set rowSet, own, next int) (string, []any) {
	fields := make([]string, len(set))
	cell, size, hasBytes := 0, 0, false
	for i, column := range set {
		if column.kind == intKind {
			fields[i] = fmt.Sprintf("value->>%d AS %s", cell, column.name)
			cell++
			continue
		}
		part := fmt.Sprintf("substr($%d, value->>%d, value->>%d)", next, cell, cell+1)
		if column.kind == textKind {
			part = "CAST(" + part + " AS TEXT)"
		}
		fields[i] = part + " AS " + column.name
		cell, hasBytes = cell+2, true
		for _, part := range column.bytes {
			size += len(part)
		}
	}
	subquery := fmt.Sprintf("(SELECT %s FROM jsonb_each($%d))", strings.Join(fields, ", "), own)

	rows := max(len(set[0].ints), len(set[0].bytes))
	// The blob begins with a spare byte, as any part of an empty blob is NULL.
	json, blob := append(make([]byte, 0, 2+rows*cell*12), '['), make([]byte, 1, 1+size)
	for r := range rows {
		if r > 0 {
			json = append(json, ',')
		}
		json = append(json, '[')
		for _, column := range set {
			if column.kind == intKind {
				json = append(strconv.AppendInt(json, column.ints[r], 10), ',')
				continue
			}
			json = append(strconv.AppendInt(json, int64(len(blob)+1), 10), ',')
			json = append(strconv.AppendInt(json, int64(len(column.bytes[r])), 10), ',')
			blob = append(blob, column.bytes[r]...)
		}
		json[len(json)-1] = ']'
	}
	values := []any{string(append(json, ']'))}
	if hasBytes {
		values = append(values, blob)
	}
	return subquery, values
}
