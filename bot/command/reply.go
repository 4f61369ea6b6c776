package command

import (
	"errors"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// say posts a new message that the whole chat sees.
func (r *request) say(post chat.Post) {
	r.replies++
	r.reply(r.Reply(r.chat.ID, r.replies, post))
}

func (r *request) reply(letter storage.Letter) {
	if r.namesOthers {
		letter.About = storage.Several
	}
	r.Queue(letter)
}

// whisper shows a new screen to the asker alone where Telegram allows that, and
// otherwise to the chat. The public copy is committed too, and is withdrawn if
// the ephemeral one arrives, so neither a refusal nor a crash loses the reply.
func (r *request) whisper(post chat.Post) {
	r.say(post)
	status := chat.Status(r.chat.Presence.Status)
	mayBeAdmin := status == chat.Admin || status == ""
	if r.id().Private() || !mayBeAdmin && r.Query == "" && r.Ephemeral == 0 {
		return
	}
	public := &r.letters[len(r.letters)-1]
	public.Delay = r.host.FallbackDelay
	r.aftermath.Ephemerals = append(r.aftermath.Ephemerals, chat.Ephemeral{Window: r.window(), Post: post, Fallback: public.Slot})
}

func (r *request) window() chat.Window {
	window := chat.Window{Chat: r.id(), Topic: r.Topic, User: r.User, Query: r.Query}
	if r.Query == "" {
		window.ReplyTo = r.Ephemeral
	}
	return window
}

// redraw edits the message whose button was pressed.
func (r *request) redraw(post chat.Post) {
	switch {
	case r.Ephemeral != 0:
		r.aftermath.Ephemerals = append(r.aftermath.Ephemerals, chat.Ephemeral{Window: r.window(), Post: post, Edit: r.Ephemeral})
	case r.Message != 0:
		r.reply(r.Edit(r.chat.ID, post))
	default:
		r.say(post)
	}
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
