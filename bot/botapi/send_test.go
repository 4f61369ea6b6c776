package botapi_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/botapi"
)

const buyKeyboard = `{"inline_keyboard": [[{"text": "Buy it", "callback_data": "buy:1"}]]}`

func TestViolationsAreRefusedAndRecorded(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	longData := strings.Replace(buyKeyboard, "buy:1", strings.Repeat("я", 33), 1)
	for i, test := range []struct {
		method string
		params params
		want   string
	}{
		{"sendMessage", params{"text": "<b>x", "parse_mode": "HTML"}, "Bad Request: can't parse entities: Can't find end tag"},
		{"sendMessage", params{"text": "<b> </b>", "parse_mode": "HTML"}, "message text is empty"},
		{"sendMessage", params{"text": strings.Repeat("🐸", 2049)}, "message is too long"},
		{"sendMessage", params{"text": "\xff"}, "UTF-8"},
		{"sendMessage", params{"text": "x", "reply_markup": "null"}, "object expected as reply markup"},
		{"sendMessage", params{"text": "x", "reply_markup": `{"inline_keyboard":null}`}, "must be of type Array"},
		{"sendMessage", params{"text": "x", "reply_markup": `{"inline_keyboard":[null]}`}, "Array of Arrays"},
		{"sendMessage", params{"text": "x", "reply_markup": longData}, "BUTTON_DATA_INVALID"},
		{"sendPhoto", params{"photo": picture(9, 9), "caption": strings.Repeat("x", 1025)}, "caption is too long"},
		{"sendPhoto", params{"photo": []byte{}}, "file must be non-empty"},
		{"sendPhoto", params{"photo": picture(21, 1)}, "PHOTO_INVALID_DIMENSIONS"},
		{"answerCallbackQuery", params{"text": strings.Repeat("x", 201)}, "MESSAGE_TOO_LONG"},
		{"setMyCommands", params{"commands": `[{"command":"Shop","description":"x"}]`}, "BOT_COMMAND_INVALID"},
	} {
		test.params["chat_id"] = w.group.ID()
		w.refused(test.method, test.params, test.want)
		if n := len(w.Violations()); n != i+1 {
			t.Fatalf("after %q there are %d violations, want %d", test.want, n, i+1)
		}
	}
	if posts := w.group.Posts(); len(posts) > 0 {
		t.Errorf("a refused call posted %+v", posts)
	}
	// The limit is on the text that is left when the markup is gone.
	w.post(w.group, params{"text": "<b>" + strings.Repeat("&lt;", 4096) + "</b>", "parse_mode": "HTML"})
}

func TestWhereTheBotCannotWrite(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	hello := func(chat int64) params { return params{"chat_id": chat, "text": "hello"} }
	w.refused("sendMessage", hello(-5), "chat not found")
	w.refused("sendMessage", hello(w.ann.ID), "Forbidden: bot can't initiate conversation")
	w.Private(w.ann).Write(w.ann, "/start")
	w.must("sendMessage", hello(w.ann.ID))
	w.Private(w.ann).SetBot(w.ann, botapi.Kicked)
	w.refused("sendMessage", hello(w.ann.ID), "Forbidden: bot was blocked by the user")

	for status, want := range map[botapi.Status]string{
		botapi.Muted:  "Bad Request: not enough rights to send text messages",
		botapi.Kicked: "Forbidden: bot was kicked from the supergroup chat",
		botapi.Left:   "Forbidden: bot is not a member",
	} {
		contains(t, string(w.group.SetBot(w.ann, status).JSON), `"new_chat_member":{"status":"`+string(status))
		w.refused("sendMessage", hello(w.group.ID()), want)
	}
	if v := w.Violations(); len(v) > 0 {
		t.Errorf("the bot could not have known of %v", v)
	}
}

func TestUpgrade(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	old := w.NewGroup(botapi.Group{Type: botapi.BasicGroup})
	super := old.Upgrade()
	got := w.refused("sendMessage", params{"chat_id": old.ID(), "text": "x"}, "upgraded to a supergroup")
	if got.Parameters.MigrateTo != super.ID() {
		t.Errorf("the refusal names chat %d, want %d", got.Parameters.MigrateTo, super.ID())
	}
	contains(t, string(old.AnnounceTo(super).JSON), `"type":"group"`, fmt.Sprint(`"migrate_to_chat_id":`, super.ID()))
	contains(t, string(super.AnnounceFrom(old).JSON), `"sender_chat"`, fmt.Sprint(`"migrate_from_chat_id":`, old.ID()))
	contains(t, string(super.AnnounceBot(w.ann).JSON), fmt.Sprint(`"my_chat_member":{"chat":{"id":`, super.ID()),
		`"old_chat_member":{"status":"left"`, `"new_chat_member":{"status":"member"`)
	w.post(super, params{"text": "x"})
}

func TestTopicsAndReplies(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	forum := w.NewGroup(botapi.Group{Type: botapi.Forum})
	topic, asked := forum.NewTopic(), forum.Write(w.ann, "/hero")
	answer := params{"text": "x", "message_thread_id": topic, "reply_parameters": fmt.Sprintf(`{"message_id":%d}`, asked.ID)}
	if m := w.post(forum, answer); m.Topic != topic || m.ReplyTo != asked.ID {
		t.Errorf("the answer is %+v", m)
	}
	forum.Delete(asked)
	w.refused("sendMessage", answer, "message to be replied not found")
	answer["reply_parameters"] = fmt.Sprintf(`{"message_id":%d,"allow_sending_without_reply":true}`, asked.ID)
	w.must("sendMessage", answer)
	forum.DeleteTopic(topic)
	w.refused("sendMessage", answer, "message thread not found")
	if len(forum.Posts()) > 0 {
		t.Error("posts outlived their topic")
	}
}

func TestEdits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, botapi.Options{})
		card := w.post(w.group, params{"text": "100%", "reply_markup": buyKeyboard})
		edit := params{"chat_id": w.group.ID(), "message_id": card.ID, "text": "50%"}
		time.AfterFunc(time.Second, func() { w.must("editMessageText", edit) })
		edited, err := w.group.AwaitPost(t.Context(), func(m botapi.Message) bool { return m.Revision > card.Revision })
		if err != nil || edited.Text != "50%" || edited.Edits != 1 || edited.Keyboard != nil {
			t.Errorf("after an edit with no keyboard: %+v, %v", edited, err)
		}
		w.refused("editMessageText", edit, "message is not modified")
		w.refused("editMessageCaption", edit, "there is no caption")

		edit["media"], edit["chart"] = `{"type":"photo","media":"attach://chart","caption":"wins"}`, picture(4, 3)
		w.must("editMessageMedia", edit)
		w.refused("editMessageText", edit, "there is no text in the message to edit")
		edit["caption"] = "losses"
		w.must("editMessageCaption", edit)
		edit["reply_markup"] = buyKeyboard
		w.must("editMessageReplyMarkup", edit)
		if m := w.group.Posts()[0]; m.Text != "losses" || !bytes.Equal(m.Image, picture(4, 3)) || len(m.Keyboard) != 1 {
			t.Errorf("after all edits: %+v", m)
		}

		w.must("deleteMessage", edit)
		w.refused("deleteMessage", edit, "message to delete not found")
		w.refused("editMessageCaption", edit, "message to edit not found")
	})
}

func TestAskReturnsTheFirstNewPost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, botapi.Options{})
		w.post(w.group, params{"text": "old"})
		time.AfterFunc(time.Second, func() {
			w.post(w.group, params{"text": "answer"})
			w.post(w.group, params{"text": "card"})
		})
		if got, err := w.group.Ask(t.Context(), w.ann, "/hero"); err != nil || got.Text != "answer" {
			t.Errorf("got %q, %v", got.Text, err)
		}
		synctest.Wait()
	})
}
