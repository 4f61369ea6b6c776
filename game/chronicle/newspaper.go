package chronicle

import (
	"cmp"
	"slices"

	"slovoboy/game/award"
)

const (
	// storyLines bounds a newspaper's story, and linesOfAKind what one kind may take of it.
	storyLines   = 6
	linesOfAKind = 2
)

// headlineOrder lists the kinds that make a week's story, the greatest first.
var headlineOrder = []Kind{Journey, Act, BossWon, BossLost, Rescue, Building, Season, Unique, Road, Monster}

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
	// HitsBefore are those of the previous issue's week, and Danger is the chat's
	// as the week ended.
	HitsBefore, Danger int
	// Story has the greatest entry first, as the headline, and the rest by date.
	Story  []Entry
	Awards []award.Given
}

// Print makes the newspaper of a week that ended before the time now, and enters its
// awards in the book.
func (b *Book) Print(week Week, danger int, awards []award.Given, now int64) {
	paper := &Newspaper{Issue: 1, Week: week, Danger: danger, Story: b.story(week.Began, now), Awards: awards}
	if last := b.Newspaper; last != nil {
		paper.Issue, paper.HitsBefore = last.Issue+1, last.Week.Hits
	}
	b.Newspaper = paper
	for _, given := range awards {
		b.Add(Entry{At: now, Kind: Award, Key: given.Key, Number: given.Count, Users: []int64{given.User}})
	}
}

func (b *Book) story(from, until int64) (story []Entry) {
	for _, kind := range headlineOrder {
		lines := 0
		for _, e := range slices.Backward(b.Entries) {
			if e.Kind == kind && from <= e.At && e.At < until && lines < linesOfAKind && len(story) < storyLines {
				e.Users = slices.Clone(e.Users)
				story, lines = append(story, e), lines+1
			}
		}
	}
	if len(story) > 1 {
		slices.SortStableFunc(story[1:], func(a, b Entry) int { return cmp.Compare(a.At, b.At) })
	}
	return story
}

// Users returns everyone whom the newspaper names. Some may come twice.
func (n *Newspaper) Users() (users []int64) {
	for i := range n.Story {
		users = append(users, n.Story[i].Users...)
	}
	for _, given := range n.Awards {
		users = append(users, given.User)
	}
	return users
}

func (n *Newspaper) forget(user int64) {
	n.Story = Forget(n.Story, user)
	n.Awards = slices.DeleteFunc(n.Awards, func(given award.Given) bool { return given.User == user })
}
