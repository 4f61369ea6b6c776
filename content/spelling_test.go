package content

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryMarkOfAFailedFormulaWarns(t *testing.T) {
	for _, mark := range strings.Fields(`#N/A #NAME? #REF! #VALUE! #DIV/0! #NUM! #NULL! #SPILL! #CALC! #FIELD! #BLOCKED!
		#GETTING_DATA #ERROR! #Н/Д #ИМЯ? #ССЫЛКА! #ССЫЛ! #ЗНАЧ! #ДЕЛ/0! #ЧИСЛО! #ПУСТО! #ПЕРЕНОС! #ВЫЧИСЛ! #ОШИБКА!
		Err:502 Ошибка:508 #n/a #Имя? ##### Loading... Загрузка…`) {
		catalogue, problems := edited(monster("name_ru", mark)).Catalogue()
		if catalogue == nil {
			t.Fatalf("%s: %v", mark, problems.Err())
		}
		wantOne(t, problems.Warnings, "row golem, column name_ru|formula fails|"+mark)
	}
	mustPass(t, edited(monster("name_ru", "Голем #1", "taunt_ru", "Ошибка: ты пришёл. #победа")))
}

func TestAFailedFormulaIsFoundInEveryTextColumn(t *testing.T) {
	for _, table := range ShippedTables().InFiles() {
		schema, key := table.schema, table.key(table.rows[0])
		for i, column := range schema.Columns {
			if column.Type != Text || i == schema.key {
				continue
			}
			_, problems := edited(set(schema, key, column.Name, "Err:502")).Catalogue()
			if !slices.ContainsFunc(append(problems.Errors, problems.Warnings...), func(line string) bool {
				return strings.Contains(line, "row "+key+", column "+column.Name)
			}) {
				t.Errorf("%s.%s: got %q", schema.Name, column.Name, problems)
			}
		}
	}
}

func TestEveryGuessWarns(t *testing.T) {
	prefix := func(name string) edit { return set(affixesSchema, "a_luck_t3", "name_ru", name) }
	base := func(name string) edit { return set(basesSchema, "axe-2", "name_ru", name, "gender", "") }
	for want, guess := range map[string]edit{
		"column noun|Супер":          prefix("Супер"),
		"column noun|Mighty":         prefix("Mighty"),
		"column name_f|Меркурий":     prefix("Меркурий"),
		"column gender|РПГ":          base("РПГ-2"),
		"column gender|2 меча":       base("2 меча"),
		`"Автомат-47"|add -2`:        base("Автомат-47"),
		"name_ru|Latin and Cyrillic": monster("name_ru", "Гoлем"),
	} {
		t.Run(want, func(t *testing.T) {
			catalogue, problems := edited(guess).Catalogue()
			if catalogue == nil {
				t.Fatal(problems.Err())
			}
			wantOne(t, problems.Warnings, want)
		})
	}
	mustPass(t, edited(base("Автомат-47-2"), set(affixesSchema, "a_luck_t3", "name_ru", "Супер", "noun", "1")))
}
