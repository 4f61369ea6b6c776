package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"

	"slovoboy/bot/jobs"
	"slovoboy/cmd/internal/cli"
	"slovoboy/content/publish"
	"slovoboy/storage"
)

func listVersions(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content versions", "[flags]",
		"Lists the versions that are remembered, with what each changed. A star marks the one in play.", "slovoboy content versions")
	dsn := cli.DSN(flags, con.getenv)
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	zone, err := con.zone()
	if err != nil {
		return err
	}
	return viewDatabase(ctx, dsn(), func(tx *storage.Tx) error {
		versions, err := publish.Versions(ctx, tx, math.MaxInt)
		for _, line := range jobs.VersionLines(versions, zone) {
			fmt.Fprintln(con.out, line)
		}
		return err
	})
}

func returnToVersion(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content return", "NUMBER", "Puts a version back in play, and into the tables. Running bots follow at once.",
		"slovoboy content return 7")
	dsn := cli.DSN(flags, con.getenv)
	rest, err := cli.Parse(flags, args, 1, 1)
	if err != nil {
		return err
	}
	version, err := strconv.ParseInt(rest[0], 10, 64)
	if err != nil || version < 1 {
		return cli.Misuse(flags.Name(), "%q is not a version's number, such as `slovoboy content versions` lists", rest[0])
	}
	if _, err := originOf(ctx, con, dsn(), version); err != nil {
		return err
	}
	var result publish.Result
	err = updateDatabase(ctx, dsn(), func(tx *storage.Tx) error {
		result, err = publish.ReturnTo(ctx, tx, version)
		return err
	})
	if err := cmp.Or(err, printErrors(con, result.Refused)); err != nil {
		return err
	}
	printChanges(con, result)
	_, err = fmt.Fprintf(con.out, "Version %d is in play in %s.\n", result.Version, storage.Describe(dsn()))
	return err
}
