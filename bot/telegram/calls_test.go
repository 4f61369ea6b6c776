package telegram

import (
	"maps"
	"net/http"
	"strings"
	"testing"

	"slovoboy/bot/chat"
)

var (
	sent        = result(`{"message_id":77,"date":1,"chat":{"id":-5}}`)
	done        = result("true")
	notModified = refuse(400, "Bad Request: message is not modified: specified new message content is the same")
	noText      = refuse(400, "Bad Request: there is no text in the message to edit")
)

func TestCallsOnTheWire(t *testing.T) {
	const (
		buttons   = `{"inline_keyboard":[[{"text":"Buy","callback_data":"b"}]]}`
		noButtons = `{"inline_keyboard":[]}`
		preview   = `{"is_disabled":true}`
		media     = `{"type":"photo","media":"attach://picture.png","caption":"hi","parse_mode":"HTML"}`
	)
	type fields = map[string]string
	var (
		ctx     = t.Context()
		plain   = chat.Post{Text: "hi"}
		keyed   = chat.Post{Text: "hi", Keyboard: [][]chat.Button{nil, {{Label: "Buy", Data: "b"}}}}
		picture = chat.Post{Text: "hi", Photo: []byte("\x89PNG")}
	)
	send := func(to chat.Address, post chat.Post) func(*Client) error {
		return func(c *Client) error {
			id, err := c.Send(ctx, to, post)
			if id != 77 {
				t.Errorf("Send returned message %d", id)
			}
			return err
		}
	}
	for name, test := range map[string]struct {
		call   func(*Client) error
		script []http.HandlerFunc
		method string
		want   fields
	}{
		"send": {send(chat.Address{Chat: -5}, plain), times(1, sent), "sendMessage", fields{
			"chat_id": "-5", "text": "hi", "parse_mode": "HTML", "disable_notification": "true", "link_preview_options": preview}},
		"reply in a topic": {send(chat.Address{Chat: -5, Topic: 8, ReplyTo: 9}, keyed), times(1, sent), "sendMessage", fields{
			"chat_id": "-5", "text": "hi", "parse_mode": "HTML", "disable_notification": "true", "link_preview_options": preview,
			"message_thread_id": "8", "reply_parameters": `{"message_id":9,"allow_sending_without_reply":true}`, "reply_markup": buttons}},
		"photo": {send(chat.Address{Chat: -5, Topic: 8}, picture), times(1, sent), "sendPhoto", fields{
			"chat_id": "-5", "caption": "hi", "parse_mode": "HTML", "disable_notification": "true", "photo": "\x89PNG",
			"message_thread_id": "8"}},
		"ephemeral after a press": {
			func(c *Client) error {
				return c.SendEphemeral(ctx, chat.Window{Chat: -5, User: 3, Query: "q"}, picture)
			},
			times(1, sent), "sendPhoto", fields{
				"chat_id": "-5", "caption": "hi", "parse_mode": "HTML", "disable_notification": "true", "photo": "\x89PNG",
				"ephemeral_message_parameters": `{"receiver_user_id":3,"callback_query_id":"q"}`}},
		"ephemeral after a command": {
			func(c *Client) error {
				return c.SendEphemeral(ctx, chat.Window{Chat: -5, Topic: 8, User: 3, ReplyTo: 2}, plain)
			},
			times(1, sent), "sendMessage", fields{
				"chat_id": "-5", "text": "hi", "parse_mode": "HTML", "disable_notification": "true", "link_preview_options": preview,
				"message_thread_id": "8", "ephemeral_message_parameters": `{"receiver_user_id":3}`,
				"reply_parameters": `{"ephemeral_message_id":2}`}},
		"edit that changes nothing": {func(c *Client) error { return c.Edit(ctx, -5, 9, plain) },
			times(1, notModified), "editMessageText", fields{
				"chat_id": "-5", "message_id": "9", "text": "hi", "parse_mode": "HTML", "link_preview_options": preview,
				"reply_markup": noButtons}},
		"edit of a caption": {func(c *Client) error { return c.Edit(ctx, -5, 9, keyed) },
			[]http.HandlerFunc{noText, sent}, "editMessageCaption", fields{
				"chat_id": "-5", "message_id": "9", "caption": "hi", "parse_mode": "HTML", "reply_markup": buttons}},
		"edit of a photo": {func(c *Client) error { return c.Edit(ctx, -5, 9, picture) },
			times(1, sent), "editMessageMedia", fields{
				"chat_id": "-5", "message_id": "9", "media": media, "picture.png": "\x89PNG", "reply_markup": noButtons}},
		"ephemeral edit": {func(c *Client) error { return c.EditEphemeral(ctx, -5, 3, 2, keyed) },
			times(1, notModified), "editEphemeralMessageText", fields{
				"chat_id": "-5", "receiver_user_id": "3", "ephemeral_message_id": "2", "text": "hi", "parse_mode": "HTML",
				"link_preview_options": preview, "reply_markup": buttons}},
		"ephemeral edit of a caption": {func(c *Client) error { return c.EditEphemeral(ctx, -5, 3, 2, plain) },
			[]http.HandlerFunc{noText, done}, "editEphemeralMessageCaption", fields{
				"chat_id": "-5", "receiver_user_id": "3", "ephemeral_message_id": "2", "caption": "hi", "parse_mode": "HTML",
				"reply_markup": noButtons}},
		"ephemeral edit of a photo": {func(c *Client) error { return c.EditEphemeral(ctx, -5, 3, 2, picture) },
			times(1, done), "editEphemeralMessageMedia", fields{
				"chat_id": "-5", "receiver_user_id": "3", "ephemeral_message_id": "2", "media": media, "picture.png": "\x89PNG",
				"reply_markup": noButtons}},
		"answer that just fits": {
			func(c *Client) error { return c.Answer(ctx, chat.Answer{Query: "q", Text: strings.Repeat("я", 200)}) },
			times(1, done), "answerCallbackQuery", fields{"callback_query_id": "q", "text": strings.Repeat("я", 200)}},
		"long toast": {
			func(c *Client) error {
				return c.Answer(ctx, chat.Answer{Query: "q", Text: strings.Repeat("🐺", 101)})
			},
			times(1, done), "answerCallbackQuery", fields{
				"callback_query_id": "q", "text": strings.Repeat("🐺", 99) + "…"}},
		"menu": {
			func(c *Client) error {
				return c.SetMenu(ctx, chat.Menu{Audience: chat.Groups, Language: "ru", Entries: []chat.MenuEntry{
					{Command: "shop", Description: "Shop", Ephemeral: true}, {Command: "top", Description: "Top"}}})
			},
			times(1, done), "setMyCommands", fields{
				"scope": `{"type":"all_group_chats"}`, "language_code": "ru",
				"commands": `[{"command":"shop","description":"Shop","is_ephemeral":true},{"command":"top","description":"Top"}]`}},
		"empty menu of one chat": {func(c *Client) error { return c.SetMenu(ctx, chat.Menu{Audience: chat.OneChat, Chat: 3}) },
			times(1, done), "setMyCommands", fields{"scope": `{"type":"chat","chat_id":3}`, "commands": "[]"}},
	} {
		t.Run(name, func(t *testing.T) {
			c, s := overHTTP(t, test.script...)
			if err := test.call(c); err != nil || len(s.refused) > 0 {
				t.Fatalf("got %v, and counted %q", err, s.refused)
			}
			if got := s.seen()[len(test.script)-1]; got.method != test.method || !maps.Equal(got.fields, test.want) {
				t.Errorf("got %s %q\nwant %s %q", got.method, got.fields, test.method, test.want)
			}
		})
	}
}

func TestATextTooLongForACaptionMustBePostedAnew(t *testing.T) {
	c, _ := overHTTP(t, noText, refuse(400, "Bad Request: message caption is too long"))
	wantRefusal(t, c.Edit(t.Context(), -5, 9, chat.Post{Text: "long"}), chat.MessageGone)
}

func TestIsAdmin(t *testing.T) {
	admins := result(`[{"status":"creator","user":{"id":1}},{"status":"administrator","user":{"id":2}}]`)
	down := refuse(500, "Internal Server Error")
	for name, test := range map[string]struct {
		in          chat.ID
		user        chat.UserID
		script      []http.HandlerFunc
		want, fails bool
	}{
		"own private chat":   {in: 3, user: 3, want: true},
		"another's":          {in: 4, user: 3},
		"owner":              {in: -5, user: 1, script: times(1, admins), want: true},
		"admin":              {in: -5, user: 2, script: times(1, admins), want: true},
		"hidden admin":       {in: -5, user: 3, script: []http.HandlerFunc{admins, result(`{"status":"administrator","is_anonymous":true}`)}, want: true},
		"member":             {in: -5, user: 3, script: []http.HandlerFunc{admins, result(`{"status":"member"}`)}},
		"bot may not ask":    {in: -5, user: 3, script: []http.HandlerFunc{admins, refuse(400, "Bad Request: CHAT_ADMIN_REQUIRED")}},
		"no list":            {in: -5, user: 1, script: times(1, down), fails: true},
		"list and no answer": {in: -5, user: 3, script: []http.HandlerFunc{admins, down}, fails: true},
	} {
		t.Run(name, func(t *testing.T) {
			c, _ := overHTTP(t, test.script...)
			if got, err := c.IsAdmin(t.Context(), test.in, test.user); got != test.want || (err != nil) != test.fails {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
}

func TestStatusReadsAlikeAskedAndTold(t *testing.T) {
	for member, want := range map[string]chat.Status{
		`{"status":"member"}`:        chat.Member,
		`{"status":"administrator"}`: chat.Admin,
		`{"status":"left"}`:          chat.Gone,
		`{"status":"kicked"}`:        chat.Gone,
		`{"status":"restricted","is_member":true,"can_send_messages":true}`:  chat.Member,
		`{"status":"restricted","is_member":true}`:                           chat.Muted,
		`{"status":"restricted","is_member":false,"can_send_messages":true}`: chat.Gone,
	} {
		c, s := overHTTP(t, result(member))
		if got, err := c.Status(t.Context(), -5); got != want || err != nil || s.seen()[0].fields["user_id"] != "4242" {
			t.Errorf("asked %v, %s gave %q, %v", s.seen(), member, got, err)
		}
		told, _ := c.decodeOne([]byte(`{"update_id":1,"my_chat_member":{"chat":{"id":-5},"date":60,` +
			`"old_chat_member":{"status":"left"},"new_chat_member":` + member + `}}`))
		if told.Chat != -5 || told.Date.Unix() != 60 || *told.Status != (chat.StatusChange{Was: chat.Gone, Now: want}) {
			t.Errorf("told %s, got %s", member, show(told))
		}
	}
}

func TestAPostThatAppearedIsSentWhateverItQuotes(t *testing.T) {
	c, _ := overHTTP(t, result(`{"message_id":7,"date":1,"reply_to_message":{"message_id":6,"date":"yesterday"}}`))
	if id, err := c.Send(t.Context(), chat.Address{Chat: -1, ReplyTo: 6}, chat.Post{Text: "hello"}); id != 7 || err != nil {
		t.Errorf("got message %d and %v, want message 7", id, err)
	}
}
