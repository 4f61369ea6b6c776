package report

import (
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Rescalings returns what the tunings propose to change.
func Rescalings(tunings []balance.Tuning) (changes []game.Rescaling) {
	for i := range tunings {
		if tunings[i].Verdict == balance.Tuned {
			changes = append(changes, rescaling(&tunings[i]))
		}
	}
	return changes
}

func rescaling(t *balance.Tuning) game.Rescaling {
	was, now := t.Before.Enemy, t.After.Enemy
	return game.Rescaling{Type: now.Type, HP: now.HPScale, Attack: now.AttackScale, OldHP: was.HPScale, OldAttack: was.AttackScale}
}

// Proposal is the answer to /balance tune: what would change, and what no scales
// can bring into band.
func (c Chat) Proposal(subject Subject, tunings []balance.Tuning, band balance.Band) rich.Text {
	var tuned, unreachable []rich.Text
	for i := range tunings {
		t := &tunings[i]
		monster, before := c.monster(t.Before.Enemy), locales.Rich("Figures", c.figures(t.Before.Figures, band))
		switch t.Verdict {
		case balance.Tuned:
			tuned = append(tuned, c.Say("tune.entry", monster, before,
				locales.Rich("After", c.figures(t.After.Figures, band)), c.scales(rescaling(t))))
		case balance.Unreachable:
			unreachable = append(unreachable, c.Say("balance.stray", monster, before))
		}
	}
	parts := []rich.Text{c.heading("tune.title", subject)}
	if len(tuned) > 0 {
		parts = append(parts, c.Say("tune.proposed", locales.Count(len(tuned))), c.list(tuned, "\n\n", listLength), c.Say("tune.consent"))
	}
	if len(unreachable) > 0 {
		parts = append(parts, rich.Join("\n", c.Say("tune.unreachable", locales.Count(len(unreachable))), c.list(unreachable, "\n", listLength/3)))
	}
	if len(parts) == 1 {
		parts = append(parts, c.Say("tune.needless"))
	}
	return rich.Join("\n\n", parts...)
}

// Applied replaces a proposal once it is published as that version.
func (c Chat) Applied(version int64, changes []game.Rescaling) rich.Text {
	entries := make([]rich.Text, len(changes))
	for i, change := range changes {
		entries[i] = c.Say("tune.change", keyword("Slug", change.Type), c.scales(change))
	}
	return rich.Join("\n\n", c.Say("tune.applied", locales.Number("Version", version), locales.Count(len(changes))), c.list(entries, "\n", listLength))
}

func (c Chat) scales(r game.Rescaling) locales.Arg {
	const decimals = 4
	return locales.Rich("Scales", c.Say("tune.scales",
		locales.Decimal("OldHP", r.OldHP, decimals), locales.Decimal("HP", r.HP, decimals),
		locales.Decimal("OldAttack", r.OldAttack, decimals), locales.Decimal("Attack", r.Attack, decimals)))
}
