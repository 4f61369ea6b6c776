package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/storage"
)

// patchGear applies -gear-overlay to bases in place, and returns the SQL that
// does the same to the table. A key that names no base only warns.
func patchGear(con console, path string, bases []game.Base) ([]string, error) {
	rows, err := readOverlay(path)
	if err != nil {
		return nil, fmt.Errorf("-gear-overlay %s: %w", path, err)
	}
	keys, named := rows.keys(), map[string][]int{}
	for _, key := range keys {
		if named[key] = balance.FindBases(bases, key); len(named[key]) == 0 {
			con.note("warning: -gear-overlay %s: no item base is called %q, so it is skipped; use a base_key, a name or slot:name", path, key)
		}
	}
	// Where two keys name one base, the narrower goes last, and so wins.
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(len(named[b]), len(named[a])) })

	var sql []string
	for _, key := range keys {
		patch, err := basePatch(&fields{values: rows[key]})
		if err != nil {
			return nil, fmt.Errorf("-gear-overlay %s: %s: %w", path, key, err)
		}
		for _, i := range named[key] {
			statement, err := patchBase(con, patch, &bases[i])
			if err != nil {
				return nil, fmt.Errorf("-gear-overlay %s: %s: %w", path, key, err)
			}
			if statement != "" {
				sql = append(sql, statement)
			}
		}
	}
	return sql, nil
}

const mostPrimary = 100_000

func basePatch(f *fields) (*balance.BasePatch, error) {
	patch := &balance.BasePatch{
		Primary:      f.number("basePrimary", 0, mostPrimary),
		Speed:        f.number("speedModifier", 0.01, 100),
		CritPercent:  f.number("baseCrit", 0, 100),
		AgilityBonus: f.number("agilityBonus", 0, mostPrimary),
	}
	field(f, "statType", "strength, agility, intelligence, endurance, charm or luck", func(name string) bool {
		stat, known := game.ParseStat(name)
		patch.Stat = &stat
		return known
	})
	return patch, f.done()
}

func patchBase(con console, patch *balance.BasePatch, base *game.Base) (statement string, err error) {
	columns := storage.BaseColumns{
		Damage:    patch.Primary != nil && base.DamageMax > 0,
		StatValue: patch.Primary != nil && base.DamageMax == 0,
		Speed:     patch.Speed != nil,
		Stat:      patch.Stat != nil,
		Crit:      patch.CritPercent != nil,
		Agility:   patch.AgilityBonus != nil,
	}
	statless := base.StatValue == 0 && base.Stat == 0 && patch.Stat == nil
	patch.Apply(base)
	if columns.Damage && (*patch.Primary != math.Trunc(*patch.Primary) || base.DamageMax < 1 || base.DamageMax > mostPrimary) {
		return "", fmt.Errorf("basePrimary is the damage_min of %s, so it must be a whole number that leaves damage_max from 1 to %d", base.Key, mostPrimary)
	}
	statement = storage.BaseStatement(base, columns)
	if columns.StatValue && statless {
		con.note("warning: -gear-overlay: %s has no base_stat, so basePrimary does nothing; add statType", base.Key)
		base.StatValue = 0
	}
	return statement, nil
}
