package service_test

import (
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/game"
)

func TestAChatCallsTheBossAndSavesItsFriendsOnceEach(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		bot, group := s.start(nil), s.telegram.NewGroup(botapi.Group{})
		people := []botapi.Person{s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис"), s.telegram.NewPerson("Вера")}
		said := 0
		talk := func() {
			group.Skip(20 * time.Second)
			group.Say(people[said%3], botapi.Draft{})
			said++
		}
		// A busy day makes the fight long enough for two wind-ups.
		for talk(); s.chat(group).CanCall() != nil || s.chat(group).Day.Week == s.chat(group).Boss.Week; talk() {
			for range 90 {
				talk()
			}
			group.Skip(24 * time.Hour)
		}
		for range 60 {
			talk()
		}
		card := s.ask(group, people[0], "/fight", "🔮")
		if toast := s.press(group, people[0], card, "Позвать"); !strings.Contains(toast, "ещё один") {
			s.Fatalf("the first call got %q", toast)
		}
		s.turn(group, people[1], card, "Позвать", "БОСС")

		// windUp talks until a blow is posted, and returns its post and someone who is not its target.
		windUp := func() (post botapi.Message, friend botapi.Person) {
			post = s.after(group, "замахивается", func() {
				for s.chat(group).Monster.OpenBlow() == nil {
					if talk(); s.chat(group).Monster.Rank != game.Boss {
						s.Fatal("the fight ended with no wind-up")
					}
				}
			})
			return post, people[said%3]
		}
		post, friend := windUp()
		s.turn(group, friend, post, "Прикрыть", friend.Name+" отбивает удар")
		s.must(bot.stop())
		s.start(nil)
		for _, late := range people {
			s.press(group, late, post, "Прикрыть")
		}
		post, friend = windUp()
		reply := group.Say(friend, botapi.Draft{ReplyTo: post})
		s.settle()
		s.telegram.Redeliver(reply.Update)
		if regained := s.chat(group).Monster.Resolve.Regained; regained != 0.1 {
			s.Errorf("two parries regained %v", regained)
		}

		ending := s.after(group, "Отметка недели", func() {
			for range 200 {
				talk()
			}
		})
		if n := strings.Count(ending.Text, "🛡"); n != 2 {
			s.Errorf("the ending tells of %d rescues: %s", n, ending.Text)
		}
	})
}
