package command

import (
	"fmt"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
)

// Now returns the date that a message would have if it were written at this moment.
func (h *Host) Now() time.Time {
	if h.Ahead == nil {
		return h.Clock()
	}
	return h.Clock().Add(h.Ahead())
}

// suspectLead is how far ahead of the clock a message's date must be to be logged.
const suspectLead = 24 * time.Hour

// advance moves the chat's time on to an update's date.
func (r *request) advance(u chat.Update) error {
	if limit := r.now.Add(suspectLead); u.Date.After(limit) && r.chat.Time <= game.At(limit) {
		r.afterCommit.Warnings = append(r.afterCommit.Warnings, fmt.Errorf(
			"chat %d: update %d has moved its time to %s; unless this machine's clock is wrong, run `slovoboy record rewind -chat %[1]d`",
			r.chat.ID, u.ID, u.Date.UTC().Format(time.DateOnly)))
	}
	r.scene.Advance(game.At(u.Date))
	r.scene.Ledger = r.ledgerOn(u.Date)
	if u.Message != nil && u.Message.ContentHash != 0 {
		// The chat may have talked on while this message was held. Played at the chat's
		// time, all the held messages would fall in one second and count as a flood.
		r.scene.Now = game.At(u.Date)
	}
	if headlinesOf(r.chat) != r.headlines {
		r.showTurn()
	}
	return r.writeNewspaper()
}
