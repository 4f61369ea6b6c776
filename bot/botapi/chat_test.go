package botapi_test

import (
	"testing"
	"time"

	"slovoboy/bot/botapi"
)

func TestAnOldPostCanBeEditedButNotDeleted(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	first, second := w.post(w.group, params{"text": "1"}), w.post(w.group, params{"text": "2"})
	w.group.Skip(48 * time.Hour)
	w.must("deleteMessage", params{"chat_id": w.group.ID(), "message_id": first.ID})
	w.group.Skip(time.Second)
	old := params{"chat_id": w.group.ID(), "message_id": second.ID, "text": "new"}
	w.refused("deleteMessage", old, "message can't be deleted")
	w.must("editMessageText", old)
}

func TestAReadOnlyChatTakesNoPost(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	post := params{"chat_id": w.group.ID(), "text": "x"}
	w.group.SetReadOnly(true)
	w.refused("sendMessage", post, "Bad Request: have no write access to the chat")
	w.group.SetReadOnly(false)
	w.must("sendMessage", post)
}
