package chart

import (
	"slices"
	"testing"

	"slovoboy/game/balance"
)

func TestTheLegendExplainsAllThatIsDrawnAndNothingElse(t *testing.T) {
	labels := Labels{Band: "band", InBand: "in band", Stray: "stray", NoWin: "no win"}
	fair, wolf := curve{colour: inBandColour}, curve{colour: namedColours[0], name: "Wolf"}
	unbeaten := curve{colour: strayColour, levels: []balance.Cell{{Level: 3}}}
	for _, test := range []struct {
		curves []curve
		want   []string
	}{
		{[]curve{fair, fair}, []string{"band", "in band"}},
		{[]curve{wolf}, []string{"band", "Wolf"}},
		{[]curve{fair, unbeaten, unbeaten, wolf}, []string{"band", "in band", "stray", "Wolf", "no win"}},
	} {
		var got []string
		for _, entry := range legendOf(test.curves, labels) {
			got = append(got, entry.label)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
