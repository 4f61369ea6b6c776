// Command balancesim plays one seeded fight and tells it blow by blow. It is
// flags and wiring only.
//
//	balancesim -enemy-type wolf -level 4 -seed 7
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"slovoboy/bot/report/commentary"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/internal/setting"
	"slovoboy/storage"
)

const help = `Usage: balancesim -enemy-type SLUG [flags]

Plays one fight of the reference hero, in median gear, and tells it blow by
blow. The same seed gives the same fight. It writes nothing to the database.

`

const example = `
Example:
  balancesim -enemy-type wolf -level 4 -seed 7
`

const mostTalkers = 10_000

// options is the command line.
type options struct {
	dsn, slug    string
	level, party int
	seed         int64
	rank         game.Rank
}

func main() { os.Exit(run(context.Background(), os.Stdout, os.Stderr, setting.Getenv, os.Args[1:])) }

// run returns the exit code: 0 done, 1 failed, 2 wrong usage.
func run(ctx context.Context, out, log io.Writer, getenv func(string) string, args []string) int {
	opts, err := parseOptions(out, args)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if err != nil {
		fmt.Fprintf(log, "balancesim: %v; see balancesim -h\n", err)
		return 2
	}
	opts.dsn = cmp.Or(opts.dsn, getenv("DATABASE_URL"), storage.DefaultDSN)
	if err := fight(ctx, out, log, opts); err != nil {
		fmt.Fprintln(log, "balancesim:", err)
		return 1
	}
	return 0
}

func parseOptions(out io.Writer, args []string) (o options, err error) {
	flags := flag.NewFlagSet("balancesim", flag.ContinueOnError)
	flags.SetOutput(io.Discard) // A mistake gets one line, not the whole help.
	flags.StringVar(&o.dsn, "dsn", "", "the `database`: postgres://… or an SQLite file (default $DATABASE_URL, else slovoboy.db)")
	flags.StringVar(&o.slug, "enemy-type", "", "the monster's `slug`; balanceall -list-enemies has them all")
	flags.IntVar(&o.level, "level", 0, "the hero's `level`, from 1 to 50 (default the middle of the monster's)")
	flags.IntVar(&o.party, "party", 1, "the `number` of talkers, of whom the k-th writes 1/k as much as the first")
	flags.Int64Var(&o.seed, "seed", 1, "the seed of the dice")
	rank := flags.String("rank", game.Ordinary.String(), "the monster's `rank`: ordinary, weakling, elite or boss")
	if err = flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		flags.SetOutput(out)
		fmt.Fprint(out, help)
		flags.PrintDefaults()
		fmt.Fprint(out, example)
	}
	var levelGiven, rankKnown bool
	flags.Visit(func(f *flag.Flag) { levelGiven = levelGiven || f.Name == "level" })
	switch o.rank, rankKnown = game.ParseRank(*rank); {
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("%q is not a flag", flags.Arg(0))
	case o.slug == "":
		err = errors.New("name a monster with -enemy-type")
	case levelGiven && (o.level < 1 || o.level > game.MaxLevel):
		err = fmt.Errorf("-level is %d, and must be from 1 to %d", o.level, game.MaxLevel)
	case o.party < 1 || o.party > mostTalkers:
		err = fmt.Errorf("-party is %d, and must be from 1 to %d", o.party, mostTalkers)
	case !rankKnown:
		err = fmt.Errorf("-rank is %q, and must be ordinary, weakling, elite or boss", *rank)
	}
	return o, err
}

func fight(ctx context.Context, out, log io.Writer, o options) error {
	catalogue, origin, err := publish.LoadCatalogue(ctx, o.dsn)
	if err != nil {
		return fmt.Errorf("DATABASE_URL (or -dsn): %w", err)
	}
	fmt.Fprintln(log, "balancesim: using", origin)
	enemy := catalogue.Enemy(o.slug)
	if enemy == nil {
		return fmt.Errorf("-enemy-type: no monster has the type %q; see balanceall -list-enemies", o.slug)
	}
	lab, level := balance.New(catalogue, 1), cmp.Or(o.level, balance.MiddleLevel(enemy))
	kit := lab.MedianKit(level, balance.Build{})
	scenario := balance.Scenario{Enemy: enemy, Rank: o.rank, Party: balance.Crowd(o.party, level, &kit.Gear)}
	simulation, story := lab.Stage(scenario), commentary.New(scenario, kit)
	simulation.Watch = story.Turn
	_, err = io.WriteString(out, story.Finish(simulation.Fight(uint64(o.seed), 0)))
	return err
}
