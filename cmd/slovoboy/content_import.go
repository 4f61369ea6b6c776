package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"slovoboy/cmd/internal/cli"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/storage"
)

// parseFiles parses the arguments "[-add] [-replace] PATH", and reads the files.
func parseFiles(con *console, flags *flag.FlagSet, args []string) (publish.Files, error) {
	add := flags.Bool("add", false, "add the rows, or update those with the same key, and delete none")
	replace := flags.Bool("replace", false, "make the tables what PATH holds, and overwrite what was changed after its export")
	rest, err := cli.Parse(flags, args, 1, 1)
	if err != nil {
		return publish.Files{}, err
	}
	files, err := readFiles(rest[0])
	if files.Add, files.Replace = *add, *replace; err != nil {
		printWarnings(con, files.Warnings)
	}
	return files, err
}

func checkContent(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content check", "[-add] [-replace] PATH",
		"Lists what importing PATH would change, and every problem. It changes nothing.", "slovoboy content check game.xlsx")
	dsn := cli.DSN(flags, con.getenv)
	files, err := parseFiles(con, flags, args)
	if err != nil {
		return err
	}
	plan, origin, err := publish.Check(ctx, dsn(), files)
	if err != nil {
		return cli.DatabaseError(err)
	}
	fmt.Fprintf(con.err, "Comparing with %s.\n", origin)
	printWarnings(con, plan.Warnings)
	if err := printErrors(con, plan.Refused); err != nil {
		return err
	}
	printOverwriting(con, plan.Result)
	verbs := map[content.DifferenceKind]string{content.Added: "would add", content.Removed: "would remove", content.Changed: "would change"}
	for _, difference := range content.Differences(plan.Before, plan.Next) {
		fmt.Fprintf(con.out, "%s: %s %s\n", difference.Table, verbs[difference.Kind], difference.Text)
		if difference.Cells != "" {
			fmt.Fprintf(con.out, "    %s\n", difference.Cells)
		}
	}
	_, err = fmt.Fprintf(con.out, "No errors in %s.\n", countRows(files.Tables))
	return err
}

func importContent(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content import", "[-add] [-replace] PATH",
		"Writes what you have changed in PATH since its export: all of it, or nothing if the check fails.\n"+
			"A file that names no version replaces its table.\n"+
			"The bot plays the new tables after /reload or a restart.", "slovoboy content import game.xlsx")
	dsn := cli.DSN(flags, con.getenv)
	files, err := parseFiles(con, flags, args)
	if err != nil {
		return err
	}
	result, err := importFiles(ctx, con, dsn(), files)
	if printWarnings(con, result.Warnings); err != nil {
		return err
	}
	if err := printErrors(con, result.Refused); err != nil {
		return fmt.Errorf("%w, so nothing was imported", err)
	}
	printOverwriting(con, result)
	printChanges(con, result)
	return printImported(con, dsn(), result)
}

func importFiles(ctx context.Context, con *console, dsn string, files publish.Files) (publish.Result, error) {
	db, err := openForContent(ctx, con, dsn)
	if err != nil {
		return publish.Result{}, err
	}
	defer db.Close()
	return publish.ImportFiles(ctx, db, files)
}

func printImported(con *console, dsn string, result publish.Result) error {
	outcome := "The bot plays it after /reload or a restart."
	if len(result.Changes) == 0 {
		outcome = "No row has changed."
	}
	_, err := fmt.Fprintf(con.out, "Imported into %s. %s\n", storage.Describe(dsn), outcome)
	return err
}

// openForContent opens the database to write to, and warns if that makes a new one.
func openForContent(ctx context.Context, con *console, dsn string) (*storage.DB, error) {
	if existing, err := storage.OpenExisting(ctx, dsn); err == nil {
		existing.Close()
	} else if errors.Is(err, storage.ErrEmpty) {
		printWarnings(con, []string{storage.Describe(dsn) + " is new, and no bot has used it; if your bot's is elsewhere, name it with -dsn or DATABASE_URL"})
	}
	return openDatabase(ctx, dsn)
}

func printOverwriting(con *console, result publish.Result) {
	if result.Overwrites {
		fmt.Fprintln(con.err, "The files name no version, so every difference counts as your edit.")
	}
}

func switchPack(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content pack", "KEY on|off", "Switches a pack in the tables, and touches no other row. The bot follows after /reload.",
		"slovoboy content pack new_year off")
	dsn := cli.DSN(flags, con.getenv)
	rest, err := cli.Parse(flags, args, 2, 2)
	if err != nil {
		return err
	}
	if rest[1] != "on" && rest[1] != "off" {
		return cli.Misuse(flags.Name(), "%q is neither on nor off", rest[1])
	}
	db, err := openForContent(ctx, con, dsn())
	if err != nil {
		return err
	}
	defer db.Close()
	err = db.Update(ctx, func(tx *storage.Tx) error {
		return publish.Edit(ctx, tx, func(tables content.Tables) (content.Tables, error) {
			if tables = tables.WithPackSwitch(rest[0], rest[1] == "on"); tables == nil {
				return nil, noSuchPack(rest[0])
			}
			return tables, nil
		})
	})
	if err == nil {
		_, err = fmt.Fprintf(con.out, "The pack %s is %s in %s. The bot follows after /reload or a restart.\n", rest[0], rest[1], storage.Describe(dsn()))
	}
	return err
}

func noSuchPack(key string) error { return fmt.Errorf("the table packs has no row %.64q", key) }
