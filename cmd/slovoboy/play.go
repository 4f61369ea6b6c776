package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"

	"slovoboy/bot/playground"
	"slovoboy/bot/service"
	"slovoboy/cmd/internal/cli"
)

func runPlay(ctx context.Context, con *console, args []string) error {
	flags := con.flags("play", "[-content DIR] [-addr HOST:PORT]",
		"Runs the bot in a local stand-in for Telegram, to be played in a browser.\nIt needs no token, and starts afresh on a database of its own.",
		"slovoboy play -addr 127.0.0.1:9000")
	addr, dir := flags.String("addr", "127.0.0.1:8080", "the `address` of the page"), contentFlag(flags)
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	site, err := playground.Listen(*addr)
	if err != nil {
		return fmt.Errorf("-addr: %w; choose another, such as -addr 127.0.0.1:8081", err)
	}
	settings := map[string]string{
		"TELEGRAM_BOT_TOKEN": playground.Token, "TELEGRAM_API_URL": site.APIURL(),
		"ADMIN_IDS": strconv.FormatInt(site.Operator(), 10), "LOG_LEVEL": "warn",
	}
	config, err := service.Configure(func(name string) string { return settings[name] })
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "slovoboy-play-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	app, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer app.Close()
	site.ProxyApp(app.Addr())

	// The site is stopped after the bot, which still calls it while shutting down.
	siteCtx, closeSite := context.WithCancel(context.WithoutCancel(ctx))
	closed := make(chan error, 1)
	go func() { closed <- site.Run(siteCtx) }()
	fmt.Fprintf(con.out, "Open %s to play. Ctrl-C stops it.\n", site.URL())
	err = serve(ctx, con, config.ForPlayground(app, playground.AppPath), filepath.Join(scratch, "play.db"), *dir)
	closeSite()
	if siteErr := <-closed; err == nil {
		err = siteErr
	}
	return err
}
