package story

import (
	"cmp"
	"slices"
)

const (
	// An issue has usualStories, and up to mostStories if that many events are news.
	usualStories, mostStories = 2, 3
	// An event is no news while its topic is among so many of the latest, about two issues' worth.
	latestTopics = 4
)

// FrontPage is the part of a newspaper that is about people.
type FrontPage struct {
	// Headline is that of the first story. Either may be missing.
	Headline Tale
	Stories  []Tale
	// Covered are the topics of this issue and those before, the latest last.
	Covered []Topic
}

// Tales returns the headline and the stories.
func (p *FrontPage) Tales() []Tale { return append([]Tale{p.Headline}, p.Stories...) }

// Forget removes what is about a person.
func (p *FrontPage) Forget(user int64) {
	if p.Headline.Names(user) || len(p.Stories) > 0 && p.Stories[0].Names(user) {
		p.Headline = Tale{}
	}
	p.Stories = Without(p.Stories, user)
}

// FrontPage chooses the stories of the issue that follows another. Events come first,
// unless the last issues had their like; the other topics take turns, and prefer people
// whom the page has yet to name. It reorders the tales.
func (t Teller) FrontPage(last *FrontPage, tales []Tale) FrontPage {
	isNews := func(tale Tale) bool {
		return ruleOf(newspaperTopics, tale.Topic).Event && !slices.Contains(last.Covered[max(0, len(last.Covered)-latestTopics):], tale.Topic)
	}
	turn := func(tale Tale) int {
		if isNews(tale) {
			return -2
		}
		return slices.Index(last.Covered, tale.Topic)
	}
	rank := func(tale Tale) int { return slices.Index(newspaperTopics, ruleOf(newspaperTopics, tale.Topic)) }
	slices.SortStableFunc(tales, func(a, b Tale) int { return cmp.Or(cmp.Compare(turn(a), turn(b)), cmp.Compare(rank(a), rank(b))) })

	page := FrontPage{Covered: slices.Clone(last.Covered)}
	for _, tale := range tales {
		named := slices.ContainsFunc(page.Stories, func(told Tale) bool { return told.Names(tale.Hero.User) })
		if len(page.Stories) == mostStories || !isNews(tale) && (named || len(page.Stories) >= usualStories) {
			continue
		}
		told := t.Tell(Story, string(tale.Topic), tale)
		if told.Line == 0 {
			continue
		}
		if len(page.Stories) == 0 {
			page.Headline = t.Tell(Headline, string(tale.Topic), tale)
		}
		page.Stories = append(page.Stories, told)
		page.Covered = append(slices.DeleteFunc(page.Covered, func(old Topic) bool { return old == tale.Topic }), tale.Topic)
	}
	return page
}
