package game

import "slices"

// newsLimit keeps the fight card short.
const newsLimit = 5

// NewsKind says what a piece of news is about.
type NewsKind uint8

// The kinds of news.
const (
	LevelNews NewsKind = iota
	DropNews
	TitleNews
	// ActNews has the number of the act just completed in Level.
	ActNews
	// OmenNews announces a boss, and BossNews tells that it has come. Key is its slug.
	OmenNews
	BossNews
	// BossWonNews and BossLostNews also have the chat's new danger in Level.
	BossWonNews
	BossLostNews
	// CallingNews has the name of the calling's kind in Key.
	CallingNews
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
	// Item, Rarity and Fate describe a drop. Proceeds is what a full bag's sale
	// fetched, of this drop or of another.
	Item     ItemName
	Rarity   Rarity
	Fate     Fate
	Proceeds Gold
	// Posted marks news that a newly posted card has carried.
	Posted bool
}

// report adds news. A hero's new level replaces their last.
func (chat *Chat) report(news News) {
	if news.Kind == LevelNews {
		chat.News = slices.DeleteFunc(chat.News, func(old News) bool { return old.Kind == LevelNews && old.User == news.User })
	}
	chat.News = keepLast(append(chat.News, news), newsLimit)
	chat.Noise.Eventful = true
}

// CardPosted notes that a new card is on its way: it carries the news since
// the last one, and nothing older.
func (chat *Chat) CardPosted() {
	chat.News = slices.DeleteFunc(chat.News, func(news News) bool { return news.Posted })
	for i := range chat.News {
		chat.News[i].Posted = true
	}
	chat.Noise.Eventful, chat.Noise.HasCard = false, true
}
