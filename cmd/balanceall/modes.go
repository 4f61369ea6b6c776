package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"slovoboy/cmd/internal/cli"
	"slovoboy/cmd/internal/terminal"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/balance/career"
	"slovoboy/game/balance/rivalry"
	"slovoboy/game/balance/worth"
	"slovoboy/game/balance/year"
)

// printer is a format of results: [terminal.Plain] or [terminal.JSON].
type printer interface {
	Enemies([]*game.Enemy) error
	Archetypes([]string) error
	Statements([]string) error
	Measurements([]balance.Measurement, balance.Grid, balance.Band) error
	Tunings([]terminal.Tuning, balance.Grid, balance.Band) error
	GearChecks([]balance.GearCheck, balance.GearLimits) error
	Weighings([]balance.Weighing) error
	Careers(career.Result) error
	Year(*year.Result) error
	Rivalry(*rivalry.Result) error
	Worths([]worth.Skill, []worth.Perk) error
}

// study is one run of the program, with its content loaded.
type study struct {
	console
	*options
	printer printer
	// catalogue has the gear overlay, but its monsters are the stored ones.
	catalogue *game.Catalogue
	patches   map[string]*balance.EnemyPatch
	// enemies are those chosen, with their patches.
	enemies []*game.Enemy
	// gearStatements is the gear overlay as SQL.
	gearStatements []string
	lab            *balance.Lab
}

func execute(ctx context.Context, con console, opts *options) error {
	s := &study{console: con, options: opts, printer: terminal.Plain{Out: con.out}}
	if opts.json {
		s.printer = terminal.JSON{Out: con.out}
	}
	if err := s.load(ctx); err != nil {
		return err
	}
	switch {
	case opts.gearSQL:
		return s.printer.Statements(s.gearStatements)
	case opts.listArchetypes:
		return s.listArchetypes()
	case opts.listEnemies:
		return s.listEnemies()
	case opts.gearCheck:
		return s.checkGear(ctx)
	case opts.weights:
		return s.weigh(ctx)
	case opts.career:
		return s.playCareers(ctx)
	case opts.cast != "":
		return s.playChat(ctx)
	case opts.league > 0:
		return s.playLeague(ctx)
	case opts.worths:
		return s.checkWorths(ctx)
	case opts.adjust && opts.grid.Rank == game.Ordinary:
		return s.tune(ctx)
	default:
		return s.measure(ctx)
	}
}

func (s *study) load(ctx context.Context) error {
	stored, origin, err := publish.LoadCatalogue(ctx, s.dsn)
	if err != nil {
		return cli.DatabaseError(err)
	}
	s.note("using %s", origin)
	tables := stored.Content
	if s.gearBase == "code" {
		s.note("using the shipped item bases and affixes, as -gear-base says")
		tables.Bases, tables.Affixes = content.Shipped().Bases, content.Shipped().Affixes
	}
	if s.gearOverlay != "" {
		tables.Bases = slices.Clone(tables.Bases)
		if s.gearStatements, err = patchGear(s.console, s.gearOverlay, tables.Bases); err != nil {
			return err
		}
	}
	s.catalogue = game.NewCatalogue(tables)
	s.lab = balance.New(s.catalogue, 0)
	if s.patches, err = readEnemyPatches(s.console, s.config, s.catalogue); err != nil {
		return err
	}
	s.enemies, err = s.choose(s.catalogue)
	for i, enemy := range s.enemies {
		s.enemies[i] = s.patched(enemy)
	}
	return err
}

func (s *study) patched(enemy *game.Enemy) *game.Enemy {
	if patch := s.patches[enemy.Type]; patch != nil {
		return patch.Apply(s.catalogue, enemy)
	}
	return enemy
}

func (s *study) measure(ctx context.Context) error {
	hide := s.showProgress("measuring", len(s.enemies))
	measurements, err := s.lab.Measure(ctx, s.enemies, s.grid)
	if hide(); err != nil {
		return err
	}
	return errors.Join(s.printer.Measurements(measurements, s.grid, s.band), s.drawChart(measurements))
}

func (s *study) drawChart(measurements []balance.Measurement) error {
	return cli.WriteChart(s.chart, func() ([]byte, error) { return terminal.Chart(measurements, s.band) })
}

func (s *study) checkGear(ctx context.Context) error {
	hide := s.showProgress("checking gear", len(s.enemies))
	checks, err := s.lab.CheckGear(ctx, s.enemies, s.grid, s.limits)
	if hide(); err != nil {
		return err
	}
	if err := s.printer.GearChecks(checks, s.limits); err != nil {
		return err
	}
	if slices.ContainsFunc(checks, func(check balance.GearCheck) bool { return check.Failed }) {
		return errors.New("the gear check failed")
	}
	return nil
}

func (s *study) weigh(ctx context.Context) error {
	hide := s.showProgress("weighing", unknownTotal)
	weighings, err := s.lab.Weigh(ctx, s.enemies, s.grid)
	if hide(); err != nil {
		return err
	}
	return s.printer.Weighings(weighings)
}

func (s *study) checkWorths(ctx context.Context) error {
	skills := worth.Skills(s.catalogue)
	perks, err := worth.Perks(ctx, s.catalogue)
	if err == nil {
		err = s.printer.Worths(skills, perks)
	}
	tooStrong := slices.ContainsFunc(skills, func(s worth.Skill) bool { return s.TooStrong }) ||
		slices.ContainsFunc(perks, func(p worth.Perk) bool { return p.TooStrong })
	if err == nil && tooStrong {
		return errors.New("a skill or a perk is too strong")
	}
	return err
}

// wholeGame returns the content with every monster patched, not only the chosen ones.
func (s *study) wholeGame() (*game.Catalogue, error) {
	tables := s.catalogue.Content
	tables.Enemies = slices.Clone(tables.Enemies)
	for i := range tables.Enemies {
		tables.Enemies[i] = *s.patched(&tables.Enemies[i])
	}
	for level := 1; level <= game.MaxLevel; level++ {
		if !slices.ContainsFunc(tables.Enemies, func(e game.Enemy) bool { return e.Covers(level) && e.Pack == "" }) {
			return nil, fmt.Errorf("-config %s leaves level %d without a monster, and a career needs one at every level", s.config, level)
		}
	}
	return game.NewCatalogue(tables), nil
}

func (s *study) playCareers(ctx context.Context) error {
	catalogue, err := s.wholeGame()
	if err != nil {
		return err
	}
	hide := s.showProgress("playing careers", unknownTotal)
	result, err := career.Run(ctx, catalogue, s.grid.Seed)
	if hide(); err != nil {
		return err
	}
	return s.printer.Careers(result)
}
