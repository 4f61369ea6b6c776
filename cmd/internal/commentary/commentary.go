// Package commentary tells one simulated fight in English, blow by blow. It is
// apart from package terminal so that a program can use it without the charts' fonts.
//
//	story := commentary.New(scenario, kit)
//	simulation.Watch = story.Turn
//	fmt.Print(story.Finish(simulation.Fight(seed, 0)))
package commentary

import (
	"cmp"
	"fmt"
	"strings"

	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/lang"
)

// Fight collects the lines that tell one fight.
type Fight struct {
	text  []byte
	party int
}

// New introduces a scenario whose heroes all wear that kit.
func New(sc balance.Scenario, kit *balance.Kit) *Fight {
	f := &Fight{party: len(sc.Party)}
	f.line("%s (%s, %s) against a party of %d at level %d, wearing:",
		EnglishName(sc.Enemy.Name), sc.Enemy.Type, sc.Rank, len(sc.Party), sc.Party[0].Level)
	for i := range kit.Items {
		item := &kit.Items[i]
		text := fmt.Sprintf("%s %s", item.Rarity(), item.BaseKey)
		for _, affix := range item.Affixes {
			text += fmt.Sprintf(", %s +%d", affix.Bonus, affix.Value)
		}
		f.line("  %-8s %s", item.Slot, text)
	}
	f.line("")
	return f
}

// Turn adds a line: the time, both healths as the turn leaves them, and what happened.
func (f *Fight) Turn(turn balance.Turn) {
	var told []string
	for _, event := range turn.Events {
		told = append(told, f.describe(event, turn.Hit))
	}
	f.line("%5.0f s  hero %3d/%.0f  monster %3.0f%%  %s",
		turn.Seconds, turn.Hero.HealthLeft(), turn.Hero.MaxHealth, 100*turn.Foe.Health, strings.Join(told, "; "))
}

func (f *Fight) describe(e game.Event, hit *game.Hit) string {
	actor, target, name := f.fighter(e.Actor), f.fighter(e.Target), EnglishName(e.Name)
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

func (f *Fight) fighter(user game.UserID) string {
	switch {
	case user == 0:
		return "monster"
	case f.party == 1:
		return "hero"
	default:
		return fmt.Sprintf("hero %d", user)
	}
}

// Finish adds how the fight ended, and returns the whole text.
func (f *Fight) Finish(fight balance.Fight) string {
	switch {
	case fight.Won:
		f.line("\nVictory on turn %d, after %.0f s. The top talker has %.0f%% of health left.", fight.Turns, fight.Seconds, 100*fight.Health)
	case fight.Messages == balance.MostMessages:
		f.line("\nNeither side can win: stopped after %d messages.", fight.Messages)
	default:
		f.line("\nThe monster escapes on turn %d, after %.0f s, with %.0f%% of health left.", fight.Turns, fight.Seconds, 100*fight.MonsterHealth)
	}
	return string(f.text)
}

func (f *Fight) line(format string, args ...any) { f.text = fmt.Appendf(f.text, format+"\n", args...) }

// EnglishName returns a name on one line, in Russian if it has no English.
func EnglishName(name game.Text) string {
	return strings.Join(strings.Fields(name.In(lang.English)), " ")
}
