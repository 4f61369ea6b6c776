package service_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"slovoboy/bot/botapi"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game/chronicle"
	"slovoboy/internal/ctxtime"
	"slovoboy/locales"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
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

// addSpanish has the operator translate a few rows in the workbook, send it back and publish it.
func (s *stage) addSpanish() {
	s.Helper()
	desk := s.telegram.Private(s.operator)
	sent := s.ask(desk, s.operator, "/language es", "переведено 0%").File
	book, err := excelize.OpenReader(bytes.NewReader(sent.Data))
	s.must(err)
	defer book.Close()
	spanish := map[string]string{
		"language": "Español", "greeting.group": "Esto es Slovoboy.", "greeting.private": "Hola, soy Slovoboy.", "settings.title": "Ajustes",
		"menu.hero": "Mi héroe", "profile.short": "Un juego de rol.", "app.waiting": "Espera", "grammar/fallback": "ru", "zone.London": "Londres",
	}
	rows, err := book.GetRows("language-es")
	s.must(err)
	for i, cells := range rows {
		if text := spanish[cells[0]]; text != "" {
			s.must(book.SetCellStr("language-es", fmt.Sprint("D", i+1), text))
		}
	}
	file, err := book.WriteToBuffer()
	s.must(err)
	s.turn(desk, s.operator, s.sendFile("Copy of the file.xlsx", file.Bytes(), "(9 из"), "Опубликовать", "languages +1: es")
}

func (s *stage) spaniard() botapi.Person {
	p := s.telegram.NewPerson("Inés")
	p.Language = "es"
	return p
}

// eventually waits for what the bot does in its own time.
func (s *stage) eventually(what string, holds func() bool) {
	s.Helper()
	for !holds() {
		if !ctxtime.Sleep(s.ctx, 20*time.Millisecond) {
			s.Fatal("never saw " + what)
		}
	}
}

func TestALanguageIsAddedAndRemovedThroughTheChat(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		ines, desk := s.spaniard(), s.telegram.Private(s.operator)
		s.ask(desk, s.operator, "/language spanish", "/language remove es")
		s.sendFile("es.csv", []byte("key,text\nshop.cost,{Gold"), "row shop.cost: broken placeholder")
		s.sendFile("spanish.csv", []byte("key,text\nitem.wear,Usar"), "which language")
		s.sendFile("old.csv", []byte("type,max_hp\ngoose,1"), "names no table")
		s.addSpanish()

		private := s.telegram.Private(ines)
		s.ask(private, ines, "/start", "Hola, soy")
		s.ask(private, ines, "/settings Londres", "Londres")
		s.ask(private, ines, "/help", "Словобой")
		s.eventually("the Spanish description", func() bool { return s.telegram.Profile(ines).ShortDescription == "Un juego de rol." })
		inMenu := func(text string) func() bool {
			return func() bool { return strings.Contains(fmt.Sprint(private.Menu(ines)), text) }
		}
		s.eventually("the Spanish menu", inMenu("Mi héroe"))

		s.turn(desk, s.operator, s.ask(desk, s.operator, "/language remove es", "languages − es"), "Опубликовать", "languages −1: es")
		s.ask(private, ines, "/settings", "Настройки")
		s.eventually("the general description", func() bool { return strings.Contains(s.telegram.Profile(ines).ShortDescription, "monster") })
		s.eventually("the Russian menu", inMenu("Мой герой"))
		s.ask(desk, s.operator, "/reload undo", "languages +1: es")
		s.ask(private, ines, "/settings", "Ajustes")
	})
}

func TestAGroupIsOfferedTheLanguageOfWhoeverAddsTheBot(t *testing.T) {
	s := play(t)
	anna, ines := s.telegram.NewPerson("Анна"), s.spaniard()
	s.addSpanish()
	greeted := func(by botapi.Person) (*botapi.Chat, botapi.Message) {
		group := s.telegram.NewGroup(botapi.Group{Bot: botapi.Left, Admins: []botapi.Person{by}})
		return group, s.after(group, "Это Словобой", func() { group.SetBot(by, botapi.Member) })
	}
	group, greeting := greeted(ines)
	s.press(group, ines, s.ask(group, ines, "/start", "Это Словобой"), "Español")
	s.turn(group, ines, greeting, "Español", "Esto es Slovoboy")

	group, greeting = greeted(anna)
	if _, err := group.Press(anna, greeting, "Español"); err == nil {
		t.Error("the greeting offers a language that nobody here speaks")
	}
	s.turn(group, anna, s.ask(group, anna, "/settings", "Настройки"), "Español", "Ajustes")
}

func TestALanguageReachesOtherProcessesAndSurvivesABackup(t *testing.T) {
	s := play(t)
	address := s.startApp(1)
	s.addSpanish()
	s.eventually("the Mini App's Spanish", func() bool {
		request, _ := http.NewRequestWithContext(s.ctx, http.MethodGet, address+"page/any/es-mx.json", http.NoBody)
		response, err := http.DefaultClient.Do(request)
		s.must(err)
		defer response.Body.Close()
		words, _ := io.ReadAll(response.Body)
		return strings.Contains(string(words), `"Espera"`) && response.Header.Get("Content-Language") == "es"
	})

	var backup bytes.Buffer
	s.must(s.db().Backup(s.ctx, &backup))
	dsn := storagetest.SQLite(t)
	s.must(storage.Restore(s.ctx, dsn, &backup))
	catalogue, err := storage.Read(s.ctx, storagetest.Open(t, dsn), new(publish.Live).Catalogue)
	if s.must(err); catalogue.Languages.For("es").Name() != "Español" {
		t.Error("the restored database lacks the language")
	}
}

func TestWhatEachReleaseStoredShowsInANewLanguage(t *testing.T) {
	t.Parallel()
	databases, _ := filepath.Glob(filepath.Join("testdata", "*", fixtureDatabase))
	for _, database := range databases {
		s := newStage(t, storagetest.SQLite(t), botapi.Options{})
		s.must(os.WriteFile(s.dsn, s.read(filepath.Split(database)), 0o600))
		var file bytes.Buffer
		tables, _, err := publish.Read(s.ctx, s.dsn)
		s.must(err)
		rows := [][]string{{"key", "text"}}
		for _, entry := range tables.ExportLanguage("eo").Entries {
			if strings.Contains(entry.Key, "/") && !strings.HasPrefix(entry.Key, "grammar/") {
				rows = append(rows, []string{entry.Key, "Ŝ"})
			}
		}
		s.must(csv.NewWriter(&file).WriteAll(rows))
		marks, _ := content.ReadLanguage("eo.csv", file.Bytes())
		_, importErr := publish.ImportFiles(s.ctx, s.db(), publish.Files{Language: &publish.LanguageEdit{Code: "eo", File: &marks}})
		_, startErr := publish.Start(s.ctx, s.db(), "")
		catalogue, err := storage.Read(s.ctx, s.db(), new(publish.Live).Catalogue)
		s.must(errors.Join(importErr, startErr, err))

		eo := locales.In(catalogue.Languages.For("eo"))
		var names []string
		s.must(s.db().View(s.ctx, func(tx *storage.Tx) error {
			return tx.EachHero(s.ctx, func(h *storage.Hero) error {
				for _, it := range slices.Concat(h.Inventory.Worn[:], h.Inventory.Bag, h.Inventory.Offers) {
					if it != nil {
						names = append(names, eo.ItemName(it.Name))
					}
				}
				return nil
			})
		}))
		s.must(s.db().View(s.ctx, func(tx *storage.Tx) error {
			return tx.EachChat(s.ctx, func(c *storage.Chat, _ *chronicle.Book) error {
				names = append(names, eo.Pick(c.Company), eo.Pick(c.Monster.Place))
				return nil
			})
		}))
		if len(names) < 10 || strings.Trim(strings.Join(names, ""), "Ŝ ") != "" {
			t.Errorf("%s has the names %q", database, names)
		}
	}
}
