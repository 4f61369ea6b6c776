package service_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func itemsOf(h *storage.Hero) []*game.Item { return slices.Collect(h.Inventory.All()) }

func TestABuyButtonWorksOnceAndForItsOwner(t *testing.T) {
	playOnBoth(t, func(s *stage) {
		anna, boris, group := s.telegram.NewPerson("Анна"), s.telegram.NewPerson("Борис"), s.telegram.NewGroup(botapi.Group{})
		s.grant(group, group.Say(anna, botapi.Draft{}), "gold 5000")
		shop := s.ask(group, anna, "/shop", "Лавка")
		before := s.hero(group, anna)
		price := before.Inventory.Offers[0].Price

		if toast := s.press(group, boris, shop, "№1"); !strings.Contains(toast, "чужие") {
			s.Errorf("a foreign press got %q", toast)
		}
		edited := s.turn(group, anna, shop, "№1", "1. Куплено")
		if edited.ID != shop.ID {
			s.Error("the shop was posted anew, not edited")
		}
		if toast := s.press(group, anna, edited, "№1"); !strings.Contains(toast, "уже сработала") {
			s.Errorf("a second tap in the same place got %q", toast)
		}
		for _, label := range []string{"№1", "№2", "Завоз"} {
			if toast := s.press(group, anna, shop, label); !strings.Contains(toast, "устарела") {
				s.Errorf("a stale press of %s got %q", label, toast)
			}
		}
		after := s.hero(group, anna)
		if before.Gold-after.Gold != price || len(itemsOf(after)) != len(itemsOf(before))+1 {
			s.Errorf("paid %d for %d items, want %d for one", before.Gold-after.Gold, len(itemsOf(after))-len(itemsOf(before)), price)
		}
		if s.heroes()[heroKey(group, boris)] != nil {
			s.Error("a foreign press made a hero")
		}
	})
}

func TestOffersOutlastARestartAndChangeNextDay(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	bot, anna := s.start(nil), s.telegram.NewPerson("Анна")
	private := s.telegram.Private(anna)
	private.Skip(time.Until(time.Now().Truncate(24 * time.Hour).Add(33 * time.Hour))) // Noon in Moscow.
	first := s.ask(private, anna, "/shop", "Лавка")
	s.must(bot.stop())
	s.start(nil)
	if again := s.ask(private, anna, "/shop", "Лавка"); again.Text != first.Text {
		t.Errorf("a restart changed the offers from\n%s\nto\n%s", first.Text, again.Text)
	}
	private.Skip(24 * time.Hour)
	if next := s.ask(private, anna, "/shop", "Лавка"); next.Text == first.Text {
		t.Error("the offers did not change overnight")
	}
}

func TestWearSharpenTakeOffAndSell(t *testing.T) {
	s := play(t)
	me, private := s.operator, s.telegram.Private(s.operator)
	private.Write(me, "/grant gold 1000")
	private.Write(me, "/grant item axe-1 a_strength_t1=2")
	bag := s.ask(private, me, "/inv", "2. ⚪ Меч")

	axe := s.turn(private, me, bag, "1", "Сейчас на вас")
	axe = s.turn(private, me, axe, "Заточить", "Мощный топор +1")
	bag = s.turn(private, me, axe, "Снять", "1. 🟢 Мощный топор +1")
	if h := s.hero(private, me); h.Inventory.Worn[game.Weapon] != nil || h.Gear.DamageMax != 0 {
		t.Errorf("want bare hands, got %+v", h.Gear)
	}
	bag = s.turn(private, me, bag, "Надеть", "✓\u00a0надето")
	question := s.turn(private, me, bag, "Выбросить всё", "Выбросить 1 вещь")
	if h := s.hero(private, me); len(itemsOf(h)) != 2 {
		t.Errorf("the question alone left %d items", len(itemsOf(h)))
	}
	s.turn(private, me, question, "Да, выбросить", "В сумке пусто")
	if h := s.hero(private, me); len(itemsOf(h)) != 1 || h.Gear.Stats[game.Strength] != 2 || h.Gold >= 1600 {
		t.Errorf("want only the axe, and gold spent on it; got %d items, %+v", len(itemsOf(h)), h.Hero)
	}
}

func TestALongBagPagesAndLosesNothing(t *testing.T) {
	s := play(t)
	const granted = 30
	me, group := s.operator, s.telegram.NewGroup(botapi.Group{Bot: botapi.Admin})
	for range granted {
		group.Write(me, "/grant item axe-1")
	}
	bag := s.ask(group, me, "/inv", "В сумке 24\u00a0из\u00a024 · 📦\u00a0в кладовой 6\u00a0из\u00a0200")
	bag = s.turn(group, me, bag, "🗡", "6. ")
	for _, last := range []string{"12. ", "18. ", "24. ", "30. ", "31. "} {
		bag = s.turn(group, me, bag, "▶️", last)
	}
	s.turn(group, me, s.ask(group, me, "/shop", "Лавка"), "№1", "Куплено")
	if h := s.hero(group, me); len(itemsOf(h)) != granted+2 {
		t.Errorf("want the sword, %d axes and the purchase, got %d items", granted, len(itemsOf(h)))
	}
}

func TestPersonalScreensAreEphemeralWhereAllowed(t *testing.T) {
	s := play(t)
	anna := s.telegram.NewPerson("Анна")
	asAdmin, asMember := s.telegram.NewGroup(botapi.Group{Bot: botapi.Admin}), s.telegram.NewGroup(botapi.Group{})

	hero := s.ask(asAdmin, anna, "/hero", "1-й уровень")
	if shop := s.turn(asAdmin, anna, hero, "Лавка", "Завтра"); hero.OnlyFor != anna.ID || shop.ID != hero.ID {
		t.Errorf("an admin bot should show one ephemeral screen and edit it; got %+v, then %+v", hero, shop)
	}
	if public := s.ask(asMember, anna, "/hero", "1-й уровень"); public.OnlyFor != 0 {
		t.Error("a plain member sent an ephemeral reply to a public command")
	}
	hidden := s.after(asMember, "Лавка", func() { asMember.Say(anna, botapi.Draft{Content: "/shop", Ephemeral: true}) })
	fromCard := s.turn(asMember, anna, s.ask(asMember, anna, "/fight", "100%"), "Навыки", "Очки действий")
	if hidden.OnlyFor != anna.ID || fromCard.OnlyFor != anna.ID {
		t.Errorf("an ephemeral command and a card's button were shown to %d and %d", hidden.OnlyFor, fromCard.OnlyFor)
	}

	s.must(s.telegram.Await(s.ctx, func() bool { return len(s.telegram.Calls("setMyCommands")) >= 12 }))
	menu := asMember.Menu(anna)
	if !slices.Contains(menu, botapi.Command{Name: "shop", Description: "Лавка", Ephemeral: true}) ||
		!slices.Contains(menu, botapi.Command{Name: "fight", Description: "С кем дерёмся"}) {
		t.Errorf("the group's menu is %+v", menu)
	}
	if anna.Language = "en"; !slices.Contains(s.telegram.Private(anna).Menu(anna), botapi.Command{Name: "shop", Description: "The shop"}) {
		t.Errorf("the English private menu is %+v", s.telegram.Private(anna).Menu(anna))
	}
}

func TestGrant(t *testing.T) {
	s := play(t)
	anna, group := s.telegram.NewPerson("Анна"), s.telegram.NewGroup(botapi.Group{})
	hers := group.Say(anna, botapi.Draft{Forwarded: true})
	for _, what := range []string{"level 46", "gold 137", "item ring-10 s_sticker_t10=30"} {
		s.grant(group, hers, what)
	}
	s.ask(group, anna, "/grant gold 5000", fmt.Sprintf("Ваш id — %d", anna.ID))
	if h := s.hero(group, anna); h.Level != 46 || h.Gold != 737 || h.Gear.MediaPercent[game.KindSticker] != 30 {
		t.Errorf("got %+v", h.Hero)
	}
	for what, want := range map[string]string{
		"level 51": "уровень от 1 до 50", "gold five": "уровень от 1 до 50", "item ring-10 s_text_t10=x": "уровень от 1 до 50",
		"item spoon": "Базы spoon нет", "item ring-10 s_text_t10=31": "от 20 до 30", "item sword-10 a_charm_t10": "не подходит",
	} {
		s.ask(s.telegram.NewGroup(botapi.Group{}), s.operator, "/grant "+what, want)
	}
}
