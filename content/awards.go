package content

import "slovoboy/game/award"

var awardsSchema = newSchema("awards", ".csv", "award_key",
	required(Text, "award_key", "name_ru"), optional(Text, "name_en"), required(Text, "what_ru"), optional(Text, "what_en"),
	required(Text, "measure"), optional(Whole, "least")).limited(500).readBy((*cursor).readAward)

var measureNames = namesOf(award.MeasureCount)

func (r *cursor) readAward() {
	r.content.Awards = append(r.content.Awards, award.Award{
		Key: r.key(), Name: r.name(), What: r.filledText("what", longestName),
		Measure: award.Measure(max(0, r.choice("measure", "measure", r.cell("measure"), measureNames))),
		Least:   int(r.numberOr("least", 1, 1, 100_000)),
	})
}
