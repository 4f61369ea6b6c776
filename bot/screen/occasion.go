package screen

import (
	"cmp"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales/rich"
)

// findsInFull is how many uniques of one post get their lore and their perk.
const findsInFull = 2

// Occasions is the one post for all that has waited. The greatest of them gives it a
// picture, if the words fit under one.
func (v View) Occasions(sc *game.Scene, occasions game.Occasions, script *game.Script) *Page {
	v = v.Using(sc.Catalogue)
	p := v.page()
	var finds []game.News
	for i, news := range occasions.News {
		if news.Kind == game.DropNews {
			finds = append(finds, news)
			continue
		}
		p.gap()
		if news.EndsBoss() && occasions.Boss != nil && !slices.ContainsFunc(occasions.News[i+1:], game.News.EndsBoss) {
			p.add(v.bossEnd(sc.Catalogue, occasions.Boss, script)...)
		} else {
			p.add(v.occasion(sc, news, script)...)
		}
	}
	p.gap()
	for _, find := range finds {
		p.add(v.drop(find))
		if unique := sc.Catalogue.Unique(find.Key); unique != nil && len(finds) <= findsInFull {
			p.add(when(slices.Contains(script.Lore, find.Key), v.text(unique.Lore).As(rich.Italic)), v.perkLine(sc.Catalogue.Perk(unique.Perk)))
			p.gap()
		}
	}
	p.add(v.more(occasions.More))
	p.passing(sc.Catalogue, &script.Passing)
	p.picture = pictureOf(sc, occasions.News)
	return p
}

// Joined makes one post of two that have no buttons, and reports whether it fits a message.
func Joined(first, second chat.Post) (both chat.Post, fits bool) {
	both.Text = first.Text + "\n\n" + second.Text
	both.Length = cmp.Or(first.Length, len(first.Text)) + 2 + second.Length // A stored post may lack its length, which is no more than its bytes.
	both.Picture = when(both.Length <= captionLimit, cmp.Or(first.Picture, second.Picture))
	return both, both.Length <= textLimit
}

func (v View) occasion(sc *game.Scene, news game.News, script *game.Script) []rich.Text {
	c, chat := sc.Catalogue, sc.Chat
	switch news.Kind {
	case game.OmenNews:
		if omen, enemy := chat.Journey.Omen, c.Enemy(news.Key); omen != nil && enemy != nil {
			key := "boss.omen"
			if omen.Finale {
				key = "boss.omen_finale"
			}
			return v.bossBrief(v.Say(key), c, enemy, omen.Quirks, script.Omen)
		}
		return []rich.Text{v.Say("boss.omen")}
	case game.BossNews:
		return v.bossBrief(v.news(c, news), c, &chat.Monster.Enemy, chat.Monster.Quirks, script.Greeting)
	case game.BossWonNews:
		return []rich.Text{v.Say("boss.won", v.monsterName(c, news.Key))}
	case game.BossLostNews:
		return []rich.Text{v.Say("boss.lost", v.monsterName(c, news.Key))}
	case game.ShadeWonNews, game.ShadeLostNews:
		return lines(v.news(c, news), v.Say("shade.answer"))
	case game.BuildingNews:
		return v.finishedBuilding(sc, news)
	case game.SeasonNews:
		if season := c.Season(news.Key); season != nil {
			return []rich.Text{v.news(c, news), v.text(season.Intro).As(rich.Italic), v.perkLine(c.Perk(season.Perk))}
		}
	}
	return []rich.Text{v.news(c, news)}
}

func (v View) finishedBuilding(sc *game.Scene, news game.News) []rich.Text {
	all := []rich.Text{v.news(sc.Catalogue, news)}
	if b := sc.Catalogue.Building(news.Key); b != nil {
		all = append(all, v.text(b.Line(news.Level)).As(rich.Italic), v.buildingEffect(sc.Catalogue, b, news.Level))
	}
	if next, _ := sc.CampProgress(); next != nil {
		all = append(all, v.Say("camp.next", v.content("Building", next.Name)))
	}
	return all
}

// pictureOf returns the picture of the greatest news: an act, a boss, then a building.
func pictureOf(sc *game.Scene, all []game.News) *chat.Picture {
	for _, kind := range []game.NewsKind{
		game.ActNews, game.OmenNews, game.BossNews, game.BossWonNews, game.BossLostNews, game.BuildingNews,
	} {
		switch i := slices.IndexFunc(all, func(news game.News) bool { return news.Kind == kind }); {
		case i < 0:
		case kind == game.BuildingNews:
			return &chat.Picture{Building: all[i].Key, Level: all[i].Level}
		case sc.Catalogue.Enemy(all[i].Key) != nil:
			return portraitOf(sc, sc.Catalogue.Enemy(all[i].Key))
		default:
			return &chat.Picture{Act: sc.Chat.Journey.Act + 1}
		}
	}
	return nil
}
