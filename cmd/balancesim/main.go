// Command balancesim plays one seeded fight and tells it blow by blow. It is
// flags and wiring only.
//
//	balancesim -enemy-type wolf -level 4 -seed 7
package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"slovoboy/cmd/internal/cli"
	"slovoboy/cmd/internal/commentary"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/internal/setting"
)

const help = `-enemy-type SLUG [flags]

Plays one fight of the reference hero, in median gear, and tells it blow by
blow. The same seed gives the same fight. It writes nothing to the database.`

const example = `Example:
  balancesim -enemy-type wolf -level 4 -seed 7`

const mostTalkers = 10_000

// options is the command line.
type options struct {
	dsn          func() string
	slug         string
	level, party int
	seed         int64
	rank         game.Rank
}

func main() { os.Exit(run(context.Background(), os.Stdout, os.Stderr, setting.Getenv, os.Args[1:])) }

// run returns the exit code: 0 done, 1 failed, 2 wrong usage.
func run(ctx context.Context, out, log io.Writer, getenv func(string) string, args []string) int {
	o := options{party: 1}
	flags := cli.NewFlags("balancesim", help, example, out)
	o.dsn = cli.DSN(flags, getenv)
	flags.StringVar(&o.slug, "enemy-type", "", "the monster's `slug`; balanceall -list-enemies has them all")
	cli.Number(flags, &o.level, "level", 1, game.MaxLevel, "the hero's `level`, by default the middle of the monster's")
	cli.Number(flags, &o.party, "party", 1, mostTalkers, "the `number` of talkers, of whom the k-th writes 1/k as much as the first")
	flags.Int64Var(&o.seed, "seed", 1, "the seed of the dice")
	cli.Rank(flags, &o.rank, "the monster's `rank`")
	_, err := cli.Parse(flags, args, 0, 0)
	if err == nil {
		err = fight(ctx, out, log, o)
	}
	return cli.ExitCode(log, "balancesim", err)
}

func fight(ctx context.Context, out, log io.Writer, o options) error {
	if o.slug == "" {
		return cli.Misuse("balancesim", "name a monster with -enemy-type")
	}
	catalogue, origin, err := publish.LoadCatalogue(ctx, o.dsn())
	if err != nil {
		return cli.DatabaseError(err)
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
