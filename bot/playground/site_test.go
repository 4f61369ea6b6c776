package playground_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"slovoboy/bot/playground"
)

func startSite(t *testing.T) *playground.Site {
	t.Helper()
	site, err := playground.Listen("127.0.0.1:0", 0)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- site.Run(ctx) }()
	t.Cleanup(func() {
		stop()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return site
}

type answer struct {
	status int
	header http.Header
	body   string
}

// fetch makes a request with an empty JSON object and headers as "Name: value".
func fetch(t *testing.T, method, url string, headers ...string) answer {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader("{}"))
	if err != nil {
		t.Fatal(err)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	r.Host = r.Header.Get("Host")
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer{response.StatusCode, response.Header, string(body)}
}

func TestTheOperatorAddsTheBotAsAnAdmin(t *testing.T) {
	site := startSite(t)
	got := fetch(t, http.MethodPost, site.APIURL()+"/bot"+playground.Token+"/getUpdates").body
	for _, want := range []string{`"new_chat_member":{"status":"administrator"`, fmt.Sprintf(`"from":{"id":%d,`, site.Operator())} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestThePageAndItsFilesAreServed(t *testing.T) {
	site := startSite(t)
	index := fetch(t, http.MethodGet, site.URL()+"/?lang=en")
	if !strings.Contains(index.header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("the page's headers are %v", index.header)
	}
	files := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(index.body, -1)
	if len(files) == 0 {
		t.Fatalf("the page is %q", index.body)
	}
	for _, file := range files {
		if got := fetch(t, http.MethodGet, site.URL()+file[1]); got.status != http.StatusOK {
			t.Errorf("%s: %d", file[1], got.status)
		}
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	site := startSite(t)
	const view, getMe = "/view?as=operator&chat=group&lang=ru", "/api/bot" + playground.Token + "/getMe"
	for _, test := range []struct {
		method, path string
		headers      []string
		want         int
	}{
		{http.MethodPost, view, []string{"Origin: " + site.URL(), "Sec-Fetch-Site: same-origin"}, http.StatusOK},
		{http.MethodPost, view, []string{"Host: localhost:8080"}, http.StatusOK},
		{http.MethodPost, view, []string{"Host: [::1]:8080"}, http.StatusOK},
		{http.MethodGet, "/", []string{"Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"}, http.StatusOK},
		{http.MethodGet, "/", []string{"Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: iframe"}, http.StatusForbidden},
		{http.MethodGet, "/", []string{"Origin: https://example.org"}, http.StatusForbidden},
		{http.MethodGet, "/photo/1", []string{"Sec-Fetch-Site: same-site"}, http.StatusForbidden},
		{http.MethodPost, view, []string{"Origin: null"}, http.StatusForbidden},
		{http.MethodPost, getMe, []string{"Sec-Fetch-Site: cross-site"}, http.StatusForbidden},
		{http.MethodPost, view, []string{"Host: rebound.example", "Sec-Fetch-Site: same-origin"}, http.StatusForbidden},
		{http.MethodGet, getMe, nil, http.StatusMethodNotAllowed},
	} {
		if got := fetch(t, test.method, site.URL()+test.path, test.headers...); got.status != test.want {
			t.Errorf("%s %s %v: %d, want %d", test.method, test.path, test.headers, got.status, test.want)
		}
	}
}

func TestATakenAddressIsNamed(t *testing.T) {
	addr := strings.TrimPrefix(startSite(t).URL(), "http://")
	if _, err := playground.Listen(addr, 0); err == nil || !strings.Contains(err.Error(), addr) {
		t.Errorf("got %v", err)
	}
}
