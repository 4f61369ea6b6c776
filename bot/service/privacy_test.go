package service_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// inFiles reports whether an SQLite database's files hold a word, free pages
// and all. Closing a file drops a process's locks on it, so call it last.
func (s *stage) inFiles(word string) bool {
	if s.onPostgres() {
		return false
	}
	paths, err := filepath.Glob(s.dsn + "*")
	s.must(err)
	for _, path := range paths {
		if data, _ := os.ReadFile(path); strings.Contains(string(data), word) {
			return true
		}
	}
	return false
}

// tracesOf returns a person's name, and their id as a column, a button and a
// record hold it.
func tracesOf(p botapi.Person) []string {
	return []string{p.Name, strconv.FormatInt(p.ID, 10), strconv.FormatInt(p.ID, 36), string(binary.AppendUvarint(nil, uint64(p.ID)))}
}

func TestForgetmeLeavesNoTraceInAnyTable(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		bot := s.start(nil)
		anna, boris := s.telegram.NewPerson("Забываемая"), s.telegram.NewPerson("Борис")
		private, silenced := s.telegram.Private(anna), s.telegram.NewGroup(botapi.Group{})
		duelling := s.telegram.NewGroup(botapi.Group{})
		// Here replies about her still wait when she is forgotten.
		s.telegram.Inject(botapi.Fault{Failure: botapi.TooManyRequests, Chat: silenced.ID(), Methods: []string{"sendMessage"}, RetryAfter: 3600})
		for _, in := range []*botapi.Chat{private, silenced, duelling} {
			for range 15 {
				in.Say(anna, botapi.Draft{})
			}
		}
		duelling.Say(anna, botapi.Draft{Content: "/duel", ReplyTo: duelling.Say(boris, botapi.Draft{})})
		silenced.Write(anna, "/hero")
		silenced.Write(boris, "/top")
		silenced.Say(anna, botapi.Draft{Content: "/duel", ReplyTo: silenced.Say(boris, botapi.Draft{})})
		silenced.Skip(24 * time.Hour)
		silenced.Say(boris, botapi.Draft{})

		traces := tracesOf(anna)
		others := s.heroes()
		if len(s.rowsWith(traces[len(traces)-1])) == 0 {
			s.Fatal("the search does not find her id in any record")
		}
		question := s.ask(private, anna, "/forgetme", "стереть")
		s.turn(private, anna, question, "Оставить", "как было")
		if len(s.heroes()) != len(others) || len(s.rowsWith(traces...)) == 0 {
			s.Fatal("she was forgotten without saying yes")
		}
		press, err := private.Press(anna, s.ask(private, anna, "/forgetme", "стереть"), "Стереть")
		s.must(err)
		s.must(s.telegram.Await(s.ctx, func() bool { return len(postsWith(private, "не помню")) > 0 }))
		s.telegram.Redeliver(press.Update)
		private.SetBot(anna, botapi.Kicked)
		s.settle()
		s.must(bot.stop())

		if left := s.rowsWith(traces...); len(left) > 0 {
			s.Errorf("she is still in %.120q", left)
		}
		for _, in := range []*botapi.Chat{private, silenced, duelling} {
			delete(others, heroKey(in, anna))
		}
		if !reflect.DeepEqual(s.heroes(), others) || len(s.chat(duelling).Duels) > 0 {
			s.Error("want the others' heroes as they were, and her duel ended")
		}
		if s.inFiles(anna.Name) {
			s.Error("her name is still in the database's files")
		}
	})
}

func TestForgetmeFollowsAGroupThatMovesWhileItWaits(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.Postgres(t), botapi.Options{})
	s.start(nil)
	anna := s.telegram.NewPerson("Забываемая")
	private, group := s.telegram.Private(anna), s.telegram.NewGroup(botapi.Group{})
	group.Say(anna, botapi.Draft{})
	question := s.ask(private, anna, "/forgetme", "стереть")
	s.quiesce()

	from, to := game.ChatID(group.ID()), game.ChatID(group.ID()-1000)
	s.must(s.db().Update(s.ctx, func(tx *storage.Tx) error {
		chats, err := tx.LockChats(s.ctx, []game.ChatID{to, from})
		s.must(err)
		_, err = private.Press(anna, question, "Стереть")
		s.must(err)
		s.until("the press to wait for the group", func() bool {
			return len(s.sql(`SELECT 1 FROM pg_locks WHERE relation = 'chats'::regclass AND cardinality(pg_blocking_pids(pid)) > 0`)) > 0
		})
		if chats[0].ID != to {
			chats[0], chats[1] = chats[1], chats[0]
		}
		chats[0].Chat, chats[1].Chat, chats[1].Presence.MovedTo = chats[1].Chat, game.Chat{}, to
		s.must(tx.SaveChats(s.ctx, chats))
		return tx.MoveChat(s.ctx, from, to)
	}))
	s.quiesce()
	if left := s.rowsWith(tracesOf(anna)...); len(left) > 0 {
		t.Errorf("she is still in %.120q", left)
	}
}

func TestWhatPeopleWriteIsNeitherStoredNorLogged(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		const word = "marmalade"
		bot := s.start(map[string]string{"LOG_LEVEL": "debug"})
		anna := s.telegram.NewPerson("Анна")
		group := s.telegram.NewGroup(botapi.Group{Admins: []botapi.Person{anna}})
		// Every reply stays in the outbox, where the search can see it.
		s.telegram.Inject(botapi.Fault{Failure: botapi.Garbage, Methods: []string{"sendMessage"}})
		for _, kind := range kinds {
			group.Say(anna, botapi.Draft{Kind: kind, Content: word + string(kind), Album: word})
		}
		for command := range strings.FieldsSeq(word + " start help fight hero shop inv why skills duel top forgetme settings balance reload grant") {
			for _, in := range []*botapi.Chat{group, s.telegram.Private(anna)} {
				in.Write(anna, "/"+command+" "+word)
			}
		}
		group.PressData(anna, group.Write(anna, "/settings Asia/./Tokyo"), word)
		_, err := group.SayJSON(anna, fmt.Sprintf(`{"text": %q, "date": %[1]q}`, word))
		s.must(err)
		s.settle()
		s.untilLogged("cannot be decoded")
		s.untilLogged("did not take a post")
		s.must(bot.stop())

		if len(s.rowsWith(anna.Name)) == 0 {
			s.Fatal("the search does not even find her name")
		}
		if found := s.rowsWith(word, "Asia/./"); len(found) > 0 || s.inFiles(word) || strings.Contains(s.log.String(), word) {
			s.Errorf("her words are in the database's files, the log, or these rows: %q", found)
		}
	})
}
