package playground

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/botapi"
)

const (
	asDobrynya = "?as=dobrynya&chat=group&lang=ru"
	asKolobok  = "?as=kolobok&chat=group&lang=en"
)

// visit plays both the page and the bot against a scene, with no socket, so
// that it works under synctest's clock.
type visit struct {
	*scene
	t *testing.T
}

func (v visit) request(method, path, contentType, body string) *httptest.ResponseRecorder {
	r := httptest.NewRequestWithContext(v.t.Context(), method, path, strings.NewReader(body))
	r.Header.Set("Content-Type", contentType)
	w := httptest.NewRecorder()
	v.routes().ServeHTTP(w, r)
	return w
}

func (v visit) do(path, format string, args ...any) []byte {
	v.t.Helper()
	w := v.request(http.MethodPost, path, "application/json", fmt.Sprintf(format, args...))
	if w.Code != http.StatusOK {
		v.t.Errorf("%s: %d %s", path, w.Code, w.Body)
	}
	return w.Body.Bytes()
}

func method(name string) string { return apiPath + "/bot" + Token + "/" + name }

func (v visit) look(seat string, revision int64) view {
	v.t.Helper()
	var got view
	if err := json.Unmarshal(v.do("/view"+seat, `{"revision":%d}`, revision), &got); err != nil {
		v.t.Error(err)
	}
	return got
}

// watch keeps a page open for about d.
func (v visit) watch(seat string, d time.Duration) (last view) {
	for end := time.Now().Add(d); time.Now().Before(end); {
		last = v.look(seat, last.Revision)
	}
	return last
}

func TestEphemeralCommandsAndPostsAreOnePersons(t *testing.T) {
	v := visit{newScene(0), t}
	v.do(method("setMyCommands"), `{"commands":[{"command":"shop","description":"x","is_ephemeral":true}]}`)
	v.do("/say"+asDobrynya, `{"kind":"text","text":"/SHOP now"}`)
	v.do("/say"+asDobrynya, `{"kind":"text","text":"/shopping"}`)
	v.do(method("sendMessage"), `{"chat_id":%d,"text":"x","ephemeral_message_parameters":{"receiver_user_id":%d}}`, v.groups[0].ID(), v.people[0].ID)

	mine, theirs := v.look(asDobrynya, 0).Messages, v.look(asKolobok, 0).Messages
	if len(mine) != 3 || !mine[0].Ephemeral || !mine[2].Ephemeral || len(theirs) != 1 || theirs[0].Text != "/shopping" {
		t.Errorf("the asker sees %+v\nanother sees %+v", mine, theirs)
	}
}

func TestOnlyAPinnedPostIsShownAsPinnedAndItOutlastsTheRest(t *testing.T) {
	v := visit{newScene(0), t}
	v.do(method("sendMessage"), `{"chat_id":%d,"text":"<b>5</b>/9 ▰▰▰▱▱","parse_mode":"HTML"}`, v.groups[0].ID())
	if got := v.look(asDobrynya, 0); got.Pinned != 0 {
		t.Errorf("post %d is shown as pinned, and Telegram would show none", got.Pinned)
	}
	v.do(method("pinChatMessage"), `{"chat_id":%d,"message_id":1,"disable_notification":true}`, v.groups[0].ID())
	for range shownMessages + 1 {
		v.do("/say"+asDobrynya, `{"kind":"photo","text":"<i>"}`)
	}
	got := v.look(asDobrynya, 0)
	if got.Pinned != 1 || len(got.Messages) != shownMessages+1 || got.Messages[0].Tree[0].Tag != "b" {
		t.Errorf("pinned %d among %d messages, the first %+v", got.Pinned, len(got.Messages), got.Messages[0])
	}
	if said := got.Messages[1]; said.Text != "<i>" || said.Tree != nil {
		t.Errorf("a person's text became %+v", said)
	}
}

func TestAPressGetsItsToast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := visit{newScene(0), t}
		v.do(method("sendMessage"), `{"chat_id":%d,"text":"shop"}`, v.groups[0].ID())
		time.AfterFunc(time.Second, func() {
			id := regexp.MustCompile(`"callback_query":{"id":"(\d+)"`).FindSubmatch(v.do(method("getUpdates"), `{}`))[1]
			v.do(method("answerCallbackQuery"), `{"callback_query_id":%q,"text":"Sold"}`, id)
		})
		if got := v.do("/press"+asDobrynya, `{"message":1,"data":"buy"}`); !bytes.Contains(got, []byte(`"Sold"`)) {
			t.Errorf("the toast is %s", got)
		}
	})
}

func TestTheBotsPhotoIsServed(t *testing.T) {
	v := visit{newScene(0), t}
	var picture, body bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2)))
	form := multipart.NewWriter(&body)
	part, _ := form.CreateFormFile("photo", "chart.png")
	_, _ = part.Write(picture.Bytes())
	_ = form.Close()
	v.request(http.MethodPost, fmt.Sprint(method("sendPhoto"), "?chat_id=", v.groups[0].ID()), form.FormDataContentType(), body.String())

	if got := v.request(http.MethodGet, "/photo/1"+asDobrynya, "", ""); !bytes.Equal(got.Body.Bytes(), picture.Bytes()) {
		t.Errorf("got %d %q", got.Code, got.Body)
	}
	if got := v.request(http.MethodGet, "/photo/x"+asDobrynya, "", ""); got.Code != http.StatusNotFound {
		t.Errorf("a photo that is not there got %d", got.Code)
	}
}

func TestTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, start := visit{newScene(0), t}, time.Now().Unix()
		say := func() { v.do("/say"+asDobrynya, `{"kind":"text","text":"hi"}`) }
		say()
		say()
		time.Sleep(time.Hour)
		say()
		v.do("/skip"+asDobrynya, `{"minutes":10}`)
		say()
		said := v.look(asDobrynya, 0).Messages
		for i, want := range []int64{0, 0, 3600, 4200} {
			if got := said[i].Date - start; got != want {
				t.Errorf("message %d is dated +%d s, want +%d s", i, got, want)
			}
		}
		if got := v.look("?as=operator&chat=private&lang=ru", 0).Clock - start; got != 4200 {
			t.Errorf("a private chat's clock is at +%d s, want +4200 s", got)
		}
	})
}

func TestBadInputIsNamed(t *testing.T) {
	v := visit{newScene(0), t}
	for _, test := range []struct{ path, body, want string }{
		{"/say?as=nobody", `{}`, "nobody"},
		{"/say?as=kolobok&lang=fr", `{}`, "neither ru nor en"},
		{"/say?as=kolobok&lang=en&chat=7", `{}`, "none of group, second and private"},
		{"/say" + asKolobok, `{"kind":"dice","text":"x"}`, "dice"},
		{"/say" + asKolobok, `{"kind":"text","text":" "}`, "1 to 4096"},
		{"/say" + asKolobok, `{"kind":"text","text":"` + strings.Repeat("я", 4097) + `"}`, "1 to 4096"},
		{"/say" + asKolobok, `{"text":"` + strings.Repeat("x", maxBodyBytes) + `"}`, "at most 65536 bytes"},
		{"/say" + asKolobok, `{"kind":"text","text":"x","replyTo":9}`, "no longer in the chat"},
		{"/press" + asKolobok, `{"message":1,"data":"` + strings.Repeat("x", 65) + `"}`, "1 to 64 bytes"},
		{"/jump" + asKolobok, `{"days":367}`, "1 to 366 days"},
		{"/launch" + asKolobok, `{"start":"` + strings.Repeat("x", 513) + `"}`, "at most 512"},
		{"/document" + asKolobok, `x`, "1 to 255 characters"},
		{"/document" + asKolobok + "&name=a", ``, "from 1 byte to 20 MB"},
		{"/document" + asKolobok + "&name=a", strings.Repeat("x", maxFileBytes+1), "from 1 byte to 20 MB"},
		{"/add?as=kolobok&lang=en&chat=private", `{}`, "only to a group"},
		{"/add" + asKolobok, `{"link":"https://t.me/OtherBot?startgroup=x"}`, "does not add the bot"},
		{"/add" + asKolobok, `{"link":"https://t.me/SlovoboyBot?startgroup=a.b"}`, "at most 64 letters"},
		{"/skip" + asKolobok, `{"minutes":-1}`, "1 to 1440 minutes"},
	} {
		got := v.request(http.MethodPost, test.path, "application/json", test.body)
		if got.Code != http.StatusBadRequest || !strings.Contains(got.Body.String(), test.want) {
			t.Errorf("%s %.60s: %d %s, want %q", test.path, test.body, got.Code, got.Body, test.want)
		}
	}
	if said := v.look(asKolobok, 0).Messages; len(said) > 0 {
		t.Errorf("bad input left %+v", said)
	}
}

func TestFriendsChatterOnlyForAnAudience(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := visit{newScene(0), t}
		go v.chatter(t.Context())
		count := func() int { return len(v.groups[0].Transcript(v.operator())) }
		time.Sleep(time.Minute)
		if count() > 0 {
			t.Fatal("friends talk before any page is open")
		}

		if v.watch(asKolobok, time.Minute); count() > 0 {
			t.Fatal("friends push the greeting away before the visitor has written")
		}
		v.do("/say"+asKolobok, `{"kind":"text","text":"hi"}`)
		said := v.watch(asKolobok, time.Minute).Messages
		if len(said) < 9 || len(said) > 18 {
			t.Errorf("%d messages in a minute", len(said))
		}
		for _, m := range said[1:] {
			if m.From == "kolobok" || !strings.Contains(englishTalk, m.Text) {
				t.Errorf("for an English page that writes as Kolobok: %+v", m)
			}
		}

		time.Sleep(time.Minute)
		if count() != len(said) {
			t.Error("friends talk on after the page is closed")
		}
		v.do("/chatter"+asKolobok, `{"on":false}`)
		if got := v.watch(asKolobok, time.Minute); got.Chatter || count() != len(said) {
			t.Error("friends talk with chatter switched off")
		}
	})
}

func TestFriendsWriteForNobodyWhoIsPlayedOrErased(t *testing.T) {
	v := visit{newScene(0), t}
	v.look(asDobrynya+"&page=one", 0)
	v.look(asKolobok+"&page=two", 0)
	v.do("/say?as=kikimora&chat=private&lang=ru", `{"kind":"text","text":"/forgetme"}`)
	if got := v.audience.friends(-1); !slices.Equal(got, []int{1, operatorRole}) {
		t.Errorf("friends write as %v", got)
	}
	v.do("/leave"+asKolobok+"&page=two", `{}`)
	if got := v.audience.friends(0); !slices.Equal(got, []int{0, 1, 2, operatorRole}) {
		t.Errorf("in Dobrynya's jump, after Kolobok's page has closed, friends write as %v", got)
	}
}

func TestSmallTalkIsVariedAndWellFormed(t *testing.T) {
	for lang, file := range map[language]string{russian: russianTalk, english: englishTalk} {
		d := newDeck(file, rand.New(rand.NewPCG(1, 2)))
		d.shuffle()
		seen, found := map[string]bool{}, map[botapi.Kind]bool{}
		total := len(d.undealt)
		for range total {
			l := d.next()
			if l.content == "" || l.voice >= everyCount+2 {
				t.Errorf("%s: malformed line %+v", lang, l)
			}
			seen[l.content], found[l.kind] = true, true
		}
		if len(seen) < 140 || len(seen) != total {
			t.Errorf("%s: %d different lines in a round of %d", lang, len(seen), total)
		}
		if len(found) != 4 || !found[botapi.Sticker] || !found[botapi.Photo] || !found[botapi.Audio] || !strings.Contains(file, "https://") {
			t.Errorf("%s: the kinds are %v", lang, found)
		}
	}
}
