package app

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"slovoboy/bot/internal/app/view"
)

const (
	fightPath = "/api/fight"
	// watchTimeout is how long a page waits before it is answered anyway. Proxies
	// commonly give up after 30 seconds or more.
	watchTimeout = 25 * time.Second
	// answerTimeout bounds the drawing and sending of that answer.
	answerTimeout = 20 * time.Second
)

// serveFight shows the fight. Given the digest of the last answer, it first waits for a change.
//
// For the wait it takes the connection over from net/http, whose two goroutines and
// two buffers for each would cost several times the memory.
func (s *Server) serveFight(w http.ResponseWriter, r *http.Request) {
	// No chat has the digest 0, so the wait never tells whether a chat exists.
	after, _ := strconv.ParseUint(r.URL.Query().Get("after"), 16, 64)
	if after == 0 {
		answer(s, func(ctx context.Context, c call) (view.Fight, error) { return s.fight(ctx, s.reads, c.hero) })(w, r)
		return
	}
	c, err := s.admit(w, r)
	var conn net.Conn
	if err == nil {
		conn, _, err = http.NewResponseController(w).Hijack()
	}
	if err != nil {
		s.replyWith(r.Context(), fightPath, nil, err).send(w)
		return
	}
	go s.answerOnChange(&watch{hero: c.hero, digest: after, conn: conn})
}

// answerOnChange ends a watch. A page that has left needs no answer, so errors of its
// connection are ignored.
func (s *Server) answerOnChange(own *watch) {
	defer own.conn.Close()
	defer func() { // As net/http would have.
		if cause := recover(); cause != nil {
			s.config.Log.Error().Str("panic", fmt.Sprint(cause)).Msg("a call of the Mini App failed")
		}
	}()
	err := s.watcher.wait(own)
	if errors.Is(err, net.ErrClosed) {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
	defer cancel()
	var fight view.Fight
	if err == nil {
		fight, err = s.fight(ctx, s.refreshes, own.hero)
	}
	_ = own.conn.SetWriteDeadline(time.Now().Add(answerTimeout))
	_ = s.replyWith(ctx, fightPath, fight, err).sendLast(own.conn)
}

// sendLast writes the reply as the last one of a bare connection.
func (r reply) sendLast(conn net.Conn) error {
	response := http.Response{
		StatusCode: r.status, ProtoMajor: 1, ProtoMinor: 1, Header: http.Header{}, Close: true,
		ContentLength: int64(len(r.json)), Body: io.NopCloser(bytes.NewReader(r.json)),
	}
	setPolicy(response.Header)
	r.setHeaders(response.Header)
	buffered := bufio.NewWriter(conn)
	return errors.Join(response.Write(buffered), buffered.Flush())
}
