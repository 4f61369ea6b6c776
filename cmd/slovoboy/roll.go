package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"

	"slovoboy/game"
)

const mostRolls = 10_000_000

func runRoll(ctx context.Context, con *console, args []string) error {
	flags := con.flags("roll", "[-level L] [-n N] [-seed S] [-json]", "Prints items as the shop rolls them.", "slovoboy roll -level 20 -n 5 -seed 1")
	dsn := con.dsnFlag(flags)
	level := flags.Int("level", 1, "the hero's level")
	n := flags.Int("n", 10, "how many items")
	seed := flags.Int64("seed", 1, "the same seed gives the same items")
	asJSON := flags.Bool("json", false, "print each item as a line of JSON")
	if _, err := parse(flags, args, 0, 0); err != nil {
		return err
	}
	if *level < 1 || *level > game.MaxLevel {
		return usageError(fmt.Sprintf("-level %d: levels run from 1 to %d", *level, game.MaxLevel))
	}
	if *n < 0 || *n > mostRolls {
		return usageError(fmt.Sprintf("-n %d: ask for 0 to %d items", *n, mostRolls))
	}
	catalogue, _, err := readCatalogue(ctx, con, dsn())
	if err != nil {
		return err
	}

	out, dice := bufio.NewWriter(con.out), game.NewDice(uint64(*seed), 0)
	lines := json.NewEncoder(out)
	for i := 0; i < *n && err == nil; i++ {
		item := catalogue.Roll(*level, dice)
		if line := lineOfItem(&item, false); *asJSON {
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
