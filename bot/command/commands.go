package command

import (
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
)

// command plays a typed command. Each gets a new message.
func (r *request) command(cmd *chat.Command) error {
	e := commandNamed(cmd.Name)
	if e == nil {
		// In a group it is probably for another bot, unless only this one can see it.
		r.repeatKey = "unknown"
		if (r.id().Private() || r.hiddenIn(r.chat.ID)) && r.admitCommand(false) {
			r.say(r.view().Notice("command.unknown"))
		}
		return nil
	}
	v := r.writerStanding().may(e.deed)
	if v == banned && r.answersInPublic(e) && !r.admitWarning() || !r.admitCommand(r.answersInPublic(e)) {
		return nil
	}
	if len(cmd.Args) == 0 && cmd.Answered == nil {
		r.repeatKey = "/" + cmd.Name
	}
	defer r.noteCommand()
	if cmd.Anonymous && !e.anonymous {
		r.say(r.view().Notice("command.anonymous"))
		return nil
	}
	if v != allowed {
		key, args := v.words(r.User)
		r.whisper(r.view().Notice(key, args...))
		return nil
	}
	return e.run(r, cmd)
}

// answersInPublic reports whether a whole group is likely to see the reply to a command.
func (r *request) answersInPublic(e *definition) bool {
	whispered := e.hidden && r.User != 0 && chat.Status(r.chat.Presence.Status) == chat.Admin
	return !r.id().Private() && !r.hiddenIn(r.chat.ID) && !whispered
}

// plainStart is the parameter of the greeting's links to a group. It asks for nothing but /start.
const plainStart = "new"

// greeting offers the language of whoever added the bot, or has asked for the greeting.
func (r *request) greeting() chat.Post {
	return r.view().Greeting(r.id(), r.groupLink(plainStart), r.catalogue.Languages.For(r.ownLanguage))
}

// groupLink is the Host's, or nothing if it has none.
func (r *request) groupLink(parameter string) string {
	if r.host.GroupLink == nil {
		return ""
	}
	return r.host.GroupLink(parameter)
}

func (r *request) start(cmd *chat.Command) error {
	if len(cmd.Args) > 0 && strings.HasPrefix(cmd.Args[0], shadePrefix) && !r.id().Private() {
		return r.startByLink(cmd)
	}
	return r.startPlainly(cmd)
}

func (r *request) startPlainly(cmd *chat.Command) error {
	if !r.hiddenIn(r.chat.ID) {
		r.markGreeted()
	}
	r.say(r.greeting())
	return r.fight(cmd)
}

func (r *request) help(*chat.Command) error {
	r.say(r.view().Help(&r.catalogue.Settings, 0))
	return nil
}

func (r *request) turnHelp(action chat.ButtonData) error {
	r.redraw(r.view().Help(&r.catalogue.Settings, int(action.Object)))
	return nil
}

func (r *request) fight(cmd *chat.Command) error {
	if r.hiddenIn(r.chat.ID) {
		// The asker gets a copy, and the chat's live card stays where it is.
		r.scene.Summon()
		r.namesOthers = true
		r.say(r.host.card(r.scene, r.chat, game.CardScript{}, ""))
	} else {
		r.bringCard(r.Topic, r.Message)
	}
	return r.enlist(cmd)
}

// enlist makes the hero of whoever sent a game command that does not need one.
func (r *request) enlist(cmd *chat.Command) error {
	if cmd.Anonymous {
		return nil
	}
	_, err := r.heroOf(cmd.From)
	return err
}

func (r *request) top(cmd *chat.Command) error {
	if err := r.enlist(cmd); err != nil {
		return err
	}
	return opens(chat.ShowTop)(r, cmd)
}
