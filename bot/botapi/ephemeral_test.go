package botapi_test

import (
	"fmt"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

// secretPost makes the bot an admin and has it write to Ann alone.
func (w *world) secretPost(text string) botapi.Message {
	w.t.Helper()
	w.group.SetBot(w.ann, botapi.Admin)
	return w.post(w.group, params{"text": text, "ephemeral_message_parameters": fmt.Sprintf(`{"receiver_user_id":%d}`, w.ann.ID)})
}

func TestAReplyToAnEphemeralPostIsEphemeral(t *testing.T) {
	w := newWorld(t, botapi.Options{Transcript: 5})
	reply := w.group.Say(w.ann, botapi.Draft{ReplyTo: w.secretPost("psst")})
	contains(t, string(reply.Update.JSON), fmt.Sprintf(`"message":{"message_id":0,"ephemeral_message_id":%d`, reply.ID))
	if seen := w.group.Transcript(w.bob); len(seen) > 0 {
		t.Errorf("Bob sees %+v", seen)
	}
}

func TestAnEphemeralCommandShowsItsTopicOnlyInTheQuote(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	forum := w.NewGroup(botapi.Group{Type: botapi.Forum})
	topic := forum.NewTopic()
	command := forum.Say(w.ann, botapi.Draft{Content: "/hero", Topic: topic, Ephemeral: true})
	own, quoted, _ := strings.Cut(string(command.Update.JSON), `"reply_to_message"`)
	if strings.Contains(own, "message_thread_id") || strings.Contains(own, "is_topic_message") {
		t.Errorf("the command names its topic: %s", own)
	}
	contains(t, quoted, fmt.Sprintf(`"message_thread_id":%d,"is_topic_message":true`, topic))
}

func TestAnEphemeralEditIsShorterThanAPost(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	post := w.secretPost(strings.Repeat("я", 2000))
	edit := params{"chat_id": w.group.ID(), "ephemeral_message_id": post.ID, "receiver_user_id": w.ann.ID, "text": strings.Repeat("я", 1025)}
	w.refused("editEphemeralMessageText", edit, "MESSAGE_TOO_LONG")
	edit["text"] = strings.Repeat("я", 1024)
	w.must("editEphemeralMessageText", edit)
}

func TestAnAnsweredPressOpensNoEphemeralSend(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	query := queryID(t, w.group.PressData(w.ann, w.post(w.group, params{"text": "card"}), "x"))
	secret := params{"chat_id": w.group.ID(), "text": "psst", "ephemeral_message_parameters": fmt.Sprintf(`{"callback_query_id":%q}`, query)}
	w.must("sendMessage", secret)
	w.must("answerCallbackQuery", params{"callback_query_id": query})
	w.refused("sendMessage", secret, "not enough rights")
}
