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

const playGreeting = `Open %s to play.
This is a new game. Ctrl-C stops it and deletes it. Until then the other commands can use its database:
  slovoboy heroes -dsn %s
`

func runPlay(ctx context.Context, con *console, args []string) error {
	flags := con.flags("play", "[-content DIR] [-addr HOST:PORT] [-seed N]",
		"Runs the bot in a local stand-in for Telegram, to be played in a browser.\nIt needs no token, and starts a new game each time, on a database of its own that it deletes as it stops.",
		"slovoboy play -addr 127.0.0.1:9000")
	addr, dir := flags.String("addr", "127.0.0.1:8080", "the `address` of the page"), contentFlag(flags)
	seed := flags.Uint64("seed", 0, "a `number` that fixes the date, the dice and the small talk, and has friends begin silent")
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	site, err := playground.Listen(*addr, *seed)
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
	defer func() {
		if os.RemoveAll(scratch) == nil {
			fmt.Fprintln(con.err, "The playground's game is deleted.")
		}
	}()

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
	inside := service.Playground{App: app, AppPath: playground.AppPath, Ahead: site.Ahead, Jumping: site.Jumping}
	if *seed != 0 {
		inside.Seed = strconv.FormatUint(*seed, 10)
	}
	dsn := filepath.Join(scratch, "play.db")
	fmt.Fprintf(con.out, playGreeting, site.URL(), dsn)
	err = serve(ctx, con, config.In(inside), dsn, *dir)
	closeSite()
	if siteErr := <-closed; err == nil {
		err = siteErr
	}
	return err
}
