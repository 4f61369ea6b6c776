package command

import (
	"context"
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// deafAfter is how many commands, with no ordinary message among them, show
// that a group's talk is hidden. That happens when privacy mode was turned off
// but the bot was not added again, which no call to Telegram reveals.
const deafAfter = 10

// statusChanged follows the bot's being added, promoted, muted or kicked.
func (r *request) statusChanged(change chat.StatusChange) error {
	r.chat.Presence.Status = string(change.Now)
	if change.Now == chat.Gone {
		if err := r.save(r.ctx); err != nil {
			return err
		}
		return r.Tx.DropLetters(r.ctx, r.chat.ID)
	}
	r.awake = append(r.awake, r.chat.ID)
	if r.id().Private() { // Unblocking comes with a /start, which does the greeting.
		return nil
	}
	if change.Was == chat.Gone {
		r.chat.Noise.HasCard = false
		r.greet()
	}
	r.warnIfDeaf()
	return nil
}

// notice follows every command: it may be the only thing that the bot hears.
func (r *request) notice() {
	presence := &r.chat.Presence
	r.awake = append(r.awake, r.chat.ID)
	if r.id().Private() {
		return
	}
	if !presence.Heard {
		presence.Commands++
	}
	if status := chat.Status(presence.Status); status == "" || status == chat.Gone {
		r.jobs = append(r.jobs, storage.Job{Key: fmt.Sprintf("%s:%d", JobInspect, r.chat.ID), Kind: JobInspect, Chat: r.chat.ID,
			Payload: Errand{Origin: Origin{Topic: r.Topic}}.payload()})
		return
	}
	r.warnIfDeaf()
}

// Inspected takes Telegram's word for the bot's status, which [JobInspect] asked for.
func (w *World) Inspected(ctx context.Context, in game.ChatID, errand Errand, status chat.Status) error {
	r, err := w.request(ctx, in, errand.Origin)
	if err == nil {
		r.chat.Presence.Status = string(status)
		r.warnIfDeaf()
	}
	return err
}

// warnIfDeaf tells a group, once, how to let the bot hear it.
func (r *request) warnIfDeaf() {
	presence := &r.chat.Presence
	deaf := !r.host.ReadsAll || !presence.Heard && presence.Commands >= deafAfter
	if deaf && chat.Status(presence.Status) == chat.Member && !presence.PrivacyTold && r.chat.Speaks() {
		presence.PrivacyTold = true
		r.announce("privacy", 0, r.view().Notice("privacy"))
	}
}
