package view

import (
	"slovoboy/game"
	"slovoboy/game/road"
	"slovoboy/locales"
)

// Camp is the chat's camp, with the player's votes.
type Camp struct {
	Header
	Picture   string     `json:"picture"`
	Notes     []string   `json:"notes"`
	Works     *Works     `json:"works"`
	Buildings []Building `json:"buildings"`
	// Preys vote for the type of monster to hunt.
	Preys []Button `json:"preys"`
	Road  *Road    `json:"road"`
}

// Works is the building that is going up. Give is nil if the player can give nothing now.
type Works struct {
	Name    string  `json:"name"`
	Picture string  `json:"picture"`
	Done    float64 `json:"done"`
	Note    string  `json:"note"`
	Give    *Button `json:"give"`
}

// Building is one building. Vote is nil if it cannot be the next.
type Building struct {
	Trait
	Level   int     `json:"level"`
	Picture string  `json:"picture"`
	Vote    *Button `json:"vote"`
}

// Road is the event that takes votes now.
type Road struct {
	Text    string   `json:"text"`
	Choices []Button `json:"choices"`
}

// Camp returns the camp.
func (p Painter) Camp(o *game.Owner) Camp {
	sc := p.scene
	c, works := sc.Catalogue, &sc.Chat.Camp
	view := Camp{Header: p.header(), Picture: campPicture(c, works), Road: p.road(), Works: p.works(o), Preys: p.preys()}
	view.Notes = plain(append(p.phrases.Seasons(sc),
		when(!works.Founded, p.words.Say("camp.not_yet")),
		when(works.Founded && view.Works == nil, p.words.Say("camp.complete")),
		when(works.TodaysPrey != "", p.words.Say("camp.hunted", locales.Markup("Type", p.words.TypeName(works.TodaysPrey)))),
	)...)
	for i := range c.Buildings {
		row := &c.Buildings[i]
		level := works.Level(row)
		building := Building{
			Trait: Trait{p.words.Pick(row.Name), locales.Visible(p.phrases.BuildingEffect(c, row, level))},
			Level: level, Picture: buildingPicture(row.Key, level),
		}
		if works.Founded && works.CanFollow(row) {
			own := works.Next.Chosen(p.hero.Votes.Project) == row.Key
			building.Vote = new(voteButton(p.words.Plain("app.build_next"), works.Next.Votes(row.Key), own, VoteProject, Order{Revision: works.Next.Round, Key: row.Key}))
		}
		view.Buildings = append(view.Buildings, building)
	}
	return view
}

func (p Painter) works(o *game.Owner) *Works {
	row, done := p.scene.CampProgress()
	if row == nil || !p.scene.Chat.Camp.Founded {
		return nil
	}
	level := p.scene.Chat.Camp.Level(row) + 1
	works := &Works{
		Name:    p.words.Plain("camp.underway", locales.Text("Building", p.words.Pick(row.Name)), locales.Number("Level", level)),
		Picture: buildingPicture(row.Key, level), Done: done, Note: p.words.Plain("app.works_hint"),
	}
	if gift := min(o.GiftLimit(o.Hero), o.Hero.Gold); gift > 0 {
		works.Give = new(inventoryButton(o, p.words.Plain("camp.give", locales.Number("Gold", gift)), Give, Order{Price: gift}))
	} else if o.Hero.Gold > 0 {
		works.Note = p.words.Plain("camp.given")
	}
	return works
}

func (p Painter) preys() (buttons []Button) {
	votes := &p.scene.Chat.Camp.Prey
	for _, key := range p.scene.Preys() {
		own := votes.Chosen(p.hero.Votes.Prey) == key
		buttons = append(buttons, voteButton(locales.Visible(p.words.TypeIcon(key)+" "+p.words.TypeName(key)), votes.Votes(key), own, VotePrey, Order{Key: when(!own, key)}))
	}
	return buttons
}

func (p Painter) road() *Road {
	event, votes := p.scene.OpenRoadEvent(), &p.scene.Chat.Road.Ballot
	if event == nil {
		return nil
	}
	view := &Road{Text: p.words.Pick(event.Text)}
	for i, key := range road.ChoiceKeys {
		own := votes.Chosen(p.hero.Votes.Road) == key
		view.Choices = append(view.Choices, voteButton(p.words.Pick(event.Choices[i].Label), votes.Votes(key), own, VoteRoad, Order{Revision: votes.Round, Number: int64(i)}))
	}
	return view
}
