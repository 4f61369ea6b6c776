// Package playground serves a web page that looks like a Telegram group, and
// beside it the Bot API through which an unchanged bot joins that group.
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
// scene: a group of five to which the bot has just been added as an admin.
// Requests wait until [Site.Run] is called.
func Listen(addr string) (*Site, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("open the playground: %w", err)
	}
	return &Site{listener: listener, addr: listener.Addr().(*net.TCPAddr), scene: newScene()}, nil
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
