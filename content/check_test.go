package content

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slovoboy/game"
	"slovoboy/game/formula"
	"slovoboy/game/lang"
)

// edit changes tables on the way to a check.
type edit func(Tables) Tables

func edited(edits ...edit) Tables {
	tables := ShippedTables()
	for _, e := range edits {
		tables = e(tables)
	}
	return tables
}

// set changes the cells of a row, given as column and value in turn. If there
// is no row with the key, it adds one.
func set(schema *Schema, key string, cells ...string) edit {
	return func(ts Tables) Tables {
		rows := ts.Get(schema).Cells()
		i := slices.IndexFunc(rows, func(r []string) bool { return r[schema.key] == key })
		if i < 0 {
			i, rows = len(rows), append(rows, make([]string, len(schema.Columns)))
		}
		for r := range rows {
			rows[r] = slices.Clone(rows[r])
		}
		rows[i][schema.key] = key
		for pair := range slices.Chunk(cells, 2) {
			rows[i][schema.index(pair[0])] = pair[1]
		}
		return ts.With(NewTable(schema, rows))
	}
}

func drop(schema *Schema, doomed func(cell func(column string) string) bool) edit {
	return func(ts Tables) Tables {
		t := ts.Get(schema)
		t.rows = slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool {
			return doomed(func(column string) string { return r.cells[schema.index(column)] })
		})
		return ts.With(t)
	}
}

func dropKey(schema *Schema, key string) edit {
	return drop(schema, func(cell func(string) string) bool { return cell(schema.Columns[schema.key].Name) == key })
}

func config(key, value string) edit { return set(configSchema, key, "value", value) }
func skill(values string) edit {
	return set(skillsSchema, "oops", "type", "ToEnemy", valueList, values)
}
func status(values string) edit { return set(statusesSchema, "oops", valueList, values) }

func monster(cells ...string) edit {
	return set(enemiesSchema, "golem", append([]string{"min_level", "2", "max_level", "2", "max_hp", "9", "attack", "1"}, cells...)...)
}

func mustPass(t *testing.T, tables Tables) *game.Catalogue {
	t.Helper()
	catalogue, problems := tables.Catalogue()
	if len(problems.Errors)+len(problems.Warnings) > 0 {
		t.Fatalf("got problems: %q", problems)
	}
	return catalogue
}

// wantOne asserts that there is exactly one line, and that it has each part.
func wantOne(t *testing.T, lines []string, parts string) {
	t.Helper()
	if len(lines) != 1 {
		t.Fatalf("got %d lines, want one: %q", len(lines), lines)
	}
	for part := range strings.SplitSeq(parts, "|") {
		if !strings.Contains(lines[0], part) || strings.Contains(lines[0], "\n") {
			t.Errorf("%q lacks %q, or is not one line", lines[0], part)
		}
	}
}

func TestOneFaultIsOneError(t *testing.T) {
	base := func(cells ...string) edit { return set(basesSchema, "axe-2", cells...) }
	affix := func(cells ...string) edit { return set(affixesSchema, "a_luck_t3", cells...) }
	for want, fault := range map[string]edit{
		"table item_bases, row axe-2, column slot_type|did you mean weapon_1h?": base("slot_type", "wepon_1h"),

		"attack_speed|not finite":            base("attack_speed", "NaN"),
		"attack_speed|is a date":             base("attack_speed", "01.окт"),
		"attack_speed|not a number":          base("attack_speed", "1 min"),
		"attack_speed|out of bounds":         base("attack_speed", "0"),
		"base_value|ambiguous":               base("base_value", "1,200"),
		"base_value|not a number":            base("base_value", "0x10"),
		"tier|has a fraction":                base("tier", "2.5"),
		"damage_min|reversed":                base("damage_min", "500"),
		"damage_max|no damage":               base("damage_min", "0", "damage_max", "0"),
		"base_level|tier 2 has base_level 6": base("base_level", "7"),
		"name_ru|shorten it to 64":           base("name_ru", strings.Repeat("я", 65)),
		`name_ru|\n|line break`:              base("name_ru", "то\nпор"),
		"name_ru|NUL":                        base("name_ru", "то\x00пор"),
		"name_ru|wrong encoding":             base("name_ru", "?????-2"),
		"name_ru|garbled":                    base("name_ru", "С‚РѕРїРѕСЂ"),
		"base_key|duplicate":                 base("base_key", "sword-2"),
		"base_key|use only letters":          base("base_key", "axe'2"),
		"level 1 has no weapon": drop(basesSchema, func(cell func(string) string) bool {
			return cell("tier") == "1" && strings.HasPrefix(cell("slot_type"), "weapon")
		}),

		"stat|media_damage_sticker_percent?": affix("stat", "media_damage_stiker_percent"),
		"stat|did you mean undead?":          affix("stat", "damage_vs_monster_type_flat:undaed"),
		"applies_to|did you mean amulet?":    affix("applies_to", "ring, amulte"),
		"weight|out of bounds":               affix("weight", "-4"),
		"value_min|4..6|3..5":                affix("value_min", "4", "value_max", "6"),
		"level_delta_max|needs 4":            affix("level_delta_max", "9"),
		"level_delta_min|other stats":        affix("level_delta_min", "3", "level_delta_max", "5"),

		"id|duplicate":                    monster("id", "1"),
		"max_level|spans 11":              monster("max_level", "12"),
		"max_hp|empty":                    monster("max_hp", ""),
		"hp_scale|out of bounds":          monster("hp_scale", "0"),
		"special_abilities|unknown skill": monster("special_abilities", "nonsense"),
		"stats|did you mean vit?":         monster("stats", "str=1 vti=2", "max_hp", ""),
		"stats|out of bounds":             monster("stats", "str=-1"),
		"traits|unknown trait":            monster("traits", "nonsense"),
		"no monster covers level|50":      drop(enemiesSchema, func(cell func(string) string) bool { return cell("max_level") == "50" }),
		"no act":                          drop(actsSchema, func(func(string) string) bool { return true }),

		"oops|did you mean Formula?":             skill("Formla=a.atk"),
		"oops|formula|refused":                   skill("Formula=a.atk *"),
		"oops|lacks Formula":                     skill("Pierce=1"),
		"oops|Pierce is given twice":             skill("Formula=1; Pierce=1; pierce=0"),
		"oops|Effect|damage, heal, shield":       skill("Formula=1; Effect=explode"),
		"oops|Cost|not a number":                 skill("Formula=1; Cost=mp:many"),
		"oops|Cost=mp:4":                         skill("Formula=1; Cost=gold:4"),
		"oops|did you mean effect/physics/stun?": skill("State=effect/physics/stnu"),
		"oops|Percent|out of bounds":             status("Effect=stats; Stat=atk; Percent=-100"),
		"oops|lacks Effect":                      status(""),

		"did you mean bagSize?":      config("bagsize", "3"),
		"dodgePercent|out of bounds": config("dodgePercent", "100"),
		"partyWindow|out of bounds":  config("partyWindow", "0"),
		"resalePercent|sold for":     config("resalePercent", "99"),
		"heroHealth|rand":            config("heroHealth", "rand(1, 6)"),
		"note|decimal comma":         set(configSchema, "critMultiplier", "value", "1", "note", "5"),
	} {
		t.Run(want, func(t *testing.T) {
			catalogue, problems := edited(fault).Catalogue()
			wantOne(t, problems.Errors, want)
			if catalogue != nil || problems.Err() == nil {
				t.Error("content with an error gave a catalogue, or no Err")
			}
		})
	}
}

func TestDoubtsAreWarnings(t *testing.T) {
	for want, doubt := range map[string]edit{
		"axe-2|column gender":       set(basesSchema, "axe-2", "name_ru", "шмякотень-2", "gender", ""),
		"a_luck_t3|name_f|name_pl":  set(affixesSchema, "a_luck_t3", "name_ru", "Бряжий", "name_f", "", "name_n", "", "name_pl", ""),
		"s_text_t2|may have become": set(affixesSchema, "s_text_t2", "name_ru", "супер?пупер"),
		"oops|a.strenght|strength?": skill("Formula=a.strenght"),
		"oops|helps the enemy":      skill("Formula=1; Effect=heal"),
		"boss|unknown enemy":        set(actsSchema, "1", "boss", "nobody"),
		"starterBase|unknown base":  dropKey(basesSchema, "sword-1"),
		"Могучий|Мощная|different":  set(affixesSchema, "a_strength_t1", "name_ru", "Могучий", "name_f", "Мощная"),
		"monster_type|beast":        monster("monster_type", "beats"),
		"starterBase|no weapon":     config("starterBase", "ring-1"),
	} {
		t.Run(want, func(t *testing.T) {
			catalogue, problems := edited(doubt).Catalogue()
			if catalogue == nil {
				t.Fatal(problems.Err())
			}
			wantOne(t, problems.Warnings, want)
		})
	}
}

func TestPrefixForms(t *testing.T) {
	for _, c := range []struct {
		name, feminine, noun string
		want                 [4]string
		wantNoun             bool
	}{
		{"Мощный", "", "", [4]string{"Мощный", "Мощная", "Мощное", "Мощные"}, false},
		{"Лютый", "Лютейшая", "", [4]string{"Лютый", "Лютейшая", "Лютое", "Лютые"}, false},
		{"Твердыня", "", "", [4]string{"Твердыня", "Твердыня", "Твердыня", "Твердыня"}, true},
		{"Часовой", "", "1", [4]string{"Часовой", "Часовой", "Часовой", "Часовой"}, true},
	} {
		catalogue := mustPass(t, edited(set(affixesSchema, "a_strength_t1",
			"name_ru", c.name, "name_f", c.feminine, "name_n", "", "name_pl", "", "noun", c.noun)))
		got := catalogue.Affixes[0]
		var forms [game.GenderCount]string
		for gender, form := range got.Forms {
			forms[gender] = form.In(lang.Russian)
		}
		if forms != c.want || got.Noun != c.wantNoun {
			t.Errorf("%s: got %v, noun %v", c.name, got.Forms, got.Noun)
		}
	}
}

func TestStatsMergeFromArchetypeRowAndTraits(t *testing.T) {
	catalogue := mustPass(t, edited(
		config("archetype.clay", "str=3 vit=4, agi=7"), config("trait.fat", "vit=1 agi=-0,5"),
		config("monsterHealth", "12 + vit * 3 + level * 2"), config("monsterAttack", "str + level"), config("monsterDefence", "floor(vit / 2)"),
		monster("archetype", "clay", "stats", "strength=5", "traits", "fat", "max_hp", "", "attack", "")))
	golem := catalogue.Enemy("golem")
	if want := (game.Stats{game.Strength: 5, game.Endurance: 5, game.Agility: 6.5}); *golem.Stats != want {
		t.Errorf("got the stats %v, want %v", *golem.Stats, want)
	}
	if health, attack, defence := catalogue.Numbers(golem, 2); health != 31 || attack != 7 || defence != 2 {
		t.Errorf("got %v, %v and %v, want 31, 7 and 2", health, attack, defence)
	}
	plain := mustPass(t, edited(monster("archetype", "clay"))).Enemy("golem")
	if plain.Stats != nil || plain.Name.In(lang.Russian) != "golem" || plain.HPScale != 1 || plain.ID <= int64(len(Shipped().Enemies)) {
		t.Errorf("a row with numbers alone became %+v", plain)
	}
}

func TestSkillAndStatusValues(t *testing.T) {
	catalogue := mustPass(t, edited(status("Effect=stats; Stat=atk; Percent=-25"),
		set(skillsSchema, "mend", "type", "ToAlias", "style", "magic, ranged",
			valueList, "Effect=heal; Cost=mp:4; Pierce=1; RequiredPoint=2; State=oops; StateTurns=3; StateChance=35")))
	want := game.Skill{
		ID: "mend", Name: lang.NewText("mend"), Level: 1, Styles: [game.StyleCount]bool{game.Ranged: true, game.Magic: true},
		Target: game.ToAlly, Action: game.Heal, Mana: 4, Points: 2, Pierce: true, Status: "oops", StatusTurns: 3, StatusPercent: 35,
	}
	if got := *catalogue.Skill("mend"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := catalogue.Statuses[len(catalogue.Statuses)-1]; got.Action != game.ChangeStats || got.Stat != formula.Attack || got.Percent != -25 {
		t.Errorf("got the status %+v", got)
	}
}

func TestMissingSettingsTakeShippedValues(t *testing.T) {
	s := mustPass(t, ShippedTables().With(NewTable(configSchema, [][]string{{"offers", "7", ""}}))).Settings
	total := 0.0
	for _, share := range s.UsualMix {
		total += share
	}
	if s.Offers != 7 || s.BagSize != Shipped().Settings.BagSize || math.Abs(total-1) > 1e-12 {
		t.Errorf("got %d offers, a bag of %d and a mix that sums to %v", s.Offers, s.BagSize, total)
	}
}

func TestEveryFieldOfSettingsHasAKey(t *testing.T) {
	keys := map[string]bool{}
	for key := range settingTypes() {
		head, _, _ := strings.Cut(key, ".")
		keys[strings.ToLower(head)] = true
	}
	for field := range reflect.TypeFor[game.Settings]().Fields() {
		if field.Type.Kind() != reflect.Struct {
			if !keys[strings.ToLower(field.Name)] {
				t.Errorf("settingsOf has no line for %s", field.Name)
			}
			continue
		}
		for inner := range field.Type.Fields() { // The rules of a package that game composes.
			if !keys[strings.ToLower(inner.Name)] && !keys[strings.ToLower(field.Name+inner.Name)] {
				t.Errorf("settingsOf has no line for %s.%s", field.Name, inner.Name)
			}
		}
	}
}
