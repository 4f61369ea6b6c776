package service_test

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/game/chronicle"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// shadeLinkOf has a group talk for a week, and returns the link of its shade.
func (s *stage) shadeLinkOf(home *company) string {
	for range 8 {
		home.talkForADay()
	}
	s.settle()
	return s.ask(home.Chat, home.people[0], "/shade", "тень отряда").Keyboard[0][0].URL
}

func (s *stage) receiveShade(host *company, link string) {
	arrival := s.after(host.Chat, "К вам гости", func() {
		_, err := host.AddByLink(host.people[0], link)
		s.must(err)
	})
	if len(arrival.Image) == 0 {
		s.Error("the shade has come with no portrait")
	}
}

func (s *stage) book(of *company) (book *chronicle.Book) {
	c := s.chat(of.Chat)
	s.must(s.db().View(s.ctx, func(tx *storage.Tx) (err error) {
		book, err = tx.Book(s.ctx, c)
		return err
	}))
	return book
}

func (s *stage) shadeEntries(of *company) (kinds []chronicle.Kind) {
	for _, e := range s.book(of).Entries {
		if e.Score != nil {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}

func TestNothingButAShadeAndANameReachesAnotherChat(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		t.Parallel()
		s := newStage(t, dsn, botapi.Options{})
		address := s.startApp(1)
		home, host := s.newCompany("Альфа", 2), s.newCompany("Бета", 3)
		link := s.shadeLinkOf(home)
		if page := s.open(address, home.Chat, home.people[0]).want(http.StatusOK, "shade", ""); !strings.Contains(page, link) {
			t.Errorf("the Mini App lacks the link %s: %s", link, page)
		}
		s.receiveShade(host, link)
		s.keepsSecrets(address, host, home, link)
		for range 3 {
			host.talkForADay()
		}
		s.until("the home to hear", func() bool { return len(s.shadeEntries(home)) > 0 })
		s.after(home.Chat, "Вашу тень поколотил", func() { home.talkForADay(); home.talkForADay() })
		s.keepsSecrets(address, host, home, link)
		s.keepsSecrets(address, home, host)
	})
}

func TestAShadeCountsOnceThroughABackup(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	first := s.start(nil)
	home, host, late := s.newCompany("Альфа", 2), s.newCompany("Бета", 3), s.newCompany("Гамма", 2)
	link := s.shadeLinkOf(home)
	s.receiveShade(host, link)
	host.Say(host.people[0], botapi.Draft{})
	s.settle()
	s.must(first.stop())

	var backup bytes.Buffer
	s.must(s.db().Backup(s.ctx, &backup))
	s.dsn = storagetest.SQLite(t)
	s.must(storage.Restore(s.ctx, s.dsn, &backup))
	db := storagetest.Open(t, s.dsn)
	s.db = func() *storage.DB { return db }
	s.start(nil)
	s.start(nil)
	s.receiveShade(late, link)
	host.talkForADay()
	late.talkForADay()
	s.until("both results", func() bool { return s.chat(home.Chat).Shade.Abroad.Lost >= 2 })
	s.quiesce()
	got := slices.Concat(s.shadeEntries(host), s.shadeEntries(late), s.shadeEntries(home))
	if lost := s.chat(home.Chat).Shade.Abroad.Lost; lost != 2 || !slices.Equal(got, []chronicle.Kind{chronicle.ShadeWon, chronicle.ShadeWon, chronicle.ShadeNews}) {
		t.Errorf("the shade has lost %d fights, and the chronicles have %v", lost, got)
	}
}
