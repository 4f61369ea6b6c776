package publish

import (
	"slices"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestThoseWhoMeetANewVersionTogetherShareOneLoad(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		if _, err := Start(t.Context(), db, ""); err != nil {
			t.Fatal(err)
		}
		var live Live
		catalogues := make([]*game.Catalogue, 3)
		var begun sync.WaitGroup
		begun.Add(len(catalogues))
		var readers errgroup.Group
		for i := range catalogues {
			readers.Go(func() error {
				return db.View(t.Context(), func(tx *storage.Tx) (err error) {
					begun.Done()
					begun.Wait()
					catalogues[i], err = live.Catalogue(t.Context(), tx)
					return err
				})
			})
		}
		if err := readers.Wait(); err != nil {
			t.Fatal(err)
		}
		if loads := len(slices.Compact(catalogues)); loads != 1 {
			t.Errorf("the version was loaded %d times", loads)
		}
	})
}
