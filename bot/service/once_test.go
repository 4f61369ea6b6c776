package service_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
)

func TestUpdatesThatComeAgainLateOrLowerPlayOnce(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		bot, crowd := s.start(nil), s.talkers()
		gift := s.telegram.Private(s.operator).Write(s.operator, "/grant gold 5000").Update
		history := append([]botapi.Update{gift}, crowd.talk(120)...)
		before := s.heroes()
		s.telegram.Redeliver(history...)
		if !reflect.DeepEqual(s.heroes(), before) {
			s.Fatal("updates that came again changed a hero")
		}

		s.must(bot.stop())
		late := crowd.talk(10)
		s.telegram.Take()
		s.telegram.Redeliver(history...)
		crowd.talk(10)
		s.start(nil)
		s.settle()
		s.telegram.Redeliver(append(late, late...)...)
		crowd.wantEachCountedOnce("after a restart, with ten that came late and twice")

		s.telegram.RestartIDs(1000)
		crowd.talk(20)
		crowd.wantEachCountedOnce("after the ids began anew")
	})
}

func TestADamagedRecordHoldsOnlyItsOwnUpdates(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		s.settings["METRICS_ADDR"] = anyPort
		bot, crowd := s.start(nil), s.talkers()
		anna, boris := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис")
		ruined, shared := s.telegram.NewGroup(botapi.Group{}), s.telegram.NewGroup(botapi.Group{})
		ruined.Say(boris, botapi.Draft{})
		shop := s.ask(shared, anna, "/shop", "Анна")
		s.must(bot.stop())
		s.sql(`UPDATE chats SET record = 'scrambled' WHERE chat_id = $1`, ruined.ID())
		s.sql(`UPDATE heroes SET record = 'scrambled' WHERE user_id = $1`, anna.ID)

		crowd.talk(20)
		ruined.Say(boris, botapi.Draft{})
		shared.Say(anna, botapi.Draft{})
		shared.Say(boris, botapi.Draft{})
		press := shared.PressData(anna, shop, shop.Keyboard[0][0].Data)
		crowd.talk(20)
		s.start(nil)
		_, err := press.Await(s.ctx)
		s.must(err)
		s.settle()

		addr := s.addresses("METRICS_ADDR", 2)[1]
		if held, dropped := s.metric(addr, "updates_held"), s.metric(addr, "updates_dropped_total"); held != 2 || dropped != 0 {
			s.Errorf("%v updates are held and %v dropped, want the 2 messages that met a damaged record held", held, dropped)
		}
		if kept := s.rowsWith("scrambled"); len(kept) != 2 || !strings.Contains(s.log.String(), "damaged") {
			s.Errorf("want both records named in the log and left for the operator, got %q", kept)
		}
		s.sql(`DELETE FROM heroes WHERE user_id = $1`, anna.ID)
		s.until("the held message to be played", func() bool { return s.metric(addr, "updates_held") == 1 })
		crowd.wantEachCountedOnce("beside damaged records")
		if n := messagesOf(s.hero(shared, boris)); n != 1 {
			s.Errorf("the damaged hero's neighbour has %d messages, want 1", n)
		}
	})
}

func TestAChatOutlivesADuellistDeletedWithSQL(t *testing.T) {
	s := play(t)
	anna, boris, group := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис"), s.telegram.NewGroup(botapi.Group{})
	group.Say(anna, botapi.Draft{Content: "/duel", ReplyTo: group.Say(boris, botapi.Draft{})})
	if len(s.chat(group).Duels) != 1 {
		t.Fatal("no duel was offered")
	}
	s.sql(`DELETE FROM heroes WHERE user_id = $1`, boris.ID)
	group.Skip(time.Hour)
	group.Say(anna, botapi.Draft{})
	if duels, n := len(s.chat(group).Duels), messagesOf(s.hero(group, anna)); duels != 0 || n != 1 {
		t.Errorf("got %d duels and %d messages, want the duel ended and the message played", duels, n)
	}
}

func TestAfterPruningOnlyChatsAndHeroesAreLeft(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		bot, crowd := s.start(nil), s.talkers()
		crowd.talk(60)
		s.telegram.Inject(botapi.Fault{Failure: botapi.ServerError, Methods: []string{"sendMessage"}})
		crowd.groups[0].Write(crowd.people[0], "/help")
		s.settle()
		s.must(bot.stop())
		s.sql(`INSERT INTO jobs (key, kind, slow, chat_id, about, due_at, attempts, payload) VALUES ('failed', 'duel', 0, 0, 0, 0, 10, '')`)

		ages := map[string]string{"seen_updates": "played_at", "fights": "ended_at", "outbox": "due_at", "jobs": "due_at"}
		for table, column := range ages {
			if len(s.sql(`UPDATE `+table+` SET `+column+` = $1 RETURNING 1`, time.Now().AddDate(0, -1, 0).UnixMilli())) == 0 {
				s.Fatalf("play left nothing in %s to prune", table)
			}
		}
		s.start(nil)
		for table := range ages {
			s.until(table+" to be pruned", func() bool { return len(s.sql(`SELECT 1 FROM `+table)) == 0 })
		}
		crowd.wantEachCountedOnce("after pruning")
	})
}
