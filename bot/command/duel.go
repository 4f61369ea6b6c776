package command

import (
	"context"
	"fmt"
	"slices"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// challenge plays /duel.
func (r *request) challenge(cmd *chat.Command) error {
	challenger, err := r.heroOf(cmd.From)
	if err != nil {
		return err
	}
	if r.hiddenIn(r.chat.ID) {
		r.say(r.view().Notice("command.not_hidden"))
		return nil
	}
	if cmd.Answered == nil {
		r.whisper(r.view().Notice("duel.how"))
		return nil
	}
	rival, err := r.hero(r.ctx, r.chat.ID, game.UserID(cmd.Answered.ID))
	if err != nil {
		return err
	}
	if rival == nil {
		r.whisper(r.view().Notice("duel.stranger"))
		return nil
	}
	if r.isBanned(r.chat, cmd.Answered.ID) {
		r.whisper(r.view().Notice("duel.banned"))
		return nil
	}
	if rival.SitsOut {
		r.whisper(r.view().Notice("duel.sits_out"))
		return nil
	}
	if rival.HasLeft() {
		r.whisper(r.view().Notice("duel.left"))
		return nil
	}
	// The answer is a press, which is timed by the clock even after a backlog.
	r.scene.Now = max(r.scene.Now, game.At(r.now))
	d, err := r.scene.Challenge(challenger.Hero, rival.Hero)
	if err != nil {
		return r.refused(err)
	}
	r.placeDuel(d)
	entry := duelEntry(r.chat, d, r.view().Duel(r.catalogue, d, nil))
	entry.Anew, entry.Keep, entry.ReplyTo = true, true, int(r.Message)
	r.Queue(entry)
	r.awaitMove(d)
	return nil
}

// showDuel draws a duel's one message. A duel that is over is closed, and any other gets its time-out.
func (r *request) showDuel(d *game.Duel, log game.Log) error {
	entry := duelEntry(r.chat, d, r.view().Duel(r.catalogue, d, log))
	entry.Keep = !d.Over()
	if d.Over() { // Until then, forgetting a side replaces the entry.
		entry.About = storage.AboutSeveral
	} else if len(log) > 0 { // Only moves are many. A duel's start and its end do not wait.
		entry.Asker = storage.LiveAsker
	}
	r.Queue(entry)
	if !d.Over() {
		r.awaitMove(d)
		return nil
	}
	var sides [2]*game.Hero
	for i, side := range d.Sides {
		h, err := r.hero(r.ctx, r.chat.ID, side.User)
		if err != nil {
			return err
		}
		if h != nil {
			sides[i] = h.Hero
		} else { // Deleted with SQL. A stand-in lets the duel end, and the chat play on.
			sides[i], _ = r.scene.NewHero(side.User, side.Name)
		}
	}
	r.scene.Close(d, sides)
	return nil
}

func (r *request) awaitMove(d *game.Duel) {
	r.jobs = append(r.jobs, storage.Job{
		Key: fmt.Sprintf("%s:%d:%d", JobDuel, r.chat.ID, d.ID), Kind: JobDuel, Chat: r.chat.ID,
		Payload: JobPayload{Object: d.ID, Detail: d.Moves}.encode(),
		Due:     r.clock.Add(time.Duration(r.catalogue.Settings.DuelMoveSeconds) * time.Second),
	})
}

func (r *request) timeOut(d *game.Duel) error {
	d.TimeOut()
	return r.showDuel(d, nil)
}

// expireDuels ends the duels that the chat's own time has overtaken.
func (r *request) expireDuels() error {
	for {
		i := slices.IndexFunc(r.chat.Duels, func(d game.Duel) bool { return r.scene.Now >= d.Deadline && r.canClose(&d) })
		if i < 0 {
			return nil
		}
		if err := r.timeOut(&r.chat.Duels[i]); err != nil {
			return err
		}
	}
}

// canClose reports whether neither side's record is unreadable. Such a duel stays
// open until the record is mended, so that it stops nobody else's messages.
func (r *request) canClose(d *game.Duel) bool {
	for _, side := range d.Sides {
		if _, err := r.hero(r.ctx, r.chat.ID, side.User); storage.IsUnreadable(err) {
			return false
		}
	}
	return true
}

// TimeOutDuel ends the duel of a [JobDuel], unless someone has moved since.
func (w *UnitOfWork) TimeOutDuel(ctx context.Context, in game.ChatID, payload JobPayload) error {
	r, err := w.request(ctx, in, Origin{})
	if err != nil {
		return err
	}
	if d := r.chat.Duel(payload.Object); d != nil && d.Moves == payload.Detail {
		return r.timeOut(d)
	}
	return nil
}
