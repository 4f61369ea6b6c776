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

// isBlocking reports whether an update says that a person has blocked or
// unblocked the bot. That needs no chat's state, and must make none: people
// block the bot straight after /forgetme.
func isBlocking(u chat.Update) bool { return u.Status != nil && u.Chat.Private() }

// followAccess drops the letters of a chat that has shut the bot out, and
// releases the reports of one that has let it in.
func (w *World) followAccess(ctx context.Context, in game.ChatID, status chat.Status) error {
	if status != chat.Gone {
		w.awake = append(w.awake, in)
		return nil
	}
	if err := w.save(ctx); err != nil {
		return err
	}
	return w.Tx.DropLetters(ctx, in)
}

// statusChanged follows the bot's being added, promoted, muted or kicked in a group.
func (r *request) statusChanged(change chat.StatusChange) error {
	presence := &r.chat.Presence
	presence.Status = string(change.Now)
	if change.Was == chat.Gone {
		presence.Greeted, r.chat.Noise.HasCard = false, false
	}
	if change.Now == chat.Gone && presence.Posting.PostponedAt != 0 {
		// The postponed posts are dropped below, and the warning may be among them.
		presence.PrivacyTold, presence.Posting.PostponedAt = false, 0
	}
	if maySpeak(change.Now) {
		if err := r.resendPostponed(r.home()); err != nil {
			return err
		}
	}
	if !presence.Greeted && !maySpeak(change.Was) && maySpeak(change.Now) {
		r.greet()
	}
	if r.owesPrivacyNotice() {
		r.inspect()
	}
	return r.followAccess(r.ctx, r.chat.ID, change.Now)
}

func maySpeak(status chat.Status) bool { return status == chat.Member || status == chat.Admin }

// noteCommand follows every command: it may be the only thing that the bot hears.
func (r *request) noteCommand() {
	presence := &r.chat.Presence
	r.awake = append(r.awake, r.chat.ID)
	if r.id().Private() {
		return
	}
	if !presence.Heard {
		presence.Commands++
	}
	// A mute can run out, and the bot be let back in, while no update says so.
	if !maySpeak(chat.Status(presence.Status)) || r.owesPrivacyNotice() {
		r.inspect()
	}
}

func (r *request) inspect() {
	r.jobs = append(r.jobs, storage.Job{
		Key: fmt.Sprintf("%s:%d", JobInspect, r.chat.ID), Kind: JobInspect, Chat: r.chat.ID,
		Payload: Errand{Origin: Origin{Topic: r.Topic}}.payload(),
	})
}

// Inspected takes Telegram's word for the bot's status, which [JobInspect] asked
// for, and tells a group that the bot cannot hear, once, how to mend that.
func (w *World) Inspected(ctx context.Context, in game.ChatID, errand Errand, status chat.Status) error {
	r, err := w.request(ctx, in, errand.Origin)
	if err != nil {
		return err
	}
	presence := &r.chat.Presence
	if !maySpeak(chat.Status(presence.Status)) { // Else an update has said so, perhaps since the question.
		presence.Status = string(status)
	}
	if r.owesPrivacyNotice() {
		presence.PrivacyTold = true
		r.announce("privacy", 0, r.view().Notice("privacy"))
	}
	return nil
}

// owesPrivacyNotice goes by what the process last knew of privacy mode. The
// operator may have turned it off since, so only [World.Inspected] acts on it.
func (r *request) owesPrivacyNotice() bool {
	presence := &r.chat.Presence
	deaf := !r.host.ReadsAll() || !presence.Heard && presence.Commands >= deafAfter
	return deaf && chat.Status(presence.Status) == chat.Member && !presence.PrivacyTold && r.chat.Speaks()
}
