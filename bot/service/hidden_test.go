package service_test

import (
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

func TestHiddenMessagesAreNoTalkAndKeepTheirTopic(t *testing.T) {
	s := play(t)
	anna, forum := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{Type: botapi.Forum})
	topic := forum.NewTopic()
	screen := s.after(forum, "1-й уровень", func() { forum.Say(anna, botapi.Draft{Content: "/hero", Ephemeral: true, Topic: topic}) })
	forum.Say(anna, botapi.Draft{ReplyTo: screen})
	if said := messagesOf(s.hero(forum, anna)); said != 0 || screen.OnlyFor != anna.ID || screen.Topic != topic {
		t.Errorf("a hidden reply counted as %d messages, and the screen was %+v", said, screen)
	}
}

func TestAHiddenCommandThatCannotBeRepliedToStaysHidden(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	asMember, asAdmin := s.telegram.NewGroup(botapi.Group{}), s.telegram.NewGroup(botapi.Group{Bot: botapi.Admin})
	// Telegram does not know this message, just as it would not after 15 seconds.
	late := func(in *botapi.Chat) {
		_, err := in.SayJSON(anna, `{"message_id": 0, "ephemeral_message_id": 77, "text": "/hero",
			"entities": [{"type": "bot_command", "offset": 0, "length": 5}]}`)
		s.must(err)
	}
	late(asMember)
	s.until("both tries", func() bool { return len(s.refusedIn(asMember)) == 2 })
	if screen := s.after(asAdmin, "1-й уровень", func() { late(asAdmin) }); screen.OnlyFor != anna.ID {
		t.Errorf("an admin bot answered with %+v", screen)
	}
	if s.quiesce(); len(asMember.Posts()) > 0 {
		t.Errorf("the group was shown:\n%s", texts(asMember.Posts()))
	}
}

func TestAPressOpensItsHiddenScreenBeforeItIsAnswered(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	s.start(nil)
	anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{})
	if screen := s.turn(group, anna, s.ask(group, anna, "/fight", "100%"), "Лавка", "Завтра"); screen.OnlyFor != anna.ID {
		t.Errorf("the shop was shown as %+v", screen)
	}
}

func TestAMemberIsAnsweredBehindAFlood(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	s.allowances = true
	s.start(nil)
	anna, boris, group := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис"), s.telegram.NewGroup(botapi.Group{})
	for range 400 {
		group.Write(boris, "/help")
	}
	s.ask(group, anna, "/hero", "1-й уровень")
	if s.quiesce(); len(group.Posts()) > 10 || !strings.Contains(texts(group.Posts()), "Слишком много команд") {
		t.Errorf("want a few posts and a warning, got:\n%s", texts(group.Posts()))
	}
}
