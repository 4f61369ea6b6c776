package publish

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// exportVersioned writes a folder that remembers its version.
func (d *desk) exportVersioned(pack string) string {
	d.Helper()
	origin, _, err := ReadOrigin(d.Context(), d.dsn)
	if d.must(err); pack != "" {
		origin.Pack, origin.State.Tables = pack, origin.State.Tables.OfPack(pack)
	}
	dir := d.TempDir()
	d.must(origin.Export().WriteFolder(dir, false))
	return dir
}

func (d *desk) bring(dir string) Result {
	d.Helper()
	result, err := d.importFolder(dir)
	d.must(err)
	return result
}

func (d *desk) another() *desk {
	dsn := storagetest.SQLite(d.T)
	return &desk{T: d.T, dsn: dsn, db: storagetest.Open(d.T, dsn)}
}

const onlyTheGoose = "Changes:[{Table:enemies Added:[] Removed:[] Changed:[goose (name_ru Соседский гусь → Гусак)]}]"

func (d *desk) renameGoose(dir string) string {
	d.editFile(dir, "enemies.csv", "Соседский гусь", "Гусак")
	return dir
}

func TestAnExportOutlivesItsVersion(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.start("")
		d.setOffers(7) // It is never published.
		dir := d.renameGoose(d.exportVersioned(""))
		d.setOffers(8)
		d.must(d.db.Update(d.Context(), func(tx *storage.Tx) (err error) {
			for i := 0; i < 60 && err == nil; i++ {
				_, err = tx.PublishContent(d.Context(), "later", "[]")
			}
			return err
		}))
		d.want(d.bring(dir), "Refused:[]", onlyTheGoose)
		d.want(d.bring(dir), "Refused:[]", "Changes:[]")
		d.editFile(dir, "enemies.csv", "Гусак", "Гусыня")
		d.want(d.bring(dir), "Refused:[]", "Гусак → Гусыня")

		d.editFile(dir, "runtime_config.csv", "offers,7", "offers,9")
		d.want(d.bring(dir), "Refused:[runtime_config.csv, line", "row offers, column value: changed on both sides")
		export, _, err := content.ReadExport(dir)
		d.must(err)
		result, err := ImportFiles(d.Context(), d.db, Files{Export: export, Folder: dir, Replace: true})
		d.must(err)
		d.want(result, "Refused:[]", "offers (value 8 → 9)")
	})
}

func TestAnExportOfTheShippedContentFitsAnyDatabase(t *testing.T) {
	d := (&desk{T: t}).another()
	dir := d.renameGoose((&desk{T: t, dsn: storagetest.SQLite(t)}).exportVersioned(""))
	d.start("")
	d.setOffers(7)
	d.want(d.bring(dir), "Refused:[]", onlyTheGoose)
}

func TestAVersionThatTheDatabaseNeverHadReplacesOnce(t *testing.T) {
	d := (&desk{T: t}).another()
	d.start("")
	var backup bytes.Buffer
	d.must(d.db.Backup(t.Context(), &backup))
	d.setOffers(7)
	d.reload("")

	restored := &desk{T: t, dsn: storagetest.SQLite(t)}
	d.must(storage.Restore(t.Context(), restored.dsn, &backup))
	restored.db = storagetest.Open(t, restored.dsn)
	for _, other := range []*desk{d.another(), restored} {
		dir := d.exportVersioned("")
		other.want(other.bring(dir), "Refused:[]", "another database", "→ 7)")
		other.setOffers(8)
		other.want(other.bring(d.renameGoose(dir)), "Refused:[]", onlyTheGoose)
	}
}

func TestAPacksExportOnlyAdds(t *testing.T) {
	d := (&desk{T: t}).another()
	d.start("")
	dir := d.exportVersioned("new_year")
	d.editFile(dir, "packs.csv", "new_year", "spring")
	d.want(d.bring(dir), "Refused:[]", "Changes:[{Table:packs Added:[spring] Removed:[] Changed:[]}]")

	dir = d.exportVersioned("new_year")
	d.sql(`DELETE FROM packs; DELETE FROM enemies WHERE pack = 'new_year'`)
	d.want(d.bring(dir), "Refused:[]", "Table:packs Added:[new_year]")
}

func TestAWatchedFolderKeepsLaterEditsAndUndos(t *testing.T) {
	d := (&desk{T: t}).another()
	d.start("")
	dir := d.exportVersioned("")
	d.must(d.scale(game.Rescaling{Type: "wolf", HP: 7.25, Attack: 1}))
	d.want(d.reload(dir), "Refused:[]", "7.25")
	d.want(d.reload(d.renameGoose(dir)), "Refused:[]", onlyTheGoose)
	d.update(undo)
	d.editFile(dir, "enemies.csv", ",demon_fire,", ",demon_flame,")
	d.want(d.reload(dir), "Refused:[]", "Added:[demon_flame] Removed:[demon_fire] Changed:[]")

	d.must(os.WriteFile(filepath.Join(dir, content.SheetsFile), []byte("sheet,A\nИдеи,ярмарка\n"), 0o600))
	d.want(d.reload(dir), "Refused:[]", "Published:false")
	d.want(d.notes(), "Идеи")
}

func (d *desk) notes() []content.Sheet {
	origin, _, err := ReadOrigin(d.Context(), d.dsn)
	d.must(err)
	return origin.Export().Sheets
}

func TestNotesOutliveAnUndoAndABackup(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.start("")
		stale, dir := d.exportVersioned(""), d.renameGoose(d.exportVersioned(""))
		d.must(os.WriteFile(filepath.Join(dir, content.SheetsFile), []byte("sheet;A;B\nИдеи;;ярмарка\n"), 0o600))
		d.bring(dir)
		d.reload("")
		d.update(undo)
		d.bring(stale)
		var backup bytes.Buffer
		d.must(d.db.Backup(d.Context(), &backup))
		restored := &desk{T: d.T, dsn: storagetest.SQLite(d.T)}
		d.must(storage.Restore(d.Context(), restored.dsn, &backup))
		d.want(restored.notes(), "[{Name:Идеи Rows:[[ ярмарка]]}]")
	})
}

func TestANoteFollowsAKeyThroughSQLAndAnUndo(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.start("")
		dir := d.TempDir()
		d.must(os.WriteFile(filepath.Join(dir, "runtime_config.csv"), []byte("key,value\noffers,7\n"), 0o600))
		d.must(os.WriteFile(filepath.Join(dir, "enemies.csv"), []byte("type,min_level,max_level,max_hp,attack,todo\npot,2,3,400,5,ослабить\n"), 0o600))
		export, _, err := content.ReadExport(dir)
		d.must(err)
		result, err := ImportFiles(d.Context(), d.db, Files{Export: export, Add: true})
		d.must(err)
		d.want(result, "Refused:[]", "Overwrites:true")
		d.reload("")
		notes := func() content.Notes {
			origin, _, err := ReadOrigin(d.Context(), d.dsn)
			d.must(err)
			return origin.Export().Notes()
		}
		d.sql(`UPDATE enemies SET type = 'jug' WHERE type = 'pot'`)
		d.reload("")
		d.want(notes(), "row jug, column todo")
		d.update(undo)
		d.want(notes(), "row pot, column todo")
	})
}

func TestAnUploadIsPublishedOnlyAsItWasShown(t *testing.T) {
	eachDesk(t, func(d *desk) {
		d.start("")
		export, _, err := content.ReadExport(d.renameGoose(d.exportVersioned("")))
		d.must(err)
		preview := func() (upload storage.Upload) {
			d.must(d.db.View(d.Context(), func(tx *storage.Tx) error {
				arrival, err := Receive(d.Context(), tx, Files{Export: export})
				upload = arrival.Upload(arrival.Plan())
				return err
			}))
			return upload
		}
		for _, meanwhile := range []func(){func() { d.setOffers(7); d.reload("") }, func() { d.update(undo) }} {
			upload := preview()
			meanwhile()
			err := d.db.Update(d.Context(), func(tx *storage.Tx) error {
				_, err := Accept(d.Context(), tx, upload)
				return err
			})
			if !errors.Is(err, ErrChanged) {
				d.Errorf("got %v, want %v", err, ErrChanged)
			}
		}
		d.setOffers(8)
		d.reload("")
		upload := preview()
		d.want(d.update(func(ctx context.Context, tx *storage.Tx) (Result, error) { return Accept(ctx, tx, upload) }), onlyTheGoose)
	})
}
