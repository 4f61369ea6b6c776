package playground

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestAFileGoesToTheBotAndComesBack(t *testing.T) {
	v := visit{newScene(0), t}
	const mine, content = "?as=operator&chat=private&lang=ru", "<script>1</script>"
	v.do("/document"+mine+"&name=игра.html", content)
	id := regexp.MustCompile(`"file_id":"([^"]+)"`).FindStringSubmatch(v.updates())[1]
	var file struct {
		Result struct {
			Path string `json:"file_path"`
		}
	}
	if err := json.Unmarshal(v.do(method("getFile"), `{"file_id":%q}`, id), &file); err != nil {
		t.Fatal(err)
	}
	if got := v.request(http.MethodGet, apiPath+"/file/bot"+Token+"/"+file.Result.Path, "", ""); got.Body.String() != content {
		t.Errorf("the bot downloads %d %q", got.Code, got.Body)
	}

	v.do(method("sendDocument"), `{"chat_id":%d,"document":%q}`, v.operator().ID, id)
	if got := v.look(mine, 0).Messages[1].File; got != (fileView{"игра.html", len(content)}) {
		t.Errorf("the page is shown %+v", got)
	}
	got := v.request(http.MethodGet, "/document/2"+mine, "", "")
	if got.Body.String() != content || !strings.HasPrefix(got.Header().Get("Content-Disposition"), "attachment;") {
		t.Errorf("the page downloads %q with %v", got.Body, got.Header())
	}
	if got := v.request(http.MethodGet, "/document/2?as=kolobok&chat=private&lang=ru", "", ""); got.Code != http.StatusNotFound {
		t.Errorf("another person's download got %d", got.Code)
	}
}
