package doctor

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/internal/app"
	"slovoboy/bot/telegram"
)

func TestTheMiniAppNeedsBotFatherAndItsPage(t *testing.T) {
	host := &command.Host{Clock: time.Now}
	nobody := func(string, time.Time) (chat.Launch, bool) { return chat.Launch{}, false }
	// The first part of the path says what is wrong with the proxy.
	web := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		proxy, rest, _ := strings.Cut(r.URL.Path[1:], "/")
		switch {
		case proxy == "gone", proxy == "scriptless" && strings.HasSuffix(rest, ".js"):
			http.NotFound(w, r)
		case proxy == "nginx", proxy == "static" && strings.HasPrefix(rest, "api/"):
			_, _ = w.Write([]byte("<!doctype html><title>Welcome to nginx!</title>"))
		default:
			if proxy == "framed" {
				w.Header().Set("X-Frame-Options", "DENY")
			}
			app.New(app.Config{Host: host, Path: "/" + proxy + "/", ReadLaunch: nobody}).ServeHTTP(w, r)
		}
	}))
	defer web.Close()
	for _, test := range []struct {
		path    string
		mainApp bool
		want    string
	}{
		{"/good/", true, `^ok .*\n$`},
		{"/good", true, `^ok .*\n$`},
		{"/nginx", true, `^warn .*some other page`},
		{"/scriptless", true, `^warn .*its script: HTTP 404`},
		{"/static", true, `^warn .*its calls: HTTP 200`},
		{"/good/", false, `^FAIL .*BotFather.*\n$`},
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

func TestEachPolicyMustLetTelegramWebFrameThePage(t *testing.T) {
	for added, allowed := range map[string]bool{
		"upgrade-insecure-requests":                       true,
		"frame-ancestors https://*.telegram.org":          true,
		"img-src *; frame-ancestors 'self'":               false,
		"frame-ancestors 'self' https://web.telegram.org": false,
	} {
		if err := checkFraming(http.Header{"Content-Security-Policy": {"frame-ancestors *", added}}); (err == nil) != allowed {
			t.Errorf("%s: %v", added, err)
		}
	}
}
