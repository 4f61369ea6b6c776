package jobs

import (
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestUndoNamesTheUnpublishedEditsThatItDrops(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		d := newDesk(t, db)
		d.rescale(true, "wolf")
		d.rescale(false, "goose")
		posts := d.reloadWith("undo")
		if len(posts) != 2 {
			t.Fatalf("want the undo and what it dropped, got %q", posts)
		}
		d.expect(posts[:1], false, "Version 1 is back", "enemies ~1: wolf")
		d.expect(posts[1:], false, "unpublished edits", "enemies ~1: goose (hp_scale")
	})
}
