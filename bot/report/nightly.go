package report

import (
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/balance/audit"
	"slovoboy/game/balance/worth"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// namesLength is the room for a line of monsters' names.
const namesLength = 250

// Nightly is the scheduled report.
type Nightly struct {
	// Version is that of the content in play.
	Version int64
	// Changes is nil in the first report.
	Changes      *Changes
	Measurements []balance.Measurement
	Band         balance.Band
	Audit        audit.Result
	// Sampled says that there were more fights than the audit took.
	Sampled bool
	Skills  []worth.Skill
	Perks   []worth.Perk
}

// Changes is how a report differs from the one before.
type Changes struct {
	// Content says that the content has changed since, from OldVersion.
	Content    bool
	OldVersion int64
	// Left and Entered are the monsters that have left or entered the band.
	Left, Entered []*game.Enemy
	// Opened and Closed are gaps between real fights and their prediction.
	Opened, Closed []audit.Measure
}

// Nightly formats the report: what changed, the monsters, and the real fights.
func (c Chat) Nightly(n *Nightly) rich.Text {
	return rich.Join("\n\n", rich.Join("\n", c.Say("report.title"), c.changes(n)),
		c.standings(Subject{}, n.Measurements, n.Band, listLength/2), c.Outliers(n.Skills, n.Perks), c.realFights(n))
}

func (c Chat) changes(n *Nightly) rich.Text {
	version, changes := locales.Number("Version", n.Version), n.Changes
	if changes == nil {
		return c.Say("report.first", version)
	}
	var content rich.Text
	if changes.Content {
		content = c.Say("report.content", locales.Number("Old", changes.OldVersion), version)
	}
	told := rich.Join("\n", content,
		c.monsters("report.left", changes.Left), c.monsters("report.entered", changes.Entered),
		c.measures("report.opened", changes.Opened), c.measures("report.closed", changes.Closed),
	)
	if told == nil {
		return c.Say("report.same", version)
	}
	return told
}

func (c Chat) monsters(key string, enemies []*game.Enemy) rich.Text {
	names := make([]rich.Text, len(enemies))
	for i, e := range enemies {
		names[i] = c.Say("report.name", short("Name", c.Pick(e.Name)))
	}
	return c.enumerate(key, names)
}

func (c Chat) measures(key string, measures []audit.Measure) rich.Text {
	names := make([]rich.Text, len(measures))
	for i, measure := range measures {
		names[i] = c.Say("measure." + string(measure))
	}
	return c.enumerate(key, names)
}

func (c Chat) enumerate(key string, names []rich.Text) rich.Text {
	if len(names) == 0 {
		return nil
	}
	return c.Say(key, locales.Rich("Names", c.list(names, ", ", namesLength)))
}

func (c Chat) realFights(n *Nightly) rich.Text {
	result := &n.Audit
	if result.Fights == 0 {
		return c.Say("audit.none")
	}
	title := "audit.title"
	if n.Sampled {
		title = "audit.sampled"
	}
	lines, verdicts := []rich.Text{c.Say(title, locales.Count(result.Fights)), c.Say("audit.columns")}, map[audit.Verdict]bool{}
	for _, comparison := range result.Comparisons {
		lines, verdicts[comparison.Verdict] = append(lines, c.comparison(comparison)), true
	}
	var notes []rich.Text
	note := func(applies bool, key string, args ...locales.Arg) {
		if applies {
			notes = append(notes, c.Say(key, args...))
		}
	}
	note(verdicts[audit.Gap], "audit.gap_note")
	note(verdicts[audit.Gap] && n.Changes != nil && n.Changes.Content, "audit.old_content")
	note(verdicts[audit.TooFew], "audit.too_few", locales.Number("Least", audit.LeastFights))
	note(result.Skilled > 0, "audit.skilled", locales.Count(result.Skilled))
	note(result.SkilledHits.Fights > 0, "audit.skilled_hits",
		locales.Decimal("Real", result.SkilledHits.Real, 1), locales.Decimal("Predicted", result.SkilledHits.Predicted, 1))
	note(result.Unknown > 0, "audit.unknown", locales.Count(result.Unknown))
	note(true, "audit.budget")
	return rich.Join("\n\n", rich.Join("\n", lines...), rich.Join("\n", notes...))
}

var verdictKeys = [...]string{audit.TooFew: "audit.row.too_few", audit.Agrees: "audit.row.agrees", audit.Gap: "audit.row.gap"}

func (c Chat) comparison(row audit.Comparison) rich.Text {
	if row.Fights == 0 {
		return nil
	}
	amount := func(name string, x float64) locales.Arg {
		switch row.Measure {
		case audit.Hits:
			return locales.Decimal(name, x, 1)
		case audit.Earned, audit.Spent:
			return locales.Decimal(name, x, 0)
		default:
			return locales.Rich(name, c.Say("audit.percent", locales.Decimal("Value", x, 0)))
		}
	}
	return c.Say(verdictKeys[row.Verdict], locales.Rich("Measure", c.Say("measure."+string(row.Measure))),
		amount("Real", row.Real), amount("Predicted", row.Predicted), amount("Margin", row.Margin))
}
