package app

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"time"

	"slovoboy/bot/internal/app/view"
	"slovoboy/locales"
)

//go:embed page
var page embed.FS

// wordKey matches the key of a message where a script names it.
var wordKey = regexp.MustCompile(`word\("([a-z_.]+)"\)`)

// servePage serves the page's files, and in words/LANGUAGE.json the messages that
// its scripts name.
func servePage(mux *http.ServeMux) {
	var keys []string
	names, _ := fs.Glob(page, "page/*") // The pattern is well formed.
	for _, name := range names {
		data, _ := page.ReadFile(name) // An embedded file can be read.
		mux.Handle("GET /"+name, file(name, data))
		if name == "page/index.html" {
			mux.Handle("GET /{$}", file(name, data))
		}
		for _, match := range wordKey.FindAllSubmatch(data, -1) {
			keys = append(keys, string(match[1]))
		}
	}
	for _, language := range []string{locales.Russian, locales.English} {
		words := map[string]string{}
		for _, key := range keys {
			words[key] = locales.For(language).Plain(key)
		}
		data, _ := json.Marshal(words) // Strings can always be written.
		mux.Handle("GET /words/"+language+".json", file("words.json", data))
	}
}

// file serves data that a browser keeps, but asks about each time, so that a new
// release is seen at once.
func file(name string, data []byte) http.HandlerFunc {
	tag := fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(data))
	// Some systems give scripts a type that browsers refuse for a module.
	kind := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json"}[path.Ext(name)]
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	}
}

func servePicture(w http.ResponseWriter, r *http.Request) {
	picture, known := view.Picture(r.PathValue("name"), r.URL.Query())
	if !known {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "public, max-age=86400")
	_, _ = w.Write(picture.SVG()) // A page that has left needs no answer.
}
