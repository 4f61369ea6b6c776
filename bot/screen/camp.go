package screen

import (
	"html"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/camp"
	"slovoboy/locales"
)

// Camp shows the chat's camp to one hero, with their votes and what they can give.
func (v View) Camp(o *game.Owner) chat.Post {
	var p page
	c, works := o.Catalogue, &o.Chat.Camp
	v = v.Using(c)
	p.add(v.Say("camp.title", v.content("Company", o.Chat.Company)))
	p.add(v.seasonLines(o.Scene)...)
	p.gap()
	if !works.Founded {
		p.add(v.Say("camp.not_yet"))
		p.rows(4, v.tabs(o.Hero.User, chat.ShowCamp)...)
		return p.post()
	}
	for i := range c.Buildings {
		b := &c.Buildings[i]
		level := works.Level(b)
		p.add(v.Say("camp.building", v.content("Building", b.Name), locales.Number("Level", level)) + " " + v.buildingEffect(c, b, level))
	}
	p.gap()
	if b, done := o.CampProgress(); b == nil {
		p.add(v.Say("camp.complete"))
	} else {
		p.add(v.Say("camp.underway", v.content("Building", b.Name), locales.Number("Level", works.Level(b)+1)), v.percentBar("camp.progress", done))
		p.add(v.Say("camp.hint"), v.Say("hero.gold", locales.Number("Gold", o.Hero.Gold)))
		if gift := min(o.GiftLimit(o.Hero), o.Hero.Gold); gift > 0 {
			p.rows(1, inventoryButton(v.Plain("camp.give", locales.Number("Gold", gift)), o, chat.ButtonData{Verb: chat.Give, Object: int64(gift)}))
		} else {
			p.add(when(o.Hero.Gold > 0, v.Say("camp.given")))
		}
	}
	p.add(when(works.TodaysPrey != "", v.Say("camp.hunted", locales.Markup("Type", v.TypeName(works.TodaysPrey)))))
	p.rows(2, v.projectButtons(o)...)
	p.rows(3, v.preyButtons(o)...)
	p.rows(4, v.tabs(o.Hero.User, chat.ShowCamp)...)
	return p.post()
}

// seasonLines tell of the rules that hold for a while, and of the seasons gone by.
func (v View) seasonLines(sc *game.Scene) (lines []string) {
	c, chat := sc.Catalogue, sc.Chat
	if season := c.Season(chat.Season.Key); season != nil {
		lines = append(lines, v.Say("camp.season", v.content("Season", season.Name), locales.Count(sc.SeasonWeeksLeft())), v.perkLine(c.Perk(season.Perk)))
	}
	if found := c.Perk(chat.Road.PerkAt(&c.Settings.Road, int64(sc.Now))); found != nil {
		lines = append(lines, v.Say("camp.road_perk", locales.Text("Description", found.Described(v.Language()))))
	}
	banners := len(chat.Camp.Banners)
	return present(append(lines, when(banners > 0, v.Say("camp.banners", locales.Markup("Banners", strings.Repeat("🚩", banners))))))
}

// buildingEffect says what a building does at a level, or would at its first.
func (v View) buildingEffect(c *game.Catalogue, b *camp.Building, level int) string {
	parts := []string{html.EscapeString(b.DescriptionAt(level, v.Language()))}
	if p := c.BuildingPerk(b, max(level, 1)); p != nil {
		parts = append(parts, html.EscapeString(p.Described(v.Language())))
	}
	effect := strings.Join(present(parts), " ")
	if level == 0 && effect != "" {
		return v.Say("camp.would", locales.Markup("Effect", effect))
	}
	return effect
}

func (v View) projectButtons(o *game.Owner) (buttons []chat.Button) {
	works := &o.Chat.Camp
	for i := range o.Catalogue.Buildings {
		if b := &o.Catalogue.Buildings[i]; works.CanFollow(b) {
			label := withVotes(v.Pick(b.Name), works.Next.Votes(b.Key), works.Next.Chosen(o.Hero.Votes.Project) == b.Key)
			press := chat.ButtonData{Verb: chat.VoteProject, OnlyFor: chat.UserID(o.Hero.User), Object: KeyCode(b.Key), Revision: works.Next.Round}
			buttons = append(buttons, button(label, press))
		}
	}
	return buttons
}

// preysShown bounds the keyboard under content with very many types.
const preysShown = 12

func (v View) preyButtons(o *game.Owner) (buttons []chat.Button) {
	votes, preys := &o.Chat.Camp.Prey, o.Preys()
	for _, key := range preys[:min(len(preys), preysShown)] {
		own := votes.Chosen(o.Hero.Votes.Prey) == key
		press := chat.ButtonData{Verb: chat.VotePrey, OnlyFor: chat.UserID(o.Hero.User)}
		if !own {
			press.Object = KeyCode(key)
		}
		buttons = append(buttons, button(withVotes("🏹 "+locales.Visible(v.TypeName(key)), votes.Votes(key), own), press))
	}
	return buttons
}
