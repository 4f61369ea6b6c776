package service_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"slovoboy/bot/botapi"
	"slovoboy/game/audience"
	"slovoboy/storage"
)

// sendFile has the operator send a file in their private chat, and waits for the post that holds the text.
func (s *stage) sendFile(name string, data []byte, text string) botapi.Message {
	s.Helper()
	desk := s.telegram.Private(s.operator)
	return s.after(desk, text, func() { desk.Say(s.operator, botapi.Draft{File: botapi.File{Name: name, Data: data}}) })
}

// withGooseNamed returns a workbook in which the goose has another name.
func (s *stage) withGooseNamed(name string, data []byte) []byte {
	s.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(data))
	s.must(err)
	defer book.Close()
	cells, err := book.SearchSheet("enemies", "Соседский гусь")
	s.must(err)
	s.must(book.SetCellStr("enemies", cells[0], name))
	file, err := book.WriteToBuffer()
	s.must(err)
	return file.Bytes()
}

func (s *stage) gooseName() string {
	s.Helper()
	return s.sql(`SELECT name_ru FROM enemies WHERE type = 'goose'`)[0]
}

func TestAWorkbookIsPublishedByItsButtonUnlessTheContentHasChanged(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		desk := s.telegram.Private(s.operator)
		book := s.ask(desk, s.operator, "/content", "Весь контент").File.Data
		s.sendFile("game.xlsx", book, "всё так же")
		s.sendFile("game.xlsx", s.withGooseNamed("#N/A", book), "name_ru")

		offer := s.sendFile("game.xlsx", s.withGooseNamed("Гусь <из> чата", book), "Гусь <из> чата")
		if name := s.gooseName(); name != "Соседский гусь" {
			s.Errorf("the goose is %s before the button is pressed", name)
		}
		s.press(desk, s.operator, offer, "Опубликовать")
		s.quiesce()
		s.ask(s.telegram.NewGroup(botapi.Group{}), s.operator, "/summon goose", "Гусь <из> чата")

		offer = s.sendFile("game.xlsx", s.withGooseNamed("Поздний гусь", book), "Поздний гусь")
		s.sql(renameSword)
		s.turn(desk, s.operator, offer, "Опубликовать", "контент изменился")
		if name := s.gooseName(); name != "Гусь <из> чата" {
			s.Errorf("an outdated file made the goose %s", name)
		}
	})
}

func TestOnlyAnOperatorsFileIsRead(t *testing.T) {
	s := play(t)
	const name, table = "Словобой - monster_types.csv", "monster_type,name_ru,against_ru,icon\ncrockery,посуда,по посуде,🏺\n"
	anna := s.telegram.NewPerson("Анна")
	s.telegram.Private(anna).Say(anna, botapi.Draft{File: botapi.File{Name: name, Data: []byte(table)}})
	if s.quiesce(); len(s.telegram.Calls("getFile")) > 0 {
		t.Error("a player's file was downloaded")
	}
	s.press(s.telegram.Private(s.operator), s.operator, s.sendFile(name, []byte(table), "crockery"), "Только добавить")
	if s.quiesce(); len(s.sql(`SELECT 1 FROM monster_types`)) != 4 {
		t.Errorf("the types are %v, want one beside the shipped three", s.sql(`SELECT monster_type FROM monster_types`))
	}
}

func TestAnAnnouncementRidesOnTheNextCard(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{})
		s.after(group, "❤️", func() { group.Say(anna, botapi.Draft{}) })
		posts := len(group.Posts())
		s.ask(s.telegram.Private(s.operator), s.operator, "/announce Ёлка <b>в субботу", "На следующей карточке")
		if s.quiesce(); len(group.Posts()) != posts {
			s.Errorf("the announcement made a post:\n%s", texts(group.Posts()))
		}
		s.ask(group, anna, "/fight", "Ёлка <b>в субботу")
		s.quiesce()
		card := s.after(group, "❤️", func() { s.ask(s.telegram.Private(s.operator), s.operator, "/announce off", "отозвано") })
		if strings.Contains(card.Text, "Ёлка") {
			s.Errorf("the quiet chat's card keeps the line:\n%s", card.Text)
		}
	})
}

func TestStatsCountEachMessageOnce(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		talkers := s.talkers()
		s.telegram.Redeliver(talkers.talk(40)...)
		s.settle()
		var messages int64
		today := audience.DateOf(time.Now())
		s.must(s.db().View(s.ctx, func(tx *storage.Tx) error {
			tally, err := tx.Audience(s.ctx, today-2, today+2)
			for _, day := range tally {
				messages += day.Messages
			}
			return err
		}))
		if s.ask(s.telegram.Private(s.operator), s.operator, "/stats", "Аудитория"); messages != 40 {
			s.Errorf("%d messages are counted of 40", messages)
		}
	})
}

func TestAPinnedCardIsPinnedOnceAndNotPostedAgain(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	group := s.telegram.NewGroup(botapi.Group{Bot: botapi.Admin, Admins: []botapi.Person{anna}})
	group.AllowPinning(anna, true)
	s.after(group, "❤️", func() { group.Say(anna, botapi.Draft{}) })
	s.press(group, anna, s.ask(group, anna, "/settings", "Настройки"), "Закрепить")
	s.until("the pin", func() bool { return group.Pinned() != 0 })
	pinned := group.Pinned()
	group.SetGap(10 * time.Minute)
	for range 45 {
		group.Say(anna, botapi.Draft{})
	}
	s.quiesce()
	if cards := postsWith(group, "▰"); len(group.Pins()) != 1 || !group.Pins()[0].Silent || cards[len(cards)-1].ID != pinned {
		t.Errorf("the pins are %+v, and the chat has:\n%s", group.Pins(), texts(group.Posts()))
	}
}
