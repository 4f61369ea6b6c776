package league

import "slices"

// Plot is what the newspaper makes of a final table. It is the subject of a line.
type Plot string

// The plots. Each but Walkover is about one rival.
const (
	// Won is a pennant ahead of the runner-up, and Shared one with an equal.
	Won    Plot = "won"
	Shared Plot = "shared"
	// Close is a second place just behind the winner.
	Close Plot = "close"
	// Passed is a place above a rival of better form, and Overtaken below one of worse.
	Passed    Plot = "passed"
	Overtaken Plot = "overtaken"
	// Behind is a place that form foretold, and is about the rival just ahead.
	Behind Plot = "behind"
	// Bottom is the last place of three or more, and is about the winner.
	Bottom Plot = "bottom"
	// Absent is a week without the chat's own mark, and is about the winner.
	Absent Plot = "absent"
	// Walkover is a first place with too few rivals for a pennant.
	Walkover Plot = "walkover"
)

// Plots lists them all.
var Plots = []Plot{Won, Shared, Close, Passed, Overtaken, Behind, Bottom, Absent, Walkover}

// closeSteps is how far behind the winner a close second place can be.
const closeSteps = 1

// PlotOf returns who passed whom on the lines of a table. It is empty if nobody fought.
func PlotOf(lines []Line) (Plot, Line) {
	own := lines[slices.IndexFunc(lines, func(l Line) bool { return l.Own })]
	rivals := slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return l.Own || l.Place == 0 })
	switch {
	case own.Place == 0 && len(rivals) == 0:
		return "", Line{}
	case own.Place == 0:
		return Absent, rivals[0]
	case own.Place == 1 && len(rivals) < LeastRivals:
		return Walkover, Line{}
	case own.Place == 1 && rivals[0].Place == 1:
		return Shared, rivals[0]
	case own.Place == 1:
		return Won, rivals[0]
	case own.Place == 2 && rivals[0].Mark.Steps-own.Mark.Steps <= closeSteps:
		return Close, rivals[0]
	case own.Place > len(rivals) && len(rivals) >= LeastRivals:
		return Bottom, rivals[0]
	}
	return upset(&own, rivals)
}

// upset finds the rival whose place against the chat's goes most against their forms.
func upset(own *Line, rivals []Line) (Plot, Line) {
	plot, about, widest := Behind, rivals[own.Place-2], 0.0
	for _, rival := range rivals {
		switch lead := rival.Form - own.Form; {
		case rival.Place > own.Place && lead > widest:
			plot, about, widest = Passed, rival, lead
		case rival.Place < own.Place && -lead > widest:
			plot, about, widest = Overtaken, rival, -lead
		}
	}
	return plot, about
}
