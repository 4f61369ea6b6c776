// Package content holds the tables that an operator edits. It embeds the
// shipped ones, reads and writes them as files, compares them, and checks them
// into a [game.Catalogue]. docs/tables.md describes every column.
//
// Package game trusts whatever passes the check. This package must not touch a
// database: that is the work of content/publish.
package content

import "slices"

// ColumnType is what a column holds.
type ColumnType uint8

// The types of columns. A cell of any type may be empty.
const (
	Text ColumnType = iota
	Whole
	Decimal
)

// Column is a column of a table, under its name in SQL and in a CSV file.
type Column struct {
	Name string
	Type ColumnType
	// field is its name in a JSON file.
	field string
	// required columns must stand in a CSV file's header.
	required bool
	// isDate marks text that is a date.
	isDate bool
	// forReading marks what is there for people, so that nothing a spreadsheet makes of it is a fault.
	forReading bool
}

// Schema describes one of the tables.
type Schema struct {
	Name    string
	Columns []Column
	file    string
	// key is the column that tells rows apart.
	key     int
	indexOf map[string]int
	// mostRows is 0 for a table that has no limit but that of any file.
	mostRows int
	// readRow checks one row, and adds it to the content. It is nil for a table
	// that [Tables.Catalogue] reads with a method of its own.
	readRow func(*cursor)
	// freeKeys allows any text as a key.
	freeKeys bool
}

// valueList is the column that holds a JSON row's Values, which SQL reserves.
const valueList = "value_list"

var (
	basesSchema = newSchema("item_bases", ".csv", "base_key",
		required(Text, "base_key", "name_ru", "slot_type"), optional(Text, "weapon_type", "attack_type"),
		required(Whole, "tier", "base_level", "damage_min", "damage_max"), optional(Decimal, "attack_speed"),
		optional(Text, "base_stat"), optional(Decimal, "base_stat_value"), required(Whole, "base_value"),
		optional(Text, "gender", "name_en"), optional(Decimal, "base_crit", "agility_bonus"), optional(Text, packColumn))
	affixesSchema = newSchema("affixes", ".csv", "affix_key",
		required(Text, "affix_key", "name_ru", "kind", "stat"),
		required(Whole, "tier", "value_min", "value_max", "level_delta_min", "level_delta_max"),
		optional(Whole, "min_level"), optional(Text, "applies_to"), required(Decimal, "weight"),
		optional(Text, "name_f", "name_n", "name_pl"), optional(Whole, "noun"), optional(Text, "name_en", packColumn))
	enemiesSchema = newSchema("enemies", ".csv", "type",
		optional(Whole, "id"), required(Text, "type"), optional(Text, "archetype", "monster_type", "name_ru", "name_en"),
		required(Whole, "min_level", "max_level"),
		optional(Decimal, "max_hp", "attack", "hp_per_level", "attack_per_level", "hp_scale", "attack_scale", "defence"),
		optional(Text, "special_abilities", "weakness", "stats", "stats_per_level", "traits",
			"greeting_ru", "greeting_en", "taunt_ru", "taunt_en", "last_words_ru", "last_words_en", packColumn))
	skillsSchema = newSchema("skills", ".json", "id", []Column{
		{Name: "id", field: "Id"}, {Name: "type", field: "Type"},
		{Name: "name", field: "Name"}, {Name: "name_en", field: "NameEn"},
		{Name: "description", field: "Description"}, {Name: "description_en", field: "DescriptionEn"},
		{Name: "level", field: "Level", Type: Whole}, {Name: "style", field: "Style"}, {Name: valueList, field: "Values"}})
	statusesSchema = newSchema("statuses", ".json", "id", []Column{
		{Name: "id", field: "Id"}, {Name: "name", field: "Name"}, {Name: "name_en", field: "NameEn"},
		{Name: valueList, field: "Values"}})
	actsSchema = newSchema("acts", ".csv", "act",
		required(Whole, "act"), required(Text, "name_ru"), optional(Text, "name_en"), required(Whole, "min_level", "max_level"),
		optional(Text, "boss", "places_ru", "places_en", "intro_ru", "intro_en"))
	configSchema = newSchema("runtime_config", ".csv", "key", required(Text, "key", "value"), optional(Text, "note"))

	// A table that has a readRow is read in this order, after those that have none.
	fileSchemas = []*Schema{
		basesSchema, affixesSchema, enemiesSchema, skillsSchema, statusesSchema, actsSchema, configSchema,
		monsterTypesSchema, packsSchema,
		perksSchema, callingsSchema, quirksSchema, bossesSchema, uniquesSchema,
		buildingsSchema, roadEventsSchema, awardsSchema, seasonsSchema, companyWordsSchema, shadeWordsSchema, linesSchema,
	}
	schemas = append(slices.Clip(fileSchemas), languagesSchema)
)

// Schemas returns the descriptions of the tables that have a file and a sheet. They must not be changed.
func Schemas() []*Schema { return slices.Clone(fileSchemas) }

// StoredSchemas is [Schemas] and the table of languages.
func StoredSchemas() []*Schema { return slices.Clone(schemas) }

func newSchema(name, extension, key string, groups ...[]Column) *Schema {
	s := &Schema{Name: name, Columns: slices.Concat(groups...), file: name + extension, indexOf: map[string]int{}}
	for i, column := range s.Columns {
		s.indexOf[column.Name] = i
	}
	s.key = s.index(key)
	return s
}

// limited sets the most rows that the table may have.
func (s *Schema) limited(mostRows int) *Schema {
	s.mostRows = mostRows
	return s
}

// readBy sets the function that reads each row.
func (s *Schema) readBy(readRow func(*cursor)) *Schema {
	s.readRow = readRow
	return s
}

func optional(typ ColumnType, names ...string) []Column {
	columns := make([]Column, len(names))
	for i, name := range names {
		columns[i] = Column{Name: name, Type: typ}
	}
	return columns
}

func required(typ ColumnType, names ...string) []Column {
	columns := optional(typ, names...)
	for i := range columns {
		columns[i].required = true
	}
	return columns
}

func forReading(names ...string) []Column {
	columns := optional(Text, names...)
	for i := range columns {
		columns[i].forReading = true
	}
	return columns
}

func dates(names ...string) []Column {
	columns := optional(Text, names...)
	for i := range columns {
		columns[i].isDate = true
	}
	return columns
}

// index returns the place of a column that the code itself names.
func (s *Schema) index(name string) int {
	i, ok := s.indexOf[name]
	if !ok {
		panic("content: " + s.Name + " has no column " + name)
	}
	return i
}

func (s *Schema) isJSON() bool { return s.Columns[0].field != "" }

// fields returns the columns' names in a JSON file.
func (s *Schema) fields() (names []string) {
	for _, column := range s.Columns {
		names = append(names, column.field)
	}
	return names
}

// ColumnNames returns the columns' names in SQL, in a CSV file and in a workbook.
func (s *Schema) ColumnNames() []string {
	names := make([]string, len(s.Columns))
	for i, column := range s.Columns {
		names[i] = column.Name
	}
	return names
}

// Key returns the name of the column that tells rows apart.
func (s *Schema) Key() string { return s.Columns[s.key].Name }

// IsNumber reports whether a row's cell in that column holds a number.
func (s *Schema) IsNumber(cells []string, column int) bool {
	return s.typeOf(cells, column) != Text && plainNumber.MatchString(cells[column])
}
