package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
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
func (v View) Details(lines []string) rich.Text {
	var shown []rich.Text
	for _, line := range first(lines, detailLines) {
		shown = append(shown, rich.Plain(locales.Clip(line, detailLength)))
	}
	return rich.Join("\n", rich.Join("\n", shown...).As(rich.Listing), v.more(len(lines)-detailLines))
}
