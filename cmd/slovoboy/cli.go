package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"slovoboy/cmd/internal/cli"
	"slovoboy/storage"
)

// console is the process's output and environment. Results go to out, all else to err.
type console struct {
	out, err io.Writer
	getenv   func(string) string
}

// flags returns a subcommand's flag set, whose -h explains it with an example.
func (con *console) flags(name, arguments, about, example string) *flag.FlagSet {
	return cli.NewFlags("slovoboy "+name, arguments+"\n\n"+about, "Example:\n  "+example, con.out)
}

type subcommand struct {
	name, summary string
	run           func(ctx context.Context, con *console, args []string) error
}

// group is a command whose first argument names a subcommand.
type group struct {
	name, about, example string
	subcommands          []subcommand
}

func (g group) run(ctx context.Context, con *console, args []string) error {
	var names []string
	for _, sub := range g.subcommands {
		if len(args) > 0 && sub.name == args[0] {
			return sub.run(ctx, con, args[1:])
		}
		names = append(names, sub.name)
	}
	switch {
	case len(args) == 0:
		return cli.Misuse(g.name, "name a command: %s", strings.Join(names, ", "))
	case slices.Contains([]string{"-h", "-help", "--help", "help"}, args[0]):
		g.help(con.out)
		return nil
	}
	return cli.Misuse(g.name, "no command %q", args[0])
}

func (g group) help(out io.Writer) {
	fmt.Fprintf(out, "%s\n\nUsage: %s COMMAND [flags] [arguments]\n\n", g.about, g.name)
	for _, sub := range g.subcommands {
		fmt.Fprintf(out, "  %-10s%s\n", sub.name, sub.summary)
	}
	fmt.Fprintf(out, "\nEach command explains itself with -h.\n\nExample:\n  %s\n", g.example)
}

// openDatabase creates and migrates the database.
func openDatabase(ctx context.Context, dsn string) (*storage.DB, error) {
	db, err := storage.Open(ctx, dsn)
	return db, cli.DatabaseError(err)
}
