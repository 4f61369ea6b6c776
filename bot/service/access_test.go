package service_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/locales"
	"slovoboy/storage/storagetest"
)

func TestAnOpenPageStopsForSomeoneRemovedInSilence(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	address, group := s.startApp(1), s.telegram.NewGroup(botapi.Group{})
	anna, boris := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис")
	group.Say(anna, botapi.Draft{})
	hers := s.open(address, group, anna)
	fight := hers.show("fight")
	if strings.Contains(hers.want(http.StatusOK, "fight", ""), locales.For("ru").Plain("app.lapsed")) {
		t.Fatal("a member does not see the others")
	}
	answered := make(chan string)
	go func() {
		_, answer := hers.call("fight?after="+fight.Digest, "")
		answered <- answer
	}()
	group.HideMembers(true)
	group.Kick(boris, anna)
	group.Skip(time.Minute)
	group.Say(boris, botapi.Draft{})
	if answer := <-answered; strings.Contains(answer, boris.Name) {
		t.Errorf("her waiting page was told %s", answer)
	}
	hers.want(http.StatusForbidden, "fight", "")
}

func TestACommenterKeepsTheirHeroAndHasNoVoteInTheApp(t *testing.T) {
	s, address, group, anna := appStage(t)
	group.PassBy(anna)
	hers := s.open(address, group, anna)
	for _, name := range []string{"give", "vote_road", "vote_project", "vote_prey"} {
		if answer := hers.want(http.StatusUnprocessableEntity, name, `{"revision":0}`); !strings.Contains(answer, "участников группы") {
			t.Errorf("%s is answered with %s", name, answer)
		}
	}
	hers.want(http.StatusOK, "hero", "")
}

func TestTheCardsButtonsAskWhoIsInTheGroup(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		group, anna := s.telegram.NewGroup(botapi.Group{}), s.telegram.NewPerson("Анна")
		lurker, passerBy, unknown := s.telegram.NewPerson("Борис"), s.telegram.NewPerson("Зевака"), s.telegram.NewPerson("Некто")
		card := s.ask(group, anna, "/fight", "100%")
		s.turn(group, lurker, card, "Лавка", "Завтра")
		group.PassBy(passerBy)
		outside := s.press(group, passerBy, card, "Лавка")
		group.WithholdMembers(true)
		unsaid := s.press(group, unknown, card, "Лавка")
		if !strings.Contains(outside, "участников группы") || !strings.Contains(unsaid, "Сначала напишите") || len(s.heroes()) != 2 {
			s.Errorf("the toasts are %q and %q, and there are %d heroes", outside, unsaid, len(s.heroes()))
		}
	})
}
