package botapi_test

import (
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

func TestLinksMadeOfPlainText(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	for text, want := range map[string]string{
		"1. <b>t.me/lavka</b> — 5":                  "t.me/lavka",
		"пример.рф, ann@example.org":                "пример.рф|ann@example.org",
		"tg://resolve 10.0.0.1":                     "tg://resolve|10.0.0.1",
		"/forgetme @ann #тег $TON":                  "/forgetme|@ann|#тег|$TON",
		"call +7 (900) 123-45-67":                   "+7 (900) 123-45-67",
		"t\u200d.me":                                "t\u200d.me",
		"t.\u2060me /\u2060top":                     "",
		"3/24, 1.5, #1, А. С. Пушкин":               "",
		`<code>t.me</code> <a href="x">/top</a> ok`: "",
	} {
		post := w.post(w.group, params{"text": text, "parse_mode": "HTML"})
		if got := strings.Join(post.Links(), "|"); got != want {
			t.Errorf("the links of %q are %q, want %q", text, got, want)
		}
	}
}
