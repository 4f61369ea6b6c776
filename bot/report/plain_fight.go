package report

import (
	"cmp"
	"fmt"
	"strings"

	"slovoboy/game"
	"slovoboy/game/balance"
)

// Commentary tells one simulated fight, blow by blow. Its Turn method is a
// simulation's Watch.
type Commentary struct {
	page  plainPage
	party int
}

// NewCommentary introduces a scenario whose heroes all wear that kit.
func NewCommentary(sc balance.Scenario, kit *balance.Kit) *Commentary {
	c := &Commentary{party: len(sc.Party)}
	c.page.line("%s (%s, %s) against a party of %d at level %d, wearing:",
		englishName(sc.Enemy.Name), sc.Enemy.Type, sc.Rank, len(sc.Party), sc.Party[0].Level)
	for i := range kit.Items {
		item := &kit.Items[i]
		text := fmt.Sprintf("%s %s", item.Rarity(), item.BaseKey)
		for _, affix := range item.Affixes {
			text += fmt.Sprintf(", %s +%d", affix.Bonus, affix.Value)
		}
		c.page.line("  %-8s %s", item.Slot, text)
	}
	c.page.line("")
	return c
}

// Turn adds a line: the time, both healths as the turn leaves them, and what happened.
func (c *Commentary) Turn(turn balance.Turn) {
	var told []string
	for _, event := range turn.Events {
		told = append(told, c.tell(event, turn.Hit))
	}
	c.page.line("%5.0f s  hero %3d/%.0f  monster %3.0f%%  %s",
		turn.Seconds, turn.Hero.HealthLeft(), turn.Hero.MaxHealth, 100*turn.Foe.Health, strings.Join(told, "; "))
}

func (c *Commentary) tell(e game.Event, hit *game.Hit) string {
	actor, target, name := c.call(e.Actor), c.call(e.Target), englishName(e.Name)
	amount := fmt.Sprint(e.Amount)
	if e.Crit {
		amount += ", critical"
	}
	if e.Absorbed > 0 {
		amount += fmt.Sprintf(" (%d on the shield)", e.Absorbed)
	}
	switch e.Kind {
	case game.Struck:
		if e.Actor != 0 {
			return fmt.Sprintf("%s's %s hits for %s", actor, hit.Kind, amount)
		}
		return "monster strikes for " + amount
	case game.Dodged:
		return target + " dodges"
	case game.Used:
		return fmt.Sprintf("%s uses %s", actor, cmp.Or(name, "a skill"))
	case game.Hurt:
		return fmt.Sprintf("%s takes %s from %s", target, amount, cmp.Or(name, "it"))
	case game.Healed:
		return fmt.Sprintf("%s heals %s", target, amount)
	case game.Shielded:
		return fmt.Sprintf("%s gains a shield of %s", target, amount)
	case game.Afflicted:
		return fmt.Sprintf("%s gets %s (turns: %s)", target, name, amount)
	case game.Skipped:
		return fmt.Sprintf("%s loses the turn to %s", actor, name)
	default:
		return "the party's resolve falls by " + amount
	}
}

func (c *Commentary) call(user game.UserID) string {
	switch {
	case user == 0:
		return "monster"
	case c.party == 1:
		return "hero"
	default:
		return fmt.Sprintf("hero %d", user)
	}
}

// Fight writes the commentary, and how the fight ended.
func (p Plain) Fight(c *Commentary, fight balance.Fight) error {
	switch {
	case fight.Won:
		c.page.line("\nVictory on turn %d, after %.0f s. The top talker has %.0f%% of health left.", fight.Turns, fight.Seconds, 100*fight.Health)
	case fight.Messages == balance.MostMessages:
		c.page.line("\nNeither side can win: stopped after %d messages.", fight.Messages)
	default:
		c.page.line("\nThe monster escapes on turn %d, after %.0f s, with %.0f%% of health left.", fight.Turns, fight.Seconds, 100*fight.MonsterHealth)
	}
	return p.write(&c.page)
}
