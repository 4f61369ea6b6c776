package terminal

import (
	"fmt"
	"math"
	"strconv"

	"slovoboy/game"
	"slovoboy/game/balance/year"
	"slovoboy/internal/chart"
)

// heroesListed is how many heroes the plain summary of a chat shows.
const heroesListed = 20

// yearFigure is one line of a simulated chat's summary.
type yearFigure struct {
	field, label string
	value        float64
}

func figuresOf(r *year.Result) []yearFigure {
	f := r.Figures()
	return []yearFigure{
		{"bosses_after_day_60", "Bosses after day 60", float64(f.LateBosses)},
		{"late_boss_win_pct", "  won, %", f.LateBossWinPercent},
		{"boss_fall_pct", "Boss fights in which someone fell, %", f.FallPercent},
		{"other_win_pct", "Other fights won, %", f.OtherWinPercent},
		{"first_boss_day", "Day of the first boss", float64(f.FirstBossDay)},
		{"days_per_boss", "Days from boss to boss", f.DaysPerBoss},
		{"boss_fight_days", "Days that a week's boss fight lasts", f.BossFightDays},
		{"rescues_per_boss", "Rescues in a boss fight", f.RescuesPerBoss},
		{"mark_noise", "Week-to-week noise in the mark, steps", f.MarkNoise},
		{"last_level_day", "Day the leader reached level 50", float64(f.LastLevelDay)},
		{"longest_wait_for_a_first", "Longest wait for something new, days", f.LongestWaitForAFirst},
		{"longest_wait_for_a_unique", "A regular's longest wait for a unique, days", f.LongestWaitForAUnique},
		{"finds_per_week", "A regular's finds in a week", f.FindsPerWeek},
		{"legendary_pct", "  legendary, %", f.LegendaryPercent},
		{"late_gains_per_month", "Gains that a keen regular buys in a month, after day 400", f.LateGainsPerMonth},
		{"days_per_building", "Days to a building's level", f.DaysPerBuilding},
		{"soonest_road_repeat", "Soonest repeat of a road event, days", f.SoonestRoadRepeat},
		{"top_award_pct", "Most awards to one person, %", f.TopAwardPercent},
		{"regulars_named_pct", "Regulars named in a newspaper, %", f.RegularsNamedPercent},
		{"people_without_an_award", "People with no award", float64(f.WithoutAnAward)},
		{"fullest_purse_days", "Fullest purse of a keen regular, days of income", f.FullestPurseDays},
		{"cards_without_news_pct", "Posted cards with no news, %", f.CardsWithoutNewsPercent},
		{"messages_per_post", "Messages for each unprompted post", f.MessagesPerPost},
		{"most_posts_in_a_day", "Most posts in any 24 hours", float64(r.MostPostsInADay)},
	}
}

func callingOf(h *game.Hero) string {
	if !h.Path.Called {
		return ""
	}
	return h.Path.Calling.String()
}

// Year writes a simulated chat's figures and heroes.
func (p Plain) Year(r *year.Result) error {
	var page plainPage
	ladder := &r.Chat.Danger
	page.line("%d people, %d days, %d messages. Danger %d; bosses won %d, lost %d. A figure with nothing to measure is 0.\n",
		len(r.Heroes), len(r.Days), r.Messages, ladder.Level, ladder.Won, ladder.Lost)
	table := page.table(0)
	for _, figure := range figuresOf(r) {
		fmt.Fprintf(table, "%s\t%.4g\n", figure.label, math.Round(figure.value*10)/10)
	}
	fmt.Fprintln(table)
	table.Flush()
	fmt.Fprintln(table, "name\tlevel\tstars\tcalling\tgold\tepic items\tawards")
	for _, h := range r.Heroes[:min(len(r.Heroes), heroesListed)] {
		fmt.Fprintf(table, "%s\t%d\t%d\t%s\t%d\t%d\t%d\n", h.Person.Name, h.Level, h.Stars, callingOf(h.Hero), h.Gold, h.EpicItems(), h.Awards)
	}
	table.Flush()
	if more := len(r.Heroes) - heroesListed; more > 0 {
		page.line("and %d more, whom -json lists", more)
	}
	return p.write(&page)
}

// Year writes the fields of a [ChatState], "heroes" and "figures".
func (j JSON) Year(r *year.Result) error {
	type hero struct {
		UserID    game.UserID `json:"user_id"`
		Name      string      `json:"name"`
		Level     int         `json:"level"`
		Stars     int         `json:"stars"`
		XP        int64       `json:"xp"`
		Gold      game.Gold   `json:"gold"`
		Income    game.Gold   `json:"income"`
		Calling   string      `json:"calling"`
		EpicItems int         `json:"epic_items"`
		Awards    int         `json:"awards"`
	}
	object := struct {
		ChatState
		Heroes  []hero             `json:"heroes"`
		Figures map[string]float64 `json:"figures"`
	}{ChatState: StateOf(0, r.Chat, &r.Book), Figures: map[string]float64{}}
	for i := range r.Heroes {
		h := &r.Heroes[i]
		object.Heroes = append(object.Heroes, hero{h.User, h.Person.Name, h.Level, h.Stars, h.XP, h.Gold, h.Ledger.Income(), callingOf(h.Hero), h.EpicItems(), h.Awards})
	}
	for _, figure := range figuresOf(r) {
		object.Figures[figure.field] = figure.value
	}
	return j.write(object)
}

// YearChart draws a simulated chat day by day, as a PNG.
func YearChart(r *year.Result) ([]byte, error) {
	line := func(name string, value func(*year.DayEnd) float64) chart.Series {
		return chart.SeriesOf(name, r.Days, value)
	}
	return chart.Days([]chart.Panel{
		{Title: "Power", Lines: []chart.Series{
			line("danger", func(d *year.DayEnd) float64 { return float64(d.Danger) }),
			line("the leader's level", func(d *year.DayEnd) float64 { return float64(d.LeaderLevel) }),
			line("the leader's stars", func(d *year.DayEnd) float64 { return float64(d.LeaderStars) }),
		}},
		{Title: "Bosses so far", Lines: []chart.Series{
			line("lost", func(d *year.DayEnd) float64 { return float64(d.BossesLost) }),
			line("won", func(d *year.DayEnd) float64 { return float64(d.BossesWon) }),
		}},
		{Title: "The camp", Lines: []chart.Series{line("levels built", func(d *year.DayEnd) float64 { return float64(d.CampLevels) })}},
		{Title: "Gold", Lines: []chart.Series{line("in all purses, thousands", func(d *year.DayEnd) float64 { return float64(d.Gold) / 1000 })}},
	}, "Day", strconv.Itoa)
}
