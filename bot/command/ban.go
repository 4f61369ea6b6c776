package command

import (
	"context"
	"encoding/binary"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/storage"
)

// mostBans bounds a chat's record.
const mostBans = 500

// banMark stands for a person in a chat's list of bans. It outlives /forgetme, and
// cannot be traced to them without the database's secret.
func (w *UnitOfWork) banMark(user chat.UserID) uint64 {
	return binary.BigEndian.Uint64(w.keyedHash('b', int64(user), 0, ""))
}

func (w *UnitOfWork) isBanned(c *storage.Chat, user chat.UserID) bool {
	return len(c.Banned) > 0 && user != 0 && slices.Contains(c.Banned, w.banMark(user))
}

// ban plays /ban, which is a reply and holds in that chat.
func (r *request) ban(cmd *chat.Command) error {
	switch {
	case cmd.Answered == nil:
		r.say(r.view().Notice("ban.usage"))
		return nil
	case r.host.isOperator(cmd.Answered.ID):
		r.say(r.view().Notice("ban.operator"))
		return nil
	}
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(cmd.Answered.ID))
	switch {
	case err != nil:
		return err
	case r.isBanned(r.chat, cmd.Answered.ID):
		r.sayOf(h, "ban.already")
	case len(r.chat.Banned) >= mostBans:
		r.say(r.view().Notice("ban.too_many", locales.Number("Most", mostBans)))
	default:
		r.chat.Banned = append(r.chat.Banned, r.banMark(cmd.Answered.ID))
		r.sayOf(h, "ban.done")
		if h != nil {
			h.Banned = true
			r.unlist(h)
			r.callOffDuels(h.User)
		}
	}
	return nil
}

// unban plays /unban.
func (r *request) unban(cmd *chat.Command) error {
	if cmd.Answered == nil {
		r.say(r.view().Notice("ban.usage"))
		return nil
	}
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(cmd.Answered.ID))
	if err != nil {
		return err
	}
	if !r.isBanned(r.chat, cmd.Answered.ID) {
		r.sayOf(h, "ban.none")
		return nil
	}
	mark := r.banMark(cmd.Answered.ID)
	r.chat.Banned = slices.DeleteFunc(r.chat.Banned, func(other uint64) bool { return other == mark })
	if h != nil {
		h.Banned = false
	}
	if h != nil && h.HasLeft() {
		r.sayOf(h, "ban.lifted_away")
	} else {
		r.sayOf(h, "ban.lifted")
	}
	return nil
}

// sayOf says a sentence about the author of the answered message. If they have no hero
// they may have erased themselves, so neither their name nor their id goes into the outbox.
func (r *request) sayOf(h *storage.Hero, key string) {
	name := r.view().Plain("ban.nameless")
	if h != nil {
		name, r.about = r.view().PersonName(h.Name), h.User
	}
	r.say(r.view().Notice(key, locales.Text("Name", name)))
}

// callOffDuels ends a person's duels with no winner.
func (r *request) callOffDuels(user game.UserID) {
	for _, d := range r.chat.BreakDuels(user) {
		r.Queue(duelEntry(r.chat, &d, r.view().Notice("duel.broken")))
	}
}

// bannedHeroes loads the heroes whom a chat's list of bans names. It reads the whole
// roster, since a mark does not lead back to its person.
func (w *UnitOfWork) bannedHeroes(ctx context.Context, c *storage.Chat) (heroes []*storage.Hero, err error) {
	if len(c.Banned) == 0 {
		return nil, nil
	}
	all, err := w.Tx.HeroesOfChat(ctx, c.ID)
	for _, h := range all {
		if w.isBanned(c, chat.UserID(h.User)) {
			w.heroes[h.Key()], heroes = h, append(heroes, h)
		}
	}
	return heroes, ignoreUnreadable(err)
}

// JobSeparateBans is left by a migration for each chat that may hold a ban which was
// stored as a leaving: [UnitOfWork.SeparateBans].
const JobSeparateBans = "separate_bans"

// SeparateBans does the work of a [JobSeparateBans]. Whether such a person had also
// left is not known, so they count as a member until Telegram says otherwise.
func (w *UnitOfWork) SeparateBans(ctx context.Context, in game.ChatID) error {
	c, err := w.chat(ctx, in)
	if err != nil {
		return err
	}
	heroes, err := w.bannedHeroes(ctx, c)
	for _, h := range heroes {
		if !h.Banned {
			h.Banned, h.LeftAt = true, 0
		}
	}
	return err
}
