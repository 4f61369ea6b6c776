// Command slovoboy runs the Telegram RPG, and gives its operator the tools
// around it. It holds only flags, wiring and printing.
//
//	slovoboy play
//	TELEGRAM_BOT_TOKEN=123:abc slovoboy serve
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"text/tabwriter"
	_ "time/tzdata" // Minimal images and Windows have no zone files.

	"slovoboy/internal/setting"
)

type subcommand struct {
	name, summary string
	run           func(ctx context.Context, con *console, args []string) error
}

var subcommands = []subcommand{
	{"play", "try the game in a browser, with no token", runPlay},
	{"serve", "run the bot", runServe},
	{"doctor", "find what keeps the bot from working", runDoctor},
	{"content", "export, check, import or proofread the content tables", runContent},
	{"roll", "print items as the shop rolls them", runRoll},
	{"formula", "try a skill's formula", runFormula},
	{"heroes", "print every hero as JSON", runHeroes},
	{"chats", "print every chat and its chronicle as JSON", runChats},
	{"stats", "tell how many people play, and come back", runStats},
	{"record", "check, print, reset or rewind a stored chat or hero", runRecord},
	{"backup", "copy everything to a file", runBackup},
	{"restore", "load a backup into an empty database", runRestore},
	{"version", "name this build", runVersion},
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(run(ctx, &console{out: os.Stdout, err: os.Stderr, getenv: setting.Getenv}, os.Args[1:]))
}

// run returns the exit code: 0 done, 1 failed, 2 wrong usage.
func run(ctx context.Context, con *console, args []string) int {
	err := dispatch(ctx, con, args)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	fmt.Fprintln(con.err, "slovoboy:", err)
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		return 2
	}
	return 1
}

func dispatch(ctx context.Context, con *console, args []string) error {
	if len(args) == 0 {
		overview(con)
		return usageError("name a command")
	}
	for _, sub := range subcommands {
		if sub.name == args[0] {
			return sub.run(ctx, con, args[1:])
		}
	}
	if asksForHelp(args[0]) {
		overview(con)
		return nil
	}
	return usageError(fmt.Sprintf("no command %q; see slovoboy -h", args[0]))
}

func overview(con *console) {
	fmt.Fprint(con.out, "Slovoboy is a Telegram RPG that a group plays just by talking.\n\n",
		"Usage: slovoboy COMMAND [flags] [arguments]\n\n")
	table := tabwriter.NewWriter(con.out, 0, 0, 3, ' ', 0)
	for _, sub := range subcommands {
		fmt.Fprintf(table, "  %s\t%s\n", sub.name, sub.summary)
	}
	_ = table.Flush() // Nothing is left to tell if standard output is gone.
	fmt.Fprint(con.out, "\nEach command explains itself with -h.\n\nExample:\n  slovoboy play\n")
}
