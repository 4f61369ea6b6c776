package publish

import (
	"testing"

	"slovoboy/game"
	"slovoboy/storage"
)

func TestAProcessThatMissedAVersionStillKnowsItsKeys(t *testing.T) {
	eachDesk(t, func(d *desk) {
		playing := func() (c *game.Catalogue) {
			d.must(d.db.View(d.Context(), func(tx *storage.Tx) (err error) {
				c, err = d.live.Catalogue(d.Context(), tx)
				return err
			}))
			return c
		}
		d.reload("")
		first := playing()
		d.sql(`UPDATE buildings SET building_key = 'galley' WHERE building_key = 'kitchen'`)
		d.reload("")
		d.update(undo)
		if again := playing(); again.Building("galley") == nil || again.Past.Edition == first.Past.Edition {
			d.Errorf("after the undo the past is %+v", again.Past)
		}
	})
}
