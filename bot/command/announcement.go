package command

import "slovoboy/storage"

// setAnnouncement replaces the operator's line, and has the cards that may show the old
// one drawn again: a quiet chat's would otherwise keep it for good.
func (r *request) setAnnouncement(line string) error {
	old, err := r.Tx.Announcement(r.ctx)
	if err != nil {
		return err
	}
	if old.Line != "" {
		edits, err := r.Tx.EditsOfCardsSince(r.ctx, old.MadeAt)
		if err != nil {
			return err
		}
		for _, edit := range edits {
			r.Queue(edit)
		}
	}
	return r.Tx.Announce(r.ctx, storage.Announcement{Line: line, MadeAt: r.clock})
}
