package formula_test

import (
	"fmt"
	"strings"
	"testing"

	"slovoboy/game/formula"
)

func TestRefusalsGivePositionAndCause(t *testing.T) {
	for _, c := range []struct {
		source   string
		position int
		cause    string
	}{
		{" ", 1, "empty"},
		{`сила + "x"`, 8, "strings"},
		{"1 +\n'x'", 5, "strings"},
		{"max([1, 2])", 5, "lists"},
		{"{x: 1}", 1, "maps"},
		{"1 // half", 3, "comments"},
		{"1 /* half */", 3, "comments"},
		{"1..5", 2, "rand(lo, hi)"},
		{"1 | abs()", 3, `"|" is not`},
		{"7 % 2", 3, "0.35"},
		{"2 ** 3", 3, "multiply"},
		{"2 ^ 3", 3, "multiply"},
		{"a.str ?? 1", 7, `"??" is not`},
		{"a.str ?: 1", 7, "missing"},
		{"a?.str", 2, `"?." is not`},
		{"let x = 1; x", 1, `"let" is not`},
		{"1; 2", 2, `";" is not`},
		{"1 and 1", 3, "multiply the comparisons"},
		{"1 || 1", 3, "add the comparisons"},
		{"not 1", 1, "opposite"},
		{"a.str = 1", 7, "=="},
		{"1 + nil", 5, "no nil"},
		{"true ? 1 : 2", 1, "no true"},
		{"0x10", 1, "plain number"},
		{"1 + 1e999", 5, "too large"},
		{"1 + 99999999999999999999", 5, "too large"},
		{"1 + 2d6", 5, "2d6 is not a plain number"},
		{"1 + 1e", 5, "plain number"},
		{"a.atk * 1,5", 10, "1.5"},
		{"a.atk × 2", 7, "×"},
		{"2 * now()", 5, "no function now"},
		{"(now)()", 6, "unexpected"},
		{"$env", 1, "not in the language"},
		{"a.str(1)", 3, "no function str"},
		{"a.floor(1)", 3, "a dot"},
		{"a.b.str", 5, "a dot"},
		{"1 + rand(1)", 5, "rand(lo, hi)"},
		{"sqrt(4, 9)", 1, "sqrt(x)"},
		{"min(4)", 1, "min(x, y, ...)"},
		{"1 < 2 < 3", 7, "chained"},
		{"1 +", 4, "ends too soon"},
		{"1 ? 2", 6, "ends too soon"},
		{"a.", 3, "ends too soon"},
		{"1 2", 3, "unexpected"},
		{"1 + * 2", 5, "unexpected"},
		{"2 * (1", 5, "never closed"},
		{"1)", 2, "closes nothing"},
		{strings.Repeat("1", 1001), 1001, "1001 characters"},
		{strings.Repeat("(", 65) + "1" + strings.Repeat(")", 65), 65, "64 levels"},
		{strings.Repeat("-", 65) + "1", 66, "64 levels"},
		{strings.Repeat("0?1:", 65) + "1", 257, "64 levels"},
		{strings.Repeat("1<", 400) + "1", 800, "chained"},
	} {
		_, err := formula.Compile(c.source)
		position := fmt.Sprintf("character %d: ", c.position)
		if err == nil || !strings.HasPrefix(err.Error(), position) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.40q: got %v, want %s…%s", c.source, err, position, c.cause)
		}
	}
}
