// Package chart draws the PNG charts of the chat's reports and of the command line.
// Its library brings megabytes of fonts, so a program that draws none must not import it.
package chart

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/locales"
)

// Labels are a chart's words. The font has Latin and Cyrillic, but no emoji.
type Labels struct {
	// Duration and Health head the two panels, and Level names their axis.
	Duration, Health, Level string
	// Band, InBand, Stray and NoWin say in the legend what the green strip, the two kinds
	// of unnamed line and a cross are.
	Band, InBand, Stray, NoWin string
	// Name names a monster in the legend.
	Name func(*game.Enemy) string
}

const (
	chartWidth, chartHeight = 8 * vg.Inch, 6.4 * vg.Inch
	chartDPI                = 160
	legendWidth             = 1.9 * vg.Inch
	legendRunes             = 22
)

var (
	bandColour   = color.NRGBA{0x2e, 0xa0, 0x43, 0x2c}
	gridColour   = color.NRGBA{0, 0, 0, 0x18}
	inBandColour = color.NRGBA{0x4a, 0x6f, 0x8f, 0xa0}
	strayColour  = color.NRGBA{0xd6, 0x27, 0x28, 0xff}
	// namedColours are Okabe and Ito's, which colour-blind readers can tell apart.
	namedColours = []color.NRGBA{
		{0xd5, 0x5e, 0x00, 0xff}, {0x00, 0x72, 0xb2, 0xff}, {0xcc, 0x79, 0xa7, 0xff}, {0x00, 0x9e, 0x73, 0xff},
		{0xe6, 0x9f, 0x00, 0xff}, {0x56, 0xb4, 0xe9, 0xff}, {0x00, 0x00, 0x00, 0xff},
	}
	chartFont = font.Font{Typeface: "Liberation", Variant: "Sans", Size: 11}
)

// curve is one monster on a chart.
type curve struct {
	levels []balance.Cell
	colour color.NRGBA
	// name is empty for a monster that the legend does not name.
	name string
}

// Levels draws duration and health left by level against the band, as a PNG. A
// few monsters are all named; among many, only the first of those out of band,
// and the rest of those are red. A level with no win is a cross at zero.
func Levels(measurements []balance.Measurement, band balance.Band, labels Labels) ([]byte, error) {
	curves := curvesOf(measurements, band, labels)
	duration, err := chartPanel(curves, band.SecondsRange(), func(c balance.Cell) float64 { return c.Seconds.Value })
	if err != nil {
		return nil, fmt.Errorf("chart of durations: %w", err)
	}
	health, err := chartPanel(curves, band.HealthRange(), func(c balance.Cell) float64 { return c.Health.Value })
	if err != nil {
		return nil, fmt.Errorf("chart of health: %w", err)
	}
	duration.Title.Text, health.Title.Text, health.X.Label.Text = labels.Duration, labels.Health, labels.Level
	health.Y.Max = min(health.Y.Max, 100)

	image := vgimg.NewWith(vgimg.UseWH(chartWidth, chartHeight), vgimg.UseDPI(chartDPI))
	const margin = 10
	canvas := drawLegend(draw.Crop(draw.New(image), margin, -margin, margin, -margin), legendOf(curves, labels))
	tiles := plot.Align([][]*plot.Plot{{duration}, {health}}, draw.Tiles{Rows: 2, Cols: 1, PadY: margin}, canvas)
	duration.Draw(tiles[0][0])
	health.Draw(tiles[1][0])
	return encodePNG(image)
}

func encodePNG(image *vgimg.Canvas) ([]byte, error) {
	var png bytes.Buffer
	_, err := vgimg.PngCanvas{Canvas: image}.WriteTo(&png)
	return png.Bytes(), err
}

// curvesOf puts the curves that matter last, so that they are drawn on top.
func curvesOf(measurements []balance.Measurement, band balance.Band, labels Labels) []curve {
	var unnamed, named []curve
	for i := range measurements {
		m := &measurements[i]
		switch stray := !band.Fits(m); {
		case len(measurements) <= len(namedColours), stray && len(named) < len(namedColours):
			named = append(named, curve{m.Levels(), namedColours[len(named)], locales.Clip(labels.Name(m.Enemy), legendRunes)})
		case stray:
			unnamed = append(unnamed, curve{levels: m.Levels(), colour: strayColour})
		default:
			unnamed = append(unnamed, curve{levels: m.Levels(), colour: inBandColour})
		}
	}
	return append(unnamed, named...)
}

func (c *curve) styles() (draw.LineStyle, draw.GlyphStyle) {
	width := vg.Length(0.8)
	if c.name != "" {
		width = 1.8
	}
	return draw.LineStyle{Color: c.colour, Width: width}, draw.GlyphStyle{Color: c.colour, Radius: 1.7 * width, Shape: draw.CircleGlyph{}}
}

func cross(colour color.Color) draw.GlyphStyle {
	return draw.GlyphStyle{Color: colour, Radius: 4, Shape: draw.CrossGlyph{}}
}

func chartPanel(curves []curve, band balance.Range, value func(balance.Cell) float64) (*plot.Plot, error) {
	p := plot.New()
	p.Title.TextStyle.Font, p.X.Label.TextStyle.Font = font.From(chartFont, 14), chartFont
	p.X.Tick.Label.Font, p.Y.Tick.Label.Font = chartFont, chartFont
	p.X.Tick.Marker, p.Y.Tick.Marker = plot.TickerFunc(levelTicks), plot.TickerFunc(roundTicks)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = gridColour, gridColour
	p.Add(shade(band), grid)
	for _, c := range curves {
		var won, lost plotter.XYs
		for _, level := range c.levels {
			if level.Wins > 0 {
				won = append(won, plotter.XY{X: float64(level.Level), Y: value(level)})
			} else {
				lost = append(lost, plotter.XY{X: float64(level.Level)})
			}
		}
		line, dots, err := plotter.NewLinePoints(won)
		if err != nil {
			return nil, err
		}
		line.LineStyle, dots.GlyphStyle = c.styles()
		p.Add(line, dots, &plotter.Scatter{XYs: lost, GlyphStyle: cross(c.colour)})
	}
	if len(curves) == 0 {
		p.X.Min, p.X.Max = 1, game.MaxLevel
	}
	low, high := min(p.Y.Min, band.Low), max(p.Y.Max, band.High)
	room := max(1, (band.High-band.Low)/2, (high-low)/10)
	p.Y.Min, p.Y.Max = max(0, low-room), high+room
	p.X.Min, p.X.Max = p.X.Min-0.5, p.X.Max+0.5
	return p, nil
}

// shade paints a band across a panel.
type shade balance.Range

func (s shade) Plot(c draw.Canvas, p *plot.Plot) {
	_, y := p.Transforms(&c)
	c.FillPolygon(bandColour, []vg.Point{
		{X: c.Min.X, Y: y(s.Low)}, {X: c.Max.X, Y: y(s.Low)}, {X: c.Max.X, Y: y(s.High)}, {X: c.Min.X, Y: y(s.High)},
	})
}

// Thumbnail implements [plot.Thumbnailer].
func (shade) Thumbnail(c *draw.Canvas) {
	c.SetColor(bandColour)
	c.Fill(c.Path())
}

// levelTicks marks whole levels, and numbers every fifth where there are many.
func levelTicks(low, high float64) []plot.Tick {
	var ticks []plot.Tick
	for level := int(math.Ceil(low)); level <= int(high); level++ {
		tick := plot.Tick{Value: float64(level)}
		if high-low <= 15 || level%5 == 0 || level == 1 {
			tick.Label = strconv.Itoa(level)
		}
		ticks = append(ticks, tick)
	}
	return ticks
}

// roundTicks numbers at most eight whole values, in steps of 1, 2 or 5 times a power of ten.
func roundTicks(low, high float64) []plot.Tick {
	step := 1.0
	for i := 0; (high-low)/step >= 8; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	var ticks []plot.Tick
	for value := math.Ceil(low/step) * step; value <= high; value += step {
		ticks = append(ticks, plot.Tick{Value: value, Label: strconv.Itoa(int(value))})
	}
	return ticks
}

// legendEntry is a sample of something on the chart, with what it means.
type legendEntry struct {
	label  string
	sample []plot.Thumbnailer
}

// legendOf explains the band, and each kind of line and mark that the curves have.
func legendOf(curves []curve, labels Labels) []legendEntry {
	entries := []legendEntry{{labels.Band, []plot.Thumbnailer{shade{}}}}
	unnamed := map[color.NRGBA]string{inBandColour: labels.InBand, strayColour: labels.Stray}
	someLost := false
	for _, c := range curves {
		label := c.name
		if label == "" {
			label = unnamed[c.colour]
			delete(unnamed, c.colour)
		}
		if label != "" {
			line, dot := c.styles()
			entries = append(entries, legendEntry{label, []plot.Thumbnailer{&plotter.Line{LineStyle: line}, &plotter.Scatter{GlyphStyle: dot}}})
		}
		someLost = someLost || slices.ContainsFunc(c.levels, func(level balance.Cell) bool { return level.Wins == 0 })
	}
	if someLost {
		entries = append(entries, legendEntry{labels.NoWin, []plot.Thumbnailer{&plotter.Scatter{GlyphStyle: cross(color.Black)}}})
	}
	return entries
}

// drawLegend draws the entries in a strip on the right, and returns the rest of the canvas.
func drawLegend(canvas draw.Canvas, entries []legendEntry) draw.Canvas {
	legend := plot.NewLegend()
	legend.TextStyle.Font, legend.Top, legend.Left = font.From(chartFont, 10), true, true
	legend.ThumbnailWidth, legend.Padding, legend.YOffs = 12, 5, -20
	for _, entry := range entries {
		legend.Add(entry.label, entry.sample...)
	}
	legend.Draw(draw.Crop(canvas, canvas.Size().X-legendWidth+8, 0, 0, 0))
	return draw.Crop(canvas, 0, -legendWidth, 0, 0)
}
