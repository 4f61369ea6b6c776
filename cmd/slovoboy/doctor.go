package main

import (
	"context"

	"slovoboy/bot/service"
	"slovoboy/cmd/internal/cli"
)

const doctorHelp = `Checks the settings, the database and Telegram, and prints each finding with its cure.
Give it the settings that serve gets. It takes no update, so it works beside a running bot.

With -chat it also posts, edits, pins and deletes a few trial messages in that chat,
and prints a table for a bug report.`

func runDoctor(ctx context.Context, con *console, args []string) error {
	flags := con.flags("doctor", "[-chat ID]", doctorHelp, "slovoboy doctor -chat -1001234567890")
	dsn := cli.DSN(flags, con.getenv)
	checkup := service.Checkup{Getenv: con.getenv, Build: "slovoboy " + buildName()}
	flags.Int64Var((*int64)(&checkup.Chat), "chat", 0, "the `id` of a chat to try posts in, best a group where the bot is an admin")
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	checkup.DSN = dsn()
	return service.Doctor(ctx, checkup, con.out)
}
