package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"slovoboy/cmd/internal/cli"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/content/workbook"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

const languageHelp = `A language as one file to translate; see docs/translating.md.
A CODE is as Telegram has it, such as uk or pt-br. A FILE ends in .csv or .xlsx.`

var languageGroup = group{"slovoboy language", languageHelp, "slovoboy language export es es.xlsx", []subcommand{
	{"export", "write all that can be translated to FILE", exportLanguage},
	{"check", "list the problems of FILE, and how much is translated", checkLanguage},
	{"import", "write FILE to the database, ready for /reload", importLanguage},
	{"list", "list the added languages", listLanguages},
	{"remove", "remove one, ready for /reload", removeLanguage},
}}

// parseLanguage parses the arguments "CODE", or with a count of 2 "CODE FILE".
func parseLanguage(flags *flag.FlagSet, args []string, count int) (code, path string, err error) {
	rest, err := cli.Parse(flags, args, count, count)
	if err != nil {
		return "", "", err
	}
	if code, err = content.LanguageCode(rest[0]); err != nil {
		return "", "", cli.Misuse(flags.Name(), "%v", err)
	}
	return code, rest[count-1], nil
}

func readLanguage(path string) (file content.LanguageFile, err error) {
	data, err := readAtMost(path, content.MostBytes+1)
	if err != nil {
		return file, err
	}
	if !workbook.Named(path) {
		return content.ReadLanguage(filepath.Base(path), data)
	}
	if file, _, err = workbook.ReadLanguage(data); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return file, err
}

func exportLanguage(ctx context.Context, con *console, args []string) error {
	flags := con.flags("language export", "[flags] CODE FILE",
		"Writes each text in Russian and English beside its translation, also for a CODE that is new.\n"+
			"A FILE that holds anything which the export lacks is first copied to a folder named kept-DATE.",
		"slovoboy language export es es.xlsx")
	excel := flags.Bool("excel", false, "write CSV with semicolons, for a Russian Excel")
	short := flags.Bool("short", false, "write CSV of the translated rows alone, without the originals")
	notesIn := flags.String("language", lang.English.Code(), "of a workbook's notes: `en` or ru")
	dsn := cli.DSN(flags, con.getenv)
	code, path, err := parseLanguage(flags, args, 2)
	if err != nil {
		return err
	}
	if !strings.EqualFold(filepath.Ext(path), ".csv") && (*short || !workbook.Named(path)) {
		return cli.Misuse(flags.Name(), "%q must end in .csv, or without -short in .xlsx", path)
	}
	tables, err := readTables(ctx, con, dsn())
	if err != nil {
		return err
	}
	export := tables.ExportLanguage(code)
	var data []byte
	switch {
	case workbook.Named(path):
		data, err = workbook.WriteLanguage(export, lang.For(*notesIn))
	case *short:
		data = export.ShortCSV(*excel)
	default:
		data = export.CSV(*excel)
	}
	if err != nil {
		return err
	}
	if old, err := readLanguage(path); !errors.Is(err, fs.ErrNotExist) && (err != nil || old.HoldsMoreThan(export)) {
		if err := keepCopies(con, []string{path}); err != nil {
			return fmt.Errorf("nothing was written, as a copy of your edits could not be made: %w", err)
		}
	}
	if err := content.ReplaceFile(path, data); err != nil {
		return err
	}
	for _, key := range export.Progress.Outdated {
		printWarnings(con, []string{"row " + key + ": its original has changed since it was translated"})
	}
	_, err = fmt.Fprintf(con.out, "Wrote %s: %v.\n", path, export.Progress)
	return err
}

// parseLanguageFile parses the arguments "CODE FILE", and reads the file.
func parseLanguageFile(flags *flag.FlagSet, args []string) (publish.Files, error) {
	code, path, err := parseLanguage(flags, args, 2)
	if err != nil {
		return publish.Files{}, err
	}
	file, err := readLanguage(path)
	return publish.Files{Language: &publish.LanguageEdit{Code: code, File: &file}}, err
}

// printLanguageCheck prints the problems, and returns an error if there are errors.
func printLanguageCheck(con *console, result publish.Result) error {
	printWarnings(con, result.Warnings)
	if err := printErrors(con, result.Refused); err != nil {
		return err
	}
	printChanges(con, result)
	_, err := fmt.Fprintf(con.out, "%v. Originals changed since: %d.\n", result.Progress, len(result.Progress.Outdated))
	return err
}

func checkLanguage(ctx context.Context, con *console, args []string) error {
	flags := con.flags("language check", "CODE FILE",
		"Lists every problem of FILE, and how much would be translated with it. It changes nothing.", "slovoboy language check es es.xlsx")
	dsn := cli.DSN(flags, con.getenv)
	files, err := parseLanguageFile(flags, args)
	if err != nil {
		return err
	}
	plan, origin, err := publish.Check(ctx, dsn(), files)
	if err != nil {
		return cli.DatabaseError(err)
	}
	fmt.Fprintf(con.err, "Comparing with %s.\n", origin)
	return printLanguageCheck(con, plan.Result)
}

func importLanguage(ctx context.Context, con *console, args []string) error {
	flags := con.flags("language import", "CODE FILE",
		"Writes the rows of FILE to the language: all of them, or none if the check fails. A row that FILE\n"+
			"lacks stays as it is. The bot speaks the language after /reload or a restart.", "slovoboy language import es es.xlsx")
	dsn := cli.DSN(flags, con.getenv)
	files, err := parseLanguageFile(flags, args)
	if err != nil {
		return err
	}
	result, err := importFiles(ctx, con, dsn(), files)
	if err != nil {
		return err
	}
	if err := printLanguageCheck(con, result); err != nil {
		return fmt.Errorf("%w, so nothing was imported", err)
	}
	return printImported(con, dsn(), result)
}

func removeLanguage(ctx context.Context, con *console, args []string) error {
	flags := con.flags("language remove", "CODE",
		"Removes a language. After /reload or a restart, its chats speak its fallback.", "slovoboy language remove uk")
	dsn := cli.DSN(flags, con.getenv)
	code, _, err := parseLanguage(flags, args, 1)
	if err != nil {
		return err
	}
	result, err := importFiles(ctx, con, dsn(), publish.Files{Language: &publish.LanguageEdit{Code: code}})
	if err != nil {
		return err
	} else if len(result.Refused) > 0 {
		return errors.New(result.Refused[0])
	}
	printChanges(con, result)
	_, err = fmt.Fprintf(con.out, "Removed from %s. The bot follows after /reload or a restart.\n", storage.Describe(dsn()))
	return err
}

func listLanguages(ctx context.Context, con *console, args []string) error {
	flags := con.flags("language list", "", "Prints each added language, its fallback, and how much of it is translated.", "slovoboy language list")
	dsn := cli.DSN(flags, con.getenv)
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	tables, err := readTables(ctx, con, dsn())
	for _, line := range tables.LanguageLines() {
		fmt.Fprintln(con.out, line)
	}
	return err
}

// readAtMost reads the start of a file, so that a huge one costs no memory.
func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
