package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"slovoboy/cmd/internal/cli"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/content/workbook"
	"slovoboy/game"
	"slovoboy/game/lang"
)

const contentHelp = `Items, monsters, skills and settings as files to edit; see docs/content.md.
A PATH is a folder of CSV and JSON files, or a workbook whose name ends in .xlsx.`

var contentGroup = group{"slovoboy content", contentHelp, "slovoboy content export game.xlsx", []subcommand{
	{"export", "write the tables to PATH", exportContent},
	{"check", "list what importing PATH would change, and every problem", checkContent},
	{"import", "write your edits in PATH to the tables, ready for /reload", importContent},
	{"names", "print the Russian forms of each prefix and each base's gender", printNames},
	{"pack", "switch an event on or off", switchPack},
	{"versions", "list the versions that are remembered", listVersions},
	{"return", "put one of them back in play", returnToVersion},
}}

// readFiles reads a folder or a workbook.
func readFiles(path string) (files publish.Files, err error) {
	if !workbook.Named(path) {
		files.Folder = path
		files.Export, files.Warnings, err = content.ReadExport(path)
		return files, err
	}
	if files.Sender, err = filepath.Abs(path); err != nil {
		return files, err
	}
	data, err := readAtMost(path, workbook.MostBytes+1)
	if err != nil {
		return files, err
	}
	if files.Export, err = workbook.Read(data); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return files, err
}

func printNames(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content names", "[flags] [PATH]",
		"Prints a line for each prefix: its key, then the masculine, feminine, neuter and plural, parted by tabs.\n"+
			"With PATH it reads those files over the database's tables, and lists the bases too.",
		"slovoboy content names tables > names.tsv")
	bases := flags.Bool("bases", false, "also list each base and unique: its key, its gender, and its name after an agreed prefix")
	dsn := cli.DSN(flags, con.getenv)
	rest, err := cli.Parse(flags, args, 0, 1)
	if err != nil {
		return err
	}
	tables, err := readTables(ctx, con, dsn())
	if err == nil && len(rest) > 0 {
		var files publish.Files
		files, err = readFiles(rest[0])
		tables, *bases = tables.Adding(files.Tables...), true
	}
	if err != nil {
		return err
	}
	catalogue, problems := tables.Catalogue()
	if printWarnings(con, problems.Warnings); catalogue == nil {
		return problems.Err()
	}
	out := bufio.NewWriter(con.out)
	for _, affix := range catalogue.Affixes {
		if !affix.Suffix {
			fields := []string{affix.Key}
			for _, form := range affix.Forms {
				fields = append(fields, form.In(lang.Russian))
			}
			fmt.Fprintln(out, strings.Join(fields, "\t"))
		}
	}
	if *bases {
		printGenders(out, catalogue)
	}
	return out.Flush()
}

func printGenders(out io.Writer, c *game.Catalogue) {
	genders, sample := [game.GenderCount]string{"m", "f", "n", "pl"}, [game.GenderCount]string{"Новый", "Новая", "Новое", "Новые"}
	for _, base := range c.Bases {
		fmt.Fprintf(out, "%s\t%s\t%s %s\n", base.Key, genders[base.Gender], sample[base.Gender], base.Name.In(lang.Russian))
	}
}

// readTables reads the content for a tool, and says which it is.
func readTables(ctx context.Context, con *console, dsn string) (content.Tables, error) {
	tables, origin, err := publish.Read(ctx, dsn)
	if err != nil {
		return nil, cli.DatabaseError(err)
	}
	fmt.Fprintf(con.err, "Using %s.\n", origin)
	return tables, nil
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

// printChanges tells what an import or a return did.
func printChanges(con *console, result publish.Result) {
	for _, change := range result.Changes {
		printRows(con, change.Table, "added", change.Added)
		printRows(con, change.Table, "changed", change.Changed)
		printRows(con, change.Table, "removed", change.Removed)
	}
	if result.Kept != 0 {
		fmt.Fprintf(con.out, "The unpublished edits that this replaced are kept as version %d.\n", result.Kept)
	}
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
	tables, rows := tables.InFiles(), 0
	for _, table := range tables {
		rows += len(table.Cells())
	}
	return counted(len(tables), "table") + " of " + counted(rows, "row")
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
