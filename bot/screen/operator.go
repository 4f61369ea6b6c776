package screen

import (
	"html"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const (
	detailLines  = 12
	detailLength = 280
)

// Granted confirms a /grant. The key says what was given.
func (v View) Granted(key string, h *game.Hero, args ...locales.Arg) chat.Post {
	return v.Notice(key, append(args, v.person(h.Name), locales.Number("Level", h.Level), locales.Number("Gold", h.Gold))...)
}

// Unforged says why /grant could not make an item.
func (v View) Unforged(e *game.ForgeError) chat.Post {
	return v.Notice("forge."+string(e.Refusal), locales.Text("Key", e.Key), locales.Number("Min", e.Min), locales.Number("Max", e.Max))
}

// Gold is what /balance shows to anyone but an operator.
func (v View) Gold(h *game.Hero) chat.Post {
	return v.Notice("balance.gold", v.person(h.Name), locales.Number("Gold", h.Gold))
}

// Details shows the first of some technical lines, such as those of the content
// check, and counts the rest.
func (v View) Details(lines []string) string {
	var shown []string
	for _, line := range lines[:min(len(lines), detailLines)] {
		shown = append(shown, html.EscapeString(locales.Clip(line, detailLength)))
	}
	more := when(len(lines) > detailLines, "\n"+v.Say("more", locales.Number("More", len(lines)-detailLines)))
	return when(len(lines) > 0, "<pre>"+strings.Join(shown, "\n")+"</pre>"+more)
}
