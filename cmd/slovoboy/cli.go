package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"

	"slovoboy/storage"
)

// console is the process's output and environment. Results go to out, all else to err.
type console struct {
	out, err io.Writer
	getenv   func(string) string
}

// usageError is a mistake in the command line, which exits with 2.
type usageError string

func (e usageError) Error() string { return string(e) }

func asksForHelp(arg string) bool {
	return slices.Contains([]string{"-h", "-help", "--help", "help"}, arg)
}

// flags returns a subcommand's flag set, whose -h explains it with an example.
func (con *console) flags(name, arguments, about, example string) *flag.FlagSet {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.Usage = func() {
		fmt.Fprintf(flags.Output(), "Usage: slovoboy %s %s\n\n%s\n\n", name, arguments, about)
		flags.PrintDefaults()
		fmt.Fprintf(flags.Output(), "\nExample:\n  %s\n", example)
	}
	flags.SetOutput(con.out)
	return flags
}

// parse reads the flags and returns the other arguments, of which there must be
// from least to most.
func parse(flags *flag.FlagSet, args []string, least, most int) ([]string, error) {
	help := flags.Output()
	flags.SetOutput(io.Discard) // A mistake gets one line, not the whole help.
	err := flags.Parse(args)
	flags.SetOutput(help)
	switch {
	case errors.Is(err, flag.ErrHelp):
		flags.Usage()
		return nil, err
	case err == nil && flags.NArg() < least:
		err = errors.New("an argument is missing")
	case err == nil && flags.NArg() > most:
		err = fmt.Errorf("%q is one argument too many (flags come first)", flags.Arg(most))
	}
	if err != nil {
		return nil, usageError(fmt.Sprintf("%v; see slovoboy %s -h", err, flags.Name()))
	}
	return flags.Args(), nil
}

// dsnFlag adds -dsn, and returns a function that gives the DSN once flags are parsed.
func (con *console) dsnFlag(flags *flag.FlagSet) func() string {
	dsn := flags.String("dsn", "", "the `database`: postgres://… or an SQLite file (default $DATABASE_URL, else slovoboy.db)")
	return func() string { return cmp.Or(*dsn, con.getenv("DATABASE_URL"), storage.DefaultDSN) }
}

// openDatabase creates and migrates the database.
func openDatabase(ctx context.Context, dsn string) (*storage.DB, error) {
	db, err := storage.Open(ctx, dsn)
	return db, databaseError(err)
}

func databaseError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("DATABASE_URL (or -dsn): %w", err)
}
