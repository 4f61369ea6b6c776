package report

import (
	"strconv"
	"strings"
	"unicode"

	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/lang"
	"slovoboy/internal/chart"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

const (
	// CaptionLength is that of the longest text under a picture.
	CaptionLength = 1024
	// listLength is the most characters in a message's long list. The rest is
	// bounded too, and the whole stays under Telegram's 4,096.
	listLength = 2200
	// listEntries keeps a message under Telegram's 100 pieces of formatting.
	listEntries = 30
	nameRunes   = 40
	// keywordRunes is enough for a mode and the longest slug that content accepts.
	keywordRunes = 72
)

// Chat formats results for a chat, in one language. Whatever the content,
// each text fits one message.
type Chat struct{ *locales.Printer }

// In returns the Chat for a language.
func In(l *lang.Language) Chat { return Chat{locales.In(l)} }

// Chart is [chart.Levels] in the chat's language.
func (c Chat) Chart(measurements []balance.Measurement, band balance.Band) ([]byte, error) {
	return chart.Levels(measurements, band, chart.Labels{
		Duration: c.label("chart.duration"), Health: c.label("chart.health"), Level: c.label("chart.level"),
		Band: c.label("chart.band"), InBand: c.label("chart.in_band"), Stray: c.label("chart.stray"), NoWin: c.label("chart.no_win"),
		Name: func(e *game.Enemy) string { return drawable(c.inFont(e.Name.In)) },
	})
}

// label is a message for a chart.
func (c Chat) label(key string) string {
	return c.inFont(func(l *lang.Language) string { return locales.In(l).Plain(key) })
}

// inFont returns words in the chat's language, or in its first fallback whose letters the chart's font has.
func (c Chat) inFont(words func(*lang.Language) string) string {
	foreign := func(r rune) bool {
		return unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
	}
	l := c.Language()
	for !l.BuiltIn() && strings.ContainsFunc(words(l), foreign) {
		l = l.Fallback()
	}
	return words(l)
}

// drawable drops emoji and whatever else lies beyond the chart's font.
func drawable(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r > '№' {
			return -1
		}
		return r
	}, name))
}

// list joins as many entries as there is room for, and counts the rest.
func (c Chat) list(entries []rich.Text, separator string, room int) rich.Text {
	for i, entry := range entries {
		if room -= entry.Length() + len(separator); room < 0 || i == listEntries {
			return rich.Join(separator, append(entries[:i:i], c.Say("more", locales.Number("More", len(entries)-i)))...)
		}
	}
	return rich.Join(separator, entries...)
}

// short is a piece of content or an operator's word, cut to a bounded length.
func short(name, text string) locales.Arg { return locales.Text(name, locales.Clip(text, nameRunes)) }

// keyword is [short] for what an operator copies into a command.
func keyword(name, text string) locales.Arg {
	return locales.Text(name, locales.Clip(text, keywordRunes))
}

// monster gives a monster's name, and the slug that commands take.
func (c Chat) monster(e *game.Enemy) locales.Arg {
	levels := strconv.Itoa(e.MinLevel)
	if e.MaxLevel > e.MinLevel {
		levels += "–" + strconv.Itoa(e.MaxLevel)
	}
	return locales.Rich("Monster", c.Say("balance.monster", short("Name", c.Pick(e.Name)), keyword("Slug", e.Type), locales.Text("Levels", levels)))
}

// figures is a line of three figures, with an arrow on each that is out of band.
func (c Chat) figures(f balance.Figures, band balance.Band) rich.Text {
	if f.Wins == 0 {
		return c.Say("balance.never_won")
	}
	return c.Say("balance.figures",
		locales.Decimal("Seconds", f.Seconds.Value, 0), c.arrow("SecondsMark", f.Seconds.Value, band.SecondsRange()),
		locales.Decimal("Health", f.Health.Value, 0), c.arrow("HealthMark", f.Health.Value, band.HealthRange()),
		locales.Decimal("Wins", 100*f.WinRate.Value, 0), c.arrow("WinsMark", f.WinRate.Value, balance.Range{Low: band.MinWinRate, High: 1}))
}

func (c Chat) arrow(name string, x float64, fair balance.Range) locales.Arg {
	switch {
	case x < fair.Low:
		return locales.Rich(name, c.Say("balance.below"))
	case x > fair.High:
		return locales.Rich(name, c.Say("balance.above"))
	default:
		return locales.Rich(name, nil)
	}
}
