package content

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/game/perk"
)

// withCells returns the tables with cells of one row changed, given as pairs of a
// column and a text. With no pairs, the row is deleted.
func withCells(ts Tables, schema *Schema, key string, pairs ...string) Tables {
	t := ts.Get(schema)
	t.rows = slices.Clone(t.rows)
	i := slices.IndexFunc(t.rows, func(r row) bool { return t.key(r) == key })
	for pair := range slices.Chunk(pairs, 2) {
		t.rows[i] = t.rows[i].with(schema.index(pair[0]), pair[1])
	}
	if len(pairs) == 0 {
		t.rows = slices.Delete(t.rows, i, i+1)
	}
	return ts.With(t)
}

// playedInTurn returns the catalogue of the last version, after the shipped one and the others.
func playedInTurn(t *testing.T, versions ...Tables) *game.Catalogue {
	t.Helper()
	var past Past
	playing := ShippedTables()
	for _, next := range versions {
		var err error
		if past, err = DecodePast(past.After(playing, next).Encode()); err != nil {
			t.Fatal(err)
		}
		playing = next
	}
	catalogue, problems := playing.Catalogue()
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return past.Recall(catalogue, "")
}

func TestThePastFollowsEveryTableThatRecordsName(t *testing.T) {
	renamed, deleted := ShippedTables(), ShippedTables()
	keys := map[game.Table]string{}
	for _, schema := range schemas {
		if _, named := nameColumns[game.Table(schema.Name)]; named {
			key := renamed.Get(schema).key(renamed.Get(schema).rows[0])
			keys[game.Table(schema.Name)] = key
			renamed, deleted = withCells(renamed, schema, key, schema.Key(), "tidier"), withCells(deleted, schema, key)
		}
	}
	if len(keys) != len(nameColumns) {
		t.Fatalf("only these are tables: %v", keys)
	}
	afterRenames := Past{}.After(ShippedTables(), renamed).Recall(Shipped(), "").Past
	afterDeletions := Past{}.After(ShippedTables(), deleted).Recall(Shipped(), "").Past
	for table, key := range keys {
		if now, name := afterRenames.Renamed[table][key], afterDeletions.DeletedName(table, key); now != "tidier" || name.Empty() || !name.Has(lang.English) {
			t.Errorf("%s, row %s: renamed to %q, and remembered as %v", table, key, now, name)
		}
	}
}

func TestARowIsFollowedThroughNewKeysAndNames(t *testing.T) {
	second := withCells(ShippedTables(), buildingsSchema, "kitchen", "building_key", "galley", "name_ru", "Камбуз", "name_en", "Galley")
	third := withCells(second, buildingsSchema, "galley", "building_key", "canteen", "levels_ru", "Открылась.", "levels_en", "Open.")
	c := playedInTurn(t, second, third)
	if b := c.Building("canteen"); b == nil || c.Building("kitchen") != b || c.Building("galley") != b {
		t.Errorf("the old keys lead to %v", c.Past.Renamed)
	}
	if c = playedInTurn(t, second, third, ShippedTables()); c.Building("canteen").Key != "kitchen" || c.Building("kitchen").Key != "kitchen" {
		t.Errorf("after an undo the old keys lead to %v", c.Past.Renamed)
	}
	if c = playedInTurn(t, withCells(ShippedTables(), buildingsSchema, "kitchen"), second); c.Building("kitchen") == nil {
		t.Error("a row that was deleted, and added again under a new key, is not followed")
	}
}

func TestNoShippedRowIsTakenForAnother(t *testing.T) {
	for _, schema := range []*Schema{enemiesSchema, uniquesSchema, buildingsSchema, quirksSchema, seasonsSchema, roadEventsSchema} {
		all := ShippedTables().Get(schema)
		for i := range all.rows {
			if found := successors(Table{schema: schema, rows: all.rows[i : i+1]}, Table{schema: schema, rows: all.rows[i+1:]}, nil); len(found) > 0 {
				t.Errorf("%s: %v", schema.Name, found)
			}
		}
	}
}

func TestADeletedPerkServesOnlyTheItemsThatHaveIt(t *testing.T) {
	const key = "unique_rolling_pin"
	withoutItem := withCells(ShippedTables(), uniquesSchema, "rolling_pin")
	c := playedInTurn(t, withoutItem, withCells(withoutItem, perksSchema, key))
	got, want := c.Perk(perk.IDOf(key)), Shipped().Perk(perk.IDOf(key))
	if got == nil || got.Described(lang.English) != want.Described(lang.English) || got.Effect != want.Effect || len(c.Perks) != len(Shipped().Perks)-1 {
		t.Errorf("the perk is %+v, and %d are in play", got, len(c.Perks))
	}
}
