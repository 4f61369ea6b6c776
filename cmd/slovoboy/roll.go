package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"

	"slovoboy/cmd/internal/cli"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/lang"
)

const mostRolls = 10_000_000

func runRoll(ctx context.Context, con *console, args []string) error {
	flags := con.flags("roll", "[-level L] [-n N] [-seed S] [-language CODE] [-json]", "Prints items as the shop rolls them.", "slovoboy roll -level 20 -n 5 -seed 1")
	dsn := cli.DSN(flags, con.getenv)
	level, n := 1, 10
	cli.Number(flags, &level, "level", 1, game.MaxLevel, "the hero's `level`")
	cli.Number(flags, &n, "n", 0, mostRolls, "the `number` of items")
	seed := flags.Int64("seed", 1, "the same seed gives the same items")
	code := flags.String("language", lang.Russian.Code(), "the `code` of the names' language")
	asJSON := flags.Bool("json", false, "print each item as a line of JSON")
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	catalogue, origin, err := publish.LoadCatalogue(ctx, dsn())
	if err != nil {
		return cli.DatabaseError(err)
	}
	fmt.Fprintf(con.err, "Using %s.\n", origin)
	language, err := cli.Language(flags.Name(), catalogue.Languages, *code)
	if err != nil {
		return err
	}

	out, dice := bufio.NewWriter(con.out), game.NewDice(uint64(*seed), 0)
	lines := json.NewEncoder(out)
	for i := 0; i < n && err == nil; i++ {
		item := catalogue.Roll(level, dice)
		if line := lineOfItem(&item, false, language); *asJSON {
			err = lines.Encode(line)
		} else {
			_, err = fmt.Fprintln(out, line)
		}
		if err == nil {
			err = ctx.Err()
		}
	}
	if err != nil {
		return err
	}
	return out.Flush()
}
