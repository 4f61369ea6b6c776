package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"runtime/debug"

	"slovoboy/bot/service"
	"slovoboy/cmd/internal/cli"
)

const settingsHelp = `Runs the bot. It reads these settings from the environment:

  TELEGRAM_BOT_TOKEN   the token from @BotFather (required)
  ADMIN_IDS            the operators' user ids, with commas
  DATABASE_URL         postgres://… or an SQLite file (slovoboy.db)
  TIMEZONE             the default time zone (Europe/Moscow)
  BALANCE_CRON         when the balance report is due (0 3 * * *)
  REPORT_CHAT_ID       where it goes (each operator's private chat)
  WEBHOOK_URL          a public https address, in place of polling
  WEBHOOK_SECRET       its secret: letters, digits, _ and -
  WEBHOOK_ADDR         the address to listen on for it (:8080)
  APP_URL              the Mini App's public https address (off)
  APP_ADDR             the address to listen on for it (:8081)
  METRICS_ADDR         serves /metrics and /healthz (off)
  TELEGRAM_API_URL     another Bot API server
  HTTPS_PROXY          a proxy's URL, or host:port:user:password
  HTTP_PROXY           the same, for a Bot API server on plain HTTP
  NO_PROXY             hosts to reach without a proxy
  LOG_LEVEL            debug, info, warn or error (info)`

func contentFlag(flags *flag.FlagSet) *string {
	return flags.String("content", "", "a `folder` whose changed content files are imported at start-up and on /reload")
}

func runServe(ctx context.Context, con *console, args []string) error {
	flags := con.flags("serve", "[-content DIR]", settingsHelp, "TELEGRAM_BOT_TOKEN=123:abc ADMIN_IDS=456 slovoboy serve")
	dsn, dir := cli.DSN(flags, con.getenv), contentFlag(flags)
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	config, err := service.Configure(con.getenv)
	if err != nil {
		return err
	}
	if con.getenv("GOGC") == "" { // The heap is so small that Go's default would collect 25 times a second under load.
		debug.SetGCPercent(200)
	}
	return serve(ctx, con, config, dsn(), *dir)
}

func serve(ctx context.Context, con *console, config service.Config, dsn, contentDir string) error {
	if info, err := os.Stat(contentDir); contentDir != "" && (err != nil || !info.IsDir()) {
		return fmt.Errorf("-content: there is no folder %s; `slovoboy content export %[1]s` makes one", contentDir)
	}
	config.DSN, config.ContentDir = dsn, contentDir
	return service.Run(ctx, config, con.err)
}
