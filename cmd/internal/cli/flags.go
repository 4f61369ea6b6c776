package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"strconv"

	"slovoboy/game"
	"slovoboy/storage"
)

// NewFlags returns the flags of a command, such as "slovoboy roll". Its -h writes the
// usage, the flags and the example to out.
func NewFlags(command, usage, example string, out io.Writer) *flag.FlagSet {
	flags := flag.NewFlagSet(command, flag.ContinueOnError)
	flags.Usage = func() {
		fmt.Fprintf(flags.Output(), "Usage: %s %s\n\n", command, usage)
		flags.PrintDefaults()
		fmt.Fprintf(flags.Output(), "\n%s\n", example)
	}
	flags.SetOutput(out)
	return flags
}

// Parse reads the flags and returns the other arguments, of which there must be
// from least to most.
func Parse(flags *flag.FlagSet, args []string, least, most int) ([]string, error) {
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
		return nil, Misuse(flags.Name(), "%v", err)
	}
	return flags.Args(), nil
}

// DSN adds -dsn, and returns a function that gives the DSN once flags are parsed.
func DSN(flags *flag.FlagSet, getenv func(string) string) func() string {
	dsn := flags.String("dsn", "", "the `database`: postgres://… or an SQLite file (default $DATABASE_URL, else slovoboy.db)")
	return func() string { return cmp.Or(*dsn, getenv("DATABASE_URL"), storage.DefaultDSN) }
}

// Rank adds -rank.
func Rank(flags *flag.FlagSet, rank *game.Rank, usage string) {
	const ranks = "ordinary, weakling, elite or boss"
	flags.Func("rank", usage+": "+ranks, func(name string) error {
		var known bool
		if *rank, known = game.ParseRank(name); !known {
			return errors.New("write " + ranks)
		}
		return nil
	})
}

// bounded is a numeric flag that refuses what is out of its range.
type bounded[T int | float64] struct {
	value       *T
	least, most T
}

// Number declares a flag whose default is the value as it stands.
func Number[T int | float64](flags *flag.FlagSet, value *T, name string, least, most T, usage string) {
	flags.Var(bounded[T]{value, least, most}, name, fmt.Sprintf("%s (%v to %v)", usage, least, most))
}

func (b bounded[T]) String() string {
	if b.value == nil {
		return "0"
	}
	return fmt.Sprint(*b.value)
}

func (b bounded[T]) Set(text string) error {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(x) || x < float64(b.least) || x > float64(b.most) {
		return fmt.Errorf("write a number from %v to %v", b.least, b.most)
	}
	if *b.value = T(x); float64(*b.value) != x {
		return errors.New("write a whole number")
	}
	return nil
}
