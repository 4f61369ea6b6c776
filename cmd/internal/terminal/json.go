package terminal

import (
	"encoding/json"
	"io"

	"slovoboy/cmd/internal/commentary"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/balance/career"
)

// JSON writes results as one object. A field that ends in _error is the margin
// within which the estimate before it lies, 19 times in 20.
type JSON struct{ Out io.Writer }

func (j JSON) write(object any) error {
	encoder := json.NewEncoder(j.Out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(object)
}

// writeList writes an object whose only field is a list, empty rather than null.
func writeList[T any](j JSON, field string, list []T) error {
	return j.write(map[string][]T{field: append([]T{}, list...)})
}

type enemyJSON struct {
	ID          int64   `json:"id"`
	Type        string  `json:"type"`
	Archetype   string  `json:"archetype"`
	MonsterType string  `json:"monster_type"`
	Name        string  `json:"name"`
	MinLevel    int     `json:"min_level"`
	MaxLevel    int     `json:"max_level"`
	HPScale     float64 `json:"hp_scale"`
	AttackScale float64 `json:"attack_scale"`
}

func enemyAsJSON(e *game.Enemy) enemyJSON {
	return enemyJSON{e.ID, e.Type, e.Archetype, e.MonsterType, commentary.EnglishName(e.Name), e.MinLevel, e.MaxLevel, e.HPScale, e.AttackScale}
}

// Enemies writes "enemies".
func (j JSON) Enemies(enemies []*game.Enemy) error {
	var list []enemyJSON
	for _, enemy := range enemies {
		list = append(list, enemyAsJSON(enemy))
	}
	return writeList(j, "enemies", list)
}

// Archetypes writes "archetypes".
func (j JSON) Archetypes(names []string) error { return writeList(j, "archetypes", names) }

// Statements writes "sql".
func (j JSON) Statements(sql []string) error { return writeList(j, "sql", sql) }

// Weighings writes "tiers". Every worth is in percent.
func (j JSON) Weighings(weighings []balance.Weighing) error {
	type weight struct {
		Bonus       string  `json:"bonus"`
		Turns       float64 `json:"hits_saved"`
		TurnsError  float64 `json:"hits_saved_error"`
		Losses      float64 `json:"health_saved"`
		LossesError float64 `json:"health_saved_error"`
		Suited      float64 `json:"suited"`
		SuitedError float64 `json:"suited_error"`
		Discount    float64 `json:"off_prices"`
		Drops       float64 `json:"dearer_drops"`
		DropsError  float64 `json:"dearer_drops_error"`
	}
	type affix struct {
		Key        string  `json:"key"`
		Worth      float64 `json:"worth"`
		WorthError float64 `json:"worth_error"`
		Negligible bool    `json:"negligible"`
	}
	type tier struct {
		Tier    int      `json:"tier"`
		Level   int      `json:"level"`
		Weights []weight `json:"weights"`
		Affixes []affix  `json:"affixes,omitempty"`
	}
	var tiers []tier
	for _, weighing := range weighings {
		t := tier{Tier: weighing.Tier, Level: weighing.Level}
		for _, w := range weighing.Weights {
			t.Weights = append(t.Weights, weight{
				w.Bonus.String(), w.Turns.Value, w.Turns.Error, w.Losses.Value, w.Losses.Error,
				w.Suited.Value, w.Suited.Error, w.Discount, w.Drops.Value, w.Drops.Error,
			})
		}
		for _, a := range weighing.Affixes {
			t.Affixes = append(t.Affixes, affix{a.Affix.Key, a.Worth.Value, a.Worth.Error, a.Negligible()})
		}
		tiers = append(tiers, t)
	}
	return writeList(j, "tiers", tiers)
}

// Careers writes "careers".
func (j JSON) Careers(result career.Result) error {
	type milestone struct {
		Level     int       `json:"level"`
		Day       int       `json:"day"`
		Earned    game.Gold `json:"gold_earned"`
		Spent     game.Gold `json:"gold_spent"`
		Purchases int       `json:"purchases"`
		Fights    int       `json:"fights"`
		Wins      int       `json:"wins"`
	}
	type life struct {
		Pace        career.Pace `json:"messages_a_day"`
		Heroes      int         `json:"heroes"`
		UsualWait   int         `json:"usual_wait_days"`
		LongestWait int         `json:"longest_wait_days"`
		Levels      []milestone `json:"levels"`
	}
	var lives []life
	for _, c := range result.Careers {
		l := life{c.Pace, result.Heroes, c.UsualWait, c.LongestWait, []milestone{}}
		for _, m := range c.Milestones {
			l.Levels = append(l.Levels, milestone{m.Level, m.Day, m.Earned, m.Spent, m.Purchases, m.Fights, m.Wins})
		}
		lives = append(lives, l)
	}
	return writeList(j, "careers", lives)
}
