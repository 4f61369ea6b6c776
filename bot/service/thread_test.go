package service_test

import (
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
)

func TestWhatBeginsInTheCommentsStaysThere(t *testing.T) {
	s := play(t)
	anna, boris := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис")
	group := s.telegram.NewGroup(botapi.Group{Bot: botapi.Admin})
	group.Say(anna, botapi.Draft{})
	post := group.ChannelPost("News")
	comment := group.Say(boris, botapi.Draft{ReplyTo: post})
	s.quiesce()
	inThread := func(what, text string, do func()) botapi.Message {
		t.Helper()
		last := group.Write(boris, "/unheard").ID
		do()
		got, err := group.AwaitPost(s.ctx, func(m botapi.Message) bool { return m.ID > last && strings.Contains(m.Text, text) })
		if s.must(err); got.ChannelPost != post.ID {
			t.Errorf("%s is outside the comments: %s", what, got.Text)
		}
		return got
	}
	write := func(command string) func() {
		return func() { group.Say(anna, botapi.Draft{Content: command, ReplyTo: comment}) }
	}

	hero := inThread("a whisper", "Анна", write("/hero"))
	card := inThread("the card", "▰", write("/fight"))
	inThread("a screen opened from the card", "", func() { s.press(group, anna, card, "Лавка") })
	duel := inThread("a duel", "Борис", write("/duel"))
	group.Delete(duel)
	inThread("the end of a duel whose message was deleted", "", func() {
		group.Skip(time.Hour)
		group.Write(anna, "/unheard")
	})
	if hero.OnlyFor != anna.ID {
		t.Error("the whisper was public")
	}
}
