package chart

import (
	"fmt"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// Series is one named line of a panel, with a value for each day.
type Series struct {
	name   string
	values []float64
}

// Panel is a titled plot of some series.
type Panel struct {
	Title string
	Lines []Series
}

// SeriesOf takes one value from each day.
func SeriesOf[T any](name string, days []T, value func(*T) float64) Series {
	s := Series{name, make([]float64, len(days))}
	for i := range days {
		s.values[i] = value(&days[i])
	}
	return s
}

// Days draws panels two to a row, as a PNG. Each has a legend, and days count from 1.
func Days(panels []Panel, axis string, dayLabel func(day int) string) ([]byte, error) {
	const columns, margin, panelWidth, panelHeight = 2, 10, 5 * vg.Inch, 2.9 * vg.Inch
	grid := make([][]*plot.Plot, (len(panels)+columns-1)/columns)
	for row := range grid {
		grid[row] = make([]*plot.Plot, columns)
	}
	for i := range panels {
		p, err := panels[i].plot(axis, dayLabel)
		if err != nil {
			return nil, fmt.Errorf("chart of %s: %w", panels[i].Title, err)
		}
		grid[i/columns][i%columns] = p
	}
	image := vgimg.NewWith(vgimg.UseWH(columns*panelWidth, vg.Length(len(grid))*panelHeight), vgimg.UseDPI(128))
	canvas := draw.Crop(draw.New(image), margin, -2*margin, margin, -margin)
	tiles := plot.Align(grid, draw.Tiles{Rows: len(grid), Cols: columns, PadX: 2 * margin, PadY: margin}, canvas)
	for i := range panels {
		grid[i/columns][i%columns].Draw(tiles[i/columns][i%columns])
	}
	return encodePNG(image)
}

func (pn *Panel) plot(axis string, dayLabel func(int) string) (*plot.Plot, error) {
	p := plot.New()
	p.Title.Text, p.X.Label.Text = pn.Title, axis
	p.Title.TextStyle.Font, p.X.Label.TextStyle.Font = font.From(chartFont, 13), chartFont
	p.X.Tick.Label.Font, p.Y.Tick.Label.Font, p.Legend.TextStyle.Font = chartFont, chartFont, font.From(chartFont, 10)
	p.Legend.Top, p.Legend.Left, p.Legend.XOffs = true, true, 6
	p.Y.Tick.Marker = plot.TickerFunc(roundTicks)
	p.X.Tick.Marker = plot.TickerFunc(func(low, high float64) []plot.Tick {
		ticks := roundTicks(low, high)
		for i := range ticks {
			ticks[i].Label = dayLabel(int(ticks[i].Value))
		}
		return ticks
	})
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = gridColour, gridColour
	p.Add(grid)
	for i, s := range pn.Lines {
		points := make(plotter.XYs, len(s.values))
		for day, value := range s.values {
			points[day] = plotter.XY{X: float64(day + 1), Y: value}
		}
		line, err := plotter.NewLine(points)
		if err != nil {
			return nil, err
		}
		line.Color, line.Width = namedColours[i%len(namedColours)], 1.8
		p.Add(line)
		p.Legend.Add(s.name, line)
	}
	// The room above the lines is the legend's.
	p.Y.Min, p.Y.Max = 0, max(1, p.Y.Max)*(1.1+0.13*float64(len(pn.Lines)))
	p.X.Max = max(p.X.Max, p.X.Min+1)
	return p, nil
}
