package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"strings"

	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game"
)

const contentHelp = `Usage: slovoboy content export|check|import|names [flags] [DIR]

Items, monsters, skills and settings as files to edit; see docs/content.md.

  export DIR   writes a file for each table
  check DIR    lists every problem that the files would bring
  import DIR   replaces each table that has a file, ready for /reload
  names        prints the Russian forms of each prefix, for proofreading

Each of them explains itself with -h.

Example:
  slovoboy content export -excel tables
`

func runContent(ctx context.Context, con *console, args []string) error {
	if len(args) == 0 {
		return usageError("content needs one of export, check, import and names; see slovoboy content -h")
	}
	switch action := args[0]; {
	case action == "export":
		return exportContent(ctx, con, args[1:])
	case action == "check":
		return checkContent(ctx, con, args[1:])
	case action == "import":
		return importContent(ctx, con, args[1:])
	case action == "names":
		return printPrefixes(ctx, con, args[1:])
	case asksForHelp(action):
		fmt.Fprint(con.out, contentHelp)
		return flag.ErrHelp
	default:
		return usageError(fmt.Sprintf("%q is none of export, check, import and names; see slovoboy content -h", action))
	}
}

func exportContent(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content export", "[-excel] DIR",
		"Writes a file for each table into DIR, over any that are there.", "slovoboy content export -excel tables")
	excel := flags.Bool("excel", false, "write semicolons and decimal commas, for a Russian Excel")
	dsn := con.dsnFlag(flags)
	rest, err := parse(flags, args, 1, 1)
	if err != nil {
		return err
	}
	tables, err := readTables(ctx, con, dsn())
	if err != nil {
		return err
	}
	if err := tables.WriteFolder(rest[0], *excel); err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.out, "Wrote %s to %s.\n", countRows(tables), rest[0])
	return err
}

func checkContent(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content check", "DIR",
		"Lists every problem that importing DIR's files would meet. It changes nothing.", "slovoboy content check tables")
	dsn := con.dsnFlag(flags)
	rest, err := parse(flags, args, 1, 1)
	if err != nil {
		return err
	}
	files, warnings, err := content.ReadFolder(rest[0])
	if printWarnings(con, warnings); err != nil {
		return err
	}
	tables, origin, err := publish.Read(ctx, dsn())
	if err != nil {
		return databaseError(err)
	}
	if len(files) < len(tables) {
		fmt.Fprintf(con.err, "For the tables that have no file, using %s.\n", origin)
	} else {
		fmt.Fprintf(con.err, "Every table has a file, so using the files and not %s.\n", origin)
	}
	_, problems := tables.With(files...).Catalogue()
	printWarnings(con, problems.Warnings)
	if err := printErrors(con, problems.Errors); err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.out, "No errors in %s.\n", countRows(files))
	return err
}

func importContent(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content import", "DIR",
		"Replaces each table that has a file in DIR: all of them, or none if the check fails.\n"+
			"The bot plays the new tables after /reload or a restart.", "slovoboy content import tables")
	dsn := con.dsnFlag(flags)
	rest, err := parse(flags, args, 1, 1)
	if err != nil {
		return err
	}
	db, err := openDatabase(ctx, dsn())
	if err != nil {
		return err
	}
	defer db.Close()
	result, err := publish.Import(ctx, db, rest[0])
	if printWarnings(con, result.Warnings); err != nil {
		return err
	}
	if err := printErrors(con, result.Refused); err != nil {
		return fmt.Errorf("%w, so nothing was imported", err)
	}
	for _, change := range result.Changes {
		printRows(con, change.Table, "added", change.Added)
		printRows(con, change.Table, "changed", change.Changed)
		printRows(con, change.Table, "removed", change.Removed)
	}
	if len(result.Changes) == 0 {
		_, err = fmt.Fprintln(con.out, "Imported. No row has changed.")
	} else {
		_, err = fmt.Fprintln(con.out, "Imported. The bot plays it after /reload or a restart.")
	}
	return err
}

func printPrefixes(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content names", "[flags]",
		"Prints a line for each prefix: its key, then the masculine, feminine, neuter and plural, parted by tabs.",
		"slovoboy content names > prefixes.tsv")
	dsn := con.dsnFlag(flags)
	if _, err := parse(flags, args, 0, 0); err != nil {
		return err
	}
	catalogue, warnings, err := readCatalogue(ctx, con, dsn())
	if err != nil {
		return err
	}
	printWarnings(con, warnings)
	out := bufio.NewWriter(con.out)
	for _, affix := range catalogue.Affixes {
		if !affix.Suffix {
			fmt.Fprintf(out, "%s\t%s\n", affix.Key, strings.Join(affix.Forms[:], "\t"))
		}
	}
	return out.Flush()
}

// readTables reads the content for a tool, and says which it is.
func readTables(ctx context.Context, con *console, dsn string) (content.Tables, error) {
	tables, origin, err := publish.Read(ctx, dsn)
	if err != nil {
		return nil, databaseError(err)
	}
	fmt.Fprintf(con.err, "Using %s.\n", origin)
	return tables, nil
}

// readCatalogue is readTables with the content check, whose warnings it returns.
func readCatalogue(ctx context.Context, con *console, dsn string) (*game.Catalogue, []string, error) {
	tables, err := readTables(ctx, con, dsn)
	if err != nil {
		return nil, nil, err
	}
	catalogue, problems := tables.Catalogue()
	return catalogue, problems.Warnings, problems.Err()
}

func printWarnings(con *console, warnings []string) {
	for _, line := range warnings {
		fmt.Fprintln(con.err, "warning:", line)
	}
}

// printErrors prints the check's errors, and returns one error if there are any.
func printErrors(con *console, problems []string) error {
	for _, line := range problems {
		fmt.Fprintln(con.out, "error:", line)
	}
	if len(problems) == 0 {
		return nil
	}
	return fmt.Errorf("the content has %s", counted(len(problems), "error"))
}

func printRows(con *console, table, verb string, rows []string) {
	const most = 10
	for _, row := range rows[:min(most, len(rows))] {
		fmt.Fprintf(con.out, "%s: %s %s\n", table, verb, row)
	}
	if len(rows) > most {
		fmt.Fprintf(con.out, "%s: %s %d more\n", table, verb, len(rows)-most)
	}
}

func countRows(tables content.Tables) string {
	rows := 0
	for _, table := range tables {
		rows += len(table.Cells())
	}
	return counted(len(tables), "file") + " of " + counted(rows, "row")
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
