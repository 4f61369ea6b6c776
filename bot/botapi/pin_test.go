package botapi_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

// expect makes a call in the group. It must be refused with that text, or
// succeed if the text is empty.
func (w *world) expect(refusal, method string, p params) string {
	w.t.Helper()
	p["chat_id"] = w.group.ID()
	got := w.call(method, p)
	if got.OK != (refusal == "") || !strings.Contains(got.Description, refusal) {
		w.t.Errorf("%s: got %q, want %q", method, got.Description, refusal)
	}
	return string(got.Result)
}

func TestPinningNeedsAnAdminWithTheRight(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.expect("", "sendMessage", params{"text": "card"})
	w.expect("not enough rights to manage pinned messages", "pinChatMessage", params{"message_id": 1})
	w.group.SetBot(w.ann, botapi.Admin)
	if update := w.group.AllowPinning(w.ann, false); !strings.Contains(string(update.JSON), `"can_pin_messages":false`) {
		t.Errorf("the bot is told %s", update.JSON)
	}
	w.expect("not enough rights to manage pinned messages", "pinChatMessage", params{"message_id": 1})
	w.group.AllowPinning(w.ann, true)
	w.expect("message to pin not found", "pinChatMessage", params{"message_id": 9})
	w.expect("", "pinChatMessage", params{"message_id": 1})
}

func TestAPinLeavesANoticeAndEndsWithItsMessage(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.group.SetBot(w.ann, botapi.Admin)
	w.expect("", "sendMessage", params{"text": "old"})
	w.expect("", "sendMessage", params{"text": "new"})
	w.expect("", "pinChatMessage", params{"message_id": 2, "disable_notification": true})
	w.expect("", "pinChatMessage", params{"message_id": 1})
	if got := w.group.Pins(); !slices.Equal(got, []botapi.Pin{{Message: 2, Silent: true}, {Message: 1}}) || w.group.Pinned() != 2 {
		t.Errorf("the pins are %v, and %d is shown", got, w.group.Pinned())
	}
	if updates := w.Take(); !strings.Contains(string(updates[1].JSON), `"pinned_message":{"message_id":2,`) {
		t.Errorf("the bot is told %s", updates[1].JSON)
	}
	if info := w.expect("", "getChat", params{}); !strings.Contains(info, `"text":"new"`) {
		t.Errorf("getChat gives %s", info)
	}
	w.expect("", "deleteMessage", params{"message_id": 3})
	w.expect("", "deleteMessage", params{"message_id": 2})
	if shown := w.group.Transcript(w.bob); len(shown) != 2 || shown[1].Kind != botapi.PinNotice || w.group.Pinned() != 1 {
		t.Errorf("%d is pinned above %+v", w.group.Pinned(), shown)
	}
	w.expect("", "unpinChatMessage", params{})
	w.expect("message to unpin not found", "unpinChatMessage", params{})
}

func TestGetChatGivesTheNewestPinWhoeverMadeIt(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.group.SetBot(w.ann, botapi.Admin)
	card, rules := w.post(w.group, params{"text": "card"}), w.group.Write(w.ann, "rules")
	w.group.Pin(w.ann, rules)
	w.expect("", "pinChatMessage", params{"message_id": card.ID})
	contains(t, w.expect("", "getChat", params{}), `"text":"rules"`)
	w.Take()
	w.group.Unpin(rules)
	contains(t, w.expect("", "getChat", params{}), `"text":"card"`)
	w.group.UnpinAll()
	if info, told := w.expect("", "getChat", params{}), w.Take(); strings.Contains(info, "pinned_message") || len(told) > 0 {
		t.Errorf("getChat gives %s, and the bot is told %v", info, told)
	}
	w.group.Delete(rules)
	w.expect("message to pin not found", "pinChatMessage", params{"message_id": rules.ID})
}
