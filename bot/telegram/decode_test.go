package telegram

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/go-telegram/bot/models"

	"slovoboy/bot/chat"
)

const (
	group       = `"chat":{"id":-5,"type":"supergroup","title":"Клуб"}`
	byVera      = `"from":{"id":3,"is_bot":false,"first_name":"Вера","last_name":"Ким","username":"vera","language_code":"ru"}`
	byGleb      = `"from":{"id":4,"first_name":"Глеб"}`
	byBot       = `"from":{"id":8,"is_bot":true,"first_name":"Bot"}`
	anonymous   = `"from":{"id":1087968824,"is_bot":true},"sender_chat":{"id":-5}`
	asChannel   = `"from":{"id":136817688,"is_bot":true},"sender_chat":{"id":-9}`
	channelPost = `"from":{"id":777000},"sender_chat":{"id":-9},"is_automatic_forward":true`
	inTopic     = `"message_thread_id":6,"is_topic_message":true`
)

var vera = chat.Person{ID: 3, Name: "Вера Ким"}

// said is update 1, a message of Vera's. A field that is given twice keeps its later value.
func said(fields ...string) string {
	return `{"update_id":1,"message":{"message_id":10,"date":60,` + group + `,` + byVera + `,` + strings.Join(fields, ",") + `}}`
}

func typed(text string, fields ...string) string {
	quoted, _ := json.Marshal(text)
	return said(append(fields, `"text":`+string(quoted), `"entities":[{"type":"bot_command","offset":0,"length":99}]`)...)
}

func pressed(fields ...string) string {
	return `{"update_id":1,"callback_query":{"id":"q","data":"buy",` + strings.Join(append([]string{byVera}, fields...), ",") + `}}`
}

func show(u chat.Update) []byte {
	text, _ := json.Marshal(u)
	return text
}

// shapes maps updates to their meanings.
func shapes() map[string]chat.Update {
	nothing, date := chat.Update{ID: 1}, time.Unix(60, 0)
	attack := func(m chat.Message) chat.Update {
		m.From = vera
		return chat.Update{ID: 1, Chat: -5, Date: date, Message: &m}
	}
	kind := func(k chat.Kind, content string) chat.Update { return attack(chat.Message{Kind: k, Content: content}) }
	command := func(c chat.Command) chat.Update {
		if !c.Anonymous {
			c.From = vera
		}
		if c.Place.Ephemeral == 0 {
			c.Place.Message = 10
		}
		return chat.Update{ID: 1, Chat: -5, Date: date, Command: &c}
	}
	press := func(in chat.ID, place chat.Place) chat.Update {
		return chat.Update{ID: 1, Chat: in, Press: &chat.Press{Query: "q", From: vera, Data: "buy", Place: place}}
	}
	shop := command(chat.Command{Name: "shop"})
	const file, hi = `{"file_id":"long","file_unique_id":"f"}`, `"text":"hi"`
	return map[string]chat.Update{
		said(hi):                kind(chat.Text, "hi"),
		said(`"text":"/shop"`):  kind(chat.Text, "/shop"),
		said(hi, `"dice":"?!"`): kind(chat.Text, "hi"),
		said(`"text":"a /shop"`, `"entities":[{"type":"bot_command","offset":2}]`): kind(chat.Text, "a /shop"),
		said(hi, `"entities":[{"type":"email"}]`):                                  kind(chat.Text, "hi"),
		said(hi, `"entities":[{"type":"bold"},{"type":"url"}]`):                    kind(chat.Link, "hi"),
		said(hi, `"entities":[{"type":"text_link"}]`):                              kind(chat.Link, "hi"),

		said(`"rich_message":{"blocks":[]}`):                     kind(chat.Text, `{"blocks":[]}`),
		said(`"sticker":` + file):                                kind(chat.Sticker, "f"),
		said(`"animation":`+file, `"document":`+file):            kind(chat.Sticker, "f"),
		said(`"photo":[{"file_unique_id":"tiny"},` + file + `]`): kind(chat.Photo, "f"),
		said(`"live_photo":` + file):                             kind(chat.Photo, "f"),
		said(`"video_note":` + file):                             kind(chat.Photo, "f"),
		said(`"audio":` + file):                                  kind(chat.Audio, "f"),
		said(`"voice":` + file):                                  kind(chat.Audio, "f"),

		said(`"video":`+file, `"caption":"/shop","caption_entities":[{"type":"bot_command"}]`): kind(chat.Photo, "f"),

		said(`"video":`+file, `"media_group_id":"7\u00007"`): attack(chat.Message{Kind: chat.Photo, Content: "f", Album: "77"}),
		said(hi, `"forward_origin":{"type":"rumour"}`):       attack(chat.Message{Kind: chat.Text, Content: "hi", Forwarded: true}),
		said(hi, inTopic):                                         attack(chat.Message{Kind: chat.Text, Content: "hi", Topic: 6}),
		said(hi, `"message_thread_id":6`):                         kind(chat.Text, "hi"),
		said(hi, `"message_thread_id":1,"is_topic_message":true`): kind(chat.Text, "hi"),

		said(`"document":`+file, `"caption":"hi"`): nothing,
		said(`"new_chat_photo":[` + file + `]`):    nothing,
		said(`"pinned_message":{` + hi + `}`):      nothing,
		said(`"photo":[]`, `"rich_message":null`):  nothing,
		said(hi, byBot):                                        nothing,
		said(hi, anonymous):                                    nothing,
		said(hi, `"sender_chat":{"id":-9}`):                    nothing,
		said(hi, `"from":{"id":777000}`):                       nothing,
		said(hi, `"chat":{"type":"channel"}`):                  nothing,
		said(hi, `"chat":{"is_direct_messages":true}`):         nothing,
		said(hi, `"chat":{"id":0}`):                            nothing,
		said(hi, `"date":0`):                                   nothing,
		said(hi, `"date":9000000000000000000`):                 nothing,
		strings.Replace(said(hi), byVera+",", "", 1):           nothing,
		strings.Replace(said(hi), `"mess`, `"edited_mess`, 1):  nothing,
		said(`"text":"`+privateWords+`"`, `"date":"tomorrow"`): nothing,
		`{"message":"` + privateWords + `","update_id":1}`:     nothing,
		`{"update_id":1,"smoke_signal":{}}`:                    nothing,

		`{"update_id":1,"my_chat_member":{"chat":{"id":-9,"type":"channel"},"date":60,"new_chat_member":{"status":"member"}}}`: nothing,
		`{"update_id":1,"my_chat_member":{` + group + `,"date":60,"new_chat_member":{"status":"honorary"}}}`:                   nothing,

		said(`"migrate_to_chat_id":-1007`):           {ID: 1, Chat: -5, Date: date, Move: &chat.Move{From: -5, To: -1007}},
		said(`"migrate_from_chat_id":-2`, anonymous): {ID: 1, Chat: -5, Date: date, Move: &chat.Move{From: -2, To: -5}},
		said(`"migrate_to_chat_id":-5`):              nothing,
		said(`"migrate_from_chat_id":3`):             nothing,

		typed("/shop"):                        shop,
		typed("/SHOP@game_BOT"):               shop,
		typed("/shop@Game_Bot2"):              nothing,
		typed("/ё"):                           nothing,
		typed(""):                             nothing,
		typed("/" + strings.Repeat("a", 33)):  nothing,
		typed("/shop", byBot):                 nothing,
		typed("/shop", asChannel):             nothing,
		typed("/shop", `"forward_origin":{}`): nothing,
		typed("/shop", anonymous):             command(chat.Command{Name: "shop", Anonymous: true}),

		typed("/grant@Game_Bot  Gold\n5\x006"):                 command(chat.Command{Name: "grant", Args: []string{"Gold", "5", "6"}, Text: "Gold 5 6"}),
		typed("/a" + strings.Repeat(" b", 40)):                 command(chat.Command{Name: "a", Args: slices.Repeat([]string{"b"}, 16), Text: "b" + strings.Repeat(" b", 39)}),
		typed("/a x" + strings.Repeat("я", 70)):                command(chat.Command{Name: "a", Args: []string{"x" + strings.Repeat("я", 63)}, Text: "x" + strings.Repeat("я", 70)}),
		typed("/a", `"message_id":0,"ephemeral_message_id":2`): command(chat.Command{Name: "a", Place: chat.Place{Ephemeral: 2}}),

		typed("/shop", `"reply_to_message":{`+byBot+`}`):                                    shop,
		typed("/shop", `"reply_to_message":{`+byGleb+`,"sender_chat":{"id":-9}}`):           shop,
		typed("/shop", `"reply_to_message":{`+byGleb+`,"forum_topic_created":{}}`):          shop,
		typed("/a", inTopic, `"reply_to_message":{"message_id":6,`+byGleb+`}`):              command(chat.Command{Name: "a", Place: chat.Place{Topic: 6}}),
		typed("/a", `"message_thread_id":6,"reply_to_message":{"message_id":6,`+byGleb+`}`): command(chat.Command{Name: "a", Answered: &chat.Person{ID: 4, Name: "Глеб"}}),

		typed("/a", `"message_thread_id":6,"reply_to_message":{"message_id":6,`+channelPost+`}`):                   command(chat.Command{Name: "a", Place: chat.Place{Thread: 6}}),
		typed("/a", `"message_thread_id":6,"reply_to_message":{"message_id":7,`+byBot+`}`):                         command(chat.Command{Name: "a", Place: chat.Place{Thread: 6}}),
		typed("/a", `"message_id":0,"ephemeral_message_id":2,"reply_to_message":{"message_id":6,`+channelPost+`}`): command(chat.Command{Name: "a", Place: chat.Place{Ephemeral: 2, Thread: 6}}),

		pressed(`"message":{"message_id":10,"message_thread_id":6,` + group + `}`):      press(-5, chat.Place{Message: 10, Thread: 6}),
		pressed(`"message":{"message_id":10,"date":60,` + group + `,` + inTopic + `}`):  press(-5, chat.Place{Message: 10, Topic: 6}),
		pressed(`"message":{"message_id":10,"date":0,` + group + `}`):                   press(-5, chat.Place{Message: 10}),
		pressed(`"message":{"message_id":0,"ephemeral_message_id":2,` + group + `}`):    press(-5, chat.Place{Ephemeral: 2}),
		pressed(`"message":{"message_id":10,"chat":{"id":-9,"type":"channel"}}`):        press(0, chat.Place{}),
		pressed(`"inline_message_id":"i"`):                                              press(0, chat.Place{}),
		pressed(byBot, `"data":"`+strings.Repeat("x", 65)+`"`, `"message":{`+group+`}`): {ID: 1, Press: &chat.Press{Query: "q"}},
		pressed(`"id":""`): nothing,
	}
}

func batchOf(updates ...string) []byte {
	return []byte(`{"ok":true,"result":[` + strings.Join(updates, ",") + `]}`)
}

func TestWhatUpdatesMean(t *testing.T) {
	c, _ := inMemory(t)
	for shape, want := range shapes() {
		if got, ok := c.decodeBatch(batchOf(shape)); !ok || len(got) != 1 {
			t.Errorf("%s\ngave %d updates", shape, len(got))
		} else if !reflect.DeepEqual(got[0], want) {
			t.Errorf("%s\n got %s\nwant %s", shape, show(got[0]), show(want))
		}
	}
}

func TestABadElementCostsOnlyItself(t *testing.T) {
	c, s := inMemory(t)
	got, ok := c.decodeBatch(batchOf(`7`, `null`, `{"update_id":"x"}`, `{"update_id":9223372036854775807}`,
		`{"update_id":0,"message":{"date":[]}}`, said(`"text":"hi"`)))
	if !ok || len(got) != 2 || got[0] != (chat.Update{}) || got[1].Message == nil {
		t.Errorf("got %v, %v", got, ok)
	}
	if !strings.Contains(s.logged(), `"update_id":0,"field":"message.date"`) {
		t.Errorf("the log does not name the field: %s", s.logged())
	}
}

func TestOnlyAWholeListIsABatch(t *testing.T) {
	c, _ := inMemory(t)
	for _, body := range []string{
		``, `<p>`, `[]`, `{"ok":false}`, `{"ok":true,"result":true}`, `{"ok":true,"result":[{}]}`,
		`{"ok":true,"result":[{"update_id":1}`, `{"ok":true,"result":[{"update_id":1},{"upd`,
	} {
		if _, ok := c.decodeBatch([]byte(body)); ok {
			t.Errorf("accepted %s", body)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for shape := range shapes() {
		f.Add(shape)
	}
	c := &Client{}
	c.usernames.Store(&usernames{testName})
	f.Fuzz(func(t *testing.T, shape string) {
		batch, whole := c.decodeBatch(batchOf(shape))
		u, ok := c.decodeOne([]byte(shape))
		if !ok {
			return
		}
		if !whole || !reflect.DeepEqual(batch, []chat.Update{u}) {
			t.Fatalf("the webhook reads %s, and a poll %v", show(u), batch)
		}
		var kept []string
		switch {
		case u.Message != nil:
			kept = []string{u.Message.From.Name, u.Message.Album}
		case u.Command != nil:
			kept = append([]string{u.Command.From.Name, u.Command.Name}, u.Command.Args...)
		case u.Press != nil:
			kept = []string{u.Press.From.Name}
		}
		for _, text := range kept {
			if !utf8.ValidString(text) || strings.Contains(text, "\x00") || len(text) > maxArgBytes {
				t.Errorf("%q cannot be stored", text)
			}
		}
		if u.Chat == 0 && u.Press == nil && u != (chat.Update{ID: u.ID}) {
			t.Errorf("%s has no chat", show(u))
		}
	})
}

// BenchmarkDecode takes a full batch to chat updates, and for comparison only
// as far as the library's models.
func BenchmarkDecode(b *testing.B) {
	file := `{"file_id":"` + strings.Repeat("A", 70) + `","file_unique_id":"AQADunique123456","width":512,"height":512,"file_size":20000}`
	text := `"text":"Кто-нибудь идёт сегодня вечером в кино?"`
	mix := append(slices.Repeat([]string{said(text)}, 6),
		said(text, `"reply_to_message":{"message_id":9,"date":50,`+group+`,`+byGleb+`,`+text+`}`),
		said(text, `"entities":[{"type":"url","offset":0,"length":9}]`),
		said(`"sticker":`+file),
		said(fmt.Sprintf(`"photo":[%[1]s,%[1]s,%[1]s,%[1]s]`, file)))
	body := batchOf(slices.Repeat(mix, maxBatch/len(mix))...)
	run := func(name string, decode func() int) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if n := decode(); n != maxBatch {
					b.Fatalf("decoded %d updates", n)
				}
			}
			b.ReportMetric(float64(b.N*maxBatch)/b.Elapsed().Seconds(), "updates/s")
		})
	}
	c := &Client{}
	c.usernames.Store(&usernames{testName})
	run("events", func() int {
		batch, _ := c.decodeBatch(body)
		return len(batch)
	})
	run("library", func() int {
		var list struct{ Result []json.RawMessage }
		if err := json.Unmarshal(body, &list); err != nil {
			b.Fatal(err)
		}
		for _, raw := range list.Result {
			if err := json.Unmarshal(raw, new(models.Update)); err != nil {
				b.Fatal(err)
			}
		}
		return len(list.Result)
	})
}
