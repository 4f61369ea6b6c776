package main

import (
	"database/sql"
	"reflect"
	"slices"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"

	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/storage/storagetest"
)

// onEachEngine gives the test a database that -apply has filled.
func onEachEngine(t *testing.T, test func(shell)) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		s := shell{t, dsn}
		s.run(0, "-apply -enemy-type wolf_l2_2_forest")
		test(s)
	})
}

// exec runs statements as an operator's SQL client would.
func (s shell) exec(statements ...string) {
	s.Helper()
	driver := "sqlite"
	if strings.HasPrefix(s.dsn, "postgres") {
		driver = "pgx"
	}
	db, err := sql.Open(driver, s.dsn)
	if err != nil {
		s.Fatal(err)
	}
	defer db.Close()
	for _, statement := range statements {
		if _, err := db.ExecContext(s.Context(), statement); err != nil {
			s.Fatalf("%s: %v", statement, err)
		}
	}
}

func (s shell) stored() *game.Catalogue {
	s.Helper()
	catalogue, _, err := publish.LoadCatalogue(s.Context(), s.dsn)
	if err != nil {
		s.Fatal(err)
	}
	return catalogue
}

func TestPrintedSQLMendsAMonster(t *testing.T) {
	onEachEngine(t, func(s shell) {
		s.exec("UPDATE enemies SET hp_scale = 2, attack_scale = 0.25 WHERE type = 'wolf'")
		if out, _ := s.run(0, "-enemy-archetype wolf -sql=false"); statementsIn(out) != nil {
			s.Errorf("-sql=false printed:\n%s", out)
		}
		out, _ := s.run(0, "-enemy-archetype wolf")
		if len(statementsIn(out)) != 1 || s.measure("-enemy-type wolf")[0].InBand {
			s.Fatalf("want one statement and no write, got:\n%s", out)
		}
		s.exec(statementsIn(out)...)
		if got := s.measure("-enemy-type wolf -seed 3")[0]; !got.InBand {
			s.Errorf("after the SQL: %+v", got)
		}
	})
}

func TestPrintedSQLCarriesTheOverlay(t *testing.T) {
	onEachEngine(t, func(s shell) {
		// The troll has stats, so the table cannot hold its new health.
		overlay := s.file(`{
			"wolf": {"maxHp": 900, "hpPerLevel": 290, "specialAbilities": ["monster/jab"], "weakness": "text", "monsterType": "demon"},
			"troll": {"maxHp": 80, "weakness": "text"}}`)
		for _, slug := range []string{"wolf", "troll"} {
			out, _ := s.run(0, "-enemy-type "+slug+" -config", overlay)
			s.exec(statementsIn(out)...)
			weakness := s.stored().Enemy(slug).Weakness
			if got := s.measure("-seed 3 -enemy-type " + slug)[0]; !got.InBand || weakness == nil || *weakness != game.KindText {
				s.Errorf("after %s: %+v", statementsIn(out), got)
			}
		}
		if wolf := s.stored().Enemy("wolf"); wolf.MaxHP != 900 || wolf.MonsterType != "demon" || !slices.Equal(wolf.Abilities, []string{"monster/jab"}) {
			s.Errorf("stored %+v", wolf)
		}
	})
}

func TestApplyWritesTheScales(t *testing.T) {
	onEachEngine(t, func(s shell) {
		const target = "-enemy-archetype wolf -target-sec 600 -hero-hp-mid 45"
		s.run(0, "-apply "+target)
		for _, got := range s.measure(target + " -seed 5") {
			if !got.InBand {
				s.Errorf("after -apply: %+v", got)
			}
		}
		if !reflect.DeepEqual(s.stored().Enemy("goose"), content.Shipped().Enemy("goose")) {
			s.Error("a monster that was not chosen has changed")
		}
	})
}

func TestGearSQLMakesTheOverlaysChange(t *testing.T) {
	onEachEngine(t, func(s shell) {
		overlay := s.file(`{
			"меч": {"speedModifier": 3}, "sword-1": {"basePrimary": 15, "speedModifier": 1.5, "baseCrit": 9},
			"chest:костюм-1": {"basePrimary": 30, "statType": "strength"}, "offhand-1": {"agilityBonus": 40},
			"ring-1": {"basePrimary": 50}}`)
		const wolf = "-enemy-type wolf_l2_2_forest "
		shipped, inMemory := s.measure(wolf), s.measure(wolf+"-gear-overlay", overlay)
		out, _ := s.run(0, "-gear-print-sql -gear-overlay", overlay)
		s.exec(statementsIn(out)...)
		if stored := s.measure(wolf); !slices.Equal(stored, inMemory) || slices.Equal(stored, shipped) {
			s.Errorf("shipped %v, with the overlay %v, after its SQL %v", shipped, inMemory, stored)
		}
		if fromCode := s.measure(wolf + "-gear-base code"); !slices.Equal(fromCode, shipped) {
			s.Errorf("-gear-base code gave %v, want %v", fromCode, shipped)
		}
		bases := s.stored().Bases
		sword := bases[slices.IndexFunc(bases, func(b game.Base) bool { return b.Key == "sword-1" })]
		if sword.DamageMin != 15 || sword.DamageMax != 18 || sword.Speed != 1.5 {
			s.Errorf("stored %+v", sword)
		}
	})
}
