package screen

import (
	"cmp"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const (
	// captionLimit is the longest text under a photo, in UTF-16 units of visible text.
	captionLimit = 1024
	// findsInFull is how many uniques of one post get their lore and their perk.
	findsInFull = 2
)

// Occasions is the one post for all that has waited. The greatest of them gives it a
// picture, if the words fit under one.
func (v View) Occasions(sc *game.Scene, occasions game.Occasions) chat.Post {
	var p page
	v = v.Using(sc.Catalogue)
	var finds []game.News
	for i, news := range occasions.News {
		if news.Kind == game.DropNews {
			finds = append(finds, news)
			continue
		}
		p.gap()
		if news.EndsBoss() && occasions.Boss != nil && !slices.ContainsFunc(occasions.News[i+1:], game.News.EndsBoss) {
			p.add(v.bossEnd(occasions.Boss)...)
		} else {
			p.add(v.occasion(sc, news)...)
		}
	}
	p.gap()
	for _, find := range finds {
		p.add(v.drop(find))
		if unique := sc.Catalogue.Unique(find.Key); unique != nil && len(finds) <= findsInFull && find.Fate != game.Raised {
			p.add(v.lore(unique), v.perkLine(sc.Catalogue.Perk(unique.Perk)))
			p.gap()
		}
	}
	p.add(when(occasions.More > 0, v.Say("more", locales.Number("More", occasions.More))))
	post := p.post()
	if len(visible(post.Text)) <= captionLimit {
		post.Picture = pictureOf(sc, occasions.News)
	}
	return post
}

// Joined makes one post of two that have no buttons, and reports whether it fits a message.
func Joined(first, second chat.Post) (both chat.Post, fits bool) {
	both.Text = first.Text + "\n\n" + second.Text
	length := len(visible(both.Text))
	if length <= captionLimit {
		both.Picture = cmp.Or(first.Picture, second.Picture)
	}
	return both, length <= textLimit
}

func (v View) occasion(sc *game.Scene, news game.News) []string {
	c, chat := sc.Catalogue, sc.Chat
	switch news.Kind {
	case game.OmenNews:
		if omen, enemy := chat.Journey.Omen, c.Enemy(news.Key); omen != nil && enemy != nil {
			key := "boss.omen"
			if omen.Finale {
				key = "boss.omen_finale"
			}
			return append([]string{v.Say(key)}, v.bossBrief(c, enemy, omen.Quirks)...)
		}
		return []string{v.Say("boss.omen")}
	case game.BossNews:
		return append([]string{v.Say("news.boss")}, v.bossBrief(c, &chat.Monster.Enemy, chat.Monster.Quirks)...)
	case game.BossWonNews:
		return []string{v.Say("boss.won", v.monsterName(c, news.Key))}
	case game.BossLostNews:
		return []string{v.Say("boss.lost", v.monsterName(c, news.Key))}
	case game.BuildingNews:
		return v.finishedBuilding(sc, news)
	case game.SeasonNews:
		if season := c.Season(news.Key); season != nil {
			return []string{v.news(c, news), when(!season.Intro.Empty(), "<i>"+v.escaped(season.Intro)+"</i>"), v.perkLine(c.Perk(season.Perk))}
		}
	}
	return []string{v.news(c, news)}
}

func (v View) finishedBuilding(sc *game.Scene, news game.News) []string {
	lines := []string{v.news(sc.Catalogue, news)}
	if b := sc.Catalogue.Building(news.Key); b != nil {
		lines = append(lines, when(!b.Line(news.Level).Empty(), "<i>"+v.escaped(b.Line(news.Level))+"</i>"), v.buildingEffect(sc.Catalogue, b, news.Level))
	}
	if next, _ := sc.CampProgress(); next != nil {
		lines = append(lines, v.Say("camp.next", v.content("Building", next.Name)))
	}
	return lines
}

// pictureOf returns the picture of the greatest news: an act, a boss, then a building.
// A boss gets one picture, when it is announced.
func pictureOf(sc *game.Scene, all []game.News) *chat.Picture {
	for _, kind := range []game.NewsKind{game.ActNews, game.OmenNews, game.BuildingNews} {
		i := slices.IndexFunc(all, func(news game.News) bool { return news.Kind == kind })
		if i < 0 {
			continue
		}
		picture := &chat.Picture{Act: sc.Chat.Journey.Act + 1}
		if enemy := sc.Catalogue.Enemy(all[i].Key); kind == game.OmenNews && enemy != nil {
			picture.Monster, picture.Archetype, picture.MonsterType = enemy.Type, enemy.Archetype, enemy.MonsterType
		} else if kind == game.BuildingNews {
			picture = &chat.Picture{Building: all[i].Key, Level: all[i].Level}
		}
		return picture
	}
	return nil
}
