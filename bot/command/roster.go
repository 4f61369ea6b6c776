package command

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// maxUpdateDelay is how long Telegram keeps an update, and so the most by which
// two can arrive out of order.
const maxUpdateDelay game.Seconds = 24 * 60 * 60

// followRoster notes who has left the group and who is back, as far as the
// update shows. It makes no hero. A press shows nothing, because outsiders can
// press the buttons of a public group.
func (r *request) followRoster(u chat.Update) error {
	var change chat.RosterChange
	switch {
	case u.Roster != nil:
		change = *u.Roster
	case u.Press == nil && r.User != 0:
		change.Users = []chat.UserID{r.User}
	}
	for _, user := range change.Users {
		if u.Roster != nil {
			r.host.answers.forget(storage.HeroKey{Chat: r.chat.ID, User: game.UserID(user)})
		}
		h, err := r.hero(r.ctx, r.chat.ID, game.UserID(user))
		switch {
		case u.Roster == nil && storage.IsUnreadable(err): // /forgetme must work without the hero.
		case err != nil:
			return err
		case h == nil:
		case change.Left:
			r.noteLeaving(h, game.At(u.Date))
		case h.HasLeft() && !predatesLeaving(game.At(u.Date), h):
			h.LeftAt = 0
		}
	}
	return nil
}

func (r *request) noteLeaving(h *storage.Hero, at game.Time) {
	h.LeftAt = at
	r.unlist(h)
}

// unlist takes someone who has left, is banned or sits out off the chat's card, and out of its votes.
func (r *request) unlist(h *storage.Hero) {
	r.chat.WithdrawVotes(h.Hero)
	r.chat.Unlist(h.User)
	r.chat.Feed.Forget(h.User)
	r.closeWindUp(r.chat, r.headlines.blow)
	r.refreshCard()
}

// predatesLeaving reports whether an update of that date was overtaken by the
// news that the person left. A larger gap can only come from a wrong date, which
// must not keep them out.
func predatesLeaving(date game.Time, h *storage.Hero) bool {
	return date < h.LeftAt && h.LeftAt <= date.Add(maxUpdateDelay)
}
