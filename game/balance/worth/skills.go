// Package worth says what each skill and perk of the content is worth to a hero, and
// marks those far beyond the rest. It returns data: it does no I/O.
//
//	for _, skill := range worth.Skills(catalogue) { fmt.Println(skill.Skill.ID, skill.Hits, skill.TooStrong) }
package worth

import (
	"slovoboy/game"
	"slovoboy/game/balance"
)

// The most that an action point should buy: in plain hits, and in percent of the hero's health.
const (
	MostHits          = 5
	MostHealthPercent = 60
)

// Skill is what one of the heroes' skills gives for an action point, at its best.
type Skill struct {
	Skill *game.Skill
	// Level is the hero's at which it gives most.
	Level int
	// Hits is set for damage, and HealthPercent for healing and shields.
	Hits, HealthPercent float64
	TooStrong           bool
}

// Skills appraises the formula of each skill that heroes have, in median gear against a
// monster of their level. A skill that takes no point counts as taking half of one.
func Skills(c *game.Catalogue) (skills []Skill) {
	lab := balance.New(c, 1)
	for i := range c.Skills {
		best := Skill{Skill: &c.Skills[i]}
		for style, usable := range best.Skill.Styles {
			if !usable || best.Skill.Formula == nil {
				continue
			}
			for _, level := range []int{best.Skill.Level, (best.Skill.Level + game.MaxLevel) / 2, game.MaxLevel} {
				gear := &lab.MedianKit(level, balance.Build{Style: game.Style(style)}).Gear
				if at := appraise(c, best.Skill, level, gear); best.Level == 0 || at.Hits+at.HealthPercent > best.Hits+best.HealthPercent {
					best = at
				}
			}
		}
		if best.Level != 0 {
			skills = append(skills, best)
		}
	}
	return skills
}

func appraise(c *game.Catalogue, skill *game.Skill, level int, gear *game.Gear) Skill {
	var bout game.Bout
	monster := game.Monster{Enemy: c.Enemies[0], Condition: game.Condition{Health: 1}}
	c.Arm(&bout.Hero, level, gear, &game.Condition{Health: 1, Mana: 1})
	c.Meet(&bout.Foe, &monster, level, gear)
	bout.Hero.Points = skill.Points
	low, high := skill.Forecast(&bout.Hero, &bout.Foe.Fighter)
	amount, found := float64(low+high)/2/max(0.5, float64(skill.Points)), Skill{Skill: skill, Level: level}
	if skill.Action == game.Damage {
		found.Hits = amount / bout.Hero.Attack()
	} else {
		found.HealthPercent = 100 * amount / bout.Hero.MaxHealth
	}
	found.TooStrong = found.Hits > MostHits || found.HealthPercent > MostHealthPercent
	return found
}
