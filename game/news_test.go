package game_test

import (
	"fmt"
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/award"
)

func kindsOf(news []game.News) string {
	var kinds []game.NewsKind
	for i := range news {
		kinds = append(kinds, news[i].Kind)
	}
	return fmt.Sprintf("%d", kinds)
}

// levelUp has a hero gain a level with a hit.
func (tb *table) levelUp(o *game.Owner) {
	o.Hero.XP = tb.Catalogue.XPFor(o.Hero.Level + 1)
	tb.talk(o, 1)
}

func TestAHerosNewLevelReplacesTheirLastInTheNews(t *testing.T) {
	tb := newTable(t)
	ann, bob := tb.join(), tb.join()
	tb.levelUp(ann)
	tb.levelUp(bob)
	tb.levelUp(ann)
	equal(t, "news", snapshot(tb.Chat.News), snapshot([]game.News{
		{Kind: game.LevelNews, User: 2, Name: "player 2", Level: 2}, {Kind: game.LevelNews, User: 1, Name: "player 1", Level: 3},
	}))
	equal(t, "the hero's this week", ann.Hero.Activity.Counts[award.Levels], 2)
}

func TestTheLightestOfFiveNewsGivesWay(t *testing.T) {
	lightestFirst := []game.News{
		{Kind: game.CampNews, Posted: true},
		{Kind: game.MonsterNews},
		{Kind: game.DropNews, Fate: game.PutOn},
		{Kind: game.LevelNews, User: 9},
		{Kind: game.DropNews, Rarity: game.Epic},
		{Kind: game.CallingNews},
		{Kind: game.DropNews, Rarity: game.Legendary},
		{Kind: game.RoadNews},
	}
	for i, lighter := range lightestFirst[:len(lightestFirst)-2] {
		tb, heavier := newTable(t, func(c *game.Content) { c.Settings.TitleDeeds[game.Storyteller] = 1 }), lightestFirst[i+1]
		tb.Chat.News = []game.News{heavier, heavier, lighter, heavier}
		tb.talk(tb.join(), 1) // A title weighs as much as a calling, and the older of equals goes.
		equal(t, "news kept", len(tb.Chat.News), 4)
		equal(t, fmt.Sprintf("%+v is kept", lighter), slices.Contains(tb.Chat.News, lighter), false)
	}
}

func TestNewsStaysOnItsPostedCardAndIsGoneFromTheNext(t *testing.T) {
	tb := newTable(t)
	tb.levelUp(tb.join())
	for _, want := range []int{1, 0} {
		tb.Chat.CardPosted()
		equal(t, "news", len(tb.Chat.News), want)
	}
}

func TestAChatThatGetsNoNewCardsLosesOldNewsInTwoDays(t *testing.T) {
	for preferences, want := range map[game.Preferences]int{{}: 1, {Pinned: true}: 0, {Voice: game.Silent}: 0} {
		tb := newTable(t)
		tb.Chat.Preferences = preferences
		tb.levelUp(tb.join())
		tb.wait(day)
		equal(t, "news on the next day", len(tb.Chat.News), 1)
		tb.wait(day)
		equal(t, fmt.Sprintf("news a day later with %+v", preferences), len(tb.Chat.News), want)
	}
}

func TestTheSalesThatAnEarlierReleaseLeftOnTheCardAreNotTold(t *testing.T) {
	const sold, secondCopy game.Fate = 2, 3
	tb := newTable(t)
	worn, bare := game.News{Kind: game.DropNews, Fate: game.PutOn}, game.ItemName{Base: text("signet")}
	tb.Chat.News = []game.News{{Kind: game.DropNews}, worn, {Kind: game.DropNews, Fate: sold}}
	tb.Chat.Occasions.News = []game.News{
		{Kind: game.DropNews, Key: "signet", Item: game.ItemName{Prefix: text("lucky"), Base: bare.Base}},
		{Kind: game.DropNews, Key: "signet", Fate: secondCopy},
	}
	tb.Chat.Edition = tb.Catalogue.Past.Edition + 1
	tb.Catalogue.FollowChat(tb.Chat)
	equal(t, "the card", snapshot(tb.Chat.News), snapshot([]game.News{worn}))
	equal(t, "the occasions", snapshot(tb.Chat.Occasions.News), snapshot([]game.News{{Kind: game.DropNews, Key: "signet", Item: bare}}))
}
