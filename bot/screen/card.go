package screen

import (
	"html"
	"math"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const fallenShown = 5

// Card is the fight card: the monster, then what has happened lately.
func (v View) Card(sc *game.Scene) chat.Post {
	var p page
	v = v.Using(sc.Catalogue)
	c, m := sc.Chat, &sc.Chat.Monster
	p.add(dotted(
		v.Say("card.monster."+m.Rank.String(), locales.Markup("Icon", v.TypeIcon(m.Enemy.MonsterType)), v.content("Monster", m.Enemy.Name)),
		when(m.Enemy.MonsterType != "", v.TypeName(m.Enemy.MonsterType)),
	))
	p.add(dotted(
		v.percentBar("card.health", m.Health),
		when(m.Shield >= 0.005, v.Say("card.shield", locales.Decimal("Percent", m.Shield*100, 0))),
	))
	if m.Rank == game.Boss {
		p.add(v.percentBar("card.resolve", 1-m.Resolve.Spent))
	}
	p.add(v.quote(m.Enemy.Greeting))
	if kind := m.Enemy.Weakness; kind != nil {
		p.add(v.Say("weakness."+kind.String(), locales.Decimal("Times", sc.Catalogue.Settings.WeaknessMultiplier, 2)))
	}
	p.add(v.effects(sc.Catalogue, m.Effects), v.fallen(m.StillOut(nil, sc.Now)), when(c.Preferences.Paused, v.Say("card.paused")))

	p.gap()
	if c.Ending != nil {
		p.add(v.ending(c.Ending), when(c.Ending.Line.RU != "", v.Say("card.parting", v.content("Line", c.Ending.Line))))
	}
	for _, news := range c.News {
		p.add(v.news(sc.Catalogue, news))
	}

	p.gap()
	p.add(v.place(sc))
	if sc.Now < c.Day.Ends {
		p.add(v.goal(c))
	}
	p.rows(3, v.tabs(0, chat.ShowBag)...)
	return p.post()
}

// percentBar is a line with a bar and a percentage.
func (v View) percentBar(key string, fraction float64) string {
	return v.Say(key, locales.Markup("Bar", bar(fraction)), percentLeft(fraction))
}

// percentLeft is 0 only when nothing is left, and 100 only when nothing is lost.
func percentLeft(fraction float64) locales.Arg {
	percent := math.Ceil(fraction*100 - 1e-6)
	if fraction > 0 && fraction < 1 {
		percent = min(max(percent, 1), 99)
	}
	return locales.Decimal("Percent", percent, 0)
}

func (v View) fallen(fallen []game.Fallen) string {
	if len(fallen) == 0 {
		return ""
	}
	var names []string
	for _, f := range fallen[:min(len(fallen), fallenShown)] {
		names = append(names, html.EscapeString(v.PersonName(f.Name)))
	}
	more := when(len(fallen) > fallenShown, " "+v.Say("more", locales.Number("More", len(fallen)-fallenShown)))
	return v.Say("card.fallen", locales.Markup("Names", listed(names)+more))
}

func (v View) ending(e *game.Ending) string {
	monster := v.content("Monster", e.Monster)
	if !e.Won {
		return v.Say("card.escape", monster)
	}
	return v.Say("card.victory", monster, locales.Count(e.Turns), v.person(e.Name))
}

func (v View) news(c *game.Catalogue, news game.News) string {
	who := v.person(news.Name)
	switch news.Kind {
	case game.LevelNews:
		return v.Say("news.level", who, locales.Number("Level", news.Level))
	case game.DropNews:
		return v.drop(news)
	case game.TitleNews:
		return v.Say("news.title", who, v.title(news.Title))
	}
	if news.Level >= len(c.Acts) {
		return v.Say("news.journey")
	}
	act := &c.Acts[news.Level]
	return v.Say("news.act", locales.Number("Act", news.Level+1), v.content("Name", act.Name), v.content("Intro", act.Intro))
}

// drop tells of a find, what became of it, and of any sale that made room for it.
func (v View) drop(news game.News) string {
	key := [...]string{game.Bagged: "news.drop", game.PutOn: "news.drop_worn", game.SoldOff: "news.drop_sold"}[news.Fate]
	gold := locales.Number("Gold", news.Proceeds)
	return dotted(
		v.Say(key, v.person(news.Name), locales.Markup("Item", v.itemName(news.Item, news.Rarity)), gold),
		when(news.Fate != game.SoldOff && news.Proceeds > 0, v.Say("news.room", gold)),
	)
}

func (v View) title(title game.Title) locales.Arg {
	return locales.Markup("Title", v.Say("title."+title.String()))
}

func (v View) place(sc *game.Scene) string {
	place := v.content("Place", sc.Chat.Monster.Place)
	if sc.Catalogue.ActOf(sc.Chat) == nil {
		return v.Say("card.roaming", place)
	}
	return v.Say("card.place", place, locales.Number("Act", sc.Chat.Journey.Act+1))
}

func (v View) goal(c *game.Chat) string {
	if c.Goal.Met {
		return v.Say("goal.met")
	}
	key := [...]string{game.HitsGoal: "hits", game.KindGoal: c.Goal.Kind.String(), game.VictoriesGoal: "victories"}[c.Goal.Of]
	what := v.Say("amount."+key, locales.Count(c.Goal.Target))
	if c.Progress() == 0 {
		return v.Say("goal.new", locales.Markup("What", what))
	}
	return v.Say("goal.open", locales.Markup("What", what), locales.Number("Left", max(1, c.Goal.Target-c.Progress())))
}

// Digest sums up yesterday, and names today's goal.
func (v View) Digest(c *game.Chat, d *game.Digest) chat.Post {
	amount := func(key string, n int) string { return when(n > 0, v.Say("amount."+key, locales.Count(n))) }
	var kinds []string
	for kind := game.KindText + 1; kind < game.KindCount; kind++ {
		kinds = append(kinds, amount(kind.String(), d.Kinds[kind]))
	}
	totals := listed([]string{amount("hits", d.Hits()), amount("victories", d.Victories), amount("levels", d.Levels), amount("drops", d.Drops)})
	var p page
	p.add(
		v.Say("digest.title", locales.Markup("Totals", totals)),
		when(listed(kinds) != "", v.Say("digest.kinds", locales.Markup("Kinds", listed(kinds)))),
		when(d.Star != 0, v.Say("digest.star", v.person(d.StarName), locales.Count(d.StarHits))),
		when(d.GoalMet, v.Say("digest.goal")),
	)
	p.gap()
	p.add(v.goal(c))
	return p.post()
}
