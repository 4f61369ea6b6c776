package formula_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"slovoboy/game/formula"
)

const powerStrike = "a.atk * 1.5 + rand(0, a.str / 2)"

func compile(t testing.TB, source string) *formula.Formula {
	t.Helper()
	f, err := formula.Compile(source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return f
}

// warriorAndWolf is a warrior with attack 12 and strength 9, facing a wounded wolf.
func warriorAndWolf() *formula.Env {
	return &formula.Env{
		A:    formula.Values{formula.Attack: 12, formula.Strength: 9, formula.Endurance: 5, formula.Level: 2},
		B:    formula.Values{formula.HP: 11, formula.HPMax: 31},
		Dice: rand.NewPCG(7, 7),
	}
}

func TestValue(t *testing.T) {
	for source, want := range map[string]float64{
		"2 + 3 * 4": 14, "(2 + 3) * 4": 20, "20 - 5 - 3": 12, "48 / 4 / 2": 6, "010 + .5": 10.5,
		"-a.str": -9, "+a.str": 9, "- -3": 3, "a.str / 2": 4.5, "2 * a.str": 18, "b.hp * 2": 22,
		"12 + vit * 3 + level * 2": 31, "floor(vit / 2)": 2, "a.str\n+ 1": 10,
		"floor(-1.5)": -2, "ceil(2.1)": 3, "round(2.5)": 3, "round(-2.5)": -3, "abs(3 - a.str)": 6,
		"min(a.str, 4)": 4, "max(1, a.str, 4)": 9, "sqrt(a.str)": 3, "sqrt(-4) + 1": 1,
		"clamp(9, 1, 5)": 5, "clamp(9, 12, 20)": 12, "clamp(9, 1, 20)": 9, "clamp(9, 5, 1)": 5,
		"9 < 9": 0, "8 < 9": 1, "9 <= 9": 1, "9 > 9": 0, "9 > 8": 1, "9 >= 9": 1, "9 == 9": 1, "9 != 9": 0,
		"b.hp < b.hp_max / 2 ? 30 : 10": 30, "0 ? 1 : 0 ? 2 : 3": 3, "a.str ? 1 : 2": 1,
		"a.str / 0 + 3": 3, "b.agi / b.agi + 3": 3, "a.wisdom + 5": 5,
		"rand(3, 3)": 3, "rand(9, 1)": 9, "rand(0.2, 0.8)": 1,
		"1e308 * 10": 1e9, "-1e308 * 10": -1e9, "1e308 * 10 - 1e308 * 10": 0, "9223372036854775807 + 1": 1e9,
		strings.Repeat("1 + ", 249) + "1000":                       1249,
		strings.Repeat("abs(", 64) + "7" + strings.Repeat(")", 64): 7,
	} {
		if got := compile(t, source).Value(warriorAndWolf()); got != want {
			t.Errorf("%s = %v, want %v", source, got, want)
		}
	}
}

func TestResultIsRoundedOnceAndBounded(t *testing.T) {
	for source, want := range map[string]int{
		"0.5": 1, "2.5": 3, "2.49": 2, "0.49999999999999994": 0, "0.4 + 0.4 + 0.4 + 0.4": 2,
		"3 - a.str": 0, "(3 - a.str) + 10": 4, "1e300": 1e9,
	} {
		if got := compile(t, source).Result(warriorAndWolf()); got != want {
			t.Errorf("%s gives %d, want %d", source, got, want)
		}
	}
}

func TestEveryNameReadsItsOwnSide(t *testing.T) {
	for _, name := range formula.Names() {
		var env, want formula.Env
		v, known := formula.Lookup(name)
		want.A[v], want.B[v] = 3, 50
		if !known || !env.Set("a."+name, 3) || !env.Set("b."+name, 50) || env != want {
			t.Errorf("setting %s gave %v, want %v", name, env, want)
		}
		if got := compile(t, "b."+name+" + a."+name+" * "+name).Result(&env); got != 59 {
			t.Errorf("%s: got %d, want 59", name, got)
		}
	}
	for short, long := range map[string]string{
		"str": "strength", "agi": "agility", "mag": "intelligence", "vit": "endurance",
		"atk": "attack", "defense": "defence",
	} {
		var env formula.Env
		if env.Set(short, 4); compile(t, long).Result(&env) != 4 {
			t.Errorf("%s is not %s", short, long)
		}
	}
}

func TestUnknownNames(t *testing.T) {
	const source = "a.strenght + c.atk + mojo * a.strenght + a.str"
	f := compile(t, source)
	if want := []string{"a.strenght", "c.atk", "mojo"}; !slices.Equal(f.Unknown(), want) {
		t.Errorf("unknown names are %q, want %q", f.Unknown(), want)
	}
	if f.String() != source {
		t.Errorf("the source became %q", f)
	}
	for _, name := range append(f.Unknown(), "b.a.str", "") {
		if new(formula.Env).Set(name, 1) {
			t.Errorf("Set took %q", name)
		}
	}
}

func TestPowerStrikeRollsEvenlyFrom18To22(t *testing.T) {
	f, env := compile(t, powerStrike), warriorAndWolf()
	seen := map[int]int{}
	for range 50_000 {
		seen[f.Result(env)]++
	}
	for result := 18; result <= 22; result++ {
		if len(seen) != 5 || seen[result] < 9_600 || seen[result] > 10_400 {
			t.Fatalf("want about 10,000 each of 18 to 22, got %v", seen)
		}
	}
	if env.Dice = nil; f.Result(env) != 18 {
		t.Errorf("without dice, got %d, want 18", f.Result(env))
	}
}

func TestRange(t *testing.T) {
	for source, want := range map[string][2]int{
		powerStrike:                                 {18, 22},
		"a.atk":                                     {12, 12},
		"rand(-2.7, 2.7) + 10":                      {8, 12},
		"10 - rand(1, 6)":                           {4, 9},
		"rand(1, 1000) - rand(1, 1000) + 1000":      {1, 1999},
		"rand(1, 20) == 7 ? 50 : 1":                 {1, 50},
		"rand(-1e300, 1e300)":                       {0, 1e9},
		strings.Repeat("rand(1, 100) + ", 30) + "0": {30, 3000},
	} {
		f, env := compile(t, source), warriorAndWolf()
		if low, high := f.Range(*env); [2]int{low, high} != want {
			t.Errorf("%s ranges from %d to %d, want %v", source, low, high, want)
		}
		if *env.Dice != *warriorAndWolf().Dice {
			t.Errorf("%s: Range rolled the caller's dice", source)
		}
		if f.Random() != strings.Contains(source, "rand") {
			t.Errorf("%s: Random is %t", source, f.Random())
		}
	}
}

func TestEvaluationAllocatesNothing(t *testing.T) {
	f := compile(t, "b.hp < 20 ? clamp(min(-a.str, 1, 2) * sqrt(a.atk), 0, 9) / level + "+powerStrike+" : 1")
	env := warriorAndWolf()
	if n := testing.AllocsPerRun(100, func() { f.Result(env); f.Value(env) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzCompile(f *testing.F) {
	for _, source := range []string{
		powerStrike, "b.hp < 5 ? -1 : max(1, 2, 3)", "clamp(a.str, 1e308 * 9, 0) / 0", "1 < 2 < 3",
		"a?.b ?: 'x'", "rand(-a.str, a.str)", "floor(a.str).x", "let x = 1; x", "сила + \xff",
	} {
		f.Add(source, 9.0)
		f.Add(source, math.NaN())
		f.Add(source, math.Inf(1))
	}
	f.Fuzz(func(t *testing.T, source string, strength float64) {
		compiled, err := formula.Compile(source)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "character ") {
				t.Fatalf("the refusal has no position: %v", err)
			}
			return
		}
		env := warriorAndWolf()
		env.A[formula.Strength] = strength
		if value := compiled.Value(env); math.IsNaN(value) || math.Abs(value) > 1e9 {
			t.Errorf("the value is %v", value)
		}
		if result := compiled.Result(env); result < 0 || result > 1e9 {
			t.Errorf("the result is %d", result)
		}
	})
}

func TestOnlyAPlainNumberIsConstant(t *testing.T) {
	if result, ok := compile(t, "2.5").Constant(); result != 3 || !ok {
		t.Errorf("2.5 gives %d, %t", result, ok)
	}
	if _, ok := compile(t, "a.str").Constant(); ok {
		t.Error("a.str is constant")
	}
}

func TestTheRangeIsExactWhenEveryRollLowersTheResult(t *testing.T) {
	if low, high := compile(t, "1000"+strings.Repeat(" - rand(0, 9)", 40)).Range(formula.Env{}); low != 640 || high != 1000 {
		t.Errorf("got %d to %d, want 640 to 1000", low, high)
	}
}
