package content

import (
	"cmp"
	"slices"
	"strings"

	"slovoboy/game"
	"slovoboy/game/formula"
)

const (
	mostPoints = 10
	mostTurns  = 20
	mostCost   = 100_000
)

var (
	skillKeys  = []string{"Formula", "Effect", "Cost", "RequiredPoint", "Pierce", "State", "StateTurns", "StateChance"}
	statusKeys = []string{"Effect", "Formula", "Stat", "Percent"}

	targetNames = []string{"ToEnemy", "ToSelf", "ToAlly", "ToAlias"}
	targets     = []game.Target{game.ToEnemy, game.ToSelf, game.ToAlly, game.ToAlly}

	actions = map[string]game.Action{
		"damage": game.Damage, "heal": game.Heal, "shield": game.Shield, "stun": game.Stun, "stats": game.ChangeStats,
	}
	skillStyles = append(slices.Clone(styleNames), "any", "monster")
	statusStats = append(slices.Clone(statWords), "attack", "atk")
)

// values reads the "Key=value" strings of a skill or a status.
type values struct {
	*cursor
	of map[string]string
	// legible is false if a string was not understood, so that a key that seems
	// to be missing may not be.
	legible bool
}

func (r *cursor) values(keys []string) values {
	v, before := values{cursor: r, of: map[string]string{}}, r.errors
	for _, entry := range split(r.cell(valueList), ";") {
		if r.errors-before > len(keys) {
			break
		}
		key, value, paired := strings.Cut(entry, "=")
		if !paired || trim(value) == "" {
			r.fail(valueList, "%s has no value; write it as Key=value, with one of %s", quote(entry), strings.Join(keys, ", "))
			continue
		}
		if i := r.choice(valueList, "key", trim(key), keys); i >= 0 && v.has(keys[i]) {
			r.fail(valueList, "%s is given twice; remove one", keys[i])
		} else if i >= 0 {
			v.of[keys[i]] = trim(value)
		}
	}
	v.legible = r.errors == before
	return v
}

func (v values) has(key string) bool { return v.of[key] != "" }

// amount reads a key's number, which is usual if the key is absent.
func (v values) amount(key string, typ ColumnType, usual, low, high float64) float64 {
	if !v.has(key) {
		return usual
	}
	number, err := parseNumber(v.of[key], typ, low, high)
	if err != nil {
		v.fail(valueList, "%s: %v", key, err)
	}
	return number
}

func (v values) action(usual string, known ...string) (game.Action, bool) {
	i := v.choice(valueList, "Effect", cmp.Or(v.of["Effect"], usual), known)
	return actions[known[max(0, i)]], i >= 0
}

func (v values) needs(key, example string) {
	if v.legible && !v.has(key) {
		v.fail(valueList, `it lacks %s; add a value such as "%s=%s"`, key, key, example)
	}
}

func (v values) ignores(reason string, keys ...string) {
	for _, key := range keys {
		if v.legible && v.has(key) {
			v.warn(valueList, "%s does nothing %s; remove it", key, reason)
		}
	}
}

func (c *checker) readSkills() {
	c.each(skillsSchema, func(r *cursor) {
		skill := game.Skill{
			ID:          r.key(),
			Name:        r.nameOrKey("name"),
			Description: r.text("description", longestLine),
			Level:       int(r.numberOr("level", 1, 1, game.MaxLevel)),
			Styles:      r.styles(),
			Target:      targets[max(0, r.choice("type", "Type", r.cell("type"), targetNames))],
		}
		r.values(skillKeys).readSkill(&skill)
		if r.errors == 0 {
			r.doubtSkill(&skill)
		}
		c.content.Skills = append(c.content.Skills, skill)
	})
}

func (r *cursor) styles() (styles [game.StyleCount]bool) {
	for _, word := range split(cmp.Or(r.cell("style"), "any"), listSeparators) {
		i := r.choice("style", "style", word, skillStyles)
		if i < 0 {
			break
		}
		for style := range styles {
			styles[style] = styles[style] || style == i || skillStyles[i] == "any"
		}
	}
	return styles
}

func (v values) readSkill(skill *game.Skill) {
	skill.Action, _ = v.action("damage", "damage", "heal", "shield")
	skill.Points = int(v.amount("RequiredPoint", Whole, 1, 0, mostPoints))
	skill.Pierce = v.amount("Pierce", Whole, 0, 0, 1) == 1
	if v.has("Formula") {
		skill.Formula = v.formula(valueList, v.of["Formula"])
	}
	v.readCost(skill)

	skill.Status = v.of["State"]
	skill.StatusTurns = int(v.amount("StateTurns", Whole, 1, 1, mostTurns))
	skill.StatusPercent = v.amount("StateChance", Decimal, 100, 0, 100)
	if statuses := v.keys[statusesSchema]; skill.Status == "" {
		v.needs("Formula", "a.atk * 1.5")
		v.ignores("without a State", "StateTurns", "StateChance")
	} else if !statuses.partial && !statuses.holds(skill.Status) {
		v.fail(valueList, "State: %s", statuses.unknown("status", skill.Status))
	}
}

// readCost reads a cost in mana, in health or in both: "mp:4", "hp:10" or "mp:4, hp:10".
func (v values) readCost(skill *game.Skill) {
	pools := map[string]*int{"mp": &skill.Mana, "hp": &skill.Health}
	for _, part := range split(v.of["Cost"], ",") {
		name, amount, _ := strings.Cut(part, ":")
		name = strings.ToLower(trim(name))
		if pools[name] == nil || trim(amount) == "" {
			v.fail(valueList, "Cost: %s is not an amount of mana or health; write it as Cost=mp:4, Cost=hp:10 or Cost=mp:4,hp:10", quote(v.of["Cost"]))
			return
		}
		number, err := parseNumber(trim(amount), Whole, 0, mostCost)
		if err != nil {
			v.fail(valueList, "%s: %v", "Cost", err)
			return
		}
		*pools[name] = int(number)
		delete(pools, name) // So that naming it again is refused.
	}
}

// doubtSkill warns of a skill that works, but hardly as its author meant.
func (r *cursor) doubtSkill(skill *game.Skill) {
	switch hostile := skill.Target == game.ToEnemy; {
	case skill.Formula == nil:
	case hostile && skill.Action != game.Damage:
		r.warn("type", "the skill helps the enemy; write ToSelf or ToAlly, unless that is meant")
	case !hostile && skill.Action == game.Damage:
		r.warn(valueList, "the skill hurts its own side; add Effect=heal or Effect=shield, unless that is meant")
	}
	s := &r.content.Settings
	if held := max(s.Points, s.DuelPoints); skill.Points > held && held > 0 && slices.Contains(skill.Styles[:], true) {
		r.warn(valueList, "no hero can use the skill, as heroes hold %d action points at most; lower RequiredPoint", held)
	}
}

func (c *checker) readStatuses() {
	c.each(statusesSchema, func(r *cursor) {
		status := game.Status{ID: r.key(), Name: r.nameOrKey("name")}
		r.values(statusKeys).readStatus(&status)
		c.content.Statuses = append(c.content.Statuses, status)
	})
}

func (v values) readStatus(status *game.Status) {
	if v.needs("Effect", "stun"); !v.has("Effect") {
		return
	}
	action, ok := v.action("", "stun", "damage", "heal", "stats")
	switch status.Action = action; {
	case !ok:
	case action == game.Stun:
		v.ignores("in a stun", "Formula", "Stat", "Percent")
	case action == game.ChangeStats:
		v.needs("Stat", "attack")
		v.needs("Percent", "-25")
		v.ignores("in a change of stats", "Formula")
		if v.has("Stat") {
			status.Stat, _ = formula.Lookup(statusStats[max(0, v.choice(valueList, "Stat", v.of["Stat"], statusStats))])
		}
		status.Percent = v.amount("Percent", Decimal, 0, -99, 1000)
	default:
		v.needs("Formula", "a.atk / 4")
		v.ignores("in damage or healing", "Stat", "Percent")
		if v.has("Formula") {
			status.Formula = v.formula(valueList, v.of["Formula"])
		}
	}
}
