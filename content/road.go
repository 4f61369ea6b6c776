package content

import (
	"strings"

	"slovoboy/game/road"
)

var roadEventsSchema = newSchema("road_events", ".csv", "event_key",
	required(Text, "event_key", "text_ru"), optional(Text, "text_en"), choiceColumns("a"), choiceColumns("b")).
	limited(1000).readBy((*cursor).readRoadEvent)

const (
	// longestLabel fits a button on a phone.
	longestLabel = 32
	mostGoldHits = 200

	// What a chest and a perk are taken to be worth in hits' pay, to compare two choices.
	chestWorth, perkWorth = 40, 15
	// plainlyBetter is how many times the other's worth makes a choice the obvious one.
	plainlyBetter = 1.5
)

func choiceColumns(choice string) []Column {
	var columns []Column
	for _, group := range [][]Column{
		required(Text, "ru"), optional(Text, "en"), required(Decimal, "luck"),
		required(Text, "good_ru"), optional(Text, "good_en", "good_reward"),
		required(Text, "bad_ru"), optional(Text, "bad_en", "bad_reward"),
	} {
		for _, column := range group {
			column.Name = choice + "_" + column.Name
			columns = append(columns, column)
		}
	}
	return columns
}

func (r *cursor) readRoadEvent() {
	event := road.Event{Key: r.key(), Text: r.filledText("text", longestLine)}
	var worths [len(road.ChoiceKeys)]float64
	for i, key := range road.ChoiceKeys {
		choice := road.Choice{
			Label: r.filledText(key, longestLabel), LuckPercent: r.number(key+"_luck", 0, 100),
			Good: r.outcome(key + "_good"), Bad: r.outcome(key + "_bad"),
		}
		event.Choices[i] = choice
		worths[i] = (choice.LuckPercent*rewardWorth(choice.Good.Reward) + (100-choice.LuckPercent)*rewardWorth(choice.Bad.Reward)) / 100
	}
	if a, b := worths[0], worths[1]; r.errors == 0 && max(a, b) > plainlyBetter*min(a, b) {
		r.warn("a_luck", "one choice is plainly the better, worth %.0f hits' pay against %.0f (a chest counts as %d, a perk as %d); "+
			"change a luck or a reward", max(a, b), min(a, b), chestWorth, perkWorth)
	}
	r.content.RoadEvents = append(r.content.RoadEvents, event)
}

func rewardWorth(reward road.Reward) float64 {
	switch {
	case reward.Chest:
		return chestWorth
	case reward.Perk != 0:
		return perkWorth
	default:
		return float64(reward.GoldHits)
	}
}

func (r *cursor) outcome(name string) road.Outcome {
	outcome, column := road.Outcome{Story: r.filledText(name, longestLine)}, name+"_reward"
	sort, value, _ := strings.Cut(r.cell(column), "=")
	switch sort, value = strings.ToLower(trim(sort)), trim(value); {
	case r.cell(column) == "":
	case sort == "chest" && value == "":
		outcome.Reward.Chest = true
	case sort == "perk" && value != "":
		outcome.Reward.Perk, _ = r.perkID(column, value, "the reward")
	case sort == "gold":
		hits, err := parseNumber(value, Whole, 1, mostGoldHits)
		if err != nil {
			r.fail(column, "gold, in hits' pay: %v", err)
		}
		outcome.Reward.GoldHits = int(hits)
	default:
		r.fail(column, "%s is no reward; write gold=10, chest or perk=KEY, or empty it", quote(r.cell(column)))
	}
	return outcome
}
