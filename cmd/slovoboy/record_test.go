package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slovoboy/bot"
	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/content/publish"
	"slovoboy/storage/storagetest"
)

// recordTest is a database in which the heroes 1 and 2 of chat -7 have hit once.
type recordTest struct {
	*deployment
	bot    *bot.Bot
	lastID int64
}

func eachRecordTest(t *testing.T, test func(*recordTest)) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		r := &recordTest{deployment: newDeployment(t, dsn), bot: &bot.Bot{Host: &command.Host{
			DB: storagetest.Open(t, dsn), Catalogue: new(publish.Live).Catalogue, Zone: time.UTC, Clock: time.Now,
			Committed: func(command.AfterCommit) {},
		}}}
		r.say(1, time.Now())
		r.say(2, time.Now())
		test(r)
	})
}

func (r *recordTest) say(user chat.UserID, date time.Time) {
	r.lastID++
	message := &chat.Message{From: chat.Person{ID: user, Name: "Анна"}, Kind: chat.Text, Content: fmt.Sprint(r.lastID)}
	if err := r.bot.Handle(r.Context(), []chat.Update{{ID: r.lastID, Chat: -7, Date: date, Message: message}}); err != nil {
		r.Fatal(err)
	}
}

// want runs a command line, and looks for each text in all that it printed.
func (r *recordTest) want(line string, code int, texts ...string) {
	r.Helper()
	got := invoke(r.T, r.settings, strings.Fields(line)...)
	for _, text := range texts {
		if got.code != code || !strings.Contains(got.out+got.err, text) {
			r.Fatalf("%s: want %d and %q, got %+v", line, code, text, got)
		}
	}
}

func TestABadRecordIsNamedPrintedAndReset(t *testing.T) {
	eachRecordTest(t, func(r *recordTest) {
		r.want("record reset -chat -7 -user 1", 1, "is sound")
		r.want("record print -chat 7", 1, "minus sign")
		r.want("record print", 2, "-chat is missing")

		r.sql(`UPDATE heroes SET level = 9, record = substr(record, 1, 5) WHERE user_id = 1`)
		r.want("heroes", 1, `"user_id":2`, "hero 1 of chat -7")
		r.want("backup "+filepath.Join(r.TempDir(), "game.backup"), 0, "wrote", "hero 1 of chat -7")
		r.want("record print -chat -7 -user 1", 0, "damaged", "level=9", `"Worn"`)
		r.want("record reset -chat -7 -user 1", 0, `"hex"`)
		r.want("heroes", 0, `"user_id":1,"name":"Анна","level":9`)

		r.sql(`UPDATE heroes SET xp = 15.25, level = 0 WHERE user_id = 2`)
		r.sql(`DELETE FROM inventories WHERE user_id = 2`)
		r.sql(`UPDATE chats SET record = 'scrambled'`)
		r.want("record check", 1, "hero 2 of chat -7", "chat -7: a stored record is from a newer release")
		r.want("record reset -chat -7", 1, "-newer")
		r.want("record reset -chat -7 -newer", 0, "is reset")
		r.want("record reset -chat -7 -user 2", 0, "is reset")
		r.want("record check", 0, "every record")
		r.want("record print -chat -7 -user 2", 0, "level=1 xp=15 ", `"Hits": 1`)

		r.want("record reset -chat -7 -user 1 -all", 0, "is reset")
		r.want("record print -chat -7 -user 1", 0, "level=1 xp=0 ")
	})
}

func TestRewindCuresAChatThatRanAhead(t *testing.T) {
	eachRecordTest(t, func(r *recordTest) {
		r.say(2, time.Now().AddDate(10, 0, 0))
		for range 4 { // At the chat's one frozen moment, only three swings are to be had.
			r.say(1, time.Now())
		}
		r.want("record rewind -chat -7", 0, "rewound")
		r.want("record rewind -chat -7", 0, "not ahead")
		for minutes := range 6 {
			r.say(1, time.Now().Add(time.Duration(minutes+1)*time.Minute))
		}
		r.want("heroes", 0, `"hits":10`)
	})
}
