package screen

import (
	"html"

	"slovoboy/game"
	"slovoboy/locales"
)

func (v View) monsterLine(e *game.Enemy, rank game.Rank) string {
	return dotted(
		v.Say("card.monster."+rank.String(), locales.Markup("Icon", v.TypeIcon(e.MonsterType)), v.content("Monster", e.Name)),
		when(e.MonsterType != "", v.TypeName(e.MonsterType)),
	)
}

func (v View) weakness(c *game.Catalogue, e *game.Enemy) string {
	if e.Weakness == nil {
		return ""
	}
	return v.Say("weakness."+e.Weakness.String(), locales.Decimal("Times", c.Settings.WeaknessMultiplier, 2))
}

// quirks names a monster's quirks, and with hints says how to meet each.
func (v View) quirks(c *game.Catalogue, keys []string, hints bool) (lines []string) {
	for _, key := range keys {
		if quirk := c.Quirk(key); quirk != nil {
			line := v.Say("quirk.name", v.heading("Quirk", quirk.Name))
			lines = append(lines, line+when(hints && !quirk.Description.Empty(), " "+v.escaped(quirk.Description)))
		}
	}
	return lines
}

// threats names those at whom the monster has wound up a heavy blow.
func (v View) threats(m *game.Monster) string {
	var names []string
	for _, threat := range m.Threats {
		names = append(names, html.EscapeString(v.PersonName(threat.Name)))
	}
	return when(len(names) > 0, v.Say("card.threat", locales.Markup("Names", listed(names))))
}

// omen is the card's line about the boss that is coming.
func (v View) omen(sc *game.Scene) string {
	omen := sc.Chat.Journey.Omen
	if omen == nil || sc.Catalogue.Enemy(omen.Enemy) == nil {
		return ""
	}
	enemy := sc.Catalogue.Enemy(omen.Enemy)
	line := v.Say("card.omen_next", v.content("Monster", enemy.Name))
	if hours := (minutesIn(game.Seconds(omen.At-sc.Now)) + 59) / 60; hours > 0 {
		line = v.Say("card.omen", v.content("Monster", enemy.Name), locales.Number("Hours", hours))
	}
	return dotted(line, when(enemy.MonsterType != "", v.TypeName(enemy.MonsterType)))
}

// bossBrief is all that a group needs to prepare for a boss.
func (v View) bossBrief(c *game.Catalogue, e *game.Enemy, quirks []string) []string {
	lines := append([]string{v.monsterLine(e, game.Boss), v.quote(e.Greeting), v.weakness(c, e)}, v.quirks(c, quirks, true)...)
	return append(lines, when(e.MonsterType != "", v.Say("boss.prepare", locales.Decimal("Times", c.Settings.BossSlayerMultiplier, 1))))
}

// bossEnd tells how a boss fight ended, and what came of it.
func (v View) bossEnd(e *game.Ending) []string {
	monster, danger := v.content("Monster", e.Monster), locales.Number("Danger", e.Danger)
	if !e.Won {
		return []string{
			v.Say("boss.lost", monster), v.quote(e.Line), v.Say("boss.lost_hint"),
			when(e.DangerStep < 0, v.Say("boss.danger_down", danger)),
		}
	}
	const narrowly = 0.1
	return []string{
		v.Say("boss.won", monster), v.quote(e.Line),
		v.Say("boss.finisher", v.person(e.Name), locales.Count(e.Turns)) + when(e.ResolveLeft < narrowly, " "+v.Say("boss.narrowly")),
		v.Say("boss.chests"),
		v.Say("boss.danger_up", danger, locales.Signed("Step", float64(e.DangerStep), 0)) + when(e.NewHeight, " "+v.Say("boss.height")),
	}
}
