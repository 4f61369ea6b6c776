package content

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// notesField holds a row's cells in the operator's own columns, by heading.
const notesField = "Notes"

// jsonReader walks valid JSON, and knows the line that it has come to.
type jsonReader struct {
	*json.Decoder
	text          string
	counted, line int
}

// token returns the next token and its line. The text is valid, so there is one.
func (r *jsonReader) token() (json.Token, int) {
	token, _ := r.Token()
	offset := int(r.InputOffset())
	r.line += strings.Count(r.text[r.counted:offset], "\n")
	r.counted = offset
	return token, r.line
}

// readJSON fills the table from a list of objects, or from a single one.
func (t *Table) readJSON(text string) {
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		t.abandon(lineAt(text, max(0, int(syntax.Offset)-1)),
			"this is not JSON (%v); look for a missing or spare comma, quote or bracket here or just above", syntax)
		return
	}
	r := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	r.UseNumber()
	if strings.HasPrefix(trim(text), "[") {
		r.token()
	}
	for r.More() && !t.partial {
		switch token, line := r.token(); {
		case token != json.Delim('{'):
			t.abandon(line, `this is not an object; write a list such as [{"Id": "…", "Values": ["…"]}]`)
		case len(t.rows) == mostRows:
			t.refuseRows()
		default:
			t.readObject(r, line)
		}
	}
	t.warnOfNotes()
}

func (t *Table) readObject(r *jsonReader, line int) {
	type fieldFault struct {
		line        int
		field, text string
	}
	var faults []fieldFault
	fields := t.schema.fields()
	object := row{cells: make([]string, len(fields)), line: line, cellLines: make([]int, len(fields))}
	for count := 0; r.More(); count++ {
		token, line := r.token()
		if count == mostFields {
			t.abandon(line, "the object is over the limit of %d fields; keep only %s", mostFields, strings.Join(fields, ", "))
			return
		}
		name, _ := token.(string)
		var value json.RawMessage
		_ = r.Decode(&value) // The text is valid.
		if strings.EqualFold(trim(name), notesField) {
			if !t.readJSONNotes(&object, value) {
				faults = append(faults, fieldFault{line, notesField, `write it as {"heading": "text", …}`})
			}
			continue
		}
		i := slices.IndexFunc(fields, func(field string) bool { return strings.EqualFold(field, trim(name)) })
		if i < 0 {
			faults = append(faults, fieldFault{line, "", unknown("field", name, fields)})
			// The field that was meant is read, so that it is not missed as well.
			if i = slices.Index(fields, nearest(name, fields)); i < 0 || object.cellLines[i] > 0 {
				continue
			}
		}
		cell, ok := jsonCell(value, t.schema.Columns[i])
		switch {
		case object.cellLines[i] > 0:
			faults = append(faults, fieldFault{line, fields[i], "it is given twice; remove one"})
		case !ok && t.schema.Columns[i].Name == valueList:
			faults, object.garbled = append(faults, fieldFault{line, fields[i], `it is not a list of strings; write it as ["Key=value", …]`}), true
		case !ok:
			faults, object.garbled = append(faults, fieldFault{line, fields[i], "it is neither a string nor a number; write one"}), true
		}
		object.cells[i], object.cellLines[i] = cell, line
	}
	r.token()
	t.add(object)
	for _, f := range faults {
		t.addFault(t.problemAt(f.line, t.key(object), f.field, f.text))
	}
}

func (t *Table) readJSONNotes(r *row, value json.RawMessage) (ok bool) {
	var notes map[string]string
	if json.Unmarshal(value, &notes) != nil {
		return false
	}
	for _, name := range slices.Sorted(maps.Keys(notes)) {
		heading := trim(name)
		if _, taken := t.schema.indexOf[columnName(heading)]; taken || heading == "" {
			return false
		}
		if !slices.Contains(t.noteColumns, heading) {
			heading = t.addNoteColumn(heading)
		}
		if heading == "" {
			t.passOver("the notes under %s", quote(name))
		}
		r.setNote(heading, trim(notes[name]))
	}
	return true
}

func jsonCell(value json.RawMessage, column Column) (cell string, ok bool) {
	if column.Name == valueList {
		if bytes.Count(value, []byte(",")) > longestCell {
			return string(value), true // The check refuses it for its length. Decoded, it would take much memory.
		}
		var list []string
		err := json.Unmarshal(value, &list)
		return strings.Join(list, ";"), err == nil
	}
	if plainNumber.Match(value) {
		return string(value), true
	}
	err := json.Unmarshal(value, &cell)
	return cell, err == nil
}

// writeJSON returns the table's file, which leaves out the empty fields.
func (t Table) writeJSON() []byte {
	objects := make([]string, len(t.rows))
	for n, r := range t.rows {
		var fields []string
		for i, column := range t.schema.Columns {
			cell := r.cells[i]
			_, notWhole := strconv.Atoi(cell)
			switch {
			case cell == "":
				continue
			case column.Name == valueList:
				values := split(cell, ";")
				for v := range values {
					values[v] = jsonString(values[v])
				}
				cell = "[" + strings.Join(values, ", ") + "]"
			case column.Type == Text || notWhole != nil:
				cell = jsonString(cell)
			}
			fields = append(fields, "\n    "+jsonString(column.field)+": "+cell)
		}
		var notes []string
		for _, heading := range t.noteColumns {
			if text := r.notes[heading]; text != "" {
				notes = append(notes, jsonString(heading)+": "+jsonString(text))
			}
		}
		if notes != nil {
			fields = append(fields, "\n    "+jsonString(notesField)+": {"+strings.Join(notes, ", ")+"}")
		}
		objects[n] = "\n  {" + strings.Join(fields, ",") + "\n  }"
	}
	return []byte("[" + strings.Join(objects, ",") + "\n]\n")
}

// jsonString quotes text, and leaves a formula's < and > readable.
func jsonString(text string) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // Any string can be encoded.
	return strings.TrimSuffix(out.String(), "\n")
}
