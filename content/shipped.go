package content

import (
	"embed"
	"slices"
	"sync"

	"slovoboy/game"
)

//go:embed shipped
var shippedFiles embed.FS

var shippedTables = sync.OnceValue(func() Tables {
	var tables Tables
	for _, schema := range fileSchemas {
		t := readFile(shippedFiles, "shipped/"+schema.file, schema)
		// An operator has no such files to look into, so problems name rows by key.
		t.fromFile = false
		for i := range t.rows {
			t.rows[i].line, t.rows[i].cellLines = 0, nil
		}
		tables = append(tables, t)
	}
	return tables.With(shippedLanguages(shippedFiles, "shipped/languages"))
})

var shippedMonsters = sync.OnceValue(func() map[string]row { return shippedTables().Get(enemiesSchema).byKey() })

// ShippedTables returns the tables that come with this release.
func ShippedTables() Tables { return slices.Clone(shippedTables()) }

var shipped = sync.OnceValue(func() *game.Catalogue {
	catalogue, problems := shippedTables().Catalogue()
	if err := problems.Err(); err != nil {
		panic(err) // The tests keep such a release from being made.
	}
	return catalogue
})

// Shipped returns the catalogue of [ShippedTables]. Every caller gets the same one.
func Shipped() *game.Catalogue { return shipped() }
