package service_test

import (
	"testing"
	"time"

	"slovoboy/bot/botapi"
)

// pinnedGroup is a group whose admin has asked for a pinned card.
type pinnedGroup struct {
	*stage
	group *botapi.Chat
	admin botapi.Person
}

func newPinnedGroup(s *stage) pinnedGroup {
	anna := s.telegram.NewPerson("Анна")
	g := pinnedGroup{s, s.telegram.NewGroup(botapi.Group{Bot: botapi.Admin, Admins: []botapi.Person{anna}}), anna}
	g.group.AllowPinning(anna, true)
	s.quiesce()
	s.press(g.group, anna, s.ask(g.group, anna, "/settings", "Настройки"), "Закрепить")
	s.until("the pin", func() bool { return g.group.Pinned() != 0 })
	s.quiesce()
	return g
}

// talkAfter says a word after a pause, and waits for all that follows from it.
func (g pinnedGroup) talkAfter(pause time.Duration) botapi.Message {
	g.group.Skip(pause)
	said := g.group.Say(g.admin, botapi.Draft{})
	g.quiesce()
	return said
}

func TestAPinIsPutBackOnceAndNeverAboveTheAdminsOwn(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		g := newPinnedGroup(s)
		card := g.group.Pinned()
		want := func(when string, top, pins int, pinned bool) {
			s.Helper()
			g.talkAfter(2 * time.Hour)
			calls, setting := len(s.telegram.Calls("pinChatMessage")), s.chat(g.group).Preferences.Pinned
			if g.group.Pinned() != top || calls != pins || setting != pinned {
				s.Fatalf("%s: %d is on top after %d pins, and the setting is %v", when, g.group.Pinned(), calls, setting)
			}
		}
		rules := g.talkAfter(0)
		g.group.Pin(g.admin, rules)
		want("under an admin's pin", rules.ID, 1, true)
		g.group.UnpinAll()
		want("after unpinning all", card, 2, true)
		g.group.Skip(8 * 24 * time.Hour)
		g.group.UnpinAll()
		want("after the same a week later", card, 3, true)
		g.group.UnpinAll()
		want("after a second unpinning in a day", 0, 3, false)
	})
}

func TestThePinComesBackWithTheRight(t *testing.T) {
	g := newPinnedGroup(play(t))
	g.group.AllowPinning(g.admin, false)
	g.quiesce()
	g.group.UnpinAll()
	g.talkAfter(2 * time.Hour)
	g.talkAfter(2 * time.Hour)
	if len(postsWith(g.group, "не вышло")) != 1 || g.chat(g.group).Preferences.Pinned {
		t.Fatalf("without the right the chat has:\n%s", texts(g.group.Posts()))
	}
	g.group.AllowPinning(g.admin, true)
	if g.quiesce(); g.group.Pinned() == 0 || !g.chat(g.group).Preferences.Pinned {
		t.Errorf("with the right back, the pins are %v", g.group.Pins())
	}
}
