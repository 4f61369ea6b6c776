package screen_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/camp"
)

// appButton and appRow are what the Mini App's page reads of a button and a row.
type appButton struct {
	Go, Call, Body string
	Chosen         bool
}

type appRow struct {
	Buttons []appButton
	Tap     *appButton
	Rows    []appRow
}

func buttonsIn(rows []appRow) (all []appButton) {
	for _, row := range rows {
		if all = slices.Concat(all, row.Buttons, buttonsIn(row.Rows)); row.Tap != nil {
			all = append(all, *row.Tap)
		}
	}
	return all
}

// busyStage is one on which every action can be played.
func busyStage(t *testing.T, tables content.Tables) *stage {
	s := newGrownStage(t, tables, "Анна", "Борис")
	o := s.veteran
	o.Grant(*s.forge("sword-4", "a_strength_t4", "s_link_t4"))
	o.Inventory.Bag = append(o.Inventory.Bag, s.forge("sword-1"))
	o.Hero.Gold, o.Hero.Titles = 1e9, []game.Title{game.Finisher}
	o.Visit()
	o.Hero.Charge = s.Catalogue.Settings.Points * s.Catalogue.Settings.HitsPerPoint
	s.Chat.Camp = camp.Camp{Founded: true, Built: []camp.Built{{Key: "lodge", Level: 1}}, Project: "smithy", Pace: 100}
	s.Chat.Road.Event, s.Chat.Road.Closes = "stone", int64(s.Now)+3600
	s.awaitBoss()
	s.Chat.Monster.Blows = []game.Blow{{State: game.Open, Target: 2}}
	s.Chat.Party = game.Party{o.Hero.User}
	s.hits, s.standings = []screen.Hit{{User: 2, Kind: "text", Damage: 5}}, []screen.Standing{{Place: 1, Hero: o.Hero}}
	return s
}

// appButtons opens each screen of the Mini App, with each item, on a stage of its own.
func appButtons(t *testing.T, tables content.Tables) (all []appButton) {
	for _, row := range screen.Screens() {
		if row.Route == "" {
			continue
		}
		s, objects := busyStage(t, tables), []int64{0, 1, 2}
		if inv := s.veteran.Inventory; row.Verb == chat.ShowItem {
			objects = []int64{int64(inv.Worn[game.Weapon].ID), int64(inv.Bag[0].ID)}
		}
		for _, object := range objects {
			data, err := json.Marshal(s.page(screen.In("").ForApp(), s.veteran, screen.Place{Verb: row.Verb, Object: object}))
			s.must(err)
			if text := string(data); strings.Contains(text, `\u003c`) || strings.Contains(text, "{{") || strings.Contains(text, `"app.`) {
				t.Errorf("%s holds markup, a placeholder or a key: %s", row.Route, text)
			}
			var page struct{ Cards []appRow }
			s.must(json.Unmarshal(data, &page))
			all = append(all, buttonsIn(page.Cards)...)
		}
	}
	return all
}

func TestTheMiniAppOffersEveryActionAndItsButtonsWork(t *testing.T) {
	tables := grownTables(t)
	buttons := appButtons(t, tables)
	if i := slices.IndexFunc(buttons, func(b appButton) bool { return b.Go == "" && b.Call == "" }); i >= 0 {
		t.Error("a button leads to a screen that has no route")
	}
	for _, a := range screen.Actions() {
		i := slices.IndexFunc(buttons, func(b appButton) bool { return b.Call == a.Route && !b.Chosen })
		if i < 0 {
			t.Errorf("no screen has a button for %s; if it needs more, add that to busyStage", a.Route)
			continue
		}
		s := busyStage(t, tables)
		press, err := a.Read([]byte(buttons[i].Body))
		s.must(err)
		before, _ := s.snapshot()
		_, then, err := a.Play(screen.In("").ForApp(), visitor{s, s.veteran, nil}, press)
		if after, _ := s.snapshot(); err != nil || after == before {
			t.Errorf("%s %s changed nothing: %v", a.Route, buttons[i].Body, err)
		}
		if then.Verb != "" && screen.Of(then.Verb) == nil {
			t.Errorf("%s leads to %s, which is no screen", a.Route, then.Verb)
		}
	}
}

func TestARefusedActionHasNoToastButStillItsScreen(t *testing.T) {
	s := busyStage(t, grownTables(t))
	id := int64(s.veteran.Inventory.Worn[game.Weapon].ID)
	press := chat.ButtonData{Verb: chat.Sharpen, Object: id, Revision: s.veteran.Inventory.Revision + 1}
	toast, then, err := screen.ActionOf(press.Verb).Play(screen.In(""), visitor{s, s.veteran, nil}, press)
	if toast != "" || then.Verb != chat.ShowItem || then.Object != id || !errors.Is(err, game.Stale) {
		t.Errorf("got %q, %+v and %v", toast, then, err)
	}
}

func TestACallNeedsARevisionAndWholeNumbers(t *testing.T) {
	buy := screen.ActionOf(chat.Buy)
	if press, err := buy.Read([]byte(`{"offer":4,"revision":9}`)); err != nil || press != (chat.ButtonData{Verb: chat.Buy, Object: 4, Revision: 9}) {
		t.Errorf("got %+v, %v", press, err)
	}
	for _, body := range []string{"", "[]", "null", `{"offer":4}`, `{"offer":-1,"revision":9}`, `{"offer":"4","revision":9}`, `{"revision":1e99}`} {
		if _, err := buy.Read([]byte(body)); err == nil {
			t.Errorf("%s is taken", body)
		}
	}
}

func TestTakingACallingNamesIt(t *testing.T) {
	s := busyStage(t, grownTables(t))
	press := chat.ButtonData{Verb: chat.TakeCalling, Object: int64(game.KindPhoto), Revision: s.veteran.Inventory.Revision}
	toast, _, err := screen.ActionOf(press.Verb).Play(screen.In("en"), visitor{s, s.veteran, nil}, press)
	if !strings.Contains(toast, "“Eyewitness”") || err != nil {
		t.Errorf("got %q and %v", toast, err)
	}
}
