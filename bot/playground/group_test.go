package playground

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/botapi"
)

const inSecond = "?as=dobrynya&chat=second&lang=ru"

func (v visit) post(in *botapi.Chat, text, label, data string) {
	v.t.Helper()
	v.do(method("sendMessage"), `{"chat_id":%d,"text":%q,"reply_markup":{"inline_keyboard":[[{"text":%q,"callback_data":%q}]]}}`, in.ID(), text, label, data)
}

// updates returns those that wait for the bot, and takes them.
func (v visit) updates() (all string) {
	for _, u := range v.telegram.Take() {
		all += string(u.JSON)
	}
	return all
}

func TestALinkAddsTheBotToTheChosenGroupAndSendsItsParameter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := visit{newScene(0), t}
		second := v.groups[1].Chat
		v.updates()
		if v.do("/say"+inSecond, `{"kind":"text","text":"hi"}`); v.updates() != "" || v.look(inSecond, 0).Groups[1].HasBot {
			t.Fatal("the bot is in the second group before anyone has added it")
		}
		const link = `{"link":"https://t.me/` + botapi.BotUsername + `?startgroup=P_1%s"}`
		refused := v.request(http.MethodPost, "/add?as=kolobok&chat=second&lang=en", "", fmt.Sprintf(link, "&admin=pin_messages"))
		if refused.Code != http.StatusBadRequest || second.HasBot() {
			t.Errorf("someone who is no admin has made the bot one: %d %s", refused.Code, refused.Body)
		}

		time.AfterFunc(time.Second, func() { v.post(second, "Привет", "🌐 English", "en") })
		v.do("/add?as=kolobok&chat=second&lang=en", link, "")
		got := v.updates()
		for _, want := range []string{`"status":"member"`, `"text":"/start@SlovoboyBot P_1"`, `"data":"en"`, fmt.Sprint(second.ID())} {
			if !strings.Contains(got, want) {
				t.Errorf("no %s in %s", want, got)
			}
		}
		if len(v.look(inSecond, 0).Messages) != 3 || len(v.look(asDobrynya, 0).Messages) != 0 {
			t.Error("the groups' messages are mixed")
		}
	})
}

func TestEachNewcomerBringsTheirLanguageToEveryChat(t *testing.T) {
	v := visit{newScene(0), t}
	v.do("/say?as=dobrynya&chat=private&lang=ru", `{"kind":"text","text":"/start"}`)
	v.post(v.groups[0].Chat, "Привет", "🌐 English", "group")
	v.post(v.privates[0], "Привет", "🌐 English", "private")
	if v.do("/language"+asDobrynya, `{}`); strings.Contains(v.updates(), "callback_query") {
		t.Error("a button was pressed for the language that the chats speak")
	}
	v.do("/language"+asKolobok, `{}`)
	if got := v.updates(); !strings.Contains(got, `"data":"group"`) || !strings.Contains(got, `"data":"private"`) {
		t.Errorf("for the second newcomer the bot got %s", got)
	}
}
