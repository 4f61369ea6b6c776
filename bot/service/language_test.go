package service_test

import (
	"testing"
	"time"

	"slovoboy/bot/botapi"
)

func TestAPrivateChatStartsInItsPersonsLanguage(t *testing.T) {
	s := play(t)
	for code, greeting := range map[string]string{
		"en": "This is Slovoboy", "pt-BR": "This is Slovoboy", "ru": "Это Словобой", "kk": "Это Словобой", "": "Это Словобой",
	} {
		person := s.telegram.NewPerson("Ann")
		person.Language = code
		private := s.telegram.Private(person)
		s.ask(private, person, "/start", greeting)
		person.Language = map[bool]string{true: "ru", false: "en"}[code == "en"]
		s.ask(private, person, "/start", greeting) // Only a new chat follows Telegram's language.
	}
}

func TestTheGreetingOffersTheOtherLanguage(t *testing.T) {
	s := play(t)
	admin, member := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Bob")
	greeted := func() (*botapi.Chat, botapi.Message) {
		group := s.telegram.NewGroup(botapi.Group{Bot: botapi.Left, Admins: []botapi.Person{admin}})
		return group, s.after(group, "Это Словобой", func() { group.SetBot(member, botapi.Member) })
	}

	group, greeting := greeted()
	greeting = s.turn(group, member, greeting, "English", "This is Slovoboy")
	group.Skip(25 * time.Hour)
	s.ask(group, member, "/top", "Best of the week")
	if s.press(group, member, greeting, "Русский"); s.chat(group).Preferences.Language != "en" {
		t.Error("a member changed the language after the first day")
	}
	s.turn(group, admin, greeting, "Русский", "Это Словобой")

	group, greeting = greeted()
	s.press(group, admin, s.ask(group, admin, "/settings", "Настройки"), "Русский")
	if s.press(group, member, greeting, "English"); s.chat(group).Preferences.Language != "ru" {
		t.Error("a member overrode an admin's choice")
	}
}
