package publish

import (
	"fmt"
	"strings"
	"testing"

	"slovoboy/content"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// A failure prints the statement that a new table's migration needs.
func TestEveryTableHasItsMigration(t *testing.T) {
	db := storagetest.Open(t, storagetest.SQLite(t))
	for _, schema := range content.Schemas() {
		err := db.View(t.Context(), func(tx *storage.Tx) error {
			_, err := tx.ContentRows(t.Context(), sqlTable(schema))
			return err
		})
		if err != nil {
			t.Errorf("%v; the migrations must give:\n%s", err, createTable(schema))
		}
	}
}

func createTable(schema *content.Schema) string {
	types := map[content.ColumnType]string{content.Text: "TEXT", content.Whole: "BIGINT", content.Decimal: "DOUBLE PRECISION"}
	var columns strings.Builder
	for _, column := range schema.Columns {
		fmt.Fprintf(&columns, "    %-14s %s,\n", column.Name, types[column.Type])
	}
	return fmt.Sprintf("CREATE TABLE %s (\n%s    sort_order     BIGINT\n);", schema.Name, &columns)
}
