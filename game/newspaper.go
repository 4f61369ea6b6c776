package game

import (
	"slovoboy/game/award"
	"slovoboy/game/chronicle"
	"slovoboy/game/story"
)

// NewspaperCandidates is how many of a week's most active heroes can get an award, or be teased.
const NewspaperCandidates = 200

// Award returns the row with that key, or nil.
func (c *Catalogue) Award(key string) *award.Award {
	key = c.Past.keyNow(AwardTable, key)
	return rowWith(c.Awards, func(a *award.Award) bool { return a.Key == key })
}

// NewspaperDue reports whether advancing to the scene's moment would close a week
// that gets a newspaper.
func (sc *Scene) NewspaperDue() bool {
	week := &sc.Chat.History.Week
	return week.Hits >= sc.Catalogue.Settings.NewspaperLeastHits && week.Number != sc.Today().Week
}

// WriteNewspaper prints the closed week's newspaper into the chat's book, about the
// heroes who played in that week. Call it straight after [Scene.Advance] whenever the
// chat's History has a Closed week: a hero's first hit of the new week begins their
// counts again. The book must have taken all entries. With a nil one the week is lost.
func (sc *Scene) WriteNewspaper(book *chronicle.Book, heroes []*Hero) {
	c, chat, history := sc.Catalogue, sc.Chat, &sc.Chat.History
	week, tales := *history.Closed, history.Tales
	if history.Closed, history.Tales = nil, nil; book == nil {
		return
	}
	candidates := make([]award.Candidate, len(heroes))
	for i, h := range heroes {
		candidates[i] = award.Candidate{User: int64(h.User), Activity: &h.Activity}
		if last := book.LastAward(int64(h.User)); last != nil {
			candidates[i].LastAward, candidates[i].LastAt = c.Past.keyNow(AwardTable, last.Key), last.At
		}
	}
	awards := award.Give(c.Awards, week.Number, candidates, c.Settings.NewspaperAwards)
	teased := habitTales(week.Number, heroes)
	for _, given := range awards { // The paper has a word for them already.
		teased = story.Without(teased, given.User)
	}
	book.Print(sc.teller(book), week, append(tales, teased...), chat.Danger.Level, awards, int64(chat.Time))
	// A stale issue is only kept in the book.
	history.NewspaperWaits = week.Number == chat.Day.Week-1 && history.Woke < chat.Time
}

// PostNewspaper returns the script for the post of the book's newspaper.
func (sc *Scene) PostNewspaper(book *chronicle.Book) Script {
	teller := sc.teller(book)
	teller.Retell(append(book.Newspaper.Tales(), book.Newspaper.LeagueStory)...)
	script := Script{Passing: sc.takeAsides(teller)}
	if boss := sc.WeeksBoss(); boss != nil {
		script.Omen = teller.Tell(story.Omen, boss.Enemy, story.Tale{})
	}
	return script
}
