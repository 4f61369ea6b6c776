package screen

import (
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/road"
	"slovoboy/locales"
)

// roadEvent is the event that takes votes now, or nothing.
func (v View) roadEvent(sc *game.Scene) string {
	if event := sc.OpenRoadEvent(); event != nil {
		return v.Say("road.event", v.content("Text", event.Text))
	}
	return ""
}

func (v View) roadButtons(sc *game.Scene) (buttons []chat.Button) {
	event, votes := sc.OpenRoadEvent(), &sc.Chat.Road.Ballot
	if event == nil {
		return nil
	}
	for i, key := range road.ChoiceKeys {
		label := withVotes(v.Pick(event.Choices[i].Label), votes.Votes(key), false)
		buttons = append(buttons, button(label, chat.ButtonData{Verb: chat.VoteRoad, Object: int64(i), Revision: votes.Round}))
	}
	return buttons
}

// withVotes is the label of a button that votes. Own marks the presser's choice.
func withVotes(label string, votes int, own bool) string {
	return when(own, "✓ ") + dotted(label, when(votes > 0, strconv.Itoa(votes)))
}

// Voted is the toast for a vote on the road.
func (v View) Voted(sc *game.Scene, choice int) string {
	return v.Plain("road.voted", v.content("Choice", sc.OpenRoadEvent().Choices[choice].Label))
}

// roadEnding tells what was chosen, how it turned out, and what everyone gets.
func (v View) roadEnding(c *game.Catalogue, key string, ending int) string {
	event := c.RoadEvent(key)
	if event == nil {
		return v.deletedRoadEvent(c, key)
	}
	choice, outcome := event.End(ending)
	line := v.Say("road.ending", v.content("Choice", choice.Label), v.content("Story", outcome.Story))
	switch reward := outcome.Reward; {
	case reward.Chest:
		return line + " " + v.Say("road.chest")
	case reward.GoldHits > 0:
		return line + " " + v.Say("road.gold")
	case c.Perk(reward.Perk) != nil:
		return line + " " + v.Say("road.perk", locales.Text("Description", c.Perk(reward.Perk).Described(v.Language())))
	default:
		return line
	}
}
