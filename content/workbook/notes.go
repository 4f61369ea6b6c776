package workbook

import (
	_ "embed"
	"strings"
	"sync"

	"slovoboy/content"
)

// notesFile has a line for each note: TABLE.COLUMN or COLUMN, the Russian and the English.
//
//go:embed notes.tsv
var notesFile string

type note struct{ ru, en string }

var notes = sync.OnceValue(func() map[string]note {
	all := map[string]note{}
	for line := range strings.Lines(notesFile) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		all[fields[0]] = note{fields[1], fields[2]}
	}
	return all
})

// noteOn returns what a column's heading explains.
func noteOn(schema *content.Schema, column, language string) string {
	general := column
	switch {
	case column == schema.Key():
		general = "KEY"
	case strings.HasSuffix(column, "_en"):
		general = "ENGLISH"
	case strings.HasPrefix(column, "a_"), strings.HasPrefix(column, "b_"): // A road event's two choices.
		general = "choice" + column[1:]
	}
	found, own := notes()[schema.Name+"."+column]
	if !own {
		found = notes()[general]
	}
	if language == "en" {
		return found.en
	}
	return found.ru
}
