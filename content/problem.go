package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Problems is what the check found. Each line says where, why and what to do.
type Problems struct {
	// Errors keep content out of play. Warnings do not.
	Errors, Warnings []string
}

// Err returns the first errors as one, or nil if there are none.
func (p Problems) Err() error {
	const most = 20
	if len(p.Errors) == 0 {
		return nil
	}
	text := "the content fails its check:\n" + strings.Join(p.Errors[:min(most, len(p.Errors))], "\n")
	if len(p.Errors) > most {
		text += fmt.Sprintf("\nand %d more, which `slovoboy content check` lists for an export", len(p.Errors)-most)
	}
	return errors.New(text)
}

type problem struct {
	schema *Schema
	line   int
	text   string
}

func (c *checker) problems() Problems {
	return Problems{
		Errors:   truncated(sorted(c.failures), mostErrors, "errors"),
		Warnings: truncated(sorted(c.warnings), mostWarnings, "warnings"),
	}
}

// sorted returns the problems' texts in the order of the files and their lines.
func sorted(found []problem) (lines []string) {
	slices.SortStableFunc(found, func(a, b problem) int {
		return cmp.Or(cmp.Compare(slices.Index(schemas, a.schema), slices.Index(schemas, b.schema)), cmp.Compare(a.line, b.line))
	})
	for _, p := range found {
		lines = append(lines, p.text)
	}
	return lines
}

// truncated cuts a list of problems at the limit, with a last line that says so.
func truncated(lines []string, limit int, what string) []string {
	if len(lines) <= limit {
		return lines
	}
	return append(lines[:limit], fmt.Sprintf("there are more %s than the %d listed; correct these, and check again", what, limit))
}

// problemAt formats a problem. The line may be 0, and the key and the column empty.
func (t *Table) problemAt(line int, key, column, text string) problem {
	where := "table " + t.schema.Name
	if t.fromFile {
		where = cmp.Or(t.source, t.schema.file)
	}
	if line > 0 {
		where += ", line " + strconv.Itoa(line)
	}
	if key != "" {
		where += ", row " + clip(key, longestKey)
	}
	switch {
	case column == "":
	case t.fromFile && t.schema.isJSON() && t.source == "":
		where += ", field " + column
	default:
		where += ", column " + column
	}
	return problem{schema: t.schema, line: line, text: oneLine(clip(where+": "+text, longestProblem))}
}

// fault notes something wrong with the table's file.
func (t *Table) fault(line int, column, format string, args ...any) {
	t.addFault(t.problemAt(line, "", column, fmt.Sprintf(format, args...)))
}

// addFault stops the reading of a file that has more faults than can be listed.
func (t *Table) addFault(p problem) {
	if len(t.faults) > mostErrors {
		t.rows, t.partial = nil, true
		return
	}
	t.faults = append(t.faults, p)
}

// abandon notes a fault that leaves the file unreadable.
func (t *Table) abandon(line int, format string, args ...any) {
	t.fault(line, "", format, args...)
	t.rows, t.partial = nil, true
}

// quote shows a cell in a message.
func quote(cell string) string { return `"` + clip(cell, 60) + `"` }

func clip(text string, most int) string {
	for i := range text {
		if most--; most < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// oneLine spells out the characters that would break a line or hide in it.
func oneLine(text string) string {
	var line strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			line.WriteRune(r)
		} else {
			line.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return line.String()
}

// nearest returns the known word that a word is probably a typo of, or "".
func nearest(word string, known []string) string {
	length := utf8.RuneCountInString(word)
	if length > 2*longestKey {
		return ""
	}
	word = strings.ToLower(word)
	best, least := "", max(2, length/3)+1
	for _, candidate := range known {
		if len(candidate) > utf8.UTFMax*longestKey {
			continue // Too long for a key, and slow to compare.
		}
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(word, lower)
		if distance == 2 && sameLetters(word, lower) {
			distance = 1 // Two letters that changed places are one typo.
		}
		if distance < min(least, length) {
			best, least = candidate, distance
		}
	}
	return best
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// unknown describes a word that is not among the known ones, and suggests a fix.
func unknown(what, word string, known []string) string {
	const mostListed = 30
	cause := "unknown " + what + " " + quote(word)
	if word == "" {
		cause = "it is empty"
	}
	if near := nearest(word, known); near != "" {
		return cause + "; did you mean " + near + "?"
	}
	if len(known) == 0 || len(known) > mostListed {
		return cause + "; correct its spelling, or remove it"
	}
	listed := make([]string, len(known))
	for i, name := range known {
		listed[i] = clip(name, longestKey)
	}
	return cause + "; write one of " + strings.Join(listed, ", ")
}
