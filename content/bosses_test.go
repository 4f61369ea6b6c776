package content

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"slovoboy/game/lang"
)

// asFile has a table come from a file.
func asFile(schema *Schema) edit {
	return func(ts Tables) Tables {
		t := ts.Get(schema)
		t.fromFile = true
		return ts.With(t)
	}
}

func TestAQuirkThatCannotBeAnsweredIsRefusedInAFileAndLeftOutOfStoredContent(t *testing.T) {
	for name, c := range map[string]struct {
		edit
		table *Schema
	}{
		"always":           {set(perksSchema, "quirk_dent", "condition", ""), perksSchema},
		"below half":       {set(perksSchema, "quirk_dent", "condition", "foe.hp < 50"), perksSchema},
		"either way":       {set(quirksSchema, "dent", "perks", "quirk_dent|quirk_no_changes"), quirksSchema},
		"no such weakness": {set(bossesSchema, "sofa", "quirks", "egg"), bossesSchema},
	} {
		unanswered := func(problem string) bool { return strings.Contains(problem, "cannot be answered") }
		if _, problems := edited(c.edit, asFile(c.table)).Catalogue(); !slices.ContainsFunc(problems.Errors, unanswered) {
			t.Errorf("%s, in a file: got %q", name, problems)
		}
		catalogue, problems := edited(c.edit).Catalogue()
		if catalogue == nil || !slices.ContainsFunc(problems.Warnings, unanswered) || len(catalogue.Bosses[1].Quirks) > 0 {
			t.Errorf("%s, stored: got %q", name, problems)
		}
	}
}

func TestEnemiesWithoutTheWeeklyBossesGetOneWarningAndStillABoss(t *testing.T) {
	weekly := Shipped().Bosses[:18]
	var edits []edit
	for _, row := range weekly {
		edits = append(edits, dropKey(enemiesSchema, row.Enemy))
	}
	catalogue, problems := edited(edits...).Catalogue()
	if catalogue == nil || len(problems.Warnings) != 1 {
		t.Fatalf("got %q", problems)
	}
	if boss, quirks := catalogue.BossOfWeek(2930); boss == nil || len(quirks) != 1 {
		t.Errorf("the week's boss is %v, with the quirks %q", boss, quirks)
	}
}

func TestEachShippedQuirksLineHasAllItsNumbers(t *testing.T) {
	c := Shipped()
	for _, quirk := range c.Quirks {
		for _, id := range quirk.Perks {
			value, _ := c.Perk(id).Value.Constant()
			for _, language := range lang.All() {
				if line := quirk.Description.In(language); !strings.Contains(line, strconv.Itoa(value)+"%") {
					t.Errorf("%q leaves out the %d%% of %s", line, value, c.Perk(id).Key)
				}
			}
		}
	}
}
