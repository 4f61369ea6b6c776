package command

import (
	"strings"
	"testing"

	"slovoboy/bot/chat"
)

func TestSummonTakesAKeyOrAName(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	for _, c := range []struct{ words, want string }{
		{"Goose", "goose"},
		{"WOLF", "wolf"}, // A key comes before the names that hold it.
		{"соседский ГУСЬ", "goose"},
		{"«Бесенок Очепятка»", "typo_imp"},
		{"the neighbour’s goose", "goose"},
		{"sock thief", "sock_thief"},
		{"колобок", "kolobok"},
	} {
		f.play(f.command(basicGroup, operator, "summon "+c.words))
		if got := f.chat(basicGroup).Monster.Enemy.Type; got != c.want {
			t.Errorf("/summon %s brought %s, want %s", c.words, got, c.want)
		}
	}
}

func TestSummonGuessesNothing(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	before := f.chat(basicGroup).Monster.Number
	for words, want := range map[string]string{
		"волк":      "<code>/summon wolf</code> — Волк с цитатами",
		"<нет> его": "<code>&lt;нет&gt; его</code> в игре нет",
		"?":         "в игре нет",
		"":          "имя или ключ",
	} {
		if said := f.replies(f.command(basicGroup, operator, "summon "+words)); len(said) != 1 || !strings.Contains(said[0], want) {
			t.Errorf("/summon %s is answered with %q, want %q", words, said, want)
		}
	}
	if f.chat(basicGroup).Monster.Number != before {
		t.Error("the monster was replaced")
	}
}
