package screen

import (
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/camp"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// preysShown bounds the keyboard under content with very many types.
const preysShown = 12

// Camp shows the chat's camp to one hero, with their votes and what they can give.
func (v View) Camp(o *game.Owner) *Page {
	v = v.Using(o.Catalogue)
	p, works := v.page(), &o.Chat.Camp
	p.card("panorama")
	p.put(Row{Layout: "scenery", Picture: picture.Camp(o.Catalogue, o.Chat)})
	p.inChat().add(v.Say("camp.title", v.content("Company", o.Chat.Company)))
	p.addAs("note", v.seasonLines(o.Scene)...)
	p.addAs("note", v.honours(o.Chat))
	p.addAs("note", v.trophies(o.Chat.Journey.Finished))
	p.gap()
	p.addAs("note", when(!works.Founded, v.Say("camp.not_yet")))
	if works.Founded {
		projects := p.inChat().buildings(o)
		p.works(o)
		p.addAs("note", when(works.TodaysPrey != "", v.Say("camp.hunted", locales.Rich("Type", v.typeName(works.TodaysPrey)))))
		p.inChat().buttons(2, projects...)
		p.preys(o)
	}
	p.inApp().road(o.Scene, o.Hero)
	p.inApp().buildings(o)
	p.tabs(4, o.Hero.User, chat.ShowCamp)
	return p
}

// seasonLines tell of the rules that hold for a while, and of the seasons gone by.
func (v View) seasonLines(sc *game.Scene) (all []rich.Text) {
	c, chat := sc.Catalogue, sc.Chat
	if season := c.Season(chat.Season.Key); season != nil {
		all = append(all, v.Say("camp.season", v.content("Season", season.Name), locales.Count(sc.SeasonWeeksLeft())), v.perkLine(c.Perk(season.Perk)))
	}
	if found := c.Perk(chat.Road.PerkAt(&c.Settings.Road, int64(sc.Now))); found != nil {
		all = append(all, v.Say("camp.road_perk", locales.Text("Description", found.Described(v.Language()))))
	}
	banners := len(chat.Camp.Banners)
	return append(all, when(banners > 0, v.Say("camp.banners", locales.Text("Banners", strings.Repeat("🚩", banners)))))
}

// trophies has a cup for each finished journey, and past a line's worth only their number.
func (v View) trophies(journeys int) rich.Text {
	const inALine = 12
	cups := strings.Repeat("🏆", min(journeys, inALine))
	return when(journeys > 0, v.Say("camp.journeys", locales.Text("Trophies", cups), locales.Count(journeys)))
}

// buildings lists the buildings, and returns the buttons that vote for the next.
func (p *Page) buildings(o *game.Owner) (votes []Button) {
	v, c, works := p.view, o.Catalogue, &o.Chat.Camp
	p.section("app.buildings")
	for i := range c.Buildings {
		b := &c.Buildings[i]
		level := works.Level(b)
		line := spaced(v.Say("camp.building", v.content("Building", b.Name), locales.Number("Level", level)), v.buildingEffect(c, b, level))
		name := spaced(v.text(b.Name).As(rich.Bold), when(level > 0, v.level(level).As(rich.Badge)))
		row := Row{Layout: "building", Picture: picture.Building(b.Key, level), Lines: either(v, lines(line), lines(name, v.buildingEffect(c, b, level)))}
		if works.Founded && works.CanFollow(b) {
			label := withVotes(either(v, v.Pick(b.Name), v.Plain("app.build_next")), works.Next.Votes(b.Key))
			vote := voteForProject.at(works.Next.Round, label, o.Hero.User, codeOf(b.Key), 0).chosen(works.Next.Chosen(o.Hero.Votes.Project) == b.Key)
			row.Buttons, votes = []Button{vote}, append(votes, vote)
		}
		p.put(row)
	}
	return votes
}

// buildingEffect says what a building does at a level, or would at its first.
func (v View) buildingEffect(c *game.Catalogue, b *camp.Building, level int) rich.Text {
	effect := rich.Plain(b.DescriptionAt(level, v.Language()))
	if p := c.BuildingPerk(b, max(level, 1)); p != nil {
		effect = spaced(effect, rich.Plain(p.Described(v.Language())))
	}
	if level == 0 && effect != nil {
		return v.Say("camp.would", locales.Rich("Effect", effect))
	}
	return effect
}

// works shows the building that is going up, and takes gifts.
func (p *Page) works(o *game.Owner) {
	v := p.view
	p.card("")
	b, done := o.CampProgress()
	if b == nil {
		p.add(v.Say("camp.complete"))
		return
	}
	level := o.Chat.Camp.Level(b) + 1
	name := v.Say("camp.underway", v.content("Building", b.Name), locales.Number("Level", level))
	p.put(Row{Layout: "building", Picture: picture.Building(b.Key, level), Lines: lines(name)}, v.percentBar("camp.progress", "app.works", done))
	p.addAs("note", v.Say("camp.hint"), when(!v.app, v.Say("hero.gold", locales.Number("Gold", o.Hero.Gold))))
	if gift := min(o.GiftLimit(o.Hero), o.Hero.Gold); gift > 0 {
		b := give.button(v.Plain("camp.give", locales.Number("Gold", gift)), o, gift, 0)
		b.Main = true
		p.buttons(1, b)
	} else {
		p.addAs("note", when(o.Hero.Gold > 0, v.Say("camp.given")))
	}
}

// preys takes votes for the type of monster to hunt.
func (p *Page) preys(o *game.Owner) {
	v, votes := p.view, &o.Chat.Camp.Prey
	var buttons []Button
	for _, key := range first(o.Preys(), either(v, preysShown, whole)) {
		own, label := votes.Chosen(o.Hero.Votes.Prey) == key, marked(either(v, "🏹", v.typeIcon(key)), v.typeName(key)).String()
		buttons = append(buttons, voteForPrey.at(0, withVotes(label, votes.Votes(key)), o.Hero.User, when(!own, codeOf(key)), 0).chosen(own))
	}
	if buttons != nil {
		p.section("app.prey")
		p.buttons(3, buttons...)
	}
}
