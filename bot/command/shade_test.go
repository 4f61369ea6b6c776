package command

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
)

const hostGroup chat.ID = -8

// homeOfAShade returns a fixture whose basic group has talked for over a week, and the parameter of its link.
func homeOfAShade(t *testing.T) (f *fixture, parameter string) {
	f = newFixture(t)
	f.talkForDays(basicGroup, 7)
	return f, f.shadeOf(basicGroup)
}

func (f *fixture) talkForDays(in chat.ID, days int) {
	for range days {
		var updates []chat.Update
		for range 24 {
			f.wait(time.Minute)
			updates = append(updates, f.message(in, anna))
		}
		f.play(updates...)
		f.runLeagueJobs()
		f.wait(24*time.Hour - 24*time.Minute)
	}
}

// answers returns the posts that an update brings, apart from the card.
func (f *fixture) answers(u chat.Update) (posts []chat.Post) {
	f.takeOutbox(u.Chat)
	f.play(u)
	for _, entry := range f.takeOutbox(u.Chat) {
		if entry.Post != "" {
			posts = append(posts, f.postOf(entry))
		}
	}
	return posts
}

func parameterIn(post chat.Post) string {
	for _, row := range post.Keyboard {
		if link, err := url.Parse(row[0].URL); err == nil && link.Query().Has("startgroup") {
			return link.Query().Get("startgroup")
		}
	}
	return ""
}

func (f *fixture) shadeOf(in chat.ID) string {
	return parameterIn(f.answers(f.command(in, anna, "shade"))[0])
}

func (f *fixture) sendShade(to chat.ID, parameter string) []chat.Post {
	return f.answers(f.command(to, boris, "start "+parameter))
}

func (f *fixture) expectNoFight(in chat.ID, parameter, reason string) {
	f.Helper()
	if posts := f.sendShade(in, parameter); f.chat(in).Guests.Present != nil || !strings.Contains(posts[len(posts)-1].Text, reason) {
		f.Errorf("%q gets %+v, want no shade and %q", parameter, posts, reason)
	}
}

func (f *fixture) beatShade(in chat.ID) {
	for f.chat(in).Guests.Present != nil {
		f.wait(time.Minute)
		f.play(f.message(in, boris))
	}
}

func (f *fixture) shadeNews(in chat.ID) (scores []chronicle.Score) {
	f.runLeagueJobs()
	for _, e := range f.bookOf(in).Entries {
		if e.Kind == chronicle.ShadeNews {
			scores = append(scores, *e.Score)
		}
	}
	return scores
}

func TestANewGroupStartsWithOneGreetingAndTheShade(t *testing.T) {
	f, parameter := homeOfAShade(t)
	for in, posts := range map[chat.ID]int{hostGroup: 1, supergroup: 2} { // A basic group is greeted as the bot joins.
		f.play(f.status(in, chat.Gone, chat.Member))
		got := f.sendShade(in, parameter)
		if m := f.chat(in).Monster; len(got) != posts || got[posts-1].Picture == nil || !m.IsShade() || m.Rank != game.Weakling {
			t.Errorf("chat %d gets %+v, and fights %+v", in, got, m)
		}
	}
}

func TestAChatThatCameByAShadeIsCountedWhenItIsGained(t *testing.T) {
	f, parameter := homeOfAShade(t)
	const silent, earlier chat.ID = -9, -10
	f.speakIn(earlier)
	for _, in := range []chat.ID{hostGroup, hostGroup, silent, earlier} {
		f.sendShade(in, parameter)
	}
	f.speakIn(hostGroup, hostGroup, earlier)
	f.transact(func(w *UnitOfWork) error {
		today := w.dateOf(f.now)
		days, err := w.Tx.Audience(f.Context(), today, today)
		if day := days[0]; day.ChatsGained != 2 || day.ChatsByShade != 1 {
			t.Errorf("%d chats were gained, %d by a shade, want 2 and 1", day.ChatsGained, day.ChatsByShade)
		}
		return err
	})
}

func TestABadLinkBringsNoFight(t *testing.T) {
	f, parameter := homeOfAShade(t)
	last := len(parameter) - 1
	for _, bad := range []string{
		parameter[:last], parameter + "A", strings.ToLower(parameter), parameter[:last] + string(parameter[last]+1), shadePrefix, shadeParameter(0), shadeParameter(12345),
	} {
		f.wait(time.Minute)
		f.expectNoFight(hostGroup, bad, "тени нет")
	}
	f.expectNoFight(hostGroup, parameter[:3], "/help")
	f.expectNoFight(chat.ID(boris.ID), parameter, "/help")
	f.expectNoFight(basicGroup, parameter, "собственная")
}

func TestLeavingTheLeagueEndsALinkForGood(t *testing.T) {
	f, parameter := homeOfAShade(t)
	f.setLeague(basicGroup, 0)
	f.expectNoFight(hostGroup, parameter, "тени нет")
	if link := f.shadeOf(basicGroup); link != "" {
		t.Errorf("out of the league it offers %s", link)
	}
	f.setLeague(basicGroup, 1)
	f.expectNoFight(hostGroup, parameter, "тени нет")
	if f.sendShade(hostGroup, f.shadeOf(basicGroup)); f.chat(hostGroup).Guests.Present == nil {
		t.Error("the new link does not work")
	}
}

func TestALinkRestsWhileItsHomeHasNoBot(t *testing.T) {
	f, parameter := homeOfAShade(t)
	f.play(f.status(basicGroup, chat.Member, chat.Gone))
	f.runLeagueJobs()
	f.expectNoFight(hostGroup, parameter, "тени нет")
	f.play(f.status(basicGroup, chat.Gone, chat.Member))
	f.runLeagueJobs()
	if f.sendShade(hostGroup, parameter); f.chat(hostGroup).Guests.Present == nil {
		t.Error("the link has not come back with the bot")
	}
}

func TestTheResultFindsItsHomeThroughTwoSupergroups(t *testing.T) {
	f, parameter := homeOfAShade(t)
	f.sendShade(hostGroup, parameter)
	f.beatShade(hostGroup)
	if news := f.chat(basicGroup).Shade.Abroad; news != (game.Abroad{}) {
		t.Errorf("a message in another chat has changed the home: %+v", news)
	}
	for from, to := range map[chat.ID]chat.ID{basicGroup: supergroup, hostGroup: supergroup - 1} {
		f.transact(func(w *UnitOfWork) error { return w.Move(f.Context(), game.ChatID(from), game.ChatID(to)) })
	}
	if news := f.shadeNews(supergroup); len(news) != 1 || news[0] != (chronicle.Score{Company: f.chat(supergroup - 1).Company, Lost: 1}) {
		t.Errorf("the home has heard %+v", news)
	}
	f.expectNoFight(supergroup, parameter, "собственная")
	if now := f.shadeOf(supergroup); now != parameter {
		t.Errorf("the link has changed from %s to %s", parameter, now)
	}
}

func TestAHostOutsideTheLeagueIsNotNamed(t *testing.T) {
	f, parameter := homeOfAShade(t)
	f.sendShade(hostGroup, parameter)
	f.setLeague(hostGroup, 0)
	f.beatShade(hostGroup)
	if news := f.shadeNews(basicGroup); len(news) != 1 || news[0].Company.In(lang.Russian) != "" {
		t.Errorf("the home has heard %+v", news)
	}
}

func TestOneNewspaperOffersTheShadeOfAGroup(t *testing.T) {
	f := newFixture(t)
	for in, want := range map[chat.ID]int{basicGroup: 1, chat.ID(anna.ID): 0} {
		papers, offers := 0, 0
		for range 24 {
			f.talkForDays(in, 1)
			for _, entry := range f.takeOutbox(in) {
				if entry.Slot == "newspaper" {
					papers, offers = papers+1, offers+strings.Count(parameterIn(f.postOf(entry)), shadePrefix)
				}
			}
		}
		if papers < 2 || offers != want {
			t.Errorf("chat %d has had %d offers in %d newspapers, want %d", in, offers, papers, want)
		}
	}
}

func TestOnlyANewGroupTakesTheLanguageOfTheShadesHome(t *testing.T) {
	f, _ := homeOfAShade(t)
	f.transact(func(w *UnitOfWork) error {
		home, err := w.chat(f.Context(), game.ChatID(basicGroup))
		home.Preferences.Language = "en"
		return err
	})
	f.speakIn(hostGroup)
	parameter := f.shadeOf(basicGroup)
	for in, want := range map[chat.ID]string{supergroup: "You have a visitor", hostGroup: "К вам гости"} {
		if posts := f.sendShade(in, parameter); !strings.Contains(posts[len(posts)-1].Text, want) {
			t.Errorf("chat %d gets %+v, want %q", in, posts, want)
		}
	}
}

func TestAPausedChatIsToldThatAShadeWaitsAndASecondIsRefused(t *testing.T) {
	f, parameter := homeOfAShade(t)
	f.speakIn(hostGroup)
	f.transact(func(w *UnitOfWork) error {
		host, err := w.chat(f.Context(), game.ChatID(hostGroup))
		host.Preferences.Paused = true
		return err
	})
	for _, want := range []string{"тень подождёт", "уже гостит"} {
		if posts := f.sendShade(hostGroup, parameter); !strings.Contains(posts[len(posts)-1].Text, want) || f.chat(hostGroup).Monster.IsShade() {
			t.Errorf("a paused chat gets %+v, want %q and no fight", posts, want)
		}
	}
}

// A size is a small number, which no search of a text could tell from a level or a mark.
func TestOtherChatsAreShownTheSameWhateverAGroupsSize(t *testing.T) {
	f, _ := homeOfAShade(t)
	f.speakIn(basicGroup, hostGroup)
	shown := func(newHost chat.ID) (table, arrival string, portrait chat.Picture) {
		f.transact(func(w *UnitOfWork) error { return w.KeepLeague(f.Context(), game.ChatID(basicGroup), JobLeague) })
		posts := f.sendShade(newHost, f.shadeOf(basicGroup))
		last := posts[len(posts)-1]
		return f.answers(f.command(hostGroup, anna, "league"))[0].Text, last.Text, *last.Picture
	}
	table, arrival, portrait := shown(-9)
	if name := f.chat(basicGroup).Company.In(lang.Russian); !strings.Contains(table, name) || !strings.Contains(arrival, name) {
		t.Fatalf("the %s are missing from:\n%s\n%s", name, table, arrival)
	}
	var crowd []chat.Update
	for id := range chat.UserID(100) {
		crowd = append(crowd, f.message(basicGroup, chat.Person{ID: 1000 + id, Name: "Новичок"}))
	}
	f.play(crowd...)
	if tableNow, arrivalNow, portraitNow := shown(-10); tableNow != table || arrivalNow != arrival || portraitNow != portrait {
		t.Errorf("of one person others see:\n%s\n%s\n%+v\nand of a crowd:\n%s\n%s\n%+v", table, arrival, portrait, tableNow, arrivalNow, portraitNow)
	}
}
