package command

import (
	"context"
	"fmt"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// deafAfter is how many commands, with no ordinary message among them, show
// that a group's talk is hidden. That happens when privacy mode was turned off
// but the bot was not added again, which no call to Telegram reveals.
const deafAfter = 10

const (
	// highestSupergroupID is above the id of every supergroup, and below that of
	// every basic group.
	highestSupergroupID chat.ID = -1_000_000_000_000
	// greetingDelay holds back the greeting of a supergroup. The word that the bot
	// has joined can come just before the word that this is an old group's new id.
	greetingDelay = 1500 * time.Millisecond
)

// isBlocking reports whether an update says that a person has blocked or
// unblocked the bot. That needs no chat's state, and must make none: people
// block the bot straight after /forgetme.
func isBlocking(u chat.Update) bool { return u.Status != nil && u.Chat.Private() }

// followAccess drops the entries of a chat that has shut the bot out, and
// releases the reports of one that has let it in.
func (w *UnitOfWork) followAccess(ctx context.Context, in game.ChatID, status chat.Status) error {
	if status != chat.Gone {
		w.awake = append(w.awake, in)
		return nil
	}
	if err := w.save(ctx); err != nil {
		return err
	}
	return w.Tx.DropOutbox(ctx, in)
}

// statusChanged follows the bot's being added, promoted, muted or kicked in a group.
func (r *request) statusChanged(change chat.StatusChange) error {
	presence := &r.chat.Presence
	r.ownLanguage = change.ByLanguage
	// Telegram also says that the bot has joined when a group becomes a
	// supergroup, so only a return after a known removal is a new start.
	if change.Was == chat.Gone && chat.Status(presence.Status) == chat.Gone {
		presence.Greeted, r.chat.Noise.HasCard = false, false
	}
	if change.Was == chat.Gone && !presence.Heard && r.scene.Now < game.At(r.host.PrivacyWasOn) {
		presence.Commands = deafAfter // It joined under privacy mode, and keeps that whatever the bot sets now.
	}
	r.countComingAndGoing(change.Now)
	presence.Status = string(change.Now)
	if change.Now == chat.Gone && presence.Posting.PostponedAt != 0 {
		// The postponed posts are dropped below, and the warning may be among them.
		presence.PrivacyTold, presence.Posting.PostponedAt = false, 0
	}
	if maySpeak(change.Now) {
		if err := r.resendPostponed(r.home()); err != nil {
			return err
		}
	}
	r.lookAtPin() // The change may be the right to pin.
	arrived := !presence.Greeted && !maySpeak(change.Was) && maySpeak(change.Now)
	if arrived && change.Was == chat.Gone && r.id() <= highestSupergroupID {
		r.jobs = append(r.jobs, storage.Job{
			Key: fmt.Sprintf("%s:%d", JobGreet, r.chat.ID), Kind: JobGreet, Chat: r.chat.ID,
			Payload: JobPayload{Language: r.ownLanguage}.encode(), Due: r.clock.Add(greetingDelay),
		})
	} else {
		r.introduce(arrived)
	}
	return r.followAccess(r.ctx, r.chat.ID, change.Now)
}

// Greet greets the chat of a [JobGreet], unless it has been greeted meanwhile
// or has turned out to be an old group under a new id.
func (w *UnitOfWork) Greet(ctx context.Context, in game.ChatID, payload JobPayload) error {
	r, err := w.request(ctx, in, Origin{})
	if err != nil {
		return err
	}
	presence := &r.chat.Presence
	r.ownLanguage = payload.Language
	r.introduce(!presence.Greeted && maySpeak(chat.Status(presence.Status)))
	return nil
}

// introduce greets the chat if asked to, and has a job check whether the bot can hear it.
func (r *request) introduce(greet bool) {
	if greet {
		r.greet()
	}
	if r.owesPrivacyNotice() {
		r.inspect()
	}
}

func maySpeak(status chat.Status) bool { return status == chat.Member || status == chat.Admin }

// noteCommand updates what the bot knows of its place in the chat. It runs after
// every command, because in privacy mode commands are all that the bot hears.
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
		Payload: JobPayload{Origin: Origin{Topic: r.Topic}}.encode(),
	})
}

// Inspected takes Telegram's word for the bot's status, which [JobInspect] asked
// for, and tells a group that the bot cannot hear, once, how to mend that.
func (w *UnitOfWork) Inspected(ctx context.Context, in game.ChatID, payload JobPayload, status chat.Status) error {
	r, err := w.request(ctx, in, payload.Origin)
	if err != nil {
		return err
	}
	presence := &r.chat.Presence
	if !maySpeak(chat.Status(presence.Status)) { // Otherwise the status came in an update, which may be newer.
		presence.Status = string(status)
	}
	if r.owesPrivacyNotice() {
		presence.PrivacyTold = true
		r.announce("privacy", 0, r.view().Notice("privacy"))
	}
	return nil
}

// owesPrivacyNotice reports whether the group has yet to be told that the bot
// cannot hear it. The operator may have turned privacy mode off since the process
// last asked, so the notice is posted only by [UnitOfWork.Inspected], after asking again.
func (r *request) owesPrivacyNotice() bool {
	presence := &r.chat.Presence
	deaf := !r.host.ReadsAll() || !presence.Heard && presence.Commands >= deafAfter
	return deaf && chat.Status(presence.Status) == chat.Member && !presence.PrivacyTold && r.chat.Speaks()
}
