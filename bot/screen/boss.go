package screen

import (
	"slices"

	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

func (v View) monsterLine(e *game.Enemy, rank game.Rank) rich.Text {
	name := v.Say("card.monster."+rank.String(), locales.Text("Icon", v.typeIcon(e.MonsterType)), v.content("Monster", e.Name))
	return dotted(name, v.typeName(e.MonsterType))
}

// traits says what a monster fears and names its quirks, with hints on how to meet each.
func (v View) traits(c *game.Catalogue, e *game.Enemy, quirks []string, hints bool) (all []rich.Text) {
	if e.Weakness != nil {
		all = append(all, v.Say("weakness."+e.Weakness.String(), locales.Decimal("Times", c.Settings.WeaknessMultiplier, 2)))
	}
	for _, key := range quirks {
		if quirk := c.Quirk(key); quirk != nil {
			all = append(all, spaced(v.Say("quirk.name", v.heading("Quirk", quirk.Name)), when(hints, v.text(quirk.Description))))
		}
	}
	return all
}

// threats names those at whom the monster has wound up a heavy blow.
func (v View) threats(m *game.Monster) rich.Text {
	var names []rich.Text
	for _, threat := range m.Threats {
		names = append(names, rich.Plain(v.PersonName(threat.Name)))
	}
	return when(names != nil, v.Say("card.threat", locales.Rich("Names", listed(names...))))
}

// omenLine tells of the boss that is coming, if one is.
func (v View) omenLine(sc *game.Scene) rich.Text {
	omen := sc.Chat.Journey.Omen
	if omen == nil || sc.Catalogue.Enemy(omen.Enemy) == nil {
		return nil
	}
	enemy := sc.Catalogue.Enemy(omen.Enemy)
	line := v.Say("card.omen_next", v.content("Monster", enemy.Name))
	if hours := (minutesIn(game.Seconds(omen.At-sc.Now)) + 59) / 60; hours > 0 {
		line = v.Say("card.omen", v.content("Monster", enemy.Name), locales.Number("Hours", hours))
	}
	return dotted(line, v.typeName(enemy.MonsterType))
}

// omen is a card about that boss.
func (p *Page) omen(sc *game.Scene) {
	if line := p.view.omenLine(sc); line != nil {
		omen := sc.Chat.Journey.Omen
		enemy := sc.Catalogue.Enemy(omen.Enemy)
		p.card("omen")
		p.put(Row{Picture: picture.Monster(enemy), Lines: lines(line.As(rich.Bold))})
		p.addAs("trait", p.view.preparations(sc.Catalogue, enemy, omen.Quirks)...)
	}
}

// preparations are all that a group needs to get ready for a boss.
func (v View) preparations(c *game.Catalogue, e *game.Enemy, quirks []string) []rich.Text {
	advice := v.Say("boss.prepare", locales.Decimal("Times", c.Settings.BossSlayerMultiplier, 1))
	return append(v.traits(c, e, quirks, true), when(e.MonsterType != "", advice))
}

// bossBrief presents a boss under a headline.
func (v View) bossBrief(headline string, c *game.Catalogue, e *game.Enemy, quirks []string) []rich.Text {
	return slices.Concat(lines(v.Say(headline), v.monsterLine(e, game.Boss), v.quote(e.Greeting)), v.preparations(c, e, quirks))
}

// bossEnd tells how a boss fight ended, and what came of it.
func (v View) bossEnd(e *game.Ending) []rich.Text {
	monster, danger := v.content("Monster", e.Monster), locales.Number("Danger", e.Danger)
	if !e.Won {
		return lines(v.Say("boss.lost", monster), v.quote(e.Line), v.Say("boss.lost_hint"), when(e.DangerStep < 0, v.Say("boss.danger_down", danger)))
	}
	const narrowly = 0.1
	return lines(
		v.Say("boss.won", monster), v.quote(e.Line),
		spaced(v.Say("boss.finisher", v.person(e.Name), locales.Count(e.Turns)), when(e.ResolveLeft < narrowly, v.Say("boss.narrowly"))),
		v.Say("boss.chests"),
		spaced(v.Say("boss.danger_up", danger, locales.Signed("Step", float64(e.DangerStep), 0)), when(e.NewHeight, v.Say("boss.height"))),
	)
}
