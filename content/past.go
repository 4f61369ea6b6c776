package content

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"slovoboy/game"
	"slovoboy/game/lang"
)

// mostRemembered bounds the deleted rows, and the old keys, that a [Past] keeps of one table.
const mostRemembered = 1000

// nameColumns lists the tables that records point into, each with the column that names a row.
var nameColumns = map[game.Table]string{
	game.EnemyTable:       "name_ru",
	game.MonsterTypeTable: "name_ru",
	game.SkillTable:       "name",
	game.StatusTable:      "name",
	game.PerkTable:        "name_ru",
	game.QuirkTable:       "name_ru",
	game.BaseTable:        "name_ru",
	game.AffixTable:       "name_ru",
	game.UniqueTable:      "name_ru",
	game.BuildingTable:    "name_ru",
	game.RoadEventTable:   "text_ru",
	game.AwardTable:       "name_ru",
	game.SeasonTable:      "name_ru",
	game.ShadeWordTable:   "name_ru",
}

// Past is the rows that were once in play and have been deleted or given a new key.
// Chats and heroes may still name them. The zero value remembers nothing.
type Past struct {
	// Both are oldest first.
	deleted Tables
	renames map[game.Table][]rename
	// languages were removed, and texts reworded or deleted. Both are oldest first.
	languages []lang.Removed
	texts     []lang.Source
}

type rename struct {
	Old string `json:"old"`
	Now string `json:"now"`
}

// After returns the past once the version before has given way to the next.
func (p Past) After(before, next Tables) Past {
	after := Past{renames: map[game.Table][]rename{}, languages: p.languagesAfter(before, next), texts: p.textsAfter(before, next)}
	for _, schema := range schemas {
		table := game.Table(schema.Name)
		if _, named := nameColumns[table]; !named {
			continue
		}
		was, is := before.Get(schema), next.Get(schema)
		gone := Table{schema: schema, rows: slices.Concat(p.deleted.Get(schema).rows, was.rows)}.lackedBy(is)
		newKeys := successors(gone, is.lackedBy(was), p.renames[table])
		renames, present := slices.Clone(p.renames[table]), is.byKey()
		for i := range renames {
			if key, again := newKeys[renames[i].Now]; again {
				renames[i].Now = key
			}
		}
		for _, old := range slices.Sorted(maps.Keys(newKeys)) {
			renames = append(renames, rename{old, newKeys[old]})
		}
		renames = slices.DeleteFunc(renames, func(r rename) bool { return present[r.Old].exists() })
		if len(renames) > 0 {
			after.renames[table] = latest(renames)
		}
		gone.rows = latest(slices.DeleteFunc(gone.rows, func(r row) bool { return newKeys[gone.key(r)] != "" }))
		if len(gone.rows) > 0 {
			after.deleted = append(after.deleted, gone)
		}
	}
	return after
}

func latest[T any](all []T) []T { return all[max(0, len(all)-mostRemembered):] }

// lackedBy returns the rows whose keys the other table does not have.
func (t Table) lackedBy(other Table) Table {
	keys := other.byKey()
	return Table{schema: t.schema, rows: slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return keys[t.key(r)].exists() })}
}

// Recall returns the catalogue of a version with this past. The digest is the version's.
func (p Past) Recall(catalogue *game.Catalogue, digest string) *game.Catalogue {
	past := game.Past{
		Edition: crc32.ChecksumIEEE([]byte(digest + p.Encode())),
		Renamed: map[game.Table]map[string]string{}, Names: map[game.Table]map[string]game.Text{},
	}
	for table, renames := range p.renames {
		past.Renamed[table] = map[string]string{}
		for _, r := range renames {
			past.Renamed[table][r.Old] = r.Now
		}
	}
	for _, t := range p.deleted {
		table := game.Table(t.schema.Name)
		past.Names[table] = map[string]game.Text{}
		for i := range t.rows {
			r := &cursor{checker: new(checker), table: &t, row: &t.rows[i]}
			past.Names[table][r.key()] = r.text(nameColumns[table], longestIntro)
			r.recall(&past)
		}
	}
	remembering := catalogue.Content
	former := slices.Clone(p.texts)
	slices.Reverse(former) // Of two rows that have had the same words, the later one has them.
	remembering.Past, remembering.Languages = past, catalogue.Languages.Remembering(p.languages, former)
	return game.NewCatalogue(remembering)
}

// recall adds a deleted row to the past, if it is of a sort that still serves owned items.
func (r *cursor) recall(past *game.Past) {
	switch r.table.schema {
	case perksSchema:
		p := r.perk()
		p.Status, p.StatusTurns = r.perkStatus()
		if r.errors == 0 { // A later release may refuse what an earlier one played.
			past.Perks = append(past.Perks, p)
		}
	case monsterTypesSchema:
		past.MonsterTypes = append(past.MonsterTypes, r.monsterType())
	}
}

type encodedPast struct {
	Deleted   json.RawMessage         `json:"deleted"`
	Renames   map[game.Table][]rename `json:"renames"`
	Languages []lang.Removed          `json:"languages,omitempty"`
	Texts     []lang.Source           `json:"texts,omitempty"`
}

// Encode returns the past as one text, the same for the same past.
func (p Past) Encode() string {
	text, _ := json.Marshal(encodedPast{json.RawMessage(p.deleted.Encode()), p.renames, p.languages, p.texts}) // Any strings can be encoded.
	return string(text)
}

// DecodePast is the inverse of [Past.Encode]. An empty text remembers nothing.
func DecodePast(text string) (Past, error) {
	if text == "" {
		return Past{}, nil
	}
	var encoded encodedPast
	if err := json.Unmarshal([]byte(text), &encoded); err != nil {
		return Past{}, fmt.Errorf("the stored past of the content is damaged: %w; restore a backup", err)
	}
	deleted, err := Decode(string(encoded.Deleted))
	return Past{deleted, encoded.Renames, encoded.Languages, encoded.Texts}, err
}
