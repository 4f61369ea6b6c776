package botapi_test

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"slovoboy/bot/botapi"
)

func TestShapesOfMessages(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	forum := w.NewGroup(botapi.Group{Type: botapi.Forum})
	topic := forum.NewTopic()
	bobs := forum.Write(w.bob, "hi")
	for name, test := range map[string]struct {
		draft botapi.Draft
		want  []string
	}{
		"text":      {botapi.Draft{}, []string{`"text":"text `, `"is_forum":true`, `"first_name":"Ann"`}},
		"link":      {botapi.Draft{Kind: botapi.Link}, []string{`"type":"url","offset":0`}},
		"address":   {botapi.Draft{Content: "🐸я http://a.b !"}, []string{`{"type":"url","offset":4,"length":10}`}},
		"sticker":   {botapi.Draft{Kind: botapi.Sticker}, []string{`"sticker":{"file_id"`}},
		"album":     {botapi.Draft{Kind: botapi.Photo, Album: "7"}, []string{`"photo":[{`, `"media_group_id":"7"`}},
		"audio":     {botapi.Draft{Kind: botapi.Audio}, []string{`"voice":{`}},
		"forward":   {botapi.Draft{Forwarded: true}, []string{`"forward_origin":{"type":"hidden_user"`}},
		"topic":     {botapi.Draft{Topic: topic}, []string{`"message_thread_id":2,"is_topic_message":true`, "forum_topic_created"}},
		"command":   {botapi.Draft{Content: "/duel@X now"}, []string{`{"type":"bot_command","offset":0,"length":7}`}},
		"reply":     {botapi.Draft{ReplyTo: bobs}, []string{`"reply_to_message":{"message_id":3,`, `"first_name":"Bob"`}},
		"anonymous": {botapi.Draft{Anonymous: true}, []string{`"from":{"id":1087968824`, `"sender_chat":{"id":-100`}},
		"ephemeral": {botapi.Draft{Content: "/hero", Ephemeral: true}, []string{`"message_id":0,"ephemeral_message_id":`}},
	} {
		t.Run(name, func(t *testing.T) { contains(t, string(forum.Say(w.ann, test.draft).Update.JSON), test.want...) })
	}

	dice, err := forum.SayJSON(w.ann, `{"dice": {"value": 5}, "date": 9}`)
	if err != nil {
		t.Fatal(err)
	}
	contains(t, string(dice.JSON), `"date":9,`, `"dice":{"value":5}`, `"first_name":"Ann"`)
}

func TestOnlyTheSameContentIsTheSameFile(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	file := func(content string) string {
		said := w.group.Say(w.ann, botapi.Draft{Kind: botapi.Sticker, Content: content})
		return regexp.MustCompile(`"file_unique_id":"\w+"`).FindString(string(said.Update.JSON))
	}
	frog, again, fresh, fresher := file("frog"), file("frog"), file(""), file("")
	if frog != again || fresh == frog || fresh == fresher {
		t.Errorf("the files are %s, %s, %s and %s", frog, again, fresh, fresher)
	}
}

func TestEachChatHasItsClock(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	other := w.NewGroup(botapi.Group{})
	start, otherStart := w.group.Clock(), other.Clock()
	w.talk(2)
	w.group.Skip(24 * time.Hour)
	w.group.SetGap(time.Second)
	contains(t, string(w.talk(1)[0].JSON), fmt.Sprintf(`"date":%d`, start.Unix()+30+86400+1))
	if !other.Clock().Equal(otherStart) {
		t.Error("another chat's clock moved")
	}
}

func TestPrivacyMode(t *testing.T) {
	w := newWorld(t, botapi.Options{Privacy: true})
	contains(t, w.must("getMe", nil), `"can_read_all_group_messages":false`, botapi.BotUsername)
	post := w.post(w.group, params{"text": "card"})
	sees := func(c *botapi.Chat, d botapi.Draft, want bool) {
		t.Helper()
		if got := c.Say(w.ann, d).Update.ID != 0; got != want {
			t.Errorf("the bot sees %+v: %v, want %v", d, got, want)
		}
	}
	sees(w.group, botapi.Draft{}, false)
	sees(w.group, botapi.Draft{Content: "/shop@OtherBot"}, false)
	sees(w.group, botapi.Draft{Content: "/shop"}, true)
	sees(w.group, botapi.Draft{Content: "/shop@slovoboybot"}, true)
	sees(w.group, botapi.Draft{ReplyTo: post}, true)
	sees(w.Private(w.ann), botapi.Draft{}, true)
	w.group.SetBot(w.ann, botapi.Admin)
	sees(w.group, botapi.Draft{}, true)
	w.group.SetBot(w.ann, botapi.Kicked)
	sees(w.group, botapi.Draft{Content: "/shop"}, false)
}
