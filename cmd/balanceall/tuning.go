package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"slovoboy/cmd/internal/terminal"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/storage"
)

// tune prints SQL for each monster that it can bring into band, even if others fail.
func (s *study) tune(ctx context.Context) error {
	hide := s.showProgress("tuning", len(s.enemies))
	tunings, err := s.lab.Tune(ctx, s.enemies, s.grid, s.band, s.refine)
	if err == nil && s.refit {
		tunings, err = s.lab.Refit(ctx, tunings, s.grid, s.refine)
	}
	if hide(); err != nil {
		return err
	}
	printed := make([]terminal.Tuning, len(tunings))
	for i, t := range tunings {
		printed[i].Tuning = t
	}
	if s.sql {
		if err := s.addSQL(ctx, printed); err != nil {
			return err
		}
	}
	if s.apply {
		if err := s.write(ctx, tunings); err != nil {
			return fmt.Errorf("-apply: DATABASE_URL (or -dsn): %w", err)
		}
	}
	var results []balance.Measurement
	var unreachable []string
	for _, t := range tunings {
		results = append(results, t.After)
		if t.Verdict == balance.Unreachable {
			unreachable = append(unreachable, t.After.Enemy.Type)
		}
	}
	if len(unreachable) > 0 {
		err = fmt.Errorf("the target cannot be reached for %s", strings.Join(unreachable, ", "))
	}
	return errors.Join(s.printer.Tunings(printed, s.grid, s.band), s.drawChart(results), err)
}

// addSQL gives each tuning the statement that puts its stored row in band. That
// carries the row's -config fields too, since the scales were tuned with them.
func (s *study) addSQL(ctx context.Context, tunings []terminal.Tuning) error {
	for i := range tunings {
		t := tunings[i].Tuning
		stored := s.catalogue.Enemy(t.After.Enemy.Type)
		if e := *t.Before.Enemy; t.Verdict != balance.Unreachable && (e.OwnHP || e.OwnAttack) {
			s.note("warning: -config: the table takes the numbers of %s from its stats, so its SQL is tuned without the overlay's numbers", e.Type)
			e.OwnHP, e.MaxHP, e.HPPerLevel = false, stored.MaxHP, stored.HPPerLevel
			e.OwnAttack, e.Attack, e.AttackPerLevel = false, stored.Attack, stored.AttackPerLevel
			again, err := s.lab.Tune(ctx, []*game.Enemy{&e}, s.grid, s.band, s.refine)
			if err != nil {
				return err
			}
			t = again[0]
		}
		if t.Verdict != balance.Unreachable {
			tunings[i].SQL = storage.EnemyStatement(stored, t.After.Enemy)
		}
	}
	hasSQL := slices.ContainsFunc(tunings, func(t terminal.Tuning) bool { return t.SQL != "" })
	if hasSQL && (s.gearOverlay != "" || s.gearBase != "db") {
		s.note("warning: the SQL is tuned for items that the database may lack; see -gear-print-sql")
	}
	return nil
}

// write stores the tunings for -apply. If no monster could be put in band, it leaves the database alone.
func (s *study) write(ctx context.Context, tunings []balance.Tuning) error {
	if !slices.ContainsFunc(tunings, func(t balance.Tuning) bool { return t.Verdict != balance.Unreachable }) {
		return nil
	}
	var tuned []*game.Enemy
	for _, t := range tunings {
		if t.Verdict == balance.Tuned {
			tuned = append(tuned, t.After.Enemy)
		}
	}
	db, err := storage.Open(ctx, s.dsn)
	if err != nil {
		return err
	}
	defer db.Close()
	edit := func(tables content.Tables) (content.Tables, error) { return tables.WithNumbers(tuned) }
	if err := db.Update(ctx, func(tx *storage.Tx) error { return publish.Edit(ctx, tx, edit) }); err != nil {
		return err
	}
	if len(tuned) == 0 {
		s.note("no row needed a change")
	} else {
		s.note("rows written: %d; send the bot /reload to publish them", len(tuned))
	}
	return nil
}
