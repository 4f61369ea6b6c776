package telegram

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

var cleanedNames = map[string]string{
	" Вера \t\n\u00a0\u2028 Ким ":                "Вера Ким",
	"В\x00е\x7fр\xffа\ufffd":                     "Вера",
	"\u202eВера\u2066\u200f\u061c":               "Вера",
	"\u200b\u2060\u3164\u2800\uffa0\u115f\ufeff": "",
	"\u034f\u180b\u00ad\ue000\U000e0041\ufe0f":   "",
	"a \u200b b":                        "a b",
	"a\u200db\ufe0f":                    "ab",
	"🐺\u200d":                           "🐺",
	"🐺\u200da":                          "🐺a",
	"🐺\ufe0f\ufe0f\u200d\u200d 🐺":       "🐺\ufe0f 🐺",
	"\u0301Z\u0300\u0301\u0302\u0303":   "Z\u0300\u0301",
	"Z\u0300\u200b\u0301\u200b\u0302":   "Z\u0300\u0301",
	strings.Repeat("я", 40):             strings.Repeat("я", 32),
	strings.Repeat("я", 31) + " ю":      strings.Repeat("я", 31),
	strings.Repeat("🐺", 31) + "\u200d🔥": strings.Repeat("🐺", 31),
}

func TestCleanName(t *testing.T) {
	for raw, want := range cleanedNames {
		if got := cleanName(raw); got != want {
			t.Errorf("%+q became %+q, want %+q", raw, got, want)
		}
	}
	for _, name := range []string{
		"<b>Д'Артаньян & Co", "Nguye\u0302\u0303n", "प्रियंका", "น้ำผึ้ง", "محمد", "李小龍",
		"👩🏽\u200d🚀", "❤\ufe0f\u200d🔥", "🤷\u200d♂\ufe0f", "🇷🇸", "\U0001fae9",
	} {
		if got := cleanName(name); got != name {
			t.Errorf("%+q became %+q", name, got)
		}
	}
}

func FuzzCleanName(f *testing.F) {
	for raw := range cleanedNames {
		f.Add(raw)
	}
	unseen := func(r rune) bool { return r != joiner && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) }
	f.Fuzz(func(t *testing.T, raw string) {
		name := cleanName(raw)
		if !utf8.ValidString(name) || utf8.RuneCountInString(name) > maxNameRunes || strings.ContainsFunc(name, unseen) {
			t.Errorf("%+q became %+q", raw, name)
		}
		if again := cleanName(name); again != name {
			t.Errorf("%+q became %+q, and then %+q", raw, name, again)
		}
	})
}
