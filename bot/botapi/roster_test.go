package botapi_test

import (
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

func TestPeopleLeaveAndJoin(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.must("getUpdates", params{"allowed_updates": `["message","chat_member"]`})
	told := func(parts ...string) {
		t.Helper()
		updates := w.Take()
		if len(updates) != len(parts) {
			t.Fatalf("the bot got %d updates, want %d", len(updates), len(parts))
		}
		for i, part := range parts {
			contains(t, string(updates[i].JSON), part)
		}
	}
	bob := params{"chat_id": w.group.ID(), "user_id": w.bob.ID}

	w.group.Leave(w.bob)
	told(`"left_chat_member":{"id":7100000002`)
	contains(t, w.must("getChatMember", bob), `"left"`)

	w.group.SetBot(w.ann, botapi.Admin)
	w.group.Join(w.bob)
	told(`"new_chat_member":{"status":"member"`, `"new_chat_members":[{"id":7100000002`)
	contains(t, w.must("getChatMember", bob), `"member"`)

	w.group.HideMembers(true)
	w.group.Kick(w.ann, w.bob)
	told(`"new_chat_member":{"status":"kicked"`)

	w.group.SetBot(w.ann, botapi.Member)
	w.group.Join(w.bob)
	told()
}

func TestAPersonsLanguageIsOptional(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.ann.Language, w.bob.Language = "pt-br", ""
	contains(t, string(w.group.Write(w.ann, "x").Update.JSON), `"language_code":"pt-br"`)
	if update := string(w.group.Write(w.bob, "x").Update.JSON); strings.Contains(update, "language_code") {
		t.Errorf("Bob has a language: %s", update)
	}
}
