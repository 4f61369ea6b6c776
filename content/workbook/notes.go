package workbook

import (
	_ "embed"
	"strings"
	"sync"

	"slovoboy/content"
	"slovoboy/game/lang"
)

// notesFile has a line for each note: TABLE.COLUMN or COLUMN, the Russian and the English.
//
//go:embed notes.tsv
var notesFile string

var notes = sync.OnceValue(func() map[string]lang.Text {
	all := map[string]lang.Text{}
	for line := range strings.Lines(notesFile) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		all[fields[0]] = lang.NewText(fields[1:]...)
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
	return found.In(lang.For(language))
}
