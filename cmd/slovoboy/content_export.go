package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"slovoboy/cmd/internal/cli"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/content/workbook"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

func exportContent(ctx context.Context, con *console, args []string) error {
	flags := con.flags("content export", "[flags] PATH",
		"Writes the tables to a workbook or a folder. A file there that holds anything\nwhich the export lacks is first copied to a folder named kept-DATE.",
		"slovoboy content export game.xlsx")
	excel := flags.Bool("excel", false, "write a folder's CSV with semicolons and decimal commas, for a Russian Excel")
	language := flags.String("language", lang.Russian.Code(), "of a workbook's notes: `ru` or en")
	version := flags.Int64("version", 0, "export the version with this `number`, and not the tables")
	pack := flags.String("pack", "", "export only the pack with this `key`, for import -add")
	dsn := cli.DSN(flags, con.getenv)
	rest, err := cli.Parse(flags, args, 1, 1)
	if err != nil {
		return err
	}
	origin, err := originOf(ctx, con, dsn(), *version)
	if err != nil {
		return err
	}
	path, known := rest[0], origin.State
	if origin.Pack = *pack; *pack != "" {
		if origin.State.Tables = known.Tables.OfPack(*pack); origin.State.Tables == nil {
			return noSuchPack(*pack)
		}
	}
	export := origin.Export()
	if err := keepEdits(con, path, export, known); err != nil {
		return fmt.Errorf("nothing was written, as a copy of your edits could not be made: %w", err)
	}
	if workbook.Named(path) {
		err = writeWorkbook(path, export, *language)
	} else {
		err = export.WriteFolder(path, *excel)
	}
	if err == nil {
		_, err = fmt.Fprintf(con.out, "Wrote %s to %s.\n", countRows(export.Tables), path)
	}
	return err
}

// originOf reads a version, or for 0 the tables.
func originOf(ctx context.Context, con *console, dsn string, version int64) (origin content.Origin, err error) {
	if version == 0 {
		origin, source, err := publish.ReadOrigin(ctx, dsn)
		if err == nil {
			fmt.Fprintf(con.err, "Using %s.\n", source)
		}
		return origin, cli.DatabaseError(err)
	}
	err = viewDatabase(ctx, dsn, func(tx *storage.Tx) error {
		origin, err = publish.OriginOf(ctx, tx, version)
		return err
	})
	return origin, err
}

// writeWorkbook leaves no half-written file under the name.
func writeWorkbook(path string, export content.Export, language string) error {
	data, err := workbook.Write(export, language)
	if err != nil {
		return err
	}
	return content.ReplaceFile(path, data)
}

// keepEdits copies aside the files that writing the tables would replace, if they hold
// rows or notes that are neither among the known ones nor shipped.
func keepEdits(con *console, path string, export content.Export, known content.State) error {
	old, err := readFiles(path)
	var edited []string
	for _, file := range old.Tables {
		replaced := workbook.Named(path) || export.Tables.Has(file.Schema())
		if replaced && file.HoldsMoreThan(known.Notes, known.Tables, export.Tables, content.ShippedTables()) {
			edited = append(edited, filepath.Join(path, file.Schema().FileName()))
		}
	}
	unreadable := err != nil && !errors.Is(err, fs.ErrNotExist)
	ownSheets := content.Export{Sheets: old.Sheets}.Notes().HasAnyBeyond(known.Notes)
	sheetsFile := filepath.Join(path, content.SheetsFile)
	switch _, absent := os.Stat(sheetsFile); {
	case workbook.Named(path) && (len(edited) > 0 || ownSheets || unreadable):
		edited = []string{path}
	case absent == nil && export.ListsSheets && (ownSheets || unreadable):
		edited = append(edited, sheetsFile)
	}
	return keepCopies(con, edited)
}

// keepCopies copies files that lie together to a new folder beside them.
func keepCopies(con *console, edited []string) error {
	if len(edited) == 0 {
		return nil
	}
	dir, err := os.MkdirTemp(filepath.Dir(edited[0]), time.Now().Format("kept-2006-01-02-"))
	for _, file := range edited {
		if err == nil {
			err = copyFile(file, filepath.Join(dir, filepath.Base(file)))
		}
		if err == nil {
			printWarnings(con, []string{fmt.Sprintf("%s held rows or notes that the export lacks, so a copy of it is in %s", file, dir)})
		}
	}
	return err
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
