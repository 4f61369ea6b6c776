package screen_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/screen"
)

// eachText calls visit with every post and button label of the tours, played by
// two people of that name.
func eachText(t *testing.T, name string, visit func(caption, text string)) {
	tables := fixedTables(t)
	for topic, tour := range tours {
		if topic == "operator" { // Its tour also uses the name for keys and error texts.
			continue
		}
		for _, s := range tour(screen.In(""), newStage(t, tables, name, name)) {
			visit(s.caption, read(t, s))
			for _, button := range slices.Concat(s.Keyboard...) {
				visit(s.caption, button.Label)
			}
		}
	}
}

func TestNoScreenShowsANameUnguarded(t *testing.T) {
	const name, guarded = "תמר t.me", "\u200eתמר t.\u2060me\u200e"
	shown := 0
	eachText(t, name, func(caption, text string) {
		shown += strings.Count(text, guarded)
		if rest := strings.ReplaceAll(text, guarded, ""); strings.Contains(rest, "תמר") {
			t.Errorf("%s shows a name that did not pass through PersonName:\n%s", caption, text)
		}
	})
	if shown == 0 {
		t.Error("no screen shows the name")
	}
}
