package game

// MonsterType is a row of monster_types: how players see a type of monster.
type MonsterType struct {
	Key string
	// Name stands on the card («нежить»), and Against ends a suffix's line («по нежити»).
	Name, Against Text
	// Icon is an emoji, or empty.
	Icon string
}

// MonsterType returns the row with that key, or nil. A type works without a row,
// and is then shown by its key.
func (c *Catalogue) MonsterType(key string) *MonsterType { return c.monsterTypes[key] }
