package command

import (
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/audience"
)

// dateOf returns the date of a moment in the operator's time zone.
func (w *UnitOfWork) dateOf(t time.Time) audience.Date { return audience.DateOf(t.In(w.host.Zone)) }

// firstMessage says whose first ever a message is.
type firstMessage struct{ ofHero, ofChat bool }

// countMessage adds a message to the audience's counts.
func (r *request) countMessage(h *game.Hero, sent time.Time, first firstMessage) {
	date := r.dateOf(sent)
	day := r.tally.On(date)
	day.Messages++
	if r.chat.Attendance.Attend(date) {
		day.Chats++
	}
	if first.ofChat {
		day.ChatsGained++
		if r.chat.Guests.LastCame != 0 {
			day.ChatsByShade++
		}
	}
	if h.Rhythm.Beat(sent.Unix(), date) {
		day.Clocks++
	}
	if !h.Attendance.Attend(date) {
		return
	}
	if day.Players++; first.ofHero {
		h.Attendance.First = date
		day.Newcomers++
	}
	day.Purses += int64(h.Gold)
	path := r.catalogue.PerksOf(&h.Path, h.Level)
	for _, id := range append(path[:], h.Gear.Perks...) {
		if id != 0 {
			day.CountPerk(id, 1)
		}
	}
	r.tally.CountReturn(h.Attendance.First, date)
}

// ledgerOn returns the ledger for the gold that moves on a date.
func (w *UnitOfWork) ledgerOn(t time.Time) *game.Ledger {
	date := w.dateOf(t)
	if w.ledgers[date] == nil {
		w.ledgers[date] = new(game.Ledger)
	}
	return w.ledgers[date]
}

// takeTally returns all that has been counted since the last call.
func (w *UnitOfWork) takeTally() audience.Tally {
	for date, ledger := range w.ledgers {
		for flow, gold := range ledger {
			if gold != 0 {
				w.tally.On(date).Flows[flow] += int64(gold)
			}
		}
		*ledger = game.Ledger{}
	}
	tally := w.tally
	w.tally = nil
	return tally
}

// countComingAndGoing counts a group that has played as lost when it removes the bot,
// and as gained again when it lets the bot back in.
func (r *request) countComingAndGoing(now chat.Status) {
	switch wasGone := chat.Status(r.chat.Presence.Status) == chat.Gone; {
	case !r.chat.Presence.Heard:
	case now == chat.Gone && !wasGone:
		r.tally.On(r.dateOf(r.scene.Now.In(time.UTC))).ChatsLost++
	case now != chat.Gone && wasGone:
		r.tally.On(r.dateOf(r.scene.Now.In(time.UTC))).ChatsGained++
	}
}
