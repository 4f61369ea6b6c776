package story

import (
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"slovoboy/game/lang"
)

// Placeholders is a set of the words in braces that a line may hold.
type Placeholders uint8

// The placeholders. A name goes in as it is spelt, so in Russian it is a nominative.
const (
	Hero Placeholders = 1 << iota
	Friend
	Monster
	Number
	Rival
)

var placeholderNames = []string{"{hero}", "{friend}", "{monster}", "{number}", "{rival}"}

// Names returns the placeholders as lines spell them.
func (p Placeholders) Names() (names []string) {
	for i, name := range placeholderNames {
		if p&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Fill puts values into a line's wording. Braces in a value stay as they are.
func Fill(wording, hero, friend, monster, number, rival string) string {
	names := placeholderNames
	return strings.NewReplacer(names[0], hero, names[1], friend, names[2], monster, names[3], number, names[4], rival).Replace(wording)
}

// ID is a hash of a line's key, or of one of its wordings.
type ID uint32

// Line is a row of lines.
type Line struct {
	Key    string
	Moment Moment
	// Subject is empty for a line that fits any.
	Subject string
	Text    lang.Text
	Pack    string

	needs Placeholders
	marks []ID
}

// marksOf returns what a joke is known by: its key, and then the letters of each wording.
// So it stays the same joke under another key, or with other words, or in a second row.
func marksOf(key string, text lang.Text) []ID {
	hash := func(s string) ID { return ID(max(1, crc32.ChecksumIEEE([]byte(s)))) }
	marks := []ID{hash("#" + key)}
	for _, wording := range text.Wordings() {
		letters := strings.Map(func(r rune) rune {
			if unicode.IsSpace(r) || unicode.IsPunct(r) {
				return -1
			}
			return unicode.ToLower(r)
		}, wording)
		if wording != "" {
			marks = append(marks, hash(letters))
		}
	}
	return marks
}

// Lines is the table, indexed. Nothing changes it once it is built.
type Lines struct {
	byID  map[ID]*Line
	byCue map[cue][]*Line
}

type cue struct {
	moment  Moment
	subject string
}

// Index readies rows for telling. It keeps the slice.
func Index(rows []Line) Lines {
	lines := Lines{map[ID]*Line{}, map[cue][]*Line{}}
	for i := range rows {
		line := &rows[i]
		line.marks = marksOf(line.Key, line.Text)
		for bit, name := range placeholderNames {
			if line.Text.Matches(func(wording string) bool { return strings.Contains(wording, name) }) {
				line.needs |= 1 << bit
			}
		}
		at := cue{line.Moment, line.Subject}
		if !slices.ContainsFunc(lines.byCue[at], func(other *Line) bool { return other.Text == line.Text }) {
			lines.byCue[at] = append(lines.byCue[at], line)
		}
		lines.byID[line.marks[0]] = line
	}
	return lines
}

// Line returns the line of a tale, or nil if it has none or the row is gone.
func (l Lines) Line(t Tale) *Line {
	if line := l.byID[t.Line]; line != nil && t.fills(line) {
		return line
	}
	return nil
}

// fitting returns the lines of a subject that the tale has the people for.
func (l Lines) fitting(moment Moment, subject string, t Tale) []*Line {
	return slices.DeleteFunc(slices.Clone(l.byCue[cue{moment, subject}]), func(line *Line) bool { return !t.fills(line) })
}

// Any tells a tale with no regard to what the chat has heard, as an edit may. One
// number always gives one line. Lines that fit any subject serve one that has none.
func (l Lines) Any(moment Moment, subject string, t Tale, number int64) Tale {
	choices := l.fitting(moment, subject, t)
	if len(choices) == 0 {
		choices = l.fitting(moment, "", t)
	}
	if len(choices) == 0 {
		return Tale{}
	}
	return t.toldBy(choices[uint64(number)%uint64(len(choices))])
}
