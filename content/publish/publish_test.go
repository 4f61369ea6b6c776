package publish

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// desk is an operator's view of one database.
type desk struct {
	*testing.T
	dsn  string
	db   *storage.DB
	live Live
}

func eachDesk(t *testing.T, test func(d *desk)) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) { test(&desk{T: t, dsn: dsn, db: storagetest.Open(t, dsn)}) })
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// sql runs a statement on a connection of its own, as psql or sqlite3 would.
func (d *desk) sql(statement string) {
	d.Helper()
	driver, dsn := "sqlite", d.dsn
	if strings.HasPrefix(dsn, "postgres") { // A pooler takes the schema only inside a transaction.
		address, err := url.Parse(dsn)
		d.must(err)
		statement = "BEGIN; SET LOCAL search_path = " + address.Query().Get("search_path") + "; " + statement + "; COMMIT"
		options := address.Query()
		options.Del("search_path")
		address.RawQuery = options.Encode()
		driver, dsn = "pgx", address.String()
	}
	client, err := sql.Open(driver, dsn)
	d.must(err)
	defer client.Close()
	_, err = client.Exec(statement)
	d.must(err)
}

func (d *desk) setOffers(n int) {
	d.sql(fmt.Sprintf(`UPDATE runtime_config SET value = '%d' WHERE key = 'offers'`, n))
}

func (d *desk) update(work func(context.Context, *storage.Tx) (Result, error)) (result Result) {
	d.Helper()
	d.must(d.db.Update(d.Context(), func(tx *storage.Tx) (err error) {
		result, err = work(d.Context(), tx)
		return err
	}))
	return result
}

func (d *desk) reload(dir string) Result {
	return d.update(func(ctx context.Context, tx *storage.Tx) (Result, error) { return Reload(ctx, tx, dir) })
}

func (d *desk) scale(tuned ...game.Rescaling) error {
	return d.db.Update(d.Context(), func(tx *storage.Tx) error { return Scale(d.Context(), tx, tuned) })
}

func (d *desk) start(dir string) Result {
	d.Helper()
	result, err := Start(d.Context(), d.db, dir)
	d.must(err)
	return result
}

func (d *desk) playing() (catalogue *game.Catalogue) {
	d.Helper()
	d.must(d.db.View(d.Context(), func(tx *storage.Tx) (err error) {
		catalogue, err = d.live.Catalogue(d.Context(), tx)
		return err
	}))
	return catalogue
}

func (d *desk) tables() content.Tables {
	d.Helper()
	tables, _, err := Read(d.Context(), d.dsn)
	d.must(err)
	return tables
}

func (d *desk) export(dir string) string {
	d.must(d.tables().WriteFolder(dir, false))
	return dir
}

func (d *desk) editFile(dir, name, old, now string) {
	d.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	d.must(err)
	if !strings.Contains(string(data), old) {
		d.Fatalf("%s lacks %q", name, old)
	}
	d.must(os.WriteFile(filepath.Join(dir, name), []byte(strings.Replace(string(data), old, now, 1)), 0o600))
}

// want asserts that what the value prints as has each part.
func (d *desk) want(value any, parts ...string) {
	d.Helper()
	for _, part := range parts {
		if got := fmt.Sprintf("%+v", value); !strings.Contains(got, part) {
			d.Errorf("%s lacks %q", got, part)
		}
	}
}

func (d *desk) wantOffers(want int) {
	d.Helper()
	if got := d.playing().Settings.Offers; got != want {
		d.Errorf("%d offers are in play, want %d", got, want)
	}
}

func TestReadWritesNothing(t *testing.T) {
	dsn := storagetest.SQLite(t)
	catalogue, origin, err := LoadCatalogue(t.Context(), dsn)
	if _, missing := os.Stat(dsn); err != nil || catalogue == nil || origin != fromRelease || missing == nil {
		t.Errorf("got %q and %v, or a file was made", origin, err)
	}
}

func TestProcessesStartAtOnce(t *testing.T) {
	eachDesk(t, func(d *desk) {
		var wg sync.WaitGroup
		for range 4 {
			db := storagetest.Open(d.T, d.dsn)
			wg.Go(func() {
				if result, err := Start(d.Context(), db, ""); err != nil || result.Version != 1 || len(result.Refused) > 0 {
					d.Errorf("got %+v and %v", result, err)
				}
			})
		}
		wg.Wait()
		tables, origin, err := Read(d.Context(), d.dsn)
		if d.must(err); origin != fromDatabase || tables.Encode() != content.ShippedTables().Encode() {
			d.Errorf("%s differ from the shipped ones: %v", origin, content.Compare(content.ShippedTables(), tables))
		}
	})
}

func TestReloadAndUndo(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.setOffers(1) // The tables are still empty, so this changes nothing.
		d.start("")
		first, before := d.playing(), d.tables().Encode()
		d.want(d.reload(""), "Version:1 Published:false")
		d.setOffers(7)
		if d.playing() != first {
			d.Error("the catalogue was loaded again, or an edit is in play before a reload")
		}
		d.want(d.reload(""), "Version:2 Published:true", "runtime_config", "offers (value", "→ 7)")
		d.setOffers(8)
		d.reload("")
		d.wantOffers(8)

		d.setOffers(99)
		d.want(d.reload(""), "Refused:[table runtime_config, row offers", "Version:3")
		d.want(d.start(""), "Refused:[table", "Version:3")
		d.wantOffers(8)

		d.want(d.update(undo), "Version:2", "offers (value 8 → 7)", "Dropped:[{Table:runtime_config Added:[] Removed:[] Changed:[offers (value 8 → 99)]}]")
		d.wantOffers(7)
		d.want(d.update(undo), "Version:1")
		d.want(d.update(undo), "Version:1", "NothingToUndo:true")
		if d.tables().Encode() != before {
			d.Error("undoing everything did not bring the first tables back")
		}
		d.setOffers(9)
		d.want(d.reload(""), "Version:5") // The fourth keeps the edit that the first undo dropped.
		d.want(d.update(undo), "Version:1")
	})
}

func TestOldVersionsArePruned(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.must(d.db.Update(d.Context(), func(tx *storage.Tx) error {
			d.must(tx.LockContent(d.Context()))
			for range 100 {
				_, err := tx.PublishContent(d.Context(), "", "[]")
				d.must(err)
			}
			for id, want := range map[int64]string{40: "", 70: "[]"} {
				if got, err := tx.PublishedContent(d.Context(), id); got != want || err != nil {
					d.Errorf("version %d is %q with %v, want %q", id, got, err, want)
				}
			}
			return nil
		}))
	})
}

func TestFirstStartOnBrokenTablesPlaysShippedContent(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.sql(`INSERT INTO runtime_config (key, value) VALUES ('offers', 'many')`)
		d.want(d.start(""), `"many" is not a number`, "Version:1")
		d.wantOffers(content.Shipped().Settings.Offers)
		if _, err := Start(d.Context(), d.db, filepath.Join(d.TempDir(), "typo")); err == nil {
			d.Error("a folder that does not exist is no error")
		}
	})
}

func TestPlainSQL(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.start("")
		d.sql(`INSERT INTO enemies (type, min_level, max_level, max_hp, attack) VALUES ('golem', 2, 3, 400, 1.5)`)
		d.sql(`UPDATE enemies SET hp_scale = 0.1 + 0.2 WHERE id = 1`)
		d.want(d.reload(""), "Refused:[]", "Added:[golem]", "hp_scale")
		enemies, shipped := d.playing().Enemies, content.Shipped().Enemies
		if golem := enemies[len(shipped)]; golem.Type != "golem" || golem.ID == 0 || enemies[0].Type != shipped[0].Type {
			d.Errorf("the rows moved, or the new one is %+v", golem)
		}

		junk := "'NaN'"
		if !strings.HasPrefix(d.dsn, "postgres") {
			junk = "'много'"
		}
		d.sql(`UPDATE enemies SET attack = ` + junk + ` WHERE type = 'golem'`)
		d.must(d.scale(game.Rescaling{Type: "wolf", HP: 1.0 / 3, Attack: 2}))
		d.want(d.reload(""), "row golem, column attack", strings.Trim(junk, "'"))
		d.sql(`DELETE FROM enemies WHERE type = 'golem'`)
		if d.reload(""); d.playing().Enemy("wolf").HPScale != 1.0/3 {
			d.Error("the tuned scale did not come back exactly")
		}
		d.want(d.scale(game.Rescaling{Type: "nobody", HP: 1, Attack: 1}), "nobody")
		d.want(d.scale(game.Rescaling{Type: "wolf", Attack: 1}), "hp_scale", "out of bounds")
	})
}

func TestUpgradeFromAnOlderRelease(t *testing.T) {
	eachDesk(t, func(d *desk) {
		dir := d.export(d.TempDir())
		d.editFile(dir, "item_bases.csv", "меч-1,", "старый меч-1,")
		d.editFile(dir, "item_bases.csv", "топор-1,", "старый топор-1,")
		d.editFile(dir, "item_bases.csv", "bow-1,", "sling-1,")
		older, _, err := content.ReadFolder(dir)
		d.must(err)
		d.update(func(ctx context.Context, tx *storage.Tx) (Result, error) {
			draft, err := lockDraft(ctx, tx, older)
			d.must(err)
			return Result{}, draft.save(ctx, tx)
		})
		d.sql(`UPDATE item_bases SET base_value = 401 WHERE base_key = 'axe-1'; DELETE FROM item_bases WHERE base_key = 'staff-1'`)
		d.start("")
		d.want(d.start(""), "Version:1 Published:false")
		d.want(content.Compare(content.ShippedTables(), d.tables()),
			"[{Table:item_bases Added:[] Removed:[staff-1] Changed:[axe-1 (name_ru топор-1 → старый топор-1, base_value 400 → 401)]}]")
	})
}

func TestImportIsAllOrNothing(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.start("")
		dir, before := d.export(d.TempDir()), d.tables().Encode()
		d.editFile(dir, "item_bases.csv", "меч-1,", "кладенчик-1,")
		d.editFile(dir, "affixes.csv", ",strength,", ",strenght,")
		result, err := d.importFolder(dir)
		if d.want(result, "Refused:[affixes.csv, line 2"); err != nil || d.tables().Encode() != before {
			d.Errorf("got %v, or the tables changed", err)
		}
		d.must(os.Remove(filepath.Join(dir, "affixes.csv")))
		result, err = d.importFolder(dir)
		d.must(err)
		d.want(result, "Refused:[]", "Version:1 Published:false", "sword-1 (name_ru меч-1 → кладенчик-1)")
		isNew := func(base game.Base) bool { return base.Name.In(lang.Russian) == "кладенчик" }
		if slices.ContainsFunc(d.playing().Bases, isNew) {
			d.Error("an import published")
		}
		if d.reload(""); !slices.ContainsFunc(d.playing().Bases, isNew) {
			d.Error("the import is not in play after a reload")
		}
	})
}

func TestReloadFromAFolder(t *testing.T) {
	eachDesk(t, func(d *desk) {
		dir := d.export(d.TempDir())
		d.editFile(dir, "item_bases.csv", "меч-1,", "кладенчик-1,")
		d.want(d.start(dir), "Refused:[]", "кладенчик-1")

		d.must(d.scale(game.Rescaling{Type: "wolf", HP: 7.25, Attack: 1}))
		d.want(d.reload(dir), "Refused:[]", "7.25")
		d.editFile(dir, "enemies.csv", ",demon_fire,", ",demon_flame,")
		d.want(d.reload(dir), "Refused:[enemies.csv, line", "row wolf:", "hp_scale 7.25 →", "export to another folder", "Version:2")

		d.export(dir)
		d.editFile(dir, "enemies.csv", ",demon_fire,", ",demon_flame,")
		d.want(d.reload(dir), "Refused:[]", "Added:[demon_flame] Removed:[demon_fire]")

		d.update(undo)
		d.want(d.start(dir), "Refused:[]", "Version:2 Published:false")
		d.editFile(dir, "enemies.csv", ",7.25,", ",7.5,")
		d.want(d.reload(dir), "row demon_fire:", "row demon_flame:", "export to another folder")
	})
}

func undo(ctx context.Context, tx *storage.Tx) (Result, error) { return ReturnTo(ctx, tx, 0) }

func (d *desk) importFolder(dir string) (Result, error) {
	export, warnings, err := content.ReadExport(dir)
	d.must(err)
	return ImportFiles(d.Context(), d.db, Files{Export: export, Warnings: warnings, Folder: dir})
}
