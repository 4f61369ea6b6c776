package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"

	"slovoboy/cmd/internal/cli"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/balance/rivalry"
	"slovoboy/game/balance/year"
)

const help = `[flags]

Plays a reference hero against the monsters, and finds the hp_scale and
attack_scale that put each one in band. It prints SQL, and writes to the
database only with -apply. Exit code: 0 done, 1 a check failed or a target is
out of reach, 2 wrong usage.`

const examples = `Examples:
  balanceall -adjust-enemies=false -chart balance.png
  balanceall -enemy-type wolf -target-sec 400 -apply
  balanceall -gear-check -gear-check-strict -enemy-archetype wolf
  balanceall -enemy-type koschei -rank boss -party 6
  balanceall -chat docs/casts/six-friends.csv -days 400 -chart year.png
  balanceall -league 200 -days 365`

// options is the command line.
type options struct {
	dsn string

	enemyID              int64
	enemyType, archetype string
	config               string
	gearBase             string
	gearOverlay          string

	grid   balance.Grid
	band   balance.Band
	refine int
	limits balance.GearLimits
	filter string
	limit  int

	listEnemies, listArchetypes, gearSQL, gearCheck, weights, career, worths bool

	// cast is the file of -chat, and posts the language of -posts.
	cast, posts string
	days        int
	// league is the number of chats that play together, or zero.
	league int

	adjust, refit, sql, apply, json bool
	chart                           string
}

func parseOptions(con console, args []string) (*options, error) {
	o := &options{grid: balance.DefaultGrid(), band: balance.DefaultBand(), limits: balance.DefaultGearLimits()}
	flags := cli.NewFlags("balanceall", help, examples, con.out)
	dsn := cli.DSN(flags, con.getenv)
	o.declareScope(flags)
	o.declareModes(flags)
	o.declareTargets(flags)
	onGrid := flags.Bool("grid", true, "measure every level in several variants of gear; false is the legacy mode: the middle level in median gear")
	ceiling := 60.0
	cli.Number(flags, &ceiling, "max-hero-hp-pct-on-win", 1, 100, "legacy mode: the most health that a win may leave, in `percent`")
	seed := flags.Int64("seed", int64(o.grid.Seed), "the base of all dice; each monster adds a hash of its type")

	rest, err := cli.Parse(flags, args, 0, len(args))
	if err != nil {
		return nil, err
	}
	if len(rest) > 0 {
		return nil, cli.Misuse("balanceall", "%q is not a flag (a switch is turned off as in -grid=false)", rest[0])
	}
	if err := o.conflict(); err != nil {
		return nil, cli.Misuse("balanceall", "%v", err)
	}
	o.dsn = dsn()
	o.grid.Seed, o.grid.Legacy = uint64(*seed), !*onGrid
	if o.grid.Legacy {
		o.band.Health, o.band.Ceiling = ceiling, true
	}
	return o, nil
}

func (o *options) declareScope(flags *flag.FlagSet) {
	flags.Int64Var(&o.enemyID, "enemy-id", 0, "only the monster with this `id`")
	flags.StringVar(&o.enemyType, "enemy-type", "", "only the monster with this `slug`")
	flags.StringVar(&o.archetype, "enemy-archetype", "", "only the monsters of this `archetype`")
	flags.StringVar(&o.config, "config", "", "a JSON `file` that changes monsters, in memory")
	flags.StringVar(&o.gearBase, "gear-base", "db", "the `source` of items: db, or code for the shipped ones")
	flags.StringVar(&o.gearOverlay, "gear-overlay", "", "a JSON `file` that changes item bases, in memory")
	cli.Number(flags, &o.grid.Iterations, "iterations", 1, 10_000_000, "the `number` of fights in each cell")
	cli.Number(flags, &o.grid.GearVariants, "gear-variants", 1, 100, "the `number` of cells at each level: one in median gear, the rest in rolled gear")
	cli.Number(flags, &o.grid.Party, "party", 1, 10_000, "the `number` of talkers, of whom the k-th writes 1/k as much as the first")
	cli.Rank(flags, &o.grid.Rank, "measure the monsters at this `rank`, and tune nothing")
}

func (o *options) declareModes(flags *flag.FlagSet) {
	o.refine, o.limit, o.days = balance.DefaultRefine, 50, 400
	flags.BoolVar(&o.adjust, "adjust-enemies", true, "tune the monsters; false only measures them")
	cli.Number(flags, &o.refine, "refine", 0, 100, "the `number` of passes over the duration after the attack is fitted")
	flags.BoolVar(&o.refit, "refit-growth", true, "also fit the growth by level of a monster that scales alone leave uneven")
	flags.BoolVar(&o.sql, "sql", true, "print an UPDATE for each monster that tuning changed")
	flags.BoolVar(&o.apply, "apply", false, "write the tuned scales to the database in one transaction, ready for /reload")
	flags.BoolVar(&o.json, "json", false, "print the results as one JSON object, each estimate with its error")
	flags.StringVar(&o.chart, "chart", "", "draw duration and health left by level, or the days of -chat, in this PNG `file`")
	flags.BoolVar(&o.listEnemies, "list-enemies", false, "list the monsters, and exit")
	flags.StringVar(&o.filter, "filter", "", "list only the monsters whose slug, archetype or name has this `text`")
	cli.Number(flags, &o.limit, "limit", 1, 500, "the most `rows` to list")
	flags.BoolVar(&o.listArchetypes, "list-archetypes", false, "list the archetypes, and exit")
	flags.BoolVar(&o.gearCheck, "gear-check", false, "compare common gear with legendary at each level, and tune nothing")
	flags.BoolVar(&o.gearSQL, "gear-print-sql", false, "print -gear-overlay as UPDATE statements, and exit")
	flags.BoolVar(&o.weights, "weights", false, "show what a point of each stat and suffix is worth")
	flags.BoolVar(&o.career, "career", false, "play heroes from level 1 to 50, and show their days and gold")
	flags.BoolVar(&o.worths, "skills", false, "show what each skill and perk is worth, and fail if one is too strong")
	flags.StringVar(&o.cast, "chat", "", "play a whole chat of the people in this CSV `file`")
	cli.Number(flags, &o.days, "days", 1, year.MostDays, "the `number` of days that -chat or -league plays")
	cli.Number(flags, &o.league, "league", 0, rivalry.MostChats, "play this `number` of chats of 2 to 300 people in one league, and show how fair it is")
	flags.StringVar(&o.posts, "posts", "", "print each post of -chat in this `language`, such as ru, en or uk")
}

func (o *options) declareTargets(flags *flag.FlagSet) {
	const longestFight = balance.MostMessages * balance.MessageSeconds / 2
	cli.Number(flags, &o.band.Seconds, "target-sec", 1, longestFight, "the duration of a won fight, in `seconds`")
	cli.Number(flags, &o.band.TolerancePercent, "tolerance-pct", 0, 100, "how far the duration may stray, in `percent`")
	cli.Number(flags, &o.band.Health, "hero-hp-mid", 0, 100, "the health that a win leaves, in `percent`")
	cli.Number(flags, &o.band.HealthPoints, "hero-hp-pp", 0, 100, "how far the health may stray, in percentage `points`")
	cli.Number(flags, &o.band.MinWinRate, "min-win-rate", 0, 1, "the least `share` of fights won")
	cli.Number(flags, &o.limits.SpeedupPercent, "gear-check-max-speedup-pct", 0, 100, "how much faster legendary gear may win, in `percent`")
	cli.Number(flags, &o.limits.Health, "gear-check-max-hero-hp-pct", 0, 100, "the most health that legendary gear may leave, in `percent`")
	cli.Number(flags, &o.limits.MinLevel, "gear-check-level-min", 0, 1000, "the lowest `level` to check; 0 is each monster's own")
	cli.Number(flags, &o.limits.MaxLevel, "gear-check-level-max", 0, 1000, "the highest `level` to check; 0 is each monster's own")
	flags.BoolVar(&o.limits.Strict, "gear-check-strict", false, "fail a level with no wins, and a monster with no level to check")
}

// conflict finds flags that contradict each other, or that would be ignored
// where the user expects a file or a row to be written.
func (o *options) conflict() error {
	otherMode := o.listEnemies || o.listArchetypes || o.gearSQL || o.gearCheck
	ownModes := len(slices.DeleteFunc([]bool{o.weights, o.career, o.worths, o.cast != "", o.league > 0}, func(on bool) bool { return !on }))
	onGrid := !otherMode && ownModes == 0
	switch {
	case o.enemyID != 0 && o.enemyType != "":
		return errors.New("-enemy-id and -enemy-type both name a monster; give one of them")
	case o.gearBase != "db" && o.gearBase != "code":
		return fmt.Errorf("-gear-base is %q, and must be db or code", o.gearBase)
	case o.gearSQL && o.gearOverlay == "":
		return errors.New("-gear-print-sql prints an overlay; name its file with -gear-overlay")
	case ownModes > 1, otherMode && ownModes > 0:
		return errors.New("-weights, -career, -skills, -chat and -league are modes of their own; run one mode at a time")
	case o.posts != "" && (o.cast == "" || o.json):
		return errors.New("-posts goes with -chat and without -json")
	case o.grid.Rank != game.Ordinary && (!onGrid || o.apply):
		return errors.New("-rank only measures monsters; drop it, or the other flag")
	case o.chart != "" && !onGrid && o.cast == "":
		return errors.New("-chart draws a measurement or a tuning; drop it, or the flag of the other mode")
	case o.apply && (!onGrid || !o.adjust):
		return errors.New("-apply writes a tuning, and this mode tunes nothing; drop one of the two")
	case o.apply && (o.config != "" || o.gearOverlay != "" || o.gearBase != "db"):
		return errors.New("-apply writes scales alone, and -config, -gear-overlay or -gear-base would tune them for content that the database lacks; run the printed SQL instead")
	}
	return nil
}
