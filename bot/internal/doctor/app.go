package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"slovoboy/bot/telegram"
)

const (
	pageTimeout   = 5 * time.Second
	mostPageBytes = 64 << 10
	mainAppSteps  = "@BotFather: /mybots, Bot Settings, Configure Mini App"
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

// mainScript matches the address of the page's script, in any release.
var mainScript = regexp.MustCompile(`<script type="module" src="(page/(?:[0-9a-f]+/)?main\.js)">`)

// fetchPage asks for what a client would: the page, its script, and a call.
func (e *examination) fetchPage(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	page, err := e.fetch(ctx, e.AppURL, http.StatusOK, "text/html")
	if err != nil {
		return err
	}
	script := mainScript.FindStringSubmatch(page.body)
	if script == nil {
		return errors.New("the answer is some other page, such as the web server's own")
	}
	if err := checkFraming(page.header); err != nil {
		return err
	}
	if _, err := e.fetch(ctx, page.beside(script[1]), http.StatusOK, "text/javascript"); err != nil {
		return fmt.Errorf("its script: %w", err)
	}
	// A call without launch data is refused, but by the bot.
	if _, err := e.fetch(ctx, page.beside("api/heroes"), http.StatusUnauthorized, "application/json"); err != nil {
		return fmt.Errorf("its calls: %w", err)
	}
	return nil
}

// checkFraming looks for a header, added by a proxy, that blanks the page in Telegram Web.
func checkFraming(header http.Header) error {
	if header.Get("X-Frame-Options") != "" {
		return errors.New("the header X-Frame-Options keeps Telegram Web from showing it")
	}
	policies := strings.Join(header.Values("Content-Security-Policy"), ";")
	for directive := range strings.FieldsFuncSeq(policies, func(r rune) bool { return r == ';' || r == ',' }) {
		words := strings.Fields(directive)
		if len(words) == 0 || words[0] != "frame-ancestors" {
			continue
		}
		for _, site := range []string{"web.telegram.org", "webk.telegram.org"} {
			if !slices.ContainsFunc(words[1:], func(source string) bool {
				return slices.Contains([]string{site, "*.telegram.org", "*", "https:"}, strings.TrimPrefix(source, "https://"))
			}) {
				return fmt.Errorf("frame-ancestors in the header Content-Security-Policy keeps %s from showing it", site)
			}
		}
	}
	return nil
}

// fetched is an answer, and the address that gave it after any redirects.
type fetched struct {
	address *url.URL
	header  http.Header
	body    string
}

func (f fetched) beside(path string) string {
	return f.address.ResolveReference(&url.URL{Path: path}).String()
}

// fetch fails unless the answer has that status and type.
func (e *examination) fetch(ctx context.Context, address string, status int, contentType string) (fetched, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return fetched{}, err
	}
	response, err := e.Web.Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return fetched{}, withURL.Err
	} else if err != nil {
		return fetched{}, err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode != status:
		return fetched{}, fmt.Errorf("HTTP %d", response.StatusCode)
	case !strings.HasPrefix(response.Header.Get("Content-Type"), contentType):
		return fetched{}, fmt.Errorf("the answer is not %s", contentType)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, mostPageBytes))
	return fetched{response.Request.URL, response.Header, string(body)}, err
}
