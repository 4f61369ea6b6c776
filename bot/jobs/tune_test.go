package jobs

import (
	"context"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// proposal puts two wolves out of band, and has them tuned.
func (d *desk) proposal() chat.ButtonData {
	d.Helper()
	d.rescale(true, "wolf", "wolf_l2_2_forest")
	posts := d.ask("tune wolf")
	d.expect(posts, false, "2 monsters can be brought into band", "Now:", "Tuned:")
	action, ok := chat.ParseButtonData(posts[0].Keyboard[0][0].Data)
	if !ok || action.Verb != chat.Tune {
		d.Fatalf("the button is %+v", posts[0].Keyboard)
	}
	return action
}

func (d *desk) press(action chat.ButtonData) []sent {
	d.Helper()
	payload := d.payload()
	payload.Object, payload.Query = action.Object, "press"
	d.commit(d.tune(deskChat, payload), nil)
	return d.outbox(deskChat)
}

func (d *desk) reloadWith(args ...string) []sent {
	d.Helper()
	payload := d.payload()
	payload.Args = args
	d.commit(d.reload(deskChat, payload), nil)
	return d.outbox(deskChat)
}

func TestTuningAppliesOnceAndCanBeUndone(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		d := newDesk(t, db)
		button := d.proposal()
		d.expect(d.ask("wolf"), true, "Out of band: 2 of 3")

		applied := d.press(button)
		d.expect(applied, false, "Version 3 is published, with 2 monsters tuned", "wolf_l2_2_forest", "/reload undo")
		if !applied[0].edit || applied[0].Keyboard != nil {
			t.Errorf("want the proposal edited and its button gone, got %+v", applied[0].Keyboard)
		}
		d.expect(d.ask("wolf"), true, "All 3 monsters are in band")

		d.expect(d.reloadWith("undo"), false, "Version 2 is back")
		again := d.press(button)
		if d.expect(again, false, "applied already"); again[0].edit {
			t.Error("a second press overwrote the account of the first")
		}
		d.expect(d.ask("wolf"), true, "Out of band: 2 of 3")
	})
}

func TestTuningRefusesChangedContent(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		d := newDesk(t, db)
		button := d.proposal()
		d.expect(d.press(chat.ButtonData{Object: button.Object + 1}), false, "too old")

		d.rescale(false, "goose")
		d.expect(d.press(button), false, "unpublished edits", "enemies ~1: goose")
		d.update(func(ctx context.Context, tx *storage.Tx) error {
			version, err := tx.CurrentContent(ctx)
			if version.ID != 2 {
				t.Errorf("the refusal left version %d in play", version.ID)
			}
			return err
		})

		d.expect(d.reloadWith(), false, "Version 3 is published", "enemies ~1: goose")
		d.expect(d.press(button), false, "other content", "version 3")

		d.reloadWith("undo")
		d.expect(d.press(button), false, "2 monsters tuned")
	})
}
