package chronicle

import (
	"slices"
	"strconv"
	"testing"

	"slovoboy/game/perk"
)

func TestABestiaryMeetsAMonsterOnceAndKeepsItsScore(t *testing.T) {
	var b Bestiary
	if !b.Meet("rat") || b.Meet("rat") || b.Find("bat") != nil {
		t.Errorf("after one rat it is %+v", b)
	}
	for _, won := range []bool{true, false, true} {
		b.Score("bat", won)
	}
	if bat, rat := b.Find("bat"), b.Find("rat"); bat.Won != 2 || bat.Lost != 1 || rat.Won+rat.Lost != 0 {
		t.Errorf("got %+v", b)
	}
}

func TestABestiaryKeepsTheLatest300Monsters(t *testing.T) {
	var b Bestiary
	for i := range 301 {
		b.Meet(strconv.Itoa(i))
	}
	if len(b) != 300 || b.Find("0") != nil || b.Find("1") == nil {
		t.Errorf("it has %d, the first %v and the second %v", len(b), b.Find("0"), b.Find("1"))
	}
}

func TestARenamedMonsterKeepsItsScoreAndAddsItToItsTwins(t *testing.T) {
	b := Bestiary{{perk.IDOf("rat"), 1, 2}, {perk.IDOf("mouse"), 10, 20}, {perk.IDOf("bat"), 3, 4}}
	b.Rename("unmet", "rat")
	b.Rename("mouse", "rat")
	b.Rename("bat", "owl")
	if want := (Bestiary{{perk.IDOf("rat"), 11, 22}, {perk.IDOf("owl"), 3, 4}}); !slices.Equal(b, want) {
		t.Errorf("got %v, want %v", b, want)
	}
}
