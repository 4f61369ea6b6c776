package service_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/game/lang"
	"slovoboy/storage/storagetest"
)

// company is a group whose title and people have names that stand nowhere else.
type company struct {
	*botapi.Chat
	people  []botapi.Person
	secrets []string
	said    []botapi.Update
}

func (s *stage) newCompany(name string, size int) *company {
	c := &company{Chat: s.telegram.NewGroup(botapi.Group{Title: "Тайник" + name, Bot: botapi.Admin})}
	c.secrets = []string{"Тайник" + name, "Икс" + name, fmt.Sprint(-c.ID())}
	for i := range size {
		c.people = append(c.people, s.telegram.NewPerson(fmt.Sprint("Икс", name, i)))
		c.secrets = append(c.secrets, fmt.Sprint(c.people[i].ID))
	}
	return c
}

func (c *company) talkForADay() {
	began := c.Clock()
	for i := range 30 {
		c.said = append(c.said, c.Say(c.people[i%len(c.people)], botapi.Draft{}).Update)
		c.Skip(10 * time.Minute)
	}
	c.Skip(began.Add(24 * time.Hour).Sub(c.Clock()))
}

func (s *stage) awaitLeague() {
	s.Helper()
	s.settle()
	s.until("the league's jobs", func() bool { return len(s.sql(`SELECT key FROM jobs WHERE kind IN ('league', 'newspaper')`)) == 0 })
}

// keepsSecrets checks all that was sent to a chat, with the pictures, and the screens of its Mini App. Each must name
// the other's company, and tell nothing else of it. Nor may the links that the chat was given.
func (s *stage) keepsSecrets(address string, c, other *company, links ...string) {
	s.Helper()
	s.quiesce()
	rival, page := s.chat(other.Chat), s.open(address, c.Chat, c.people[0])
	var sent, shown strings.Builder
	for _, call := range s.telegram.Calls() {
		if call.Chat == c.ID() {
			fmt.Fprintln(&sent, call.Params, links)
		}
	}
	for _, post := range c.Posts() {
		sent.Write(post.Image)
	}
	for _, route := range append([]string{"league", "league?object=1", "shade"}, appScreens...) {
		shown.WriteString(page.want(http.StatusOK, route, ""))
	}
	for where, text := range map[string]string{"the chat": sent.String(), "the Mini App": shown.String()} {
		if name := rival.Company.In(lang.Russian); !strings.Contains(text, name) {
			s.Errorf("%s never names the %s", where, name)
		}
		for _, secret := range append(other.secrets, fmt.Sprint(rival.League.ID)) {
			if strings.Contains(text, secret) {
				s.Errorf("%s is told %q", where, secret)
			}
		}
	}
}

func TestNothingButANameARankAndAMarkReachesAnotherChat(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		t.Parallel()
		s := newStage(t, dsn, botapi.Options{})
		address := s.startApp(1)
		companies := []*company{s.newCompany("Альфа", 2), s.newCompany("Бета", 3)}
		for range 23 {
			for _, c := range companies {
				c.talkForADay()
			}
			s.awaitLeague()
		}
		s.quiesce()
		for i, c := range companies {
			s.turn(c.Chat, c.people[0], s.ask(c.Chat, c.people[0], "/league", "Лига"), "Прошлая неделя", "итоги недели")
			s.keepsSecrets(address, c, companies[1-i])
		}
	})
}
