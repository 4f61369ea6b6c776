package service_test

import (
	"slices"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

func TestPostsRefusedByAClosedTopicGoWhereTheTalkIs(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{Privacy: true, OldServer: true})
	s.start(nil)
	anna := s.telegram.NewPerson("Анна")
	forum := s.telegram.NewGroup(botapi.Group{Type: botapi.Forum, Bot: botapi.Left})
	topic := forum.NewTopic()
	forum.CloseTopic(botapi.General)
	forum.SetBot(anna, botapi.Member)
	if s.quiesce(); len(s.refusedIn(forum)) != 3 {
		t.Fatalf("want the greeting, the card and the warning refused once each, got %v", s.refusedIn(forum))
	}

	forum.Say(anna, botapi.Draft{Content: "/why", Topic: topic})
	s.quiesce()
	for _, text := range []string{"Это Словобой", "❤️", "не вижу"} {
		if posts := postsWith(forum, text); len(posts) != 1 || posts[0].Topic != topic {
			t.Errorf("want one post with %q in the topic, got:\n%s", text, texts(forum.Posts()))
		}
	}
}

func TestGreetingRefusedByAMuteIsTriedAgainLater(t *testing.T) {
	s := play(t)
	anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{})
	group.SetReadOnly(true)
	for range 3 {
		group.Say(anna, botapi.Draft{})
		s.quiesce()
	}
	if refused := s.refusedIn(group); len(refused) != 2 {
		t.Errorf("want the greeting and the card refused once each, got %v", refused)
	}
	group.SetReadOnly(false)
	group.Skip(time.Hour)
	s.after(group, "Это Словобой", func() { group.Say(anna, botapi.Draft{}) })
}

func TestOnlyACardInSightIsEditedAndNewsIsMarked(t *testing.T) {
	s := play(t)
	anna, forum := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{Type: botapi.Forum})
	elsewhere := forum.NewTopic()
	// After the first card that the budget pays for, none is due for half an hour.
	for s.chat(forum).Noise.LastPost == 0 {
		forum.Say(anna, botapi.Draft{})
	}
	s.quiesce()
	forum.SetGap(10 * time.Second)
	// The edits stay in the outbox, where the test can see them.
	s.telegram.Inject(botapi.Fault{Failure: botapi.ServerError, Methods: []string{"editMessageText"}})
	talk := func(messages, topic int) (edits []string) {
		s.sql(`DELETE FROM outbox`)
		for range messages {
			forum.Say(anna, botapi.Draft{Topic: topic})
		}
		s.settle()
		return s.sql(`SELECT CASE WHEN news > 0 THEN 'news' ELSE 'bar' END FROM outbox WHERE anew = 0`)
	}
	var single []string
	for range 10 {
		single = append(single, talk(1, elsewhere)...)
	}
	if !slices.Contains(single, "bar") {
		t.Errorf("ten single hits gave the edits %q, want some without news", single)
	}
	if edits := talk(95, botapi.General); !slices.Equal(edits, []string{"news"}) {
		t.Errorf("95 hits gave the edits %q, want one with news", edits)
	}
	if edits := talk(20, elsewhere); len(edits) != 1 {
		t.Errorf("talk in another topic gave the edits %q, want one", edits)
	}
	talk(5, botapi.General)
	if edits := talk(20, botapi.General); len(edits) != 0 {
		t.Errorf("a card 100 messages up got the edits %q", edits)
	}
}
