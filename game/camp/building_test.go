package camp

import (
	"testing"

	"slovoboy/game/formula"
	"slovoboy/game/lang"
)

func text(english string) lang.Text { return lang.NewText("", english) }

func TestABuildingServesAndDescribesByItsLevel(t *testing.T) {
	value, err := formula.Compile("5 + level * 10")
	if err != nil {
		t.Fatal(err)
	}
	b := Building{Description: text("{value}% off"), ServiceValue: value, Levels: []lang.Text{text("a stall"), text("a roof")}}
	for level, want := range []struct {
		serves            int
		description, line string
	}{{0, "15% off", ""}, {15, "15% off", "a stall"}, {25, "25% off", "a roof"}, {35, "35% off", ""}} {
		if b.Serves(level) != want.serves || b.DescriptionAt(level, lang.English) != want.description || b.Line(level) != text(want.line) {
			t.Errorf("level %d: got %d, %v and %v, want %+v", level, b.Serves(level), b.DescriptionAt(level, lang.English), b.Line(level), want)
		}
	}
}
