// Command slovoboy runs the Telegram RPG, and gives its operator the tools
// around it. It holds only flags, wiring and printing.
//
//	slovoboy play
//	TELEGRAM_BOT_TOKEN=123:abc slovoboy serve
package main

import (
	"context"
	"os"
	_ "time/tzdata" // Minimal images and Windows have no zone files.

	"slovoboy/cmd/internal/cli"

	"slovoboy/internal/setting"
)

var subcommands = []subcommand{
	{"play", "try the game in a browser, with no token", runPlay},
	{"serve", "run the bot", runServe},
	{"doctor", "find what keeps the bot from working", runDoctor},
	{"content", "export, check, import or proofread the content tables", contentGroup.run},
	{"language", "export, check, import or remove a translation", languageGroup.run},
	{"roll", "print items as the shop rolls them", runRoll},
	{"formula", "try a skill's formula", runFormula},
	{"heroes", "print every hero as JSON", runHeroes},
	{"chats", "print every chat and its chronicle as JSON", runChats},
	{"stats", "tell how many people play, and come back", runStats},
	{"record", "check, print, reset or rewind a stored chat or hero", recordGroup.run},
	{"backup", "copy everything to a file", runBackup},
	{"restore", "load a backup into an empty database", runRestore},
	{"version", "name this build", runVersion},
}

func main() {
	os.Exit(run(cli.Context(), &console{out: os.Stdout, err: os.Stderr, getenv: setting.Getenv}, os.Args[1:]))
}

// run returns the exit code: 0 done, 1 failed, 2 wrong usage.
func run(ctx context.Context, con *console, args []string) int {
	program := group{"slovoboy", "Slovoboy is a Telegram RPG that a group plays just by talking.", "slovoboy play", subcommands}
	if len(args) == 0 {
		program.help(con.out)
	}
	return cli.ExitCode(con.err, program.name, program.run(ctx, con, args))
}
