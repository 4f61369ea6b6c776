package botapi_test

import (
	"fmt"
	"testing"

	"slovoboy/bot/botapi"
)

func replyTo(m botapi.Message) string { return fmt.Sprintf(`{"message_id":%d}`, m.ID) }

func TestAClosedTopicTakesNoPost(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	forum := w.NewGroup(botapi.Group{Type: botapi.Forum})
	topic := forum.NewTopic()
	forum.CloseTopic(botapi.General)
	w.refused("sendMessage", params{"chat_id": forum.ID(), "text": "x"}, "TOPIC_CLOSED")
	w.post(forum, params{"text": "x", "message_thread_id": topic})

	asked := forum.Say(w.ann, botapi.Draft{Topic: topic})
	answer := params{"text": "x", "reply_parameters": replyTo(asked)}
	if m := w.post(forum, answer); m.Topic != topic {
		t.Errorf("a reply went to topic %d, not to the %d of its question", m.Topic, topic)
	}
	forum.CloseTopic(topic)
	w.refused("sendMessage", answer, "TOPIC_CLOSED")

	forum.ReopenTopic(botapi.General)
	w.post(forum, params{"text": "x"})
}

func TestOnlyRepliesAreShownAmongComments(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	news := w.group.ChannelPost("News")
	contains(t, string(news.Update.JSON), `"is_automatic_forward":true`, `"id":777000,"is_bot":false`, `"type":"channel"`)
	first := w.group.Say(w.ann, botapi.Draft{ReplyTo: news})
	second := w.group.Say(w.bob, botapi.Draft{ReplyTo: first})
	contains(t, string(second.Update.JSON), fmt.Sprintf(`"message_thread_id":%d,"reply_to_message":{"message_id":%d`, news.ID, first.ID))

	if m := w.post(w.group, params{"text": "x", "reply_parameters": replyTo(second)}); m.ChannelPost != news.ID {
		t.Errorf("a reply to a comment is under post %d, want %d", m.ChannelPost, news.ID)
	}
	if m := w.post(w.group, params{"text": "x"}); m.ChannelPost != 0 {
		t.Error("a post that answers nothing is among the comments")
	}
}
