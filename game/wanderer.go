package game

import (
	"math"

	"slovoboy/game/league"
)

const (
	// wandererSpread is how many steps a wandering company's form can be from the chat's.
	wandererSpread = 2
	// Wandering companies fight between these hours of the week, which begins on Monday.
	firstWanderingHour, lastWanderingHour = 12, 140
)

// Wanderer is a company that is not real, and fills an empty place in the league.
type Wanderer struct {
	// Seed decides who they are and how their fights go. Their heroes have the Level.
	Seed  uint64
	Level int
	// Form is what they have been doing lately.
	Form float64
	// Week is the one whose boss they are to fight.
	Week int64
}

// addWanderers fills a table's empty places.
func (sc *Scene) addWanderers(table *league.Table) {
	stream := &NewDice(uint64(sc.Chat.League.ID), uint64(table.Week)+uint64(len(table.Rivals))<<32).story
	taken := []Text{sc.Chat.Company}
	for i := range table.Rivals {
		taken = append(taken, table.Rivals[i].Name)
	}
	for len(table.Rivals) < league.Rivals {
		name, form := sc.Catalogue.CompanyWords.name(stream, taken...), table.Form+wandererSpread*(2*uniform(stream)-1)
		table.Rivals = append(table.Rivals, league.Rival{
			ID: league.ID(stream.Uint64() >> 1), Name: name, Rank: league.RankOf(form), Form: math.Round(form*10) / 10, Wandering: true,
		})
		taken = append(taken, name)
	}
}

// playWanderers has them fight the week's boss, and fight it again if an edit has made it
// the one that the chat meets.
func (sc *Scene) playWanderers(table *league.Table, simulate func(*Catalogue, Wanderer) float64) {
	terms := sc.Catalogue.termsOf(sc.Catalogue.BossOfWeek(table.Week))
	for i := range table.Rivals {
		if r := &table.Rivals[i]; r.Wandering && (r.Mark == nil || r.Mark.Terms != terms && terms == table.Terms) {
			steps := simulate(sc.Catalogue, Wanderer{
				Seed: uint64(r.ID), Level: max(1, sc.Chat.Leader.Level), Form: r.Form, Week: table.Week,
			})
			r.Mark = &league.Mark{Week: table.Week, Terms: terms, Steps: steps}
		}
	}
}

// hasFought reports whether the hour of a wandering company's fight has come in this week.
func (sc *Scene) hasFought(r *league.Rival) bool {
	clock := sc.Chat.Time.In(sc.Zone)
	hour := (int(clock.Weekday())+6)%7*24 + clock.Hour()
	return hour >= firstWanderingHour+int(r.ID%(lastWanderingHour-firstWanderingHour))
}
