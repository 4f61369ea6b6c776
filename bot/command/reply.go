package command

import (
	"errors"
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// ephemeralEditLimit is the longest text that Telegram is sure to take in an
// edit of an ephemeral message, in UTF-16 units of what a reader sees.
const ephemeralEditLimit = 1024

// say posts a new message that the whole chat sees, unless the request was
// hidden from the chat: then only the asker sees it, or nobody.
func (r *request) say(post chat.Post) {
	if r.hiddenIn(r.chat.ID) {
		r.sendEphemeral(chat.Ephemeral{Post: post})
	} else {
		r.reply(r.newMessage(post))
	}
}

// whisper shows a new screen to the asker alone where Telegram allows that, and
// otherwise to the chat.
func (r *request) whisper(post chat.Post) {
	status := chat.Status(r.chat.Presence.Status)
	mayWhisper := r.Query != "" || status == chat.Admin || status == ""
	if r.id().Private() || r.hiddenIn(r.chat.ID) || r.User == 0 || !mayWhisper {
		r.say(post)
	} else {
		r.sendEphemeralOr(r.newMessage(post), post)
	}
}

// redraw edits the message whose button was pressed.
func (r *request) redraw(post chat.Post) {
	switch {
	case r.Ephemeral != 0 && post.Length > ephemeralEditLimit:
		r.sendEphemeral(chat.Ephemeral{Post: post, Replaces: r.Ephemeral})
	case r.Ephemeral != 0:
		r.sendEphemeral(chat.Ephemeral{Post: post, Edit: r.Ephemeral})
	case r.Message == 0:
		r.say(post)
	case r.id().Private() || r.admitPublicEdit():
		r.reply(r.Edit(r.chat.ID, post))
	default: // The asker carries on in a private copy, which costs the group nothing.
		r.sendEphemeralOr(r.Edit(r.chat.ID, post), post)
	}
}

// newMessage returns the outbox message for the next reply to this request.
func (r *request) newMessage(post chat.Post) storage.OutboxEntry {
	r.replies++
	entry := r.Reply(r.chat.ID, r.replies, post)
	if r.repeatKey != "" {
		asked := fmt.Sprintf("%s:%d:%d", r.repeatKey, r.Topic, r.Thread)
		entry.Slot = fmt.Sprintf("reply:by:%x:%d", r.pseudonym(r.User, asked), r.replies)
	}
	return entry
}

// reply puts a reply in the outbox, marked with whose data it shows.
func (r *request) reply(entry storage.OutboxEntry) {
	if r.about != 0 {
		entry.About = r.about
	}
	if r.namesOthers {
		entry.About = storage.AboutSeveral
	}
	r.Queue(entry)
}

// sendEphemeralOr sends a post to the asker alone. The public message is
// committed too, with a delay, and is withdrawn if the ephemeral one arrives,
// so that neither a refusal nor a crash loses the reply.
func (r *request) sendEphemeralOr(public storage.OutboxEntry, post chat.Post) {
	public.Delay = r.host.FallbackDelay
	r.reply(public)
	r.sendEphemeral(chat.Ephemeral{Post: post, Fallback: public.Slot})
}

// sendEphemeral addresses a post to the asker, to be sent after the commit.
func (r *request) sendEphemeral(post chat.Ephemeral) {
	if r.User == 0 { // An anonymous admin cannot be addressed.
		return
	}
	post.Window = chat.Window{Chat: r.id(), Topic: r.Topic, Thread: r.Thread, User: r.User, Query: r.Query}
	if r.Query == "" {
		post.Window.ReplyTo = r.Ephemeral
	}
	r.afterCommit.Ephemerals = append(r.afterCommit.Ephemerals, post)
}

// refused tells the asker why the rules said no, if err is such a refusal, and
// returns any other error.
func (r *request) refused(err error) error {
	refusal, ok := errors.AsType[game.Refusal](err)
	if !ok {
		return err
	}
	if r.Query != "" {
		r.toast = r.view().Refusal(refusal)
	} else {
		r.whisper(r.view().Notice("refusal." + string(refusal)))
	}
	return nil
}
