package command

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

func TestForgetmeWorksForFifteenMinutes(t *testing.T) {
	for wait, wantErased := range map[time.Duration]bool{15 * time.Minute: true, 15*time.Minute + time.Second: false} {
		t.Run(wait.String(), func(t *testing.T) {
			f := newFixture(t)
			f.join(chat.Member, anna, boris)
			private := chat.ID(anna.ID)
			f.play(f.command(private, anna, "forgetme"))
			yes, _ := chat.ParseButtonData(f.postOf(f.takeOutbox(private)[0]).Keyboard[0][1].Data)
			f.wait(wait)
			f.play(f.command(basicGroup, anna, "help"), f.press(private, boris, yes))
			if f.hero(basicGroup, anna) == nil {
				t.Fatal("someone else's press erased her")
			}
			answers := f.play(f.press(private, anna, yes)).Answers
			if erased := f.hero(basicGroup, anna) == nil; erased != wantErased || answers[0].Text == "" || f.hero(basicGroup, boris) == nil {
				t.Errorf("erased is %t, with the toast %q", erased, answers[0].Text)
			}
			if erased := len(f.chat(basicGroup).Allowances) == 0; erased != wantErased {
				t.Errorf("her allowance is erased: %t", erased)
			}
		})
	}
}

// impersonal lists the stored strings that never hold a person's name. A new
// string field belongs here, or else /forgetme must erase it.
var impersonal = []string{
	"Preferences.Language", "Preferences.Zone", "Presence.Status", "Journey.Met", "FightSummary.Enemy",
	"Enemy.Type", "Enemy.Archetype", "Enemy.MonsterType", "Enemy.Abilities", "Effect.Status",
	"Item.BaseKey", "RolledAffix.Key", "Bonus.MonsterType", "Slayer.MonsterType",
	"Omen.Enemy", "Omen.Quirks", "Monster.Quirks", "FightSummary.Quirks", "Item.Unique",
	"Enemy.Pack", "Built.Key", "Camp.Project", "Vote.Choice", "Count.Choice", "Camp.TodaysPrey",
	"Camp.Banners", "Road.Event", "SeasonStamp.Key", "Entry.Key", "Mark.Boss", "BossAccount.Enemy", "BossAccount.Quirks",
	"Ending.Enemy", "Tale.Monster",
}

// visitPersonal calls visit with each person's id, and each string that may be
// a name, that a value can hold. With grow set, it first gives each nil pointer
// a value and each slice an element.
func visitPersonal(field string, v reflect.Value, grow bool, visit func(field string, v reflect.Value)) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[game.Text]() || slices.Contains(impersonal, field):
	case v.Type() == reflect.TypeFor[game.UserID]() || v.Type() == reflect.TypeFor[string]() || field == "Person.User":
		visit(field, v)
	case kind == reflect.Pointer:
		if grow {
			v.Set(reflect.New(v.Type().Elem()))
		}
		if !v.IsNil() {
			visitPersonal(field, v.Elem(), grow, visit)
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if f := v.Type().Field(i); f.IsExported() {
				visitPersonal(v.Type().Name()+"."+f.Name, v.Field(i), grow, visit)
			}
		}
	case kind == reflect.Slice || kind == reflect.Array:
		if grow && kind == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		for i := range v.Len() {
			visitPersonal(field, v.Index(i), grow, visit)
		}
	case kind == reflect.Map || kind == reflect.Interface:
		panic("teach visitPersonal to look into " + field)
	}
}

func TestForgetmeErasesAPersonFromEveryFieldOfAChat(t *testing.T) {
	var c storage.Chat
	id, name, filled := game.UserID(anna.ID), anna.Name, 0
	visitPersonal("", reflect.ValueOf(&c).Elem(), true, func(_ string, v reflect.Value) {
		if filled++; v.CanInt() {
			v.SetInt(int64(id))
		} else {
			v.SetString(name)
		}
	})
	if filled < 10 {
		t.Fatalf("found only %d fields that can hold a person", filled)
	}
	(&UnitOfWork{catalogue: new(game.Catalogue)}).forgetInChat(&c, id)
	visitPersonal("", reflect.ValueOf(&c).Elem(), false, func(field string, v reflect.Value) {
		if !v.IsZero() {
			t.Errorf("%s still holds %v: erase it in game.Chat.Forget, or list it as impersonal", field, v)
		}
	})
}

// /forgetme deletes a person's own heroes and inventories. It does not look at
// anyone else's, or at a group's finished fights.
func TestRecordsThatForgetmeLeavesHoldNobodyElse(t *testing.T) {
	for _, record := range []any{new(game.Hero), new(game.Inventory), new(game.FightSummary)} {
		visitPersonal("", reflect.ValueOf(record).Elem(), true, func(field string, _ reflect.Value) {
			// A fight's members lose their ids when it ends.
			if !slices.Contains([]string{"Hero.User", "Hero.Name", "Member.User"}, field) {
				t.Errorf("%s can hold a person whom /forgetme would miss: erase it there, or list it as impersonal", field)
			}
		})
	}
}
