package playground

import (
	"fmt"
	"io"
	"mime"
	"net/http"
	"strconv"
	"unicode/utf8"

	"slovoboy/bot/botapi"
)

const (
	// maxFileBytes is the most that Telegram lets a bot download.
	maxFileBytes  = 20 << 20
	maxNameLength = 255
)

// receiveFile has the visitor send the request's body as a document, under the query's name.
func (s *scene) receiveFile(w http.ResponseWriter, r *http.Request) {
	at, err := s.seat(r)
	if err == nil {
		err = s.sendFile(at, r.URL.Query().Get("name"), http.MaxBytesReader(w, r.Body, maxFileBytes))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}

func (s *scene) sendFile(at seat, name string, body io.Reader) error {
	if n := utf8.RuneCountInString(name); n == 0 || n > maxNameLength {
		return fmt.Errorf("a file's name has 1 to %d characters, not %d", maxNameLength, n)
	}
	data, err := io.ReadAll(body)
	if err != nil || len(data) == 0 {
		return fmt.Errorf("a file must arrive whole, and have from 1 byte to %d MB", maxFileBytes>>20)
	}
	if s.telegram.Pending() >= maxBacklog {
		return errBacklog
	}
	at.chat.Say(at.person, botapi.Draft{File: botapi.File{Name: name, Data: data}})
	return nil
}

// attachment serves what a message carries, if the visitor can see that message.
func (s *scene) attachment(serve func(http.ResponseWriter, botapi.Message) (found bool)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		at, err := s.seat(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		id, _ := strconv.Atoi(r.PathValue("id")) // what is no number becomes an id that no message has
		if m, err := at.message(id); err != nil || !serve(w, m) {
			http.NotFound(w, r)
		}
	}
}

// servePhoto serves a picture that the bot has posted.
func servePhoto(w http.ResponseWriter, m botapi.Message) bool {
	if m.Image != nil {
		_, _ = w.Write(m.Image) // net/http names its type; only a PNG or a JPEG is ever accepted
	}
	return m.Image != nil
}

// serveDocument has the browser save a file, and never show it: it may be anybody's page.
func serveDocument(w http.ResponseWriter, m botapi.Message) bool {
	if m.Kind != botapi.Document {
		return false
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": m.File.Name}))
	_, _ = w.Write(m.File.Data) // a page that has left needs no answer
	return true
}
