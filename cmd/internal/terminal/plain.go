// Package terminal writes the results of the balance laboratory and of real play for the
// command line, as [Plain] text, [JSON] or a chart.
package terminal

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"slovoboy/cmd/internal/commentary"
	"slovoboy/game"
)

// Plain writes results in English, for a terminal. Scripts may rely on two
// things: only SQL starts a line with UPDATE, and only a failure with FAIL.
type Plain struct{ Out io.Writer }

// Enemies writes a heading, then a line for each monster.
func (p Plain) Enemies(enemies []*game.Enemy) error {
	var page plainPage
	table := page.table(0)
	fmt.Fprintln(table, "id\ttype\tarchetype\tmonster_type\tlevels\tname")
	for _, e := range enemies {
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\t%s\n", e.ID, e.Type, e.Archetype, e.MonsterType, levelSpan(e), commentary.EnglishName(e.Name))
	}
	table.Flush()
	return p.write(&page)
}

// Archetypes writes one name a line.
func (p Plain) Archetypes(names []string) error { return p.lines(names) }

// Statements writes one statement a line.
func (p Plain) Statements(sql []string) error { return p.lines(sql) }

func (p Plain) lines(lines []string) error {
	var page plainPage
	for _, line := range lines {
		page.line("%s", line)
	}
	return p.write(&page)
}

func (p Plain) write(page *plainPage) error {
	_, err := io.WriteString(p.Out, page.String())
	return err
}

// plainPage buffers a report, so that only one write needs its error checked.
type plainPage struct{ strings.Builder }

func (p *plainPage) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *plainPage) table(flags uint) *tabwriter.Writer {
	return tabwriter.NewWriter(p, 0, 0, 2, ' ', flags)
}

func levelSpan(e *game.Enemy) string {
	if e.MinLevel == e.MaxLevel {
		return fmt.Sprint(e.MinLevel)
	}
	return fmt.Sprintf("%d-%d", e.MinLevel, e.MaxLevel)
}

// spanOf formats the least and the most of some values.
func spanOf(values []float64) string {
	return fmt.Sprintf("%.0f-%.0f", slices.Min(values), slices.Max(values))
}
