package telegram

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDownloadFromASelfHostedServer(t *testing.T) {
	dir := t.TempDir()
	own, foreign := filepath.Join(dir, "4242~"+testSecret, "documents", "file_0.csv"), filepath.Join(dir, "settings.env")
	if err := os.MkdirAll(filepath.Dir(own), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{own, foreign} {
		if err := os.WriteFile(path, []byte("on disk"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	noRoute := refuse(404, "Not Found")
	for name, c := range map[string]struct {
		path  string
		route http.HandlerFunc
		limit int64
		want  string
	}{
		"a shared disk":       {own, noRoute, 100, "on disk"},
		"a proxy that serves": {own + "x", page(200, "served"), 100, "served"},
		"another machine":     {own + "x", noRoute, 100, "TELEGRAM_API_URL"},
		"no --local":          {"documents/file_0.csv", noRoute, 100, "--local"},
		"another's file":      {foreign, noRoute, 100, "TELEGRAM_API_URL"},
		"a way out":           {filepath.Dir(own) + "/../../settings.env", noRoute, 100, "TELEGRAM_API_URL"},
		"over the limit":      {own, page(200, "on disk"), 3, "limit"},
		"a passing failure":   {own + "x", refuse(502, "cannot read "+own), 100, "send the file again"},
	} {
		web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasPrefix(r.URL.Path, "/file/") {
				c.route(w, r)
			} else {
				result(fmt.Sprintf(`{"file_id":"f","file_path":%q}`, c.path))(w, r)
			}
		}))
		data, err := new(server).client(t, web.URL).Download(t.Context(), "f", c.limit)
		web.Close()
		got := fmt.Sprintf("%s %v", data, err)
		if wantNoSecrets(t, got); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q in it", name, got, c.want)
		}
	}
}
