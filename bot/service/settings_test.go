package service_test

import (
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/game"
)

func TestSettingsCheckRightsAtEachPress(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		anna, boris := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис")
		group := s.telegram.NewGroup(botapi.Group{Admins: []botapi.Person{anna}})
		s.ask(group, boris, "/settings", "только админы")
		screen := s.ask(group, anna, "/settings", "Настройки чата")
		if toast := s.press(group, boris, screen, "Пауза"); !strings.Contains(toast, "только админы") {
			s.Errorf("a member's press got %q", toast)
		}
		screen = s.turn(group, anna, screen, "English", "Chat settings")
		group.SetAdmins(boris)
		if toast := s.press(group, anna, screen, "Pause"); !strings.Contains(toast, "Only the group") {
			s.Errorf("a former admin's press got %q", toast)
		}
		s.after(group, "Asia/Tokyo, UTC+09:00", func() { group.Say(boris, botapi.Draft{Content: "/settings Asia/Tokyo", Anonymous: true}) })
		s.ask(group, anna, "/inv", "Sword")
		if got, want := s.chat(group).Preferences, (game.Preferences{Language: "en", Zone: "Asia/Tokyo"}); got != want {
			s.Errorf("got %+v, want %+v", got, want)
		}
	})
}

func TestPauseAndSilence(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	private := s.telegram.Private(anna)
	screen := s.turn(private, anna, s.ask(private, anna, "/settings", "Настройки"), "Молчать", "Без спроса не пишу")
	screen = s.turn(private, anna, screen, "Пауза", "Игра на паузе")
	private.Say(anna, botapi.Draft{})
	if h := s.hero(private, anna); h.Hits != 0 {
		t.Error("a message hit during the pause")
	}
	s.turn(private, anna, screen, "Продолжить", "Настройки")
	private.SetGap(time.Hour)
	for range 50 {
		private.Say(anna, botapi.Draft{})
	}
	if s.ask(private, anna, "/help", "болтайте"); len(private.Posts()) != 2 || s.hero(private, anna).Hits == 0 {
		t.Errorf("a silent bot should play and post nothing, but there is:\n%s", texts(private.Posts()))
	}
}

func TestTheBotLivesInItsTopic(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	forum := s.telegram.NewGroup(botapi.Group{Type: botapi.Forum, Admins: []botapi.Person{anna}})
	home, elsewhere := forum.NewTopic(), forum.NewTopic()
	screen := s.after(forum, "Настройки", func() { forum.Say(anna, botapi.Draft{Content: "/settings", Topic: home}) })
	s.turn(forum, anna, screen, "Жить в этой теме", "только в выбранную тему")
	card := s.after(forum, "❤️", func() { forum.Say(anna, botapi.Draft{Topic: elsewhere}) })
	help := s.after(forum, "болтайте", func() { forum.Say(anna, botapi.Draft{Content: "/help", Topic: elsewhere}) })
	if card.Topic != home || help.Topic != elsewhere {
		t.Errorf("the card is in topic %d and the reply in %d, want %d and %d", card.Topic, help.Topic, home, elsewhere)
	}
}
