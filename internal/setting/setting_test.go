package setting_test

import (
	"strings"
	"testing"

	"slovoboy/internal/setting"
)

func TestPastedValuesAreCleaned(t *testing.T) {
	for _, raw := range []string{
		"0 3 * * *", " 0 3 * * *\r\n", "\ufeff0 3 * * *\u200b", "\"0 3 * * *\"\r", `'" 0 3 * * *"'`, "«0 3 * * *»\u00a0", "“0 3 * * *”",
	} {
		if got, err := setting.Parse(raw); got != "0 3 * * *" || err != nil {
			t.Errorf("%q: got %q, %v", raw, got, err)
		}
	}
}

func TestMistakesAreRefusedWithoutTheValue(t *testing.T) {
	for raw, want := range map[string]string{
		`"acorn`: "quote", `acorn'`: "quote", `"acorn" # mine`: "comment", "acorn.db #mine": "comment",
		"acorn\nmore": "line break", "acorn\u200b.db": "invisible", "acorn\xff": "UTF-8",
		"LOG_LEVEL=acorn": "name", "= acorn": "= sign", "${acorn}": "variable", strings.Repeat("acorn", 1000): "limit",
	} {
		if _, err := setting.Parse(raw); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "acorn") {
			t.Errorf("%.20q: got %v, want %q", raw, err, want)
		}
	}
}

func TestANameMayFollowAByteOrderMark(t *testing.T) {
	t.Setenv("\ufeffFIRST_SETTING", "1")
	if got := setting.Getenv("FIRST_SETTING"); got != "1" {
		t.Errorf("got %q", got)
	}
}
