package game

import (
	"slices"

	"slovoboy/game/chronicle"
)

const (
	// mostOccasions bounds those that wait, and mostOfAKind what one kind may take of that.
	mostOccasions, mostOfAKind = 16, 2
	mostFinds                  = 8
)

// Occasions are the news that deserves a post of its own: a boss, an act, a unique, a
// building or a season. They wait for one however much else happens, and share it.
type Occasions struct {
	// News is oldest first.
	News []News
	// MoreFinds counts the uniques that found no room in it.
	MoreFinds int
	// Boss is how the latest boss among them ended, or nil.
	Boss *Ending
}

// announce tells the chat of something, and enters it in the chronicle if it belongs there.
func (sc *Scene) announce(news News) {
	chat := sc.Chat
	sc.chronicleNews(news)
	switch news.Kind {
	case BossNews:
		chat.Occasions.drop(OmenNews)
	case BossWonNews, BossLostNews:
		chat.Occasions.drop(BossNews)
		chat.News = slices.DeleteFunc(chat.News, func(old News) bool { return old.Kind == BossNews })
	}
	// A new card is the best post for a boss's arrival and for the road, which is voted on there.
	onCard := news.Kind == MonsterNews || news.Kind == RoadNews || news.Kind == BossNews && !chat.Preferences.Pinned
	if onCard {
		chat.report(news)
	} else {
		chat.Occasions.add(news)
	}
}

func (sc *Scene) chronicleNews(news News) {
	switch news.Kind {
	case ActNews:
		sc.record(chronicle.Act, "", news.Level)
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
	}
}

func (o *Occasions) add(news News) {
	alike, oldest := 0, -1
	for i, old := range slices.Backward(o.News) {
		if old.Kind == news.Kind {
			alike, oldest = alike+1, i
		}
	}
	switch {
	case news.Kind == DropNews && alike >= mostFinds:
		o.MoreFinds++
		return
	case news.Kind != DropNews && news.Kind != ActNews && alike >= mostOfAKind:
		o.News = slices.Delete(o.News, oldest, oldest+1)
	}
	o.News = keepLast(append(o.News, news), mostOccasions)
}

func (o *Occasions) drop(kind NewsKind) {
	o.News = slices.DeleteFunc(o.News, func(old News) bool { return old.Kind == kind })
}

// TakeOccasions returns those that wait, for a post.
func (chat *Chat) TakeOccasions() Occasions {
	taken := chat.Occasions
	chat.Occasions = Occasions{}
	return taken
}

// ageUnposted keeps the card of a chat that gets no new ones from showing old news
// for ever. It runs once a day.
func (chat *Chat) ageUnposted() {
	silent := chat.Preferences.Voice == Silent
	if silent || chat.Preferences.Pinned {
		chat.ageNews()
	}
	if silent {
		chat.Occasions.News = slices.DeleteFunc(chat.Occasions.News, func(news News) bool { return news.Posted })
		for i := range chat.Occasions.News {
			chat.Occasions.News[i].Posted = true
		}
		chat.Occasions.MoreFinds = 0
	}
}
