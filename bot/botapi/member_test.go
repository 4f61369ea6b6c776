package botapi_test

import (
	"fmt"
	"testing"

	"slovoboy/bot/botapi"
)

func TestMembersAndAdmins(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	member := func(id int64) string {
		return w.must("getChatMember", params{"chat_id": w.group.ID(), "user_id": id})
	}
	contains(t, member(w.ann.ID), `"creator"`)
	contains(t, member(w.bob.ID), `"member"`)
	w.group.SetAdmins(w.ann, w.bob)
	contains(t, w.must("getChatAdministrators", params{"chat_id": w.group.ID()}), `"creator"`, `"administrator"`, "Bob")
	w.group.SetBot(w.ann, botapi.Muted)
	contains(t, member(botapi.BotID), `"restricted"`, `"is_member":true`, `"can_send_messages":false`)
	w.refused("getChatMember", params{"chat_id": w.group.ID(), "user_id": 5}, "user not found")
}

func TestAPasserByPressesAndStaysOutside(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	bob := params{"chat_id": w.group.ID(), "user_id": w.bob.ID}
	w.group.PassBy(w.bob)
	w.group.PressData(w.bob, botapi.Message{ID: 1}, "camp")
	contains(t, w.must("getUpdates", params{}), `"callback_query"`, "Bob")
	contains(t, w.must("getChatMember", bob), `"left"`)

	w.group.WithholdMembers(true)
	w.refused("getChatMember", bob, "CHAT_ADMIN_REQUIRED")
	w.group.SetBot(w.ann, botapi.Admin)
	contains(t, w.must("getChatMember", bob), `"left"`)
}

func TestTheNarrowestMenuWins(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	set := func(name, scope, language string) {
		w.must("setMyCommands", params{
			"commands": fmt.Sprintf(`[{"command":%q,"description":"x","is_ephemeral":true}]`, name),
			"scope":    fmt.Sprintf(`{"type":%q}`, scope), "language_code": language,
		})
	}
	set("anywhere", "default", "ru")
	set("groups", "all_group_chats", "")
	set("groups_en", "all_group_chats", "en")
	set("admins", "all_chat_administrators", "")
	englishBob := w.bob
	englishBob.Language = "en"
	for want, menu := range map[string][]botapi.Command{
		"anywhere":  w.Private(w.bob).Menu(w.bob),
		"groups":    w.group.Menu(w.bob),
		"groups_en": w.group.Menu(englishBob),
		"admins":    w.group.Menu(w.ann),
	} {
		if len(menu) != 1 || menu[0].Name != want || !menu[0].Ephemeral {
			t.Errorf("the menu is %+v, want /%s", menu, want)
		}
	}
}
