package service_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"slovoboy/bot/botapi"
	"slovoboy/content/publish"
	"slovoboy/content/workbook"
	"slovoboy/storage/storagetest"
)

func TestEveryRowOfAnAdditionIsReadableBeforeItsButton(t *testing.T) {
	s := play(t)
	desk, file := s.telegram.Private(s.operator), "type,name_ru,min_level,max_level,max_hp,attack\n"
	const pots = 15
	for i := range pots {
		file += fmt.Sprintf("pot_%d,Горшок,2,3,%d,5\n", i, 400+i)
	}
	offer := s.sendFile("enemies.csv", []byte(file), "Что изменится")
	posts := desk.Posts()
	at := slices.IndexFunc(posts, func(m botapi.Message) bool { return m.File.Name == "changes.txt" })
	if at < 0 || strings.Count(string(posts[at].File.Data), "max_hp 4") != pots {
		t.Fatalf("no file lists each new row with its cells:\n%s", texts(posts))
	}
	count := func() int { return len(s.sql(`SELECT 1 FROM enemies`)) }
	before := count()
	if s.turn(desk, s.operator, offer, "Только добавить", "pot_0"); count() != before+pots {
		t.Errorf("%d monsters became %d", before, count())
	}
}

func TestNotesAloneAreSavedFromTheChat(t *testing.T) {
	s := play(t)
	desk := s.telegram.Private(s.operator)
	book, err := excelize.OpenReader(bytes.NewReader(s.ask(desk, s.operator, "/content", "Весь контент").File.Data))
	s.must(err)
	defer book.Close()
	_, err = book.NewSheet("Идеи")
	s.must(err)
	s.must(book.SetCellStr("Идеи", "B2", "ярмарка"))
	file, err := book.WriteToBuffer()
	s.must(err)
	s.turn(desk, s.operator, s.sendFile("game.xlsx", file.Bytes(), "ярмарка"), "Опубликовать", "Сохранено")
	next, err := workbook.Read(s.ask(desk, s.operator, "/content", "Весь контент").File.Data)
	if s.must(err); fmt.Sprint(next.Sheets) != "[{Идеи [[] [ ярмарка]]}]" {
		t.Errorf("the next workbook has the sheets %v", next.Sheets)
	}
}

func TestTheSecondReleasesWorkbookImports(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	export, err := workbook.Read(s.read("testdata/format2", "content.xlsx"))
	s.must(err)
	result, err := publish.ImportFiles(s.ctx, s.db(), publish.Files{Export: export})
	s.must(err)
	if name := s.sql(`SELECT name_ru FROM item_bases WHERE base_key = 'sword-10'`); len(result.Refused) > 0 || !slices.Equal(name, []string{"палаш-10"}) {
		t.Errorf("got %q, and the sword is %q", result.Refused, name)
	}
}
