package terminal

import (
	"slices"

	"slovoboy/game/balance"
)

type figuresJSON struct {
	Seconds      float64 `json:"duration_sec"`
	SecondsError float64 `json:"duration_sec_error"`
	Health       float64 `json:"hero_hp_pct"`
	HealthError  float64 `json:"hero_hp_pct_error"`
	WinRate      float64 `json:"win_rate"`
	WinRateError float64 `json:"win_rate_error"`
	Turns        float64 `json:"hits"`
	TurnsError   float64 `json:"hits_error"`
	Fights       int     `json:"fights"`
}

func figuresAsJSON(f balance.Figures) figuresJSON {
	return figuresJSON{
		f.Seconds.Value, f.Seconds.Error, f.Health.Value, f.Health.Error,
		f.WinRate.Value, f.WinRate.Error, f.Turns.Value, f.Turns.Error, f.Fights,
	}
}

type measurementJSON struct {
	enemyJSON
	figuresJSON
	InBand      bool         `json:"in_band"`
	StrayLevels int          `json:"levels_out_of_band"`
	Verdict     string       `json:"verdict,omitempty"`
	Ceiling     float64      `json:"eased_ceiling,omitempty"`
	Baseline    *figuresJSON `json:"baseline,omitempty"`
	SQL         string       `json:"sql,omitempty"`
	Levels      []levelJSON  `json:"levels"`
}

type levelJSON struct {
	Level int `json:"level"`
	figuresJSON
}

func measurementAsJSON(m *balance.Measurement, band balance.Band) measurementJSON {
	object := measurementJSON{enemyJSON: enemyAsJSON(m.Enemy), figuresJSON: figuresAsJSON(m.Figures), InBand: band.Fits(m)}
	object.StrayLevels, _ = band.StrayLevels(m)
	for _, level := range m.Levels() {
		object.Levels = append(object.Levels, levelJSON{level.Level, figuresAsJSON(level.Figures)})
	}
	return object
}

// Measurements writes "enemies".
func (j JSON) Measurements(measurements []balance.Measurement, _ balance.Grid, band balance.Band) error {
	var list []measurementJSON
	for i := range measurements {
		list = append(list, measurementAsJSON(&measurements[i], band))
	}
	return writeList(j, "enemies", list)
}

var verdictNames = [...]string{balance.Kept: "kept", balance.Tuned: "tuned", balance.Unreachable: "unreachable"}

// Tunings writes "enemies", with the figures that tuning ends on.
func (j JSON) Tunings(tunings []Tuning, _ balance.Grid, band balance.Band) error {
	var list []measurementJSON
	for i := range tunings {
		t := &tunings[i]
		object := measurementAsJSON(&t.After, band)
		object.Verdict, object.Baseline, object.SQL = verdictNames[t.Verdict], new(figuresAsJSON(t.Before.Figures)), t.SQL
		if t.Band != band {
			object.Ceiling = t.Band.Health
		}
		list = append(list, object)
	}
	return writeList(j, "enemies", list)
}

// GearChecks writes "passed" and "enemies".
func (j JSON) GearChecks(checks []balance.GearCheck, _ balance.GearLimits) error {
	type level struct {
		Level        int         `json:"level"`
		Passed       bool        `json:"passed"`
		Compared     bool        `json:"compared"`
		Speedup      float64     `json:"speedup_pct"`
		SpeedupError float64     `json:"speedup_pct_error"`
		Common       figuresJSON `json:"common"`
		Legendary    figuresJSON `json:"legendary"`
	}
	type enemy struct {
		enemyJSON
		Passed bool    `json:"passed"`
		Levels []level `json:"levels"`
	}
	var enemies []enemy
	for _, check := range checks {
		e := enemy{enemyAsJSON(check.Enemy), !check.Failed, []level{}}
		for _, g := range check.Levels {
			e.Levels = append(e.Levels, level{
				g.Level, !g.Failed, g.Compared(), g.Speedup.Value, g.Speedup.Error, figuresAsJSON(g.Common), figuresAsJSON(g.Legendary),
			})
		}
		enemies = append(enemies, e)
	}
	return j.write(struct {
		Passed  bool    `json:"passed"`
		Enemies []enemy `json:"enemies"`
	}{!slices.ContainsFunc(enemies, func(e enemy) bool { return !e.Passed }), enemies})
}
