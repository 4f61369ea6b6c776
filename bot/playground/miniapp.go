package playground

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"time"

	"slovoboy/bot/botapi"
)

// AppPath is where a site serves the bot's Mini App: see [Site.ProxyApp].
const AppPath = "/app/"

const (
	// maxStartLength is Telegram's limit on a link's startapp parameter.
	maxStartLength = 512
	// readTimeout is how long a launch waits for the bot to read its updates.
	readTimeout = 5 * time.Second
)

// ProxyApp makes the site pass every request below [AppPath] on to the address, and
// has its Telegram say that the bot has a main Mini App. Call it before [Site.Run].
func (s *Site) ProxyApp(to net.Addr) {
	s.scene.telegram.SetMainApp(true)
	s.scene.app = &httputil.ReverseProxy{
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(&url.URL{Scheme: "http", Host: to.String()}) },
		Transport: new(http.Transport), // The default one would follow HTTP_PROXY.
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			http.Error(w, "The bot does not serve its Mini App now.", http.StatusBadGateway)
		},
	}
}

func (s *scene) serveApp(w http.ResponseWriter, r *http.Request) {
	if s.app == nil {
		http.NotFound(w, r)
		return
	}
	// The app sets these itself, as it does behind any other proxy.
	for _, name := range []string{"Content-Security-Policy", "Cache-Control", "Referrer-Policy", "X-Content-Type-Options"} {
		w.Header().Del(name)
	}
	s.app.ServeHTTP(w, r)
}

type launchRequest struct {
	// Start is the startapp parameter of the link, or empty for the bot's profile.
	Start string `json:"start"`
}

type launch struct {
	Data string `json:"data"`
	// Chat is the id of the chat that the visitor has open.
	Chat int64 `json:"chat"`
}

// launch signs the visitor's launch data. It first lets the bot read what has been
// written, so that the app knows of the visitor's last message.
func (s *scene) launch(ctx context.Context, at seat, in launchRequest) (launch, error) {
	if len(in.Start) > maxStartLength {
		return launch{}, fmt.Errorf("a startapp parameter has at most %d characters, not %d", maxStartLength, len(in.Start))
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	if s.telegram.AwaitConfirmed(ctx) != nil {
		return launch{}, errBacklog
	}
	return launch{Data: botapi.LaunchData(at.person, in.Start, time.Now()), Chat: at.chat.ID()}, nil
}
