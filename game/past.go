package game

import (
	"cmp"

	"slovoboy/game/perk"
)

// Table is the name of a table of content whose rows the records of chats and
// heroes name by key.
type Table string

// The tables that records point into.
const (
	EnemyTable       Table = "enemies"
	MonsterTypeTable Table = "monster_types"
	SkillTable       Table = "skills"
	StatusTable      Table = "statuses"
	PerkTable        Table = "perks"
	QuirkTable       Table = "quirks"
	BaseTable        Table = "item_bases"
	AffixTable       Table = "affixes"
	UniqueTable      Table = "uniques"
	BuildingTable    Table = "buildings"
	RoadEventTable   Table = "road_events"
	AwardTable       Table = "awards"
	SeasonTable      Table = "seasons"
	ShadeWordTable   Table = "shade_words"
)

// Past is what the content remembers of its earlier versions, since records
// outlive the rows that they name. The zero value remembers nothing.
type Past struct {
	// Edition differs whenever the content in play, or its past, does.
	Edition uint32
	// Renamed gives the present key for each key that a row has had.
	Renamed map[Table]map[string]string
	// Names are those of deleted rows, by key.
	Names map[Table]map[string]Text
	// Perks and MonsterTypes are deleted rows, which still serve the items that have them.
	Perks        []perk.Perk
	MonsterTypes []MonsterType
}

// keyNow returns the key that a row has now.
func (p *Past) keyNow(table Table, key string) string { return cmp.Or(p.Renamed[table][key], key) }

// DeletedName returns the name that a deleted row had. It is empty if that is not remembered.
func (p *Past) DeletedName(table Table, key string) Text { return p.Names[table][p.keyNow(table, key)] }

// indexPast lets the catalogue find rows by their old keys, and the deleted rows that still serve.
func (c *Catalogue) indexPast() {
	past := &c.Past
	for i := range past.Perks {
		c.perks.Add(&past.Perks[i])
	}
	for i := range past.MonsterTypes {
		c.monsterTypes[past.MonsterTypes[i].Key] = &past.MonsterTypes[i]
	}
	for old, key := range past.Renamed[PerkTable] {
		c.perks[perk.IDOf(old)] = c.perks[perk.IDOf(key)]
	}
	addOldKeys(c.enemies, past.Renamed[EnemyTable])
	addOldKeys(c.monsterTypes, past.Renamed[MonsterTypeTable])
	addOldKeys(c.skills, past.Renamed[SkillTable])
	addOldKeys(c.statuses, past.Renamed[StatusTable])
	addOldKeys(c.quirks, past.Renamed[QuirkTable])
	addOldKeys(c.uniques, past.Renamed[UniqueTable])
}

func addOldKeys[T any](rows map[string]*T, renamed map[string]string) {
	for old, key := range renamed {
		rows[old] = rows[key]
	}
}
