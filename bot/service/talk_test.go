package service_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/game"
)

var kinds = []botapi.Kind{botapi.Text, botapi.Link, botapi.Sticker, botapi.Photo, botapi.Audio}

func TestFirstMinute(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{Bot: botapi.Left})
		card := s.after(group, "100%", func() { group.SetBot(anna, botapi.Member) })
		if posts := group.Posts(); len(posts) != 2 || !strings.Contains(posts[0].Text, "Это Словобой") {
			s.Fatalf("want a greeting and then the card, got:\n%s", texts(posts))
		}

		edited := s.after(group, "🎁 Анна", func() {
			for i := 0; s.chat(group).Journey.Victories == 0; i++ {
				if i == 15 {
					s.Fatal("the first monster outlived 15 messages")
				}
				group.Say(anna, botapi.Draft{Kind: kinds[i%len(kinds)]})
			}
		})
		if edited.ID != card.ID || !strings.Contains(edited.Text, "победа за") {
			s.Errorf("want the first card edited to tell of the victory, got message %d:\n%s", edited.ID, edited.Text)
		}
		if h := s.hero(group, anna); !h.Gear.Equipped || h.Messages[game.KindSticker] == 0 || h.Damage == 0 {
			s.Errorf("want a hero who has hit with each kind and wears a trophy, got %+v", h.Hero)
		}
	})
}

func TestUnpromptedPostsKeepToTheBudget(t *testing.T) {
	s := play(t)
	const messages = 65
	group, people := s.telegram.NewGroup(botapi.Group{}), []botapi.Person{s.telegram.NewPerson("@anna"), s.telegram.NewPerson("Борис")}
	group.SetGap(40 * time.Minute)
	for i := range messages {
		group.Say(people[i%2], botapi.Draft{})
		s.settle()
	}
	s.ask(group, people[0], "/help", "болтайте")
	posts := group.Posts()
	if unprompted := len(s.telegram.Calls("sendMessage")) - 1; unprompted < 3 || unprompted > 2+messages/20 {
		t.Errorf("%d messages drew %d posts:\n%s", messages, unprompted, texts(posts))
	}
	for _, post := range posts {
		if !post.Silent || strings.Contains(post.HTML, "@anna") || strings.Contains(post.HTML, "tg://") {
			t.Errorf("a post makes a sound or pings someone: %s", post.HTML)
		}
	}
}

func TestFightMovesTheCardToTheBottom(t *testing.T) {
	s := play(t)
	anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{})
	s.ask(group, anna, "/fight", "100%")
	card := s.ask(group, anna, "/fight", "100%")
	s.must(s.telegram.Await(s.ctx, func() bool { return len(s.telegram.Calls("deleteMessage")) > 0 }))
	if posts := group.Posts(); len(posts) != 1 || posts[0].ID != card.ID {
		t.Errorf("want the new card alone, got:\n%s", texts(posts))
	}
}

func TestEveryCommandAnswers(t *testing.T) {
	s := play(t)
	for command, want := range map[string]string{
		"/start": "Это Словобой", "/help": "болтайте", "/fight": "100%", "/hero": "1-й уровень", "/inv": "Меч",
		"/shop": "Лавка", "/SHOP": "Лавка", "/shop@" + botapi.BotUsername: "Лавка", "/skills": "Очки действий",
		"/why": "разбирать пока нечего", "/top": "Лучшие за неделю", "/duel": "Ответьте командой", "/forgetme": "стереть",
		"/balance": "ваше золото: 600", "/reload": "ADMIN_IDS", "/grant gold 1": "ADMIN_IDS",
	} {
		anna := s.telegram.NewPerson("Анна")
		s.ask(s.telegram.NewGroup(botapi.Group{}), anna, command, want)
		s.ask(s.telegram.Private(anna), anna, command, want)
	}

	anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{})
	group.Write(anna, "/shop@SomeOtherBot")
	group.Write(anna, "/frobnicate")
	if h := s.heroes()[heroKey(group, anna)]; h != nil {
		t.Error("another bot's command made a hero")
	}
	if s.ask(group, anna, "/help", "болтайте"); len(group.Posts()) != 1 {
		t.Errorf("another bot's command was answered:\n%s", texts(group.Posts()))
	}
}

func TestWhy(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	for want, drafts := range map[string][]botapi.Draft{
		"это стикер":  {{Kind: botapi.Sticker}},
		"Это повтор":  {{Content: "Привет  всем"}, {Content: "привет всем"}},
		"Пересланное": {{Forwarded: true}},
	} {
		group := s.telegram.NewGroup(botapi.Group{})
		for _, draft := range drafts {
			group.Say(anna, draft)
		}
		why := s.ask(group, anna, "/why", want)
		if h := s.hero(group, anna); h.Last.Refusal == "" && !strings.Contains(why.Text, fmt.Sprintf("= %d — итоговый урон", h.Damage)) {
			t.Errorf("the hit dealt %d, but /why says:\n%s", h.Damage, why.Text)
		}
	}
}

func TestTopRanksByWeekAndAllTime(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		anna, boris, group := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис"), s.telegram.NewGroup(botapi.Group{})
		for range 3 {
			group.Say(anna, botapi.Draft{})
		}
		group.Skip(8 * 24 * time.Hour)
		group.Say(boris, botapi.Draft{})
		week := s.ask(group, boris, "/top", "🥇 Борис")
		if strings.Contains(week.Text, "Анна") {
			s.Errorf("last week's hero is in this week's top:\n%s", week.Text)
		}
		if all := s.turn(group, anna, week, "За всё время", "🥇 Анна"); all.ID != week.ID || !strings.Contains(all.Text, "🥈 Борис") {
			s.Errorf("want the same message to rank both, got:\n%s", all.Text)
		}
	})
}

func TestBadInputHarmsNothing(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		for _, name := range []string{"<b>Анна & </i>", "А\x00нна", "\u200b\u2060\u3164", "'); DROP TABLE heroes; --", "{{.Name}} %s"} {
			guest, group := s.telegram.NewPerson(name), s.telegram.NewGroup(botapi.Group{})
			group.Say(guest, botapi.Draft{})
			if screen := s.ask(group, guest, "/hero", "1-й уровень"); name[0] == '<' && !strings.Contains(screen.Text, "<b>Анна & </\u2060i>") {
				s.Errorf("the name %q is not shown as text:\n%s", name, screen.HTML)
			}
		}

		anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{})
		shop := s.ask(group, anna, "/shop", "Лавка")
		before := s.hero(group, anna)
		for kind, payload := range map[string]string{"message": `"not an object"`, "telepathy": `{}`} {
			_, err := s.telegram.Push(kind, payload)
			s.must(err)
		}
		for _, data := range []string{"buy", ":::::", "buy:0:2:0:0", "sell:-1:-1:-1:-1", "duel:0:1:1:0", "tune:0:1:0:0", "cast:0:1:1:1", "🐸"} {
			toast, err := group.PressData(anna, shop, data).Await(s.ctx)
			if s.must(err); toast.Text == "" {
				s.Errorf("the forged press %q was not told why it did nothing", data)
			}
		}
		group.Say(anna, botapi.Draft{})
		if after := s.hero(group, anna); after.Inventory.Revision > before.Inventory.Revision+1 || after.Hits != 1 || after.Gold < before.Gold {
			s.Errorf("want one hit and the same things, got %+v", after.Hero)
		}
	})
}
