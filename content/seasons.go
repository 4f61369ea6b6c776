package content

import "slovoboy/game"

var seasonsSchema = newSchema("seasons", ".csv", "season_key",
	required(Text, "season_key", "name_ru"), optional(Text, "name_en", "intro_ru", "intro_en"),
	required(Text, "perk")).limited(100).readBy((*cursor).readSeason)

func (r *cursor) readSeason() {
	season := game.Season{Key: r.key(), Name: r.name(), Intro: r.text("intro_ru", longestLine)}
	// The season stays without its rule, since leaving it out would shift the calendar.
	season.Perk, _ = r.perkID("perk", r.word("perk"), "the season's rule")
	r.content.Seasons = append(r.content.Seasons, season)
}
