// Package playground serves a web page that looks like Telegram with two groups, and
// beside it the Bot API through which the bot joins them.
//
// It holds no rule of the game: it shows whatever the bot posts, and opens the bot's
// Mini App as Telegram would. It must import nothing of the project but [botapi].
package playground

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"slovoboy/bot/botapi"
)

// Token is the bot token that a Site accepts.
const Token = botapi.Token

const (
	apiPath        = "/api"
	headerTimeout  = 10 * time.Second
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 64 << 10
)

// Site is a playground that has an address.
type Site struct {
	listener net.Listener
	addr     *net.TCPAddr
	scene    *scene
}

// Listen takes the TCP address addr, such as "127.0.0.1:8080", and sets the
// scene: two groups of five, one of which has just added the bot as an admin. A seed
// other than zero fixes the date and the small talk. Requests wait until [Site.Run] is called.
func Listen(addr string, seed uint64) (*Site, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("open the playground: %w", err)
	}
	return &Site{listener: listener, addr: listener.Addr().(*net.TCPAddr), scene: newScene(seed)}, nil
}

// URL returns the page's address, for a browser on this computer.
func (s *Site) URL() string {
	host := s.addr.IP.String()
	if s.addr.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(s.addr.Port))
}

// APIURL returns the address that the bot takes in place of Telegram's.
func (s *Site) APIURL() string { return s.URL() + apiPath }

// Operator returns the user id of the person whom the page calls the operator.
func (s *Site) Operator() int64 { return s.scene.operator().ID }

// Ahead returns how far the chats' time is ahead of the real one.
func (s *Site) Ahead() time.Duration { return s.scene.clock.ahead() }

// Jumping reports whether a jump is under way. Its posts get the right dates if the bot
// then sends them at once, and before it confirms the updates that brought them.
func (s *Site) Jumping() bool { return s.scene.jumping.Load() != nil }

// Run serves the page and the Bot API, and lets friends chatter, until ctx ends.
// Then it gives up the address and returns nil. Stop the bot first, or it will
// find Telegram gone.
func (s *Site) Run(ctx context.Context) error {
	server := &http.Server{
		Handler:           guard(s.scene.routes(), s.addr.IP.IsLoopback()),
		ReadHeaderTimeout: headerTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
	}
	tasks, running := errgroup.WithContext(ctx)
	tasks.Go(func() error { return server.Serve(s.listener) })
	tasks.Go(func() error {
		s.scene.chatter(running)
		return server.Close()
	})
	if err := tasks.Wait(); ctx.Err() == nil {
		return fmt.Errorf("serve the playground: %w", err)
	}
	return nil
}
