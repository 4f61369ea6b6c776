package game

import (
	"slices"

	"slovoboy/game/chronicle"
)

const (
	// mostOccasions bounds those that wait, and mostFinds what uniques may take of that.
	mostOccasions, mostFinds = 48, 8
	// occasionsInAPost is how many fit one message.
	occasionsInAPost = 12
)

// Occasions are the news that deserves a post of its own: a boss, an act, a unique, a
// building, a season or a shade. They wait for one however much else happens, and share it.
type Occasions struct {
	// News is oldest first.
	News []News
	// More counts those that found no room in it. The chronicle has them.
	More int
	// Boss is how the latest boss among them ended, or nil.
	Boss *Ending
}

// announce tells the chat of something, and enters it in the chronicle if it belongs there.
func (sc *Scene) announce(news News) {
	chat := sc.Chat
	sc.chronicleNews(news)
	if news.EndsBoss() {
		chat.dropArrival()
	}
	// A new card is the best post for a boss's arrival and for the road, which is voted on there.
	onCard := news.Kind == MonsterNews || news.Kind == RoadNews || news.Kind == BossNews && !chat.Preferences.Pinned
	if onCard {
		chat.report(news)
	} else {
		chat.Occasions.add(news)
	}
}

// dropArrival takes back the news of a boss that is there no more.
func (chat *Chat) dropArrival() {
	chat.Occasions.drop(BossNews)
	chat.News = slices.DeleteFunc(chat.News, func(old News) bool { return old.Kind == BossNews })
}

func (sc *Scene) chronicleNews(news News) {
	switch news.Kind {
	case ActNews:
		sc.record(chronicle.Act, "", news.Level)
	case JourneyNews:
		sc.record(chronicle.Journey, "", news.Level)
	case MonsterNews:
		sc.record(chronicle.Monster, news.Key, 0)
	case DropNews:
		sc.record(chronicle.Unique, news.Key, 0, int64(news.User))
	case BuildingNews:
		sc.record(chronicle.Building, news.Key, news.Level)
	case RoadNews:
		sc.record(chronicle.Road, news.Key, news.Level)
	case SeasonNews:
		sc.record(chronicle.Season, news.Key, 0)
	case ShadeWonNews:
		sc.enter(chronicle.Entry{Kind: chronicle.ShadeWon, Key: news.Key, Score: news.Score})
	case ShadeLostNews:
		sc.enter(chronicle.Entry{Kind: chronicle.ShadeLost, Key: news.Key, Score: news.Score})
	case ShadeNews:
		sc.enter(chronicle.Entry{Kind: chronicle.ShadeNews, Score: news.Score})
	}
}

func (o *Occasions) add(news News) {
	finds := 0
	for i := range o.News {
		if o.News[i].Kind == DropNews {
			finds++
		}
	}
	if news.Kind == DropNews && finds >= mostFinds {
		o.More++
		return
	}
	if o.News = append(o.News, news); len(o.News) > mostOccasions {
		o.News, o.More = slices.Delete(o.News, 0, 1), o.More+1
	}
}

func (o *Occasions) drop(kind NewsKind) {
	o.News = slices.DeleteFunc(o.News, func(old News) bool { return old.Kind == kind })
}

// TakeOccasions returns the oldest that wait, as many as fit a post. A journey's end has one to itself.
func (chat *Chat) TakeOccasions() Occasions {
	taken, rest := chat.Occasions, &chat.Occasions
	*rest = Occasions{}
	fit := occasionsInAPost
	if i := slices.IndexFunc(taken.News, func(news News) bool { return news.Kind == JourneyNews }); i >= 0 {
		fit = min(fit, max(1, i))
	}
	if len(taken.News) > fit {
		taken.News, rest.News = taken.News[:fit:fit], taken.News[fit:]
	}
	if slices.ContainsFunc(rest.News, News.EndsBoss) {
		taken.Boss, rest.Boss = nil, taken.Boss
	}
	return taken
}

// Journey returns the number of the journey whose end the taken occasions are, or zero.
func (o *Occasions) Journey() int {
	if len(o.News) == 1 && o.News[0].Kind == JourneyNews {
		return o.News[0].Level
	}
	return 0
}

// EndsBoss reports whether the news is of a boss that was beaten, or got away.
func (n News) EndsBoss() bool { return n.Kind == BossWonNews || n.Kind == BossLostNews }

// ageUnposted keeps the card of a chat that gets no new ones from showing old news
// for ever. It runs once a day.
func (chat *Chat) ageUnposted() {
	silent := chat.Preferences.Voice == Silent
	if silent || chat.Preferences.Pinned {
		chat.ageNews()
		chat.Card.Passing = Passing{}
	}
	if silent {
		chat.Occasions.News = slices.DeleteFunc(chat.Occasions.News, func(news News) bool { return news.Posted })
		for i := range chat.Occasions.News {
			chat.Occasions.News[i].Posted = true
		}
		chat.Occasions.More, chat.Asides = 0, Asides{}
	}
}
