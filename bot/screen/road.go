package screen

import (
	"slovoboy/game"
	"slovoboy/game/road"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// road shows the event that takes votes now, if there is one. The voter is nil on a post for everyone.
func (p *Page) road(sc *game.Scene, voter *game.Hero) {
	v, event, votes := p.view, sc.OpenRoadEvent(), &sc.Chat.Road.Ballot
	if event == nil {
		return
	}
	var choices []Button
	for i, key := range road.ChoiceKeys {
		vote := voteOnRoad.at(votes.Round, withVotes(v.Pick(event.Choices[i].Label), votes.Votes(key)), 0, int64(i), 0)
		choices = append(choices, vote.chosen(voter != nil && votes.Chosen(voter.Votes.Road) == key))
	}
	p.section("app.road")
	p.add(v.Say("road.event", v.content("Text", event.Text)))
	p.buttons(2, choices...)
}

// roadTale tells an event whole: the fork, the choice and the outcome.
func (v View) roadTale(event *road.Event, ending int) rich.Text {
	choice, outcome := event.End(ending)
	return v.Say("road.ending", v.content("Text", event.Text), v.content("Choice", choice.Label), v.content("Story", outcome.Story))
}

// roadEnding adds to that what everyone gets.
func (v View) roadEnding(c *game.Catalogue, key string, ending int) rich.Text {
	event := c.RoadEvent(key)
	if event == nil {
		return v.deletedRoadEvent(c, key)
	}
	_, outcome := event.End(ending)
	line := v.roadTale(event, ending)
	switch reward := outcome.Reward; {
	case reward.Chest:
		return spaced(line, v.Say("road.chest"))
	case reward.GoldHits > 0:
		return spaced(line, v.Say("road.gold"))
	case c.Perk(reward.Perk) != nil:
		return spaced(line, v.Say("road.perk", locales.Text("Description", c.Perk(reward.Perk).Described(v.Language()))))
	default:
		return line
	}
}
