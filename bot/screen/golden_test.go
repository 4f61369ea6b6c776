package screen_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slovoboy/bot/screen"
	"slovoboy/game/lang"
)

var update = flag.Bool("update", false, "rewrite the golden files in testdata")

// transcript writes screens down as a player sees them, with buttons in brackets.
func transcript(shots []shot) string {
	var b strings.Builder
	for _, s := range shots {
		b.WriteString("──── " + s.caption + "\n" + s.Text + "\n")
		for _, row := range s.Keyboard {
			b.WriteString("   ")
			for _, button := range row {
				b.WriteString(" [" + button.Label + "]")
			}
			b.WriteString("\n")
		}
		b.WriteString("\n")
	}
	return b.String()
}

func TestScreensMatchTheirGoldenFiles(t *testing.T) {
	fixed, grown := fixedTables(t), grownTables(t)
	for language, names := range map[string][2]string{lang.Russian.Code(): {"Анна", "Борис"}, lang.English.Code(): {"Ann", "Boris"}} {
		for topic, tour := range tours {
			matchGolden(t, topic+"."+language, tour(screen.In(language), newStage(t, fixed, names[0], names[1])))
		}
		for topic, tour := range grownTours {
			matchGolden(t, topic+"."+language, tour(screen.In(language), newGrownStage(t, grown, names[0], names[1])))
		}
	}
}

func matchGolden(t *testing.T, name string, shots []shot) {
	t.Helper()
	path, got := filepath.Join("testdata", name+".txt"), transcript(shots)
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(path); got != string(want) { // A missing file differs too.
		t.Errorf("%s differs; run `go test ./bot/screen -update` and read the diff", path)
	}
}
