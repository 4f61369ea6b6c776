package service_test

import (
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

func TestANameStaysAName(t *testing.T) {
	s := play(t)
	unmarked := strings.NewReplacer("\u2060", "")
	for name, shown := range map[string]string{
		"t.me/lavka_primer": "", "/forgetme": "", "#реклама $TON": "", "лавка.рф": "", "tg://settings": "", "10.0.0.1": "",
		"+7 (900) 123-45-67": "", "4276 1234 5678 9012": "", "J. R. R.": "",
		"@admin a@b.ru": "＠admin a＠b.ru", "t\u200d.\u200cme": "t.me",
		"תמר": "\u200eתמר\u200e", "علي ٣": "\u200eعلي ٣\u200e", "\u202eАнна": "Анна", "\u3164\u2800 ": "Некто",
	} {
		group, person := s.telegram.NewGroup(botapi.Group{}), s.telegram.NewPerson(name)
		group.Say(person, botapi.Draft{})
		top := s.ask(group, person, "/top", "🥇")
		if shown == "" {
			shown = name
		}
		if links := top.Links(); len(links) > 0 || !strings.Contains(unmarked.Replace(top.Text), "🥇 "+shown+" · ") {
			t.Errorf("the name %+q makes the links %q in %+q", name, links, top.Text)
		}
	}
}
