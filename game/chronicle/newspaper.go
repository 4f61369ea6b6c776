package chronicle

import (
	"cmp"
	"slices"

	"slovoboy/game/award"
	"slovoboy/game/league"
	"slovoboy/game/story"
)

const (
	// mostDeeds bounds the entries that a newspaper lists.
	mostDeeds = 3
	// A week is loud or quiet if it has so many times more or fewer hits than the one before.
	muchLouder = 1.4
)

// deedOrder lists the kinds that a newspaper lists, the greatest first.
var deedOrder = []Kind{Journey, Act, BossWon, BossLost, Building}

// Week counts what a chat did in one week.
type Week struct {
	// Number counts weeks from the one of 1 January 1970, and Began is the time of
	// the chat's first message in it.
	Number, Began            int64
	Hits, Victories, Escapes int
	// Danger is the chat's as the week began.
	Danger int
}

// Newspaper is the story of a week, and its awards.
type Newspaper struct {
	// Issue counts a chat's newspapers from 1.
	Issue int
	Week  Week
	// Danger is the chat's as the week ended.
	Danger int
	story.FrontPage
	// Deeds are the week's great entries that no story tells, by date.
	Deeds  []Entry
	Awards []award.Given
	// League is the week's final table, or nil until that is settled. LeagueStory tells its plot.
	League      *league.Table
	LeagueStory story.Tale
}

// Print makes the newspaper of a week that ended before the time now, from its tales,
// and enters its awards in the book.
func (b *Book) Print(teller story.Teller, week Week, tales []story.Tale, danger int, awards []award.Given, now int64) {
	last := cmp.Or(b.Newspaper, new(Newspaper))
	paper := &Newspaper{Issue: last.Issue + 1, Week: week, Danger: danger, Awards: awards}
	paper.FrontPage = teller.FrontPage(&last.FrontPage, append(tales, story.Tale{Topic: week.after(last), Number: week.Hits}))
	paper.Deeds = b.deeds(paper, now)
	b.Newspaper = paper
	for _, given := range awards {
		b.Add(Entry{At: now, Kind: Award, Key: given.Key, Number: given.Count, Users: []int64{given.User}})
	}
}

// after says how a week compares with that of the last issue. The first is of a part of a week.
func (w *Week) after(last *Newspaper) story.Topic {
	switch hits, before := float64(w.Hits), float64(last.Week.Hits); {
	case hits*muchLouder < before:
		return story.QuietWeek
	case hits > before*muchLouder && last.Issue > 1 && last.Week.Number == w.Number-1:
		return story.LoudWeek
	default:
		return story.UsualWeek
	}
}

func (b *Book) deeds(paper *Newspaper, until int64) (deeds []Entry) {
	for _, kind := range deedOrder {
		for _, e := range slices.Backward(b.Entries) {
			if e.Kind == kind && paper.Week.Began <= e.At && e.At < until && len(deeds) < mostDeeds && !paper.tells(&e) {
				e.Users = nil
				deeds = append(deeds, e)
			}
		}
	}
	slices.SortStableFunc(deeds, func(a, b Entry) int { return cmp.Compare(a.At, b.At) })
	return deeds
}

// tells reports whether a story says how the boss fight of an entry ended.
func (n *Newspaper) tells(e *Entry) bool {
	return slices.ContainsFunc(n.Stories, func(tale story.Tale) bool {
		won, lost := tale.Topic == story.BossWon || tale.Topic == story.CloseWin, tale.Topic == story.BossLost || tale.Topic == story.CloseLoss
		return tale.Monster == e.Key && (won && e.Kind == BossWon || lost && e.Kind == BossLost)
	})
}

// Users returns everyone whom the newspaper names. Some may come twice.
func (n *Newspaper) Users() []int64 {
	users := story.Users(n.Tales()...)
	for i := range n.Deeds {
		users = append(users, n.Deeds[i].Users...)
	}
	for _, given := range n.Awards {
		users = append(users, given.User)
	}
	return users
}

func (n *Newspaper) forget(user int64) {
	n.Forget(user)
	n.Deeds = Forget(n.Deeds, user)
	n.Awards = slices.DeleteFunc(n.Awards, func(given award.Given) bool { return given.User == user })
}
