package game

import (
	"slices"

	"slovoboy/game/chronicle"
)

// newsLimit keeps the fight card short.
const newsLimit = 4

// NewsKind says what a piece of news is about.
type NewsKind uint8

// The kinds of news.
const (
	LevelNews NewsKind = iota
	DropNews
	TitleNews
	// ActNews has the number of the act just completed in Level.
	ActNews
	// OmenNews announces an act's finale, and BossNews tells that a boss has come, with
	// the hits that resolve lasts in Level. Key is its slug.
	OmenNews
	BossNews
	// BossWonNews and BossLostNews also have the chat's new danger in Level.
	BossWonNews
	BossLostNews
	// CallingNews has the name of the calling's kind in Key.
	CallingNews
	// MonsterNews is one met for the first time, and CampNews the camp's first project.
	MonsterNews
	CampNews
	// BuildingNews has the building's new level in Level.
	BuildingNews
	// RoadNews has the number of the event's ending in Level.
	RoadNews
	SeasonNews
	// JourneyNews has the number of the journey just finished in Level.
	JourneyNews
	// StarNews has the number of stars that the hero now has in Level.
	StarNews
	// ShadeWonNews, ShadeLostNews and ShadeNews have the Key and the Score of their entries in the chronicle.
	ShadeWonNews
	ShadeLostNews
	ShadeNews
)

// News is one line of the fight card.
type News struct {
	Kind NewsKind
	User UserID
	Name string
	// Level is the number that was reached: a hero's level, unless the Kind says otherwise.
	Level int
	Title Title
	// Key names the row of content that the news is about. For a drop it is the
	// unique's key, or empty.
	Key string
	// Chest marks a drop that came from a chest.
	Chest bool
	// Item, Rarity and Fate describe a drop.
	Item   ItemName
	Rarity Rarity
	Fate   Fate
	// Score is set for news of a shade.
	Score *chronicle.Score
	// Posted marks news that a newly posted card has carried.
	Posted bool
}

// weight says which news gives way when there is too much. What a post has carried
// already weighs least.
func (n *News) weight() int {
	switch {
	case n.Posted:
		return 0
	case n.Kind == BossNews, n.Kind == RoadNews, n.Kind == CampNews:
		return 7
	case n.Kind == DropNews && n.Rarity == Legendary:
		return 6
	case n.Kind == CallingNews, n.Kind == TitleNews:
		return 5
	case n.Kind == DropNews && n.Rarity == Epic:
		return 4
	case n.Kind == LevelNews, n.Kind == StarNews:
		return 3
	case n.Kind == DropNews:
		return 2
	default:
		return 1
	}
}

// report adds news to the card. It replaces the same hero's last level or star, or the
// last monster met. Past the limit the lightest goes, the oldest among equals.
func (chat *Chat) report(news News) {
	if news.Kind == LevelNews || news.Kind == StarNews || news.Kind == MonsterNews {
		chat.News = slices.DeleteFunc(chat.News, func(old News) bool { return old.Kind == news.Kind && old.User == news.User })
	}
	for chat.News = append(chat.News, news); len(chat.News) > newsLimit; {
		lightest := 0
		for i := range chat.News {
			if chat.News[i].weight() < chat.News[lightest].weight() {
				lightest = i
			}
		}
		chat.News = slices.Delete(chat.News, lightest, lightest+1)
	}
	chat.Noise.Eventful = true
}

// withoutOldFinds drops what only earlier releases told of: a find that was bagged or
// sold, and a unique's second copy. It bares the name of a unique that is still to be told.
func withoutOldFinds(all []News) []News {
	for i := range all {
		if n := &all[i]; n.Kind == DropNews && n.Key != "" {
			n.Item = ItemName{Base: n.Item.Base}
		}
	}
	return slices.DeleteFunc(all, func(n News) bool {
		return n.Kind == DropNews && (n.Fate > PutOn || n.Fate == Bagged && n.Key == "")
	})
}

// CardPosted notes that a new card is on its way: it carries the news since
// the last one, and nothing older.
func (chat *Chat) CardPosted() {
	chat.ageNews()
	chat.Noise.Eventful, chat.Noise.HasCard, chat.Noise.LastCard = false, true, chat.Time
}

// ageNews drops the news that was shown, and marks the rest as shown.
func (chat *Chat) ageNews() {
	chat.News = slices.DeleteFunc(chat.News, func(news News) bool { return news.Posted })
	for i := range chat.News {
		chat.News[i].Posted = true
	}
}
