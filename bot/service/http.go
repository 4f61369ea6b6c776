package service

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/url"
	"time"
)

// shutdownGrace is how long requests under way get to finish.
const shutdownGrace = 5 * time.Second

const addressCure = "give a free address such as 127.0.0.1:9090"

// listen opens the address that a setting gives, and logs it, as port 0 means any.
func (s *service) listen(setting, addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, settingError(setting, err, addressCure)
	}
	s.log.Info().Stringer(setting, listener.Addr()).Msg("listening")
	return listener, nil
}

// serveHTTP serves until ctx ends, and then lets the requests under way finish.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      90 * time.Second, // A webhook's answer waits for its commit.
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    16 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // Telegram sends again any update that got no 200.
	}
	return nil
}

// onlyAt serves a handler at the path of a checked URL, and nowhere else.
func onlyAt(address string, handler http.Handler) http.Handler {
	parsed, _ := url.Parse(address)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != cmp.Or(parsed.Path, "/") {
			http.NotFound(w, r)
			return
		}
		handler.ServeHTTP(w, r)
	})
}
