package doctor

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"

	"slovoboy/bot/telegram"
)

func TestTheMiniAppNeedsBotFatherAndItsPage(t *testing.T) {
	web := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/gone":
			http.NotFound(w, r)
		case "/framed":
			w.Header().Set("X-Frame-Options", "DENY")
		}
		_, _ = w.Write([]byte("<!doctype html>"))
	}))
	defer web.Close()
	for _, test := range []struct {
		path    string
		mainApp bool
		want    string
	}{
		{"/", true, `^ok .*\n$`},
		{"/", false, `^FAIL .*BotFather.*\n$`},
		{"/gone", true, `^warn .*HTTP 404.*APP_ADDR\n$`},
		{"/framed", true, `^warn .*X-Frame-Options`},
	} {
		said := ""
		e := examination{Setup: Setup{AppURL: web.URL + test.path, Web: web.Client()}, tell: func(f Finding) { said += f.String() + "\n" }}
		if e.checkApp(t.Context(), telegram.Identity{HasMainApp: test.mainApp}); !regexp.MustCompile(test.want).MatchString(said) {
			t.Errorf("%+v: got %s", test, said)
		}
	}
}
