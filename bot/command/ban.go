package command

import (
	"encoding/binary"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// mostBans bounds a chat's record.
const mostBans = 500

// banMark stands for a person in a chat's list of bans. It outlives /forgetme, and
// cannot be traced to them without the database's secret.
func (w *UnitOfWork) banMark(user chat.UserID) uint64 {
	return binary.BigEndian.Uint64(w.keyedHash('b', int64(user), 0, ""))
}

func (r *request) isBanned(user chat.UserID) bool {
	return len(r.chat.Banned) > 0 && user != 0 && slices.Contains(r.chat.Banned, r.banMark(user))
}

// isForgetting reports whether an update is a step of /forgetme, which no ban stops.
func isForgetting(u chat.Update) bool {
	if u.Press != nil {
		data, _ := chat.ParseButtonData(u.Press.Data)
		return data.Verb == chat.Forget
	}
	return u.Command != nil && u.Command.Name == "forgetme"
}

// turnAway answers a banned person's press, and says nothing to anything else.
func (r *request) turnAway(u chat.Update) {
	if u.Press != nil && r.admitPress() {
		r.toast = r.view().Plain("ban.toast")
		r.answerPress()
	}
}

// banning returns the handler of /ban or of /unban. Both are replies, and hold in that chat.
func banning(ban bool) func(*request, *chat.Command) error {
	return func(r *request, cmd *chat.Command) error {
		switch {
		case !r.operatorOnly():
			return nil
		case cmd.Answered == nil:
			r.say(r.view().Notice("ban.usage"))
			return nil
		case ban && r.host.isOperator(cmd.Answered.ID):
			r.say(r.view().Notice("ban.operator"))
			return nil
		case ban && len(r.chat.Banned) >= mostBans:
			r.say(r.view().Notice("ban.too_many", locales.Number("Most", mostBans)))
			return nil
		}
		return r.setBan(*cmd.Answered, ban)
	}
}

func (r *request) setBan(person chat.Person, ban bool) error {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(person.ID))
	if err != nil {
		return err
	}
	mark, wasBanned := r.banMark(person.ID), r.isBanned(person.ID)
	r.chat.Banned = slices.DeleteFunc(r.chat.Banned, func(other uint64) bool { return other == mark })
	key := "ban.lifted"
	if ban {
		key, r.chat.Banned = "ban.done", append(r.chat.Banned, mark)
	}
	switch {
	case h != nil && ban: // The lists leave them out, as they do anyone who has left.
		r.chat.WithdrawVotes(h.Hero)
		r.unlist(h, r.scene.Now)
	case h != nil && wasBanned:
		h.LeftAt = 0
	}
	r.about = game.UserID(person.ID)
	r.say(r.view().Notice(key, locales.Text("Name", r.view().PersonName(person.Name))))
	return nil
}
