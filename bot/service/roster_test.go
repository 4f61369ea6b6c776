package service_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
)

func TestWhoeverLeavesDropsOutUntilTheyAreBack(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		ann, boris := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис")
		kick := func(in *botapi.Chat, p botapi.Person) { in.Kick(boris, p) }
		write := func(in *botapi.Chat, p botapi.Person) { in.Say(p, botapi.Draft{}) }
		for _, c := range []struct {
			name            string
			bot             botapi.Status
			leave, comeBack func(*botapi.Chat, botapi.Person)
		}{
			{"service messages", botapi.Member, (*botapi.Chat).Leave, (*botapi.Chat).Join},
			{"chat_member updates", botapi.Admin, kick, (*botapi.Chat).Join},
			{"a return that nobody reports", botapi.Member, kick, write},
		} {
			group := s.telegram.NewGroup(botapi.Group{Bot: c.bot})
			group.HideMembers(c.bot == botapi.Admin)
			hello := group.Say(ann, botapi.Draft{})
			group.Say(boris, botapi.Draft{})
			xp := s.hero(group, ann).XP
			c.leave(group, ann)
			week := s.ask(group, boris, "/top", "🥇 Борис")
			if all := s.turn(group, boris, week, "время", "за всё время"); strings.Contains(week.Text+all.Text, "Анна") {
				s.Errorf("%s: someone who left is listed:\n%s\n%s", c.name, week.Text, all.Text)
			}
			s.press(group, ann, week, "время")
			if !s.hero(group, ann).HasLeft() {
				s.Errorf("%s: after a press from outside she counts as present", c.name)
			}
			s.after(group, "больше нет в группе", func() { group.Say(boris, botapi.Draft{Content: "/duel", ReplyTo: hello}) })
			c.comeBack(group, ann)
			if h := s.hero(group, ann); h.HasLeft() || h.XP < xp {
				s.Errorf("%s: she is back with %d of %d experience, and left at %d", c.name, h.XP, xp, h.LeftAt)
			}
		}
	})
}

func TestALateMessageDoesNotUndoALeaving(t *testing.T) {
	s := play(t)
	group, ann, stranger := s.telegram.NewGroup(botapi.Group{}), s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Гость")
	group.Say(ann, botapi.Draft{})
	group.Join(stranger)
	group.Leave(stranger)
	group.Leave(ann)
	group.Skip(-time.Minute)
	group.Say(ann, botapi.Draft{})
	if !s.hero(group, ann).HasLeft() || len(s.heroes()) != 1 {
		t.Errorf("want one hero, who has left; there are %d", len(s.heroes()))
	}
	group.Skip(10 * 365 * 24 * time.Hour)
	group.Leave(ann)
	group.Skip(-10 * 365 * 24 * time.Hour)
	group.Say(ann, botapi.Draft{})
	if s.hero(group, ann).HasLeft() {
		t.Error("a leaving with a wrong date keeps her out")
	}
}

func TestTopShowsYourOwnPlaceBelowTheTenth(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		group := s.telegram.NewGroup(botapi.Group{})
		var people []botapi.Person
		for i := range 13 {
			people = append(people, s.telegram.NewPerson(fmt.Sprint("Игрок ", i+1)))
			group.Say(people[i], botapi.Draft{})
		}
		s.settle()
		s.sql(`UPDATE heroes SET xp = 5, week_xp = 5`) // Ties go by id, which is the order of making.
		group.Leave(people[0])
		week := s.ask(group, people[12], "/top", "…\n12. Игрок 13 ")
		all := s.turn(group, people[11], week, "время", "за всё время")
		if !strings.Contains(all.Text, "\n11. Игрок 12 ") || strings.Contains(all.Text, "…") {
			s.Errorf("the eleventh does not follow the tenth:\n%s", all.Text)
		}
		if own := s.ask(group, people[1], "/top", "за неделю"); strings.Count(own.Text, "Игрок") != 10 {
			s.Errorf("a leader is not shown ten lines:\n%s", own.Text)
		}
	})
}
