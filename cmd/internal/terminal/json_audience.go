package terminal

import (
	"slovoboy/bot/report"
	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/game/balance/audit"
)

type dayJSON struct {
	Date        string           `json:"date"`
	Chats       int64            `json:"chats"`
	Players     int64            `json:"players"`
	Messages    int64            `json:"messages"`
	ChatsGained int64            `json:"chats_gained"`
	ByShade     int64            `json:"chats_by_shade"`
	ChatsLost   int64            `json:"chats_lost"`
	Newcomers   int64            `json:"newcomers"`
	Clocks      int64            `json:"like_a_clock"`
	Purses      int64            `json:"gold_in_purses"`
	Gold        map[string]int64 `json:"gold"`
}

type returnJSON struct {
	Days      audience.Date `json:"after_days"`
	Newcomers int64         `json:"newcomers"`
	Returned  int64         `json:"returned"`
}

type monsterResultJSON struct {
	Type      string  `json:"type"`
	Fights    int     `json:"fights"`
	Real      float64 `json:"real_hits"`
	Predicted float64 `json:"predicted_hits"`
	Gap       bool    `json:"gap"`
}

// Audience writes "days", "returns", "monsters", and the percentages of players with
// each of the "callings", "talents" and "uniques".
func (j JSON) Audience(a *report.Audience) error {
	byKey := func(uses []report.Use) map[string]float64 {
		percents := map[string]float64{}
		for _, u := range uses {
			percents[u.Key] = u.Percent
		}
		return percents
	}
	callings, talents, uniques := a.Uses()
	object := struct {
		Days     []dayJSON           `json:"days"`
		Returns  []returnJSON        `json:"returns"`
		Callings map[string]float64  `json:"callings"`
		Talents  map[string]float64  `json:"talents"`
		Uniques  map[string]float64  `json:"uniques"`
		Monsters []monsterResultJSON `json:"monsters"`
	}{Callings: byKey(callings), Talents: byKey(talents), Uniques: byKey(uniques), Monsters: []monsterResultJSON{}}
	for _, d := range a.Last(report.AudienceDays) {
		day := dayJSON{d.Date.String(), d.Chats, d.Players, d.Messages, d.ChatsGained, d.ChatsByShade, d.ChatsLost, d.Newcomers, d.Clocks, d.Purses, map[string]int64{}}
		for flow := range game.FlowCount {
			day.Gold[flow.String()] = d.Flows[flow]
		}
		object.Days = append(object.Days, day)
	}
	for step, days := range audience.ReturnDays {
		newcomers, returned := a.Returns(step)
		object.Returns = append(object.Returns, returnJSON{days, newcomers, returned})
	}
	for _, m := range a.Monsters {
		object.Monsters = append(object.Monsters, monsterResultJSON{m.Enemy.Type, m.Fights, m.Real, m.Predicted, m.Verdict == audit.Gap})
	}
	return j.write(object)
}
