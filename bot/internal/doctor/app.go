package doctor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"slovoboy/bot/telegram"
)

const (
	pageTimeout  = 5 * time.Second
	mainAppSteps = "@BotFather: /mybots, Bot Settings, Configure Mini App"
)

func (e *examination) checkApp(ctx context.Context, me telegram.Identity) {
	switch {
	case e.AppURL == "" && me.HasMainApp:
		e.report(Warn, "mini app", "the bot's profile offers one, but APP_URL is empty; set APP_URL and APP_ADDR, or switch it off in %s", mainAppSteps)
		return
	case e.AppURL == "":
		e.report(OK, "mini app", "off; APP_URL and APP_ADDR switch it on")
		return
	case !me.HasMainApp:
		e.report(Fail, "mini app", "Telegram knows of no main Mini App, so cards have no button for it; give APP_URL to %s", mainAppSteps)
	}
	// Only a warning, because many a server cannot reach its own public address.
	if err := e.fetchPage(ctx); err != nil {
		e.report(Warn, "mini app", "APP_URL does not serve the page to this machine (%v); check that the bot runs, "+
			"that the certificate is valid, and that your proxy passes the path on to APP_ADDR", err)
	} else if me.HasMainApp {
		e.report(OK, "mini app", "set up in BotFather, and %s serves the page", hostOf(e.AppURL))
	}
}

func (e *examination) fetchPage(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, e.AppURL, nil)
	if err != nil {
		return err
	}
	response, err := e.Web.Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return withURL.Err
	} else if err != nil {
		return err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("HTTP %d", response.StatusCode)
	case !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html"):
		return errors.New("the answer is not HTML")
	case response.Header.Get("X-Frame-Options") != "":
		return errors.New("the header X-Frame-Options keeps Telegram Web from showing it")
	}
	return nil
}
