package content

import "slovoboy/game"

var switchValues = []string{"0", "1"}

// choices holds the words that a column takes, by TABLE.COLUMN or by COLUMN alone.
var choices = map[string][]string{
	"slot_type": slotTypes, "attack_type": styleNames, "gender": genderNames, "base_stat": statNames,
	"affixes.kind": affixKinds, "affixes.stat": bonusNames(), "noun": switchValues,
	"weakness": kindNames, "skills.type": targetNames[:game.ToAlly+1], "skills.style": skillStyles,
	"enabled": switchValues, "yearly": switchValues, "everyone": switchValues, "weekly": switchValues, "effect": effectNames,
	"calling": kindNames, "rank": quirkRanks, "service": serviceNames, "measure": measureNames, "part": wordParts,
	"moment": momentNames,
}

// references holds the table whose key a column takes.
var references = map[string]*Schema{
	"enemies.monster_type": monsterTypesSchema, "boss": enemiesSchema, "perks.status": statusesSchema,
	"perk": perksSchema, packColumn: packsSchema,
}

// Choices returns what a column's cells are picked from: some words, or the keys of
// another table. Both are nil for a column of free text or numbers.
func (s *Schema) Choices(column string) (words []string, keysOf *Schema) {
	for _, name := range []string{s.Name + "." + column, column} {
		if choices[name] != nil || references[name] != nil {
			return choices[name], references[name]
		}
	}
	return nil, nil
}
