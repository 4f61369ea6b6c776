package command

import (
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// mostNamesakes is how many monsters are listed when a name fits several.
const mostNamesakes = 10

// summon puts a monster in place of the chat's, and shows its card.
func (r *request) summon(cmd *chat.Command) error {
	view, words := r.view(), strings.Join(cmd.Args, " ")
	switch found := enemiesCalled(r.catalogue, words); {
	case words == "":
		r.say(view.Notice("summon.usage"))
	case len(found) == 0:
		r.say(view.Notice("summon.unknown", locales.Text("Key", words)))
	case len(found) > 1:
		var lines []rich.Text
		for _, e := range found[:min(len(found), mostNamesakes)] {
			lines = append(lines, view.Say("summon.choice", locales.Text("Key", e.Type), locales.Text("Name", view.Pick(e.Name))))
		}
		r.say(view.Notice("summon.several", locales.Number("Found", len(found)), locales.Rich("Choices", rich.Join("\n", lines...))))
	default:
		r.scene.SummonEnemy(found[0])
		r.closeWindUp(r.chat, r.headlines.blow)
		r.refreshCard()
		return r.fight(cmd)
	}
	return nil
}

// enemiesCalled returns the monsters that fit some words best: by their key, or else
// by their name in any language, or else by a part of it.
func enemiesCalled(c *game.Catalogue, words string) []*game.Enemy {
	if e := c.Enemy(words); e != nil {
		return []*game.Enemy{e}
	}
	asked := spelling(words)
	if asked == "" {
		return nil
	}
	var byKey, byName, byPart []*game.Enemy
	for i := range c.Enemies {
		e := &c.Enemies[i]
		switch {
		case spelling(e.Type) == asked:
			byKey = append(byKey, e)
		case e.Name.Matches(func(name string) bool { return spelling(name) == asked }):
			byName = append(byName, e)
		case e.Name.Matches(func(name string) bool { return strings.Contains(spelling(name), asked) }):
			byPart = append(byPart, e)
		}
	}
	switch {
	case len(byKey) > 0:
		return byKey
	case len(byName) > 0:
		return byName
	default:
		return byPart
	}
}
