package translation

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"slovoboy/game/lang"
)

// notesFile has a line for each note: what it is on, the Russian and the English. A note is on
// one message, on a file of them, on the head of their keys as "menu.", on a table as "enemies/", or on placeholders.
//
//go:embed notes.tsv
var notesFile string

var notes = sync.OnceValue(func() map[string]lang.Text {
	all := map[string]lang.Text{}
	for line := range strings.Lines(notesFile) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		for on := range strings.FieldsSeq(fields[0]) {
			all[on] = lang.NewText(fields[1:]...)
		}
	}
	return all
})

// Note tells a translator where the text appears, what its placeholders mean, and how long it may be.
func (e Entry) Note(in *lang.Language) string {
	var parts []string
	say := func(on string, args ...any) {
		if note := notes()[on].In(in); note != "" {
			parts = append(parts, fmt.Sprintf(note, args...))
		}
	}
	if e.Outdated {
		say("OUTDATED")
	}
	say(e.place())
	if e.form != nil {
		var numbers []string
		for _, n := range e.form.Examples {
			numbers = append(numbers, strconv.Itoa(n))
		}
		end := "."
		if e.form.Endless() {
			end = "…"
		}
		say("FORM", strings.Join(numbers, ", ")+end)
	}
	switch e.kind {
	case noun:
		say("NOUN", e.grammar.GendersKey)
	case adjective:
		say("ADJECTIVE", e.grammar.GendersKey, e.grammar.Noun)
	case order:
	default:
		for _, name := range e.allowed() {
			if meaning := notes()[name].In(in); meaning != "" {
				parts = append(parts, name+": "+meaning+".")
			}
		}
	}
	say("LIMIT", e.limit.most)
	return strings.Join(parts, " ")
}

// place names the nearest note on where a text appears.
func (o *Original) place() string {
	head, _, _ := strings.Cut(o.Key, ".")
	for _, on := range []string{o.Key, head + "."} {
		if o.kind == message && !notes()[on].Empty() {
			return on
		}
	}
	return o.topic
}
