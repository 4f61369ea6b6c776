package botapi_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/botapi"
)

func queryID(t *testing.T, press *botapi.Press) string {
	t.Helper()
	var update struct {
		Query struct{ ID string } `json:"callback_query"`
	}
	if err := json.Unmarshal(press.Update.JSON, &update); err != nil {
		t.Fatal(err)
	}
	return update.Query.ID
}

func TestAPressIsAnsweredOnceAndInTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, botapi.Options{})
		shop := w.post(w.group, params{"text": "shop", "reply_markup": buyKeyboard})
		if _, err := w.group.Press(w.ann, shop, "Sell"); err == nil {
			t.Error("pressed a button that is not there")
		}
		press, err := w.group.Press(w.ann, shop, "Buy")
		if err != nil {
			t.Fatal(err)
		}
		contains(t, string(press.Update.JSON), `"data":"buy:1"`, `"message":{"message_id":1,`)
		answer := params{"callback_query_id": queryID(t, press), "text": "Sold", "show_alert": true}
		w.must("answerCallbackQuery", answer)
		if toast, err := press.Await(t.Context()); err != nil || toast != (botapi.Toast{Text: "Sold", Alert: true}) {
			t.Errorf("the toast is %+v, %v", toast, err)
		}
		w.refused("answerCallbackQuery", answer, "query is too old")

		answer["callback_query_id"] = queryID(t, w.group.PressData(w.ann, shop, "forged"))
		time.Sleep(16 * time.Second)
		w.refused("answerCallbackQuery", answer, "query is too old")
	})
}

func TestWhenAnEphemeralPostMayBeSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, botapi.Options{})
		secret := func(to botapi.Person, query string, command int) params {
			return params{
				"chat_id": w.group.ID(), "text": "psst",
				"ephemeral_message_parameters": fmt.Sprintf(`{"receiver_user_id":%d,"callback_query_id":%q}`, to.ID, query),
				"reply_parameters":             fmt.Sprintf(`{"ephemeral_message_id":%d}`, command),
			}
		}
		const noRights, noMessage = "not enough rights", "message to be replied not found"
		plain := w.group.Write(w.ann, "/hero").ID
		hidden := w.group.Say(w.ann, botapi.Draft{Content: "/hero", Ephemeral: true}).ID
		query := queryID(t, w.group.PressData(w.ann, w.post(w.group, params{"text": "card"}), "x"))

		time.Sleep(14 * time.Second)
		w.refused("sendMessage", secret(w.ann, "", 0), noRights)
		w.refused("sendMessage", secret(w.ann, "", plain), noMessage)
		w.refused("sendMessage", secret(w.bob, query, 0), noRights)
		w.must("sendMessage", secret(w.ann, query, 0))
		contains(t, w.must("sendMessage", secret(w.ann, "", hidden)), `"message_id":0,"ephemeral_message_id":`)

		time.Sleep(2 * time.Second)
		w.refused("sendMessage", secret(w.ann, query, 0), noRights)
		w.refused("sendMessage", secret(w.ann, "", hidden), noMessage)
		w.group.SetBot(w.ann, botapi.Admin)
		w.refused("sendMessage", secret(w.ann, "", hidden), noMessage)
		w.must("sendMessage", secret(w.ann, "", 0))

		w.Private(w.ann).Write(w.ann, "/start")
		inPrivate := secret(w.ann, "", 0)
		inPrivate["chat_id"] = w.ann.ID
		w.refused("sendMessage", inPrivate, "private chats")
	})
}

func TestAnEphemeralPostBelongsToItsReceiver(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.group.SetBot(w.ann, botapi.Admin)
	post := w.post(w.group, params{"text": "psst", "ephemeral_message_parameters": fmt.Sprintf(`{"receiver_user_id":%d}`, w.ann.ID)})
	if len(w.group.Transcript(w.ann)) != 1 || len(w.group.Transcript(w.bob)) != 0 {
		t.Error("the post is not for Ann alone")
	}
	edit := params{"chat_id": w.group.ID(), "message_id": post.ID, "ephemeral_message_id": post.ID, "receiver_user_id": w.bob.ID, "text": "new"}
	w.refused("editMessageText", edit, "not found")
	w.refused("editEphemeralMessageText", edit, "not found")
	edit["receiver_user_id"] = w.ann.ID
	if got := w.must("editEphemeralMessageText", edit); got != "true" || w.group.Posts()[0].Text != "new" {
		t.Errorf("the edit gave %s and left %+v", got, w.group.Posts())
	}
	w.must("deleteEphemeralMessage", edit)
	if len(w.group.Posts()) > 0 {
		t.Error("the post was not deleted")
	}
}
