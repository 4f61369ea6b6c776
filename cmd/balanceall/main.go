// Command balanceall measures and tunes the monsters, and checks the gear, on
// the combat rules that the players fight by. docs/balance.md is its guide. It
// is flags and wiring only.
//
//	balanceall -enemy-type wolf
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"slovoboy/internal/setting"
)

// console is the process's output and environment. Results go to out, all else to err.
type console struct {
	out, err io.Writer
	getenv   func(string) string
}

func (con console) note(format string, args ...any) {
	fmt.Fprintf(con.err, "balanceall: "+format+"\n", args...)
}

// usageError is a mistake in the command line, which exits with 2.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(run(ctx, console{os.Stdout, os.Stderr, setting.Getenv}, os.Args[1:]))
}

// run returns the exit code: 0 done, 1 failed, 2 wrong usage.
func run(ctx context.Context, con console, args []string) int {
	opts, err := parseOptions(con, args)
	if err == nil {
		err = execute(ctx, con, opts)
	}
	_, wrongUsage := errors.AsType[usageError](err)
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case wrongUsage:
		con.note("%v; see balanceall -h", err)
		return 2
	case errors.Is(err, context.Canceled):
		con.note("interrupted; no tuning was written")
	default:
		con.note("%v", err)
	}
	return 1
}
