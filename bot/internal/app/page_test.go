package app

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/internal/art"
	"slovoboy/locales"
)

func fetch(path string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s := New(Config{Path: "/game/"})
	s.known.askedAt = time.Now().Add(time.Hour) // There is no database to ask.
	s.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/game/"+path, nil))
	return w
}

func TestEveryWebClientMayFrameThePage(t *testing.T) {
	_, sites, _ := strings.Cut(fetch("").Header().Get("Content-Security-Policy"), "frame-ancestors ")
	want := []string{"'self'", "https://web.telegram.org", "https://webk.telegram.org", "https://weba.telegram.org"}
	if !slices.Equal(strings.Fields(sites), want) {
		t.Errorf("it may be framed by %s", sites)
	}
}

func TestOnlyWhatHasItsVersionInItsAddressIsKept(t *testing.T) {
	files, _ := pageFiles()
	folder := "page/" + versionOf(files) + "/"
	want := map[string]string{
		"": askEachTime, folder + "dom.js": keepForGood, folder + "ru.json": askEachTime, "page/0123/main.js": neverKeep,
		"art/hero?v=" + art.Version(): keepForADay, "art/hero?v=0123": askEachTime, "art/hero": askEachTime,
	}
	links := regexp.MustCompile(`[^"]+\.(js|css)`).FindAllString(fetch("").Body.String(), -1)
	if !slices.Contains(links, folder+"main.js") {
		t.Errorf("the page loads %q", links)
	}
	for _, link := range links {
		want[link] = keepForGood
	}
	for path, keep := range want {
		if w := fetch(path); w.Code != http.StatusOK || w.Header().Get("Cache-Control") != keep {
			t.Errorf("%q: got %d and %q, want %q", path, w.Code, w.Header().Get("Cache-Control"), keep)
		}
	}
}

func TestAChangeInAnyFileChangesTheVersion(t *testing.T) {
	files, _ := pageFiles()
	for name := range files {
		before := versionOf(files)
		if files[name] = append(files[name], ' '); versionOf(files) == before {
			t.Errorf("%s does not count", name)
		}
	}
}

func TestThePageGetsItsWordsByTheServersRule(t *testing.T) {
	files, _ := pageFiles()
	for code, want := range map[string]string{"ru": "ru", "en": "en", "": "ru", "uz": "ru", "pt-br": "en"} {
		w := fetch("page/" + versionOf(files) + "/" + code + ".json")
		if got := w.Header().Get("Content-Language"); got != want || !strings.Contains(w.Body.String(), locales.For(want).Plain("app.name")) {
			t.Errorf("%q gets %q, want %s: %.100s", code, got, want, w.Body)
		}
	}
}

func TestThePageAloneSaysInEachLanguageThatItHasNotLoaded(t *testing.T) {
	page := fetch("").Body.String()
	for _, want := range []string{`<p lang="ru">Игра не загрузилась.`, `<p lang="en">The game has not loaded.`} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}
