// Package cli is what the three programs' command lines share: flags, help, signals and exit codes.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// Context returns one that ends at a signal. A second signal ends the process at once.
func Context() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}

type usageError struct{ error }

// Misuse returns the error for a mistake in a command's line. It points to that command's help.
func Misuse(command, format string, args ...any) error {
	return usageError{fmt.Errorf("%s; see %s -h", fmt.Sprintf(format, args...), command)}
}

// ExitCode logs a program's error, and returns 0 for done, 1 for failed or 2 for wrong usage.
func ExitCode(log io.Writer, program string, err error) int {
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	fmt.Fprintf(log, "%s: %v\n", program, err)
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		return 2
	}
	return 1
}

// DatabaseError names the setting behind an error of the database, and leaves nil as it is.
func DatabaseError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("DATABASE_URL (or -dsn): %w", err)
}

// WriteChart draws the file of -chart, if one is named.
func WriteChart(path string, draw func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	png, err := draw()
	if err == nil {
		err = os.WriteFile(path, png, 0o666)
	}
	if err != nil {
		return fmt.Errorf("-chart: %w", err)
	}
	return nil
}
