package storage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"slovoboy/game"
)

// EnemyStatement returns an UPDATE that turns one row of enemies into the
// other, or "" if they are alike. It covers the columns that balancing touches:
// not the names or the lines. Like [BaseStatement], it is one line
// that runs as it is on both engines.
func EnemyStatement(was, now *game.Enemy) string {
	var set assignments
	rescaled := now.HPScale != was.HPScale || now.AttackScale != was.AttackScale
	set.number(rescaled, "hp_scale", now.HPScale)
	set.number(rescaled, "attack_scale", now.AttackScale)
	set.number(now.MaxHP != was.MaxHP, "max_hp", now.MaxHP)
	set.number(now.HPPerLevel != was.HPPerLevel, "hp_per_level", now.HPPerLevel)
	set.number(now.Attack != was.Attack, "attack", now.Attack)
	set.number(now.AttackPerLevel != was.AttackPerLevel, "attack_per_level", now.AttackPerLevel)
	set.number(now.MinLevel != was.MinLevel, "min_level", float64(now.MinLevel))
	set.number(now.MaxLevel != was.MaxLevel, "max_level", float64(now.MaxLevel))
	set.text(now.MonsterType != was.MonsterType, "monster_type", now.MonsterType)
	set.text(!slices.Equal(now.Abilities, was.Abilities), "special_abilities", strings.Join(now.Abilities, ","))
	set.text(weaknessCell(now) != weaknessCell(was), "weakness", weaknessCell(now))
	set.number(now.OwnDefence && (!was.OwnDefence || now.Defence != was.Defence), "defence", now.Defence)
	set.text(now.Archetype != was.Archetype, "archetype", now.Archetype)
	if now.Stats != nil && (was.Stats == nil || *now.Stats != *was.Stats) {
		set.text(true, "stats", statsCell(now.Stats))
		set.text(true, "traits", "") // The stats hold what they added.
	}
	set.text(now.StatsPerLevel != was.StatsPerLevel, "stats_per_level", statsCell(&now.StatsPerLevel))
	return set.statement("enemies", "type", was.Type)
}

func statsCell(stats *game.Stats) string {
	pairs := make([]string, len(stats))
	for stat, value := range stats {
		pairs[stat] = game.Stat(stat).String() + "=" + strconv.FormatFloat(value, 'f', -1, 64)
	}
	return strings.Join(pairs, " ")
}

func weaknessCell(enemy *game.Enemy) string {
	if enemy.Weakness == nil {
		return ""
	}
	return enemy.Weakness.String()
}

// BaseColumns chooses columns of item_bases.
type BaseColumns struct{ Damage, Speed, Stat, StatValue, Crit, Agility bool }

// BaseStatement returns an UPDATE that gives those columns the base's values,
// or "" if none is chosen.
func BaseStatement(base *game.Base, columns BaseColumns) string {
	var set assignments
	set.number(columns.Damage, "damage_min", float64(base.DamageMin))
	set.number(columns.Damage, "damage_max", float64(base.DamageMax))
	set.number(columns.Speed, "attack_speed", base.Speed)
	set.text(columns.Stat, "base_stat", base.Stat.String())
	set.number(columns.StatValue, "base_stat_value", base.StatValue)
	set.number(columns.Crit, "base_crit", base.CritPercent)
	set.number(columns.Agility, "agility_bonus", base.AgilityBonus)
	return set.statement("item_bases", "base_key", base.Key)
}

// assignments is the SET clause of a statement that is printed, not run, and so
// has its values spelt out.
type assignments []string

func (a *assignments) number(wanted bool, column string, value float64) {
	if wanted {
		*a = append(*a, column+" = "+strconv.FormatFloat(value, 'f', -1, 64))
	}
}

func (a *assignments) text(wanted bool, column, value string) {
	if wanted {
		*a = append(*a, column+" = "+stringLiteral(value))
	}
}

func (a assignments) statement(table, keyColumn, key string) string {
	if len(a) == 0 {
		return ""
	}
	return fmt.Sprintf("UPDATE %s SET %s WHERE %s = %s;", table, strings.Join(a, ", "), keyColumn, stringLiteral(key))
}

// stringLiteral quotes text as standard SQL does. The engines share no escape
// for a control character, so one becomes U+FFFD and the statement stays a line.
func stringLiteral(text string) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
	return "'" + strings.ReplaceAll(printable, "'", "''") + "'"
}
