package service_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

// asOwner makes a call with the bot's token, as BotFather would for its owner.
func (s *stage) asOwner(method string, form url.Values) {
	s.Helper()
	address := s.settings["TELEGRAM_API_URL"] + "/bot" + botapi.Token + "/" + method + "?" + form.Encode()
	request, err := http.NewRequestWithContext(s.ctx, http.MethodPost, address, http.NoBody)
	s.must(err)
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	s.must(response.Body.Close())
}

// untilCalled waits until the bot has called a method so many times.
func (s *stage) untilCalled(method string, times int) {
	s.Helper()
	s.must(s.telegram.Await(s.ctx, func() bool { return len(s.telegram.Calls(method)) >= times }))
}

func TestATokenIsAllThatTheBotNeeds(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{Privacy: true})
	anna := s.telegram.NewPerson("Анна")
	early := s.telegram.NewGroup(botapi.Group{Bot: botapi.Left})
	early.Skip(-time.Hour)
	early.SetBot(anna, botapi.Member)
	s.start(nil)
	for _, method := range []string{"setMyProfilePhoto", "setMyDescription", "setMyShortDescription"} {
		s.untilCalled(method, 1)
	}

	profile := s.telegram.Profile(anna)
	if !strings.Contains(profile.Description, "Словобой") || !strings.Contains(profile.ShortDescription, "monster") || profile.Photo == nil {
		t.Errorf("the profile has %q, %q and a photo of %d bytes", profile.Description, profile.ShortDescription, len(profile.Photo))
	}
	late := s.telegram.NewGroup(botapi.Group{Bot: botapi.Left})
	late.SetBot(anna, botapi.Member)
	if said := late.Write(anna, "привет"); said.Update.ID == 0 {
		t.Error("the bot does not hear a group that adds it")
	}
	if s.quiesce(); len(postsWith(early, "не вижу")) != 1 || len(postsWith(late, "не вижу")) != 0 {
		t.Errorf("only the group that added it before it started is deaf:\n%s\n%s", texts(early.Posts()), texts(late.Posts()))
	}
}

func TestWhatTheOperatorWroteStays(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	s.asOwner("setMyShortDescription", url.Values{"short_description": {"Бот двора"}})
	s.asOwner("setMyDescription", url.Values{"description": {"Ours"}, "language_code": {"en"}})
	first := s.start(nil)
	s.untilCalled("setMyProfilePhoto", 1)
	s.must(first.stop())
	s.asOwner("setMyDescription", url.Values{"description": {"Наш"}})
	second := s.start(nil)
	s.untilCalled("getUserProfilePhotos", 2)
	s.quiesce()
	s.must(second.stop())

	for language, want := range map[string]string{"ru": "Наш", "en": "Ours", "de": "Наш"} {
		if got := s.telegram.Profile(botapi.Person{Language: language}); got.Description != want || got.ShortDescription != "Бот двора" {
			t.Errorf("in %s the profile has %q and %q", language, got.Description, got.ShortDescription)
		}
	}
	if calls := s.telegram.Calls("setMyProfilePhoto", "setMySettings"); len(calls) != 1 {
		t.Errorf("want one photo and no change of settings, got %v", calls)
	}
}
