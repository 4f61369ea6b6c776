// Command balanceall measures and tunes the monsters, and checks the gear, on
// the combat rules that the players fight by. docs/balance.md is its guide. It
// is flags and wiring only.
//
//	balanceall -enemy-type wolf
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"slovoboy/cmd/internal/cli"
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

func main() {
	os.Exit(run(cli.Context(), console{os.Stdout, os.Stderr, setting.Getenv}, os.Args[1:]))
}

// run returns the exit code: 0 done, 1 failed, 2 wrong usage.
func run(ctx context.Context, con console, args []string) int {
	opts, err := parseOptions(con, args)
	if err == nil {
		err = execute(ctx, con, opts)
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted; no tuning was written")
	}
	return cli.ExitCode(con.err, "balanceall", err)
}
