package app

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"html"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"time"

	"slovoboy/bot/internal/picture"
	"slovoboy/game/lang"
	"slovoboy/locales"
)

//go:embed page
var page embed.FS

// wordKey matches the key of a message where a script names it.
var wordKey = regexp.MustCompile(`word\("([a-z_.]+)"\)`)

// servePage serves the page, and its files under page/VERSION/. A proxy may keep a
// script for hours whatever it is told, so the address changes with the content.
func (s *Server) servePage(mux *http.ServeMux) {
	files, keys := pageFiles()
	version := versionOf(files)
	index := bytes.ReplaceAll(files["index.html"], []byte(`"page/`), []byte(`"page/`+version+"/"))
	delete(files, "index.html")
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, "index.html", index, askEachTime) })
	mux.HandleFunc("GET /page/{version}/{name}", func(w http.ResponseWriter, r *http.Request) {
		name, keep := r.PathValue("name"), keepForGood
		if r.PathValue("version") != version {
			keep = neverKeep // The page is another release's, and this is not what its address stands for.
		}
		if code, isWords := strings.CutSuffix(name, ".json"); isWords { // Any code will do.
			s.serveWords(w, r, code, keys)
		} else if data, known := files[name]; known {
			serveFile(w, r, name, data, keep)
		} else {
			w.Header().Set("Cache-Control", neverKeep)
			http.NotFound(w, r)
		}
	})
}

// serveWords serves the messages that the page's scripts name. A language may be published
// at any time, so the browser is to ask each time.
func (s *Server) serveWords(w http.ResponseWriter, r *http.Request, code string, keys []string) {
	printer, words := locales.In(s.languages(r.Context()).For(code)), map[string]string{}
	for _, key := range keys {
		words[key] = printer.Plain(key)
	}
	data, _ := json.Marshal(words) // Strings can always be written.
	w.Header().Set("Content-Language", printer.Language().Code())
	serveFile(w, r, "words.json", data, askEachTime)
}

// Values of Cache-Control.
const (
	neverKeep   = "no-store"
	askEachTime = "no-cache"
	keepForADay = "public, max-age=86400"
	keepForGood = "public, max-age=31536000, immutable"
)

// pageFiles returns the page's files by name, and the keys of the messages that its scripts name.
func pageFiles() (files map[string][]byte, keys []string) {
	files = map[string][]byte{}
	names, _ := fs.Glob(page, "page/*") // The pattern is well formed.
	for _, name := range names {
		data, _ := page.ReadFile(name) // An embedded file can be read.
		files[path.Base(name)] = data
		for _, match := range wordKey.FindAllSubmatch(data, -1) {
			keys = append(keys, string(match[1]))
		}
	}
	files["index.html"] = withUnloadedNotice(files["index.html"])
	return files, keys
}

// withUnloadedNotice writes into the page what it says if its words or its scripts never
// come, or the browser is too old for them. Nothing may have chosen a language by then.
func withUnloadedNotice(index []byte) []byte {
	const place = `<div id="unloaded" role="alert">`
	notice := []byte(place)
	for _, l := range lang.All() {
		notice = fmt.Appendf(notice, `<p lang="%s">%s</p>`, l.Code(), html.EscapeString(locales.For(l.Code()).Plain("app.unloaded")))
	}
	return bytes.Replace(index, []byte(place), notice, 1)
}

func versionOf(files map[string][]byte) string {
	all, _ := json.Marshal(files) // It sorts the names, and bytes can always be written.
	sum := sha256.Sum256(all)
	return hex.EncodeToString(sum[:6])
}

// Some systems give scripts a type that browsers refuse for a module.
var fileTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".json": "application/json; charset=utf-8",
	".svg":  "image/svg+xml",
}

func serveFile(w http.ResponseWriter, r *http.Request, name string, data []byte, keep string) {
	w.Header().Set("Content-Type", fileTypes[path.Ext(name)])
	w.Header().Set("Cache-Control", keep)
	w.Header().Set("ETag", fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(data)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

func servePicture(w http.ResponseWriter, r *http.Request) {
	drawing, known := picture.At(r.PathValue("name"), r.URL.Query())
	if !known {
		http.NotFound(w, r)
		return
	}
	keep := askEachTime
	if picture.NamesTheseDrawings(r.URL.Query()) {
		keep = keepForADay // Not for good, since the code that puts drawings together may change too.
	}
	serveFile(w, r, "picture.svg", drawing.SVG(), keep)
}
