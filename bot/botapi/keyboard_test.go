package botapi_test

import (
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

func TestButtonsThatOpenLinksAndApps(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	for button, refusal := range map[string]string{
		`"url":"https://t.me/SlovoboyBot?startapp=c-1_a"`: "",
		`"url":"https://t.me/SlovoboyBot?startapp=c:1"`:   "BUTTON_URL_INVALID",
		`"url":"ftp://example.org"`:                       "Wrong HTTP URL",
		`"web_app":{"url":"http://example.org"}`:          "Only HTTPS",
		`"web_app":{"url":"https://example.org"}`:         "BUTTON_TYPE_INVALID",
	} {
		w.expect(refusal, "sendMessage", params{"text": "card", "reply_markup": `{"inline_keyboard":[[{"text":"Open",` + button + `}]]}`})
	}
	if _, err := w.group.Press(w.ann, w.group.Posts()[0], "Open"); err == nil || w.Pending() != 0 {
		t.Error("a link reached the bot as a press")
	}
}

func TestGetMeTellsOfTheMainApp(t *testing.T) {
	w := newWorld(t, botapi.Options{MainApp: true})
	with := w.expect("", "getMe", params{})
	w.SetMainApp(false)
	if without := w.expect("", "getMe", params{}); !strings.Contains(with, `"has_main_web_app":true`) || !strings.Contains(without, `"has_main_web_app":false`) {
		t.Errorf("getMe gives %s, and then %s", with, without)
	}
}
