package game

import (
	"slices"

	"slovoboy/game/chronicle"
)

// Forget removes every trace of a person from what the chat shares, and returns
// the duels that this broke off.
func (chat *Chat) Forget(user UserID) (broken []Duel) {
	chat.Unlist(user)
	chat.Talk.Forget(int64(user))
	if member := chat.Tally.member(user); member != nil {
		member.User = 0
		chat.Monster.Fighters = max(0, chat.Monster.Fighters-1)
	}
	for _, e := range []*Ending{chat.Ending, chat.Occasions.Boss} {
		if e != nil && e.User == user {
			e.User, e.Name = 0, ""
		}
		if e != nil && e.Account != nil {
			forgetInBlows(e.Account.Blows, user)
		}
	}
	chat.History.Unfiled = chronicle.Forget(chat.History.Unfiled, int64(user))
	return chat.BreakDuels(user)
}

// BreakDuels ends a person's duels with no result, and returns them.
func (chat *Chat) BreakDuels(user UserID) (broken []Duel) {
	chat.Duels = slices.DeleteFunc(chat.Duels, func(d Duel) bool {
		if d.sideOf(user) >= 0 {
			broken = append(broken, d)
		}
		return d.sideOf(user) >= 0
	})
	return broken
}

// Unlist takes someone who has left or is banned off the chat's lists: the recent
// fighters, the fallen, the boss's blows and call, the news and the week's stories. Their hero is not touched.
func (chat *Chat) Unlist(user UserID) {
	chat.Party = slices.DeleteFunc(chat.Party, func(other UserID) bool { return other == user })
	isTheirs := func(news News) bool { return news.User == user }
	chat.News, chat.Occasions.News = slices.DeleteFunc(chat.News, isTheirs), slices.DeleteFunc(chat.Occasions.News, isTheirs)
	chat.Monster.raise(user)
	forgetInBlows(chat.Monster.Blows, user)
	if chat.Boss.Call.User == user {
		chat.Boss.Call = Call{}
	}
	chat.Asides.forget(int64(user))
	chat.Card.forget(int64(user))
	chat.History.forget(user)
}
