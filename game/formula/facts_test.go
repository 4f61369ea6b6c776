package formula_test

import (
	"slices"
	"testing"

	"slovoboy/game/formula"
)

func TestFactsAndMonsterTypesReadAsTheyWereSet(t *testing.T) {
	f, env := compile(t, "m.chain + 10 * type.undead + 100 * type.beast"), new(formula.Env)
	if got := f.Value(env); got != 0 {
		t.Errorf("with no facts it is %g", got)
	}
	if !env.Set("m.chain", 3) || !env.Set("type.undead", 1) || !env.Set("type.beast", 0) || env.Set("m.mood", 1) {
		t.Error("a fact was refused, or an unknown name taken")
	}
	if got := f.Value(env); got != 13 {
		t.Errorf("got %g, want 13", got)
	}
}

func TestAFormulaKnowsWhatItReads(t *testing.T) {
	r := compile(t, "m.reply + type.undead + type.beast * type.undead").Reads()
	if !r.Has(formula.IsReply) || r.Has(formula.Chain) || r.Fighters || !slices.Equal(r.Types, []string{"beast", "undead"}) {
		t.Errorf("it reads %+v", r)
	}
	if r = r.And(compile(t, "a.str * m.chain").Reads()); !r.Has(formula.IsReply) || !r.Has(formula.Chain) || !r.Fighters {
		t.Errorf("with a second formula it reads %+v", r)
	}
}
