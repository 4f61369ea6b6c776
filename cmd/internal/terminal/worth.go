package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"slovoboy/game/balance/worth"
)

// Worths writes what each skill and perk is worth, and a FAIL line for each that is too strong.
func (p Plain) Worths(skills []worth.Skill, perks []worth.Perk) error {
	var page plainPage
	var verdicts []string
	table := page.table(0)
	fmt.Fprintln(table, "skill\tat level\tfor an action point")
	for _, s := range skills {
		gives := fmt.Sprintf("%.1f hits", s.Hits)
		if s.Hits == 0 {
			gives = fmt.Sprintf("%.0f%% of health", s.HealthPercent)
		}
		fmt.Fprintf(table, "%s\t%d\t%s\n", s.Skill.ID, s.Level, gives)
		if s.TooStrong {
			verdicts = append(verdicts, fmt.Sprintf("FAIL skill %s: an action point buys %s, and should buy at most %d hits or %d%% of health; "+
				"lower the formula, or raise RequiredPoint", s.Skill.ID, gives, worth.MostHits, worth.MostHealthPercent))
		}
	}
	fmt.Fprintln(table, "\nperk\teffect\tfor the hero it bears on most")
	for _, w := range perks {
		fmt.Fprintf(table, "%s\t%v\t%+.1f%%\n", w.Perk.Key, w.Perk.Effect, w.Best)
		if w.TooStrong {
			verdicts = append(verdicts, fmt.Sprintf("FAIL perk %s: it is worth %.0f%%; keep a talent or a unique within %d%%, and any other within %d%%",
				w.Perk.Key, w.Best, worth.MostPercent, worth.MostOtherPercent))
		} else if w.TooWeak {
			verdicts = append(verdicts, fmt.Sprintf("Perk %s is worth under %d%% to everyone, so nobody will want it.", w.Perk.Key, worth.LeastPercent))
		}
	}
	table.Flush()
	page.line("\n%s", cmp.Or(strings.Join(verdicts, "\n"), "No skill or perk stands out."))
	return p.write(&page)
}

// Worths writes "skills" and "perks".
func (j JSON) Worths(skills []worth.Skill, perks []worth.Perk) error {
	type skill struct {
		ID        string  `json:"id"`
		Level     int     `json:"level"`
		Hits      float64 `json:"hits_per_point"`
		Health    float64 `json:"health_pct_per_point"`
		TooStrong bool    `json:"too_strong"`
	}
	type perk struct {
		Key       string  `json:"key"`
		Worth     float64 `json:"worth_pct"`
		TooWeak   bool    `json:"too_weak"`
		TooStrong bool    `json:"too_strong"`
	}
	object := struct {
		Skills []skill `json:"skills"`
		Perks  []perk  `json:"perks"`
	}{[]skill{}, []perk{}}
	for _, s := range skills {
		object.Skills = append(object.Skills, skill{s.Skill.ID, s.Level, s.Hits, s.HealthPercent, s.TooStrong})
	}
	for _, p := range perks {
		object.Perks = append(object.Perks, perk{p.Perk.Key, p.Best, p.TooWeak, p.TooStrong})
	}
	return j.write(object)
}
