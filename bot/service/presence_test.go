package service_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

func postsWith(in *botapi.Chat, text string) []botapi.Message {
	return slices.DeleteFunc(in.Posts(), func(post botapi.Message) bool { return !strings.Contains(post.Text, text) })
}

func TestShutOutTheBotStopsCallingAndKeepsItsHeroes(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		anna := s.telegram.NewPerson("Анна")
		cases := map[string]struct {
			in     *botapi.Chat
			status botapi.Status
		}{
			"kicked":  {s.telegram.NewGroup(botapi.Group{}), botapi.Kicked},
			"muted":   {s.telegram.NewGroup(botapi.Group{}), botapi.Muted},
			"blocked": {s.telegram.Private(anna), botapi.Kicked},
		}
		for _, c := range cases {
			c.in.Say(anna, botapi.Draft{})
		}
		s.quiesce()

		// The command arrives, and the bot is shut out before it can answer.
		heal := s.telegram.Inject(botapi.Fault{Failure: botapi.ServerError, Methods: []string{"getUpdates"}})
		for _, c := range cases {
			c.in.Say(anna, botapi.Draft{})
			c.in.Write(anna, "/help")
			c.in.SetBot(anna, c.status)
		}
		untold := s.telegram.Take()
		s.telegram.Redeliver(slices.DeleteFunc(untold, func(u botapi.Update) bool { return strings.Contains(string(u.JSON), "my_chat_member") })...)
		heal()
		s.quiesce()
		for name, c := range cases {
			if tries := slices.DeleteFunc(s.refusedIn(c.in), func(call botapi.Call) bool { return call.Method != "sendMessage" }); len(tries) != 1 {
				s.Errorf("%s: the reply was tried %d times, want once", name, len(tries))
			}
			c.in.SetBot(anna, botapi.Member)
			c.in.Say(anna, botapi.Draft{})
		}
		for name, c := range cases {
			s.ask(c.in, anna, "/inv", "Анна")
			if n := messagesOf(s.hero(c.in, anna)); n != 3 {
				s.Errorf("%s: 3 messages stand as %d", name, n)
			}
		}
	})
}

func TestToldOfAKickTheBotDropsWhatItHadToSay(t *testing.T) {
	s := play(t)
	anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{})
	heal := s.telegram.Inject(botapi.Fault{Failure: botapi.ServerError, Chat: group.ID()})
	group.Write(anna, "/help")
	group.SetBot(anna, botapi.Kicked)
	s.settle()
	if left := s.sql(`SELECT slot FROM outbox`); len(left) > 0 {
		t.Errorf("the outbox still holds %q", left)
	}
	heal()
	s.after(group, "Это Словобой", func() { group.SetBot(anna, botapi.Member) })
}

func TestAddedMutedTheBotGreetsOnceItMay(t *testing.T) {
	s := play(t)
	anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{Bot: botapi.Left})
	group.SetBot(anna, botapi.Muted)
	s.quiesce()
	group.SetBot(anna, botapi.Member)
	group.SetBot(anna, botapi.Admin)
	if s.quiesce(); len(postsWith(group, "Это Словобой")) != 1 || len(s.refusedIn(group)) > 0 {
		t.Errorf("want one greeting and no refusal, got %v and:\n%s", s.refusedIn(group), texts(group.Posts()))
	}
}

func TestADeletedCardOrTopicIsReplacedOnce(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	group, forum := s.telegram.NewGroup(botapi.Group{}), s.telegram.NewGroup(botapi.Group{Type: botapi.Forum})
	topic := forum.NewTopic()
	card := s.after(group, "❤️", func() { group.Say(anna, botapi.Draft{}) })
	s.after(forum, "❤️", func() { forum.Say(anna, botapi.Draft{Topic: topic}) })

	heal := s.telegram.Inject(botapi.Fault{Failure: botapi.ServerError, Methods: []string{"getUpdates"}})
	forum.Say(anna, botapi.Draft{Content: "/help", Topic: topic})
	group.Delete(card)
	forum.DeleteTopic(topic)
	heal()
	for _, in := range []*botapi.Chat{group, forum} {
		in.Say(anna, botapi.Draft{})
	}
	for _, in := range []*botapi.Chat{group, forum} {
		s.must(s.telegram.Await(s.ctx, func() bool { return len(postsWith(in, "❤️")) > 0 }))
	}
	s.quiesce()
	if cards, refused := len(postsWith(group, "❤️")), len(s.refusedIn(group)); cards != 1 || refused != 1 {
		t.Errorf("the group has %d cards after %d refusals, want one of each", cards, refused)
	}
	if help := postsWith(forum, "болтайте"); len(help) != 1 || help[0].Topic != 0 || len(s.refusedIn(forum)) != 2 {
		t.Errorf("want the reply in General, and it and the card refused once each; got %v", s.refusedIn(forum))
	}
}

func TestRepliesGoToTheTopicTheyWereAskedIn(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	for command, text := range map[string]string{"/help": "болтайте", "/inv": "Анна", "/fight": "❤️", "/settings": "Настройки"} {
		forum := s.telegram.NewGroup(botapi.Group{Type: botapi.Forum, Admins: []botapi.Person{anna}})
		for _, topic := range []int{forum.NewTopic(), 0, forum.NewTopic()} {
			reply := s.after(forum, text, func() { forum.Say(anna, botapi.Draft{Content: command, Topic: topic}) })
			if reply.Topic != topic {
				t.Errorf("%s in topic %d was answered in %d", command, topic, reply.Topic)
			}
		}
	}
}

func TestAGroupThatTheBotCannotHearIsToldOnce(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{Privacy: true, OldServer: true})
	s.start(nil)
	s.untilLogged("/setprivacy")
	anna := s.telegram.NewPerson("Анна")
	wantNotices := func(when string, in *botapi.Chat, want int) {
		t.Helper()
		if s.quiesce(); len(postsWith(in, "не вижу")) != want {
			t.Errorf("%s: want %d notices, got:\n%s", when, want, texts(in.Posts()))
		}
	}
	added := func(as botapi.Status) *botapi.Chat {
		group := s.telegram.NewGroup(botapi.Group{Bot: botapi.Left})
		group.SetBot(anna, as)
		return group
	}

	member, admin, unannounced := added(botapi.Member), added(botapi.Admin), s.telegram.NewGroup(botapi.Group{})
	unannounced.Write(anna, "/help")
	wantNotices("added as a member", member, 1)
	wantNotices("added as an admin", admin, 0)
	wantNotices("never seen added", unannounced, 1)
	member.Write(anna, "/help")
	admin.SetBot(anna, botapi.Member)
	wantNotices("after a command", member, 1)
	wantNotices("demoted", admin, 1)

	s.telegram.SetPrivacy(false)
	mended := added(botapi.Member)
	wantNotices("added after privacy mode was turned off", mended, 0)
	for range 10 {
		mended.Write(anna, "/fight")
	}
	wantNotices("ten commands and never a message", mended, 1)
}
