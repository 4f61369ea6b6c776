package perk

import (
	"testing"

	"slovoboy/game/formula"
	"slovoboy/game/lang"
)

func compile(t *testing.T, source string) *formula.Formula {
	t.Helper()
	f, err := formula.Compile(source)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestPerksThatHoldAddUpByEffect(t *testing.T) {
	perks := []Perk{
		{Key: "always", Effect: Damage, Value: compile(t, "10")},
		{Key: "veteran", Effect: Damage, Condition: compile(t, "a.level > 5"), Value: compile(t, "a.level")},
		{Key: "master", Effect: Damage, Condition: compile(t, "a.level > 50"), Value: compile(t, "99")},
		{Key: "absurd", Effect: Gold, Value: compile(t, "1000000")},
	}
	var set Set
	index := NewIndex(perks)
	for _, key := range []string{"always", "veteran", "master", "absurd", "removed"} {
		set.Add(index[IDOf(key)])
	}
	var env formula.Env
	var totals Totals
	var fired []Fired
	env.A[formula.Level] = 7
	if set.Fire(&env, &totals, &fired); totals != (Totals{Damage: 17, Gold: MostPercent}) || len(fired) != 3 {
		t.Errorf("got %v from %v", totals, fired)
	}
}

func TestAStackedPerkDescribesItsWholeValue(t *testing.T) {
	p := Perk{Key: "soup", Description: lang.NewText("", "{value}% less"), Value: compile(t, "2")}
	if stacked := p.Times(3); stacked.Described(lang.English) != "6% less" || stacked.Key == p.Key || p.Described(lang.English) != "2% less" {
		t.Errorf("got %q under the key %s", stacked.Described(lang.English), stacked.Key)
	}
}

func TestStatusesAreKeptApartFromTheSums(t *testing.T) {
	var set Set
	index := NewIndex([]Perk{
		{Key: "venom", Effect: FoeStatus, Value: compile(t, "a.level")}, {Key: "rage", Effect: HeroStatus, Value: compile(t, "5")},
	})
	set.Add(index[IDOf("venom")])
	set.Add(index[IDOf("rage")])
	totals := Totals{Damage: 9}
	if set.Fire(new(formula.Env), &totals, nil); totals != (Totals{}) || len(set.Statuses()) != 2 || set.Empty() || !set.ReadsFighters() {
		t.Errorf("got %v from %+v", totals, set)
	}
	if set.Reset(); !set.Empty() || set.ReadsFighters() {
		t.Errorf("a reset leaves %+v", set)
	}
}

func TestStackingMultipliesAWholeFormula(t *testing.T) {
	var env formula.Env
	env.A[formula.Level] = 4
	if got := (&Perk{Value: compile(t, "a.level + 1")}).Times(3).Percent(&env); got != 15 {
		t.Errorf("three times 4 + 1 is %d", got)
	}
}

func TestAKeyKeepsTheIDThatRecordsHold(t *testing.T) {
	if got := IDOf("a"); got != 0xe40c292c {
		t.Errorf("got %#x", got)
	}
}
