package screen

import (
	"slices"

	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// A card mentions so many of the occasions that wait for their post, and keeps so much news when it is too long.
const waitingShown, latestNews = 2, 2

// lately returns the card's news, with the latest occasions that have had no post yet.
func (v View) lately(sc *game.Scene, cut int) (all []rich.Text) {
	waiting := sc.Chat.Occasions.News
	waiting = slices.Concat(waiting[max(0, len(waiting)-waitingShown):], sc.Chat.News)
	for i, news := range waiting {
		// This is the cut at which it goes.
		goes := withoutOlderNews
		switch {
		case news.Kind == game.MonsterNews && news.Key != sc.Chat.Monster.Enemy.Type:
			continue
		case news.Kind == game.BossNews:
			goes = withoutRoadEnding + 1
		case news.Kind == game.CampNews,
			news.Kind == game.RoadNews && !slices.ContainsFunc(waiting[i+1:], func(later game.News) bool { return later.Kind == game.RoadNews }):
			goes = withoutRoadEnding
		case i >= len(waiting)-latestNews:
			goes = withoutNews
		}
		all = append(all, when(cut < goes, v.news(sc.Catalogue, news)))
	}
	return all
}

// news is one piece of news in a line. It is empty for what the card shows otherwise.
func (v View) news(c *game.Catalogue, news game.News) rich.Text {
	who := v.person(news.Name)
	switch news.Kind {
	case game.LevelNews:
		return v.Say("news.level", who, locales.Number("Level", news.Level))
	case game.StarNews:
		return v.Say("news.star", who, locales.Number("Stars", news.Level))
	case game.DropNews:
		return v.drop(news)
	case game.TitleNews:
		return v.Say("news.title", who, v.title(news.Title))
	case game.ActNews:
		return v.newAct(c, news.Level)
	case game.CallingNews:
		kind, _ := game.ParseKind(news.Key)
		return v.Say("news.calling", who, v.callingName(c, kind))
	case game.BossNews:
		return spaced(v.Say("news.boss"), when(news.Level > 0, v.Say("news.boss_hits", locales.Count(news.Level))))
	case game.JourneyNews:
		return v.Say("news.journey")
	case game.MonsterNews:
		return v.Say("news.monster", v.monsterName(c, news.Key))
	case game.CampNews:
		return v.Say("news.camp", v.buildingName(c, news.Key))
	case game.BuildingNews:
		return v.Say("news.building", v.buildingName(c, news.Key), locales.Number("Level", news.Level))
	case game.RoadNews:
		return v.roadEnding(c, news.Key, news.Level)
	case game.SeasonNews:
		return v.Say("news.season", v.seasonName(c, news.Key))
	case game.ShadeWonNews, game.ShadeLostNews:
		return v.shadeFight(c, news.Kind == game.ShadeWonNews, news.Key, news.Score)
	case game.ShadeNews:
		return v.shadeNews(news.Score)
	default:
		return nil
	}
}

// newAct tells of the act that follows so many completed ones.
func (v View) newAct(c *game.Catalogue, completed int) rich.Text {
	if completed >= len(c.Acts) {
		return v.Say("news.journey")
	}
	act := &c.Acts[completed]
	return v.Say("news.act", locales.Number("Act", completed+1), v.content("Name", act.Name), v.content("Intro", act.Intro))
}

// drop tells of a find that was put on, or of a unique.
func (v View) drop(news game.News) rich.Text {
	key := "news.drop_worn"
	if news.Chest {
		key = "news.chest"
	}
	return v.Say(key, v.person(news.Name), locales.Rich("Item", v.itemName(news.Item, news.Rarity, news.Key != "")))
}

func (v View) title(title game.Title) locales.Arg {
	return locales.Rich("Title", v.Say("title."+title.String()))
}
