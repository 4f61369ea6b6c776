package service_test

import (
	"reflect"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/game"
)

// upgrade is a group that has become a supergroup.
type upgrade struct {
	// signals are t for migrate_to_chat_id, f for migrate_from_chat_id and r for
	// a refused reply, in the order in which the bot gets them.
	signals  string
	old, new *botapi.Chat
	// late were written in the old group, and are still on their way.
	late []botapi.Update
}

func (u *upgrade) signal(s *stage, n int) {
	switch u.signals[n] {
	case 't':
		u.old.AnnounceTo(u.new)
	case 'f':
		u.new.AnnounceFrom(u.old)
	case 'r':
		s.telegram.Redeliver(u.late[0])
	}
}

// upgrades plays in a group for each order of the signals, and upgrades them all
// with no word to the bot.
func (s *stage) upgrades(people ...botapi.Person) (all []*upgrade) {
	for signals := range strings.FieldsSeq("tfr trf ftr frt rtf rft") {
		u := &upgrade{signals: signals, old: s.telegram.NewGroup(botapi.Group{Type: botapi.BasicGroup})}
		for range 3 {
			for _, person := range people {
				u.old.Say(person, botapi.Draft{})
			}
		}
		all = append(all, u)
	}
	s.quiesce()
	heal := s.telegram.Inject(botapi.Fault{Failure: botapi.ServerError, Methods: []string{"getUpdates"}})
	defer heal()
	for _, u := range all {
		u.late = []botapi.Update{u.old.Write(people[0], "/help").Update, u.old.Say(people[0], botapi.Draft{}).Update}
		u.new = u.old.Upgrade()
	}
	s.telegram.Take()
	return all
}

func TestEverythingMovesOnWhicheverSignalComesFirst(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		anna, boris := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис")
		all := s.upgrades(anna, boris)
		want, journeys := s.heroes(), map[*upgrade]game.Journey{}
		for _, u := range all {
			journeys[u] = s.chat(u.old).Journey
			for _, person := range []botapi.Person{anna, boris} {
				h := want[heroKey(u.old, person)]
				delete(want, h.Key())
				h.Chat = game.ChatID(u.new.ID())
				want[h.Key()] = h
			}
		}
		for n := range 3 {
			for _, u := range all {
				u.signal(s, n)
			}
			s.quiesce()
			got := s.heroes()
			for key, h := range want {
				if moved := got[key]; moved == nil || !reflect.DeepEqual(moved.Hero, h.Hero) || !reflect.DeepEqual(moved.Inventory, h.Inventory) {
					s.Fatalf("after signal %d: got %+v, want %+v", n+1, moved, h)
				}
			}
			if len(got) != len(want) {
				s.Fatalf("after signal %d: %d heroes, want %d", n+1, len(got), len(want))
			}
		}
		for _, u := range all {
			if len(postsWith(u.new, "болтайте")) != 1 || len(postsWith(u.new, "Это Словобой")) != 0 || !reflect.DeepEqual(s.chat(u.new).Journey, journeys[u]) {
				s.Errorf("%s: want the same journey, the reply and no new greeting, got:\n%s", u.signals, texts(u.new.Posts()))
			}
		}
	})
}

func TestHeroesUnderBothIDsMergeAndLateUpdatesFollow(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		anna, vera := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Вера")
		all := s.upgrades(anna)
		// No waiting here, so that messages, signals and the sender's job race.
		for _, u := range all {
			s.grant(u.new, u.new.Say(anna, botapi.Draft{}), "gold 100000")
			u.new.Say(vera, botapi.Draft{})
			for n := range 3 {
				u.signal(s, n)
				u.new.Say(anna, botapi.Draft{})
			}
			s.telegram.Redeliver(u.late...)
		}
		s.quiesce()
		heroes := s.heroes()
		for _, u := range all {
			h, newcomer := heroes[heroKey(u.new, anna)], heroes[heroKey(u.new, vera)]
			if h == nil || newcomer == nil || heroes[heroKey(u.old, anna)] != nil {
				s.Fatalf("%s: want both heroes under the new id alone", u.signals)
			}
			starters := 0
			for item := range h.Inventory.All() {
				if item.Starter {
					starters++
				}
			}
			if messagesOf(h) != 8 || h.Gold < 100_000 || h.Gold >= 200_000 || starters != 1 || messagesOf(newcomer) != 1 {
				s.Errorf("%s: got %d messages, %d gold and %d starting swords; want 8, the gift once and one", u.signals, messagesOf(h), h.Gold, starters)
			}
		}
	})
}
