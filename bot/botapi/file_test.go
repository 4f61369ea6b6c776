package botapi_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

// field returns the last string of that name in a JSON text.
func field(t *testing.T, json, name string) string {
	t.Helper()
	found := regexp.MustCompile(`"`+name+`":"([^"]+)"`).FindAllStringSubmatch(json, -1)
	if found == nil {
		t.Fatalf("no %s in %s", name, json)
	}
	return found[len(found)-1][1]
}

func TestAPhotoIsUploadedOnceAndReusedByItsID(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	id := field(t, w.expect("", "sendPhoto", params{"photo": picture(4, 3)}), "file_id")
	w.expect("", "sendPhoto", params{"photo": id, "caption": strings.Repeat("я", 1024)})
	if posts := w.group.Posts(); w.Uploads() != 1 || !bytes.Equal(posts[1].Image, picture(4, 3)) {
		t.Errorf("%d uploads, and the second post shows %d bytes", w.Uploads(), len(posts[1].Image))
	}
	w.expect("type of file mismatch", "sendDocument", params{"document": id})
	w.ForgetFiles()
	w.expect("wrong file identifier", "sendPhoto", params{"photo": id})
}

func TestAGroupCanForbidPhotosToAllButAdmins(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.group.Forbid(botapi.Photo, true)
	w.expect("not enough rights to send photos", "sendPhoto", params{"photo": picture(4, 3)})
	w.expect("", "sendMessage", params{"text": "the words"})
	w.expect("not enough rights to send photos", "editMessageMedia",
		params{"message_id": 1, "media": `{"type":"photo","media":"attach://art"}`, "art": picture(4, 3)})
	if info := w.expect("", "getChat", params{}); !strings.Contains(info, `"can_send_photos":false`) {
		t.Errorf("getChat gives %s", info)
	}
	w.group.SetBot(w.ann, botapi.Admin)
	w.expect("", "sendPhoto", params{"photo": picture(4, 3)})
}

func TestTheBotSendsADocument(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.expect("caption is too long", "sendDocument", params{"document": []byte("cells"), "caption": strings.Repeat("x", 1025)})
	w.expect("file must be non-empty", "sendDocument", params{"document": []byte{}})
	w.expect("", "sendDocument", params{"document": []byte("cells"), "caption": "<b>Content</b>", "parse_mode": "HTML"})
	w.expect("there is no text in the message to edit", "editMessageText", params{"message_id": 1, "text": "x"})
	if post := w.group.Posts()[0]; post.Kind != botapi.Document || post.Text != "Content" || string(post.File.Data) != "cells" || post.File.Name == "" {
		t.Errorf("the post is %+v", post)
	}
}

func TestAPersonsDocumentIsDownloaded(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	download := func(token, path string) (int, string) {
		recorder := httptest.NewRecorder()
		w.ServeHTTP(recorder, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/file/bot"+token+"/"+path, nil))
		return recorder.Code, recorder.Body.String()
	}
	update := string(w.group.Say(w.ann, botapi.Draft{Content: "/content", File: botapi.File{Name: "game.xlsx", Data: []byte("cells")}}).Update.JSON)
	for _, want := range []string{`"file_name":"game.xlsx"`, `"file_size":5`, `"caption":"/content"`, `"caption_entities":[{"type":"bot_command"`} {
		if !strings.Contains(update, want) {
			t.Errorf("no %s in %s", want, update)
		}
	}
	path := field(t, w.expect("", "getFile", params{"file_id": field(t, update, "file_id")}), "file_path")
	w.Inject(botapi.Fault{Methods: []string{botapi.DownloadMethod}, Times: 1})
	for _, c := range []struct {
		token, path string
		want        int
	}{{botapi.Token, path, 502}, {"1:other", path, 401}, {botapi.Token, path + "0", 404}, {botapi.Token, path, 200}} {
		if code, body := download(c.token, c.path); code != c.want || (code == 200) != (body == "cells") {
			t.Errorf("%s: got %d %q, want %d", c.path, code, body, c.want)
		}
	}

	large := w.group.Say(w.ann, botapi.Draft{File: botapi.File{Name: "large", Data: make([]byte, 20<<20+1)}})
	w.expect("file is too big", "getFile", params{"file_id": field(t, string(large.Update.JSON), "file_id")})
}

func TestASelfHostedServerServesNoFiles(t *testing.T) {
	for _, dir := range []string{"", t.TempDir()} {
		w := newWorld(t, botapi.Options{})
		w.SelfHost(dir)
		update := w.group.Say(w.ann, botapi.Draft{File: botapi.File{Name: "game.xlsx", Data: []byte("cells")}}).Update
		var path string
		quoted := field(t, w.expect("", "getFile", params{"file_id": field(t, string(update.JSON), "file_id")}), "file_path")
		if err := json.Unmarshal([]byte(`"`+quoted+`"`), &path); err != nil {
			t.Fatal(err)
		}
		recorder := httptest.NewRecorder()
		w.ServeHTTP(recorder, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/file/bot"+botapi.Token+"/"+path, nil))
		data, _ := os.ReadFile(path)
		_, secret, _ := strings.Cut(botapi.Token, ":")
		if local := dir != ""; recorder.Code != 404 || (string(data) == "cells") != local || strings.Contains(path, secret) != local {
			t.Errorf("the folder %q gives the path %s, which holds %q and is served with %d", dir, path, data, recorder.Code)
		}
	}
}
