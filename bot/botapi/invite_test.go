package botapi_test

import (
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

const inviteLink = "https://t.me/" + botapi.BotUsername + "?startgroup="

// told returns the updates that wait, as one text.
func (w *world) told() (all string) {
	for _, update := range w.Take() {
		all += string(update.JSON)
	}
	return all
}

func TestAPlainLinkLetsAnyMemberAddTheBot(t *testing.T) {
	w := newWorld(t, botapi.Options{Privacy: true})
	group := w.NewGroup(botapi.Group{Type: botapi.BasicGroup, Bot: botapi.Left})
	if got, err := group.AddByLink(w.bob, inviteLink+"shade_1-A"); got != group || err != nil {
		t.Fatalf("got %v, %v", got, err)
	}
	contains(t, w.told(), `"new_chat_member":{"status":"member"`, `"text":"/start@SlovoboyBot shade_1-A"`)
	if _, err := group.AddByLink(w.bob, inviteLink+"again"); err != nil || strings.Contains(w.told(), "my_chat_member") {
		t.Errorf("the bot joined twice, or: %v", err)
	}
}

func TestALinkWithRightsIsForAdminsAndMakesASupergroup(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	group := w.NewGroup(botapi.Group{Type: botapi.BasicGroup, Bot: botapi.Left, Admins: []botapi.Person{w.ann}})
	if _, err := group.AddByLink(w.bob, inviteLink+"x&admin=pin_messages"); err == nil || w.told() != "" {
		t.Error("a member appointed an admin")
	}
	if got, err := group.AddByLink(w.ann, inviteLink+"x&admin=delete_messages+pin_messages"); err != nil || got == group {
		t.Fatalf("got %v, %v", got, err)
	}
	contains(t, w.told(), "migrate_to_chat_id", "migrate_from_chat_id", `"can_pin_messages":true`, `"text":"/start@SlovoboyBot x"`)
	if _, err := w.group.AddByLink(w.ann, inviteLink+"x&admin=delete_messages"); err != nil {
		t.Fatal(err)
	}
	contains(t, w.told(), `"can_pin_messages":false`)
}

func TestLinksThatAddNobody(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	for _, link := range []string{
		inviteLink + strings.Repeat("a", 65), inviteLink + "a.b", "https://t.me/OtherBot?startgroup=a", "https://t.me/SlovoboyBot?start=a",
	} {
		if _, err := w.group.AddByLink(w.ann, link); err == nil {
			t.Errorf("%s worked", link)
		}
	}
	w.must("setMySettings", params{"can_join_groups": false})
	if _, err := w.group.AddByLink(w.ann, inviteLink+"a"); err == nil {
		t.Error("a bot that may not join groups joined one")
	}
}
