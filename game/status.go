package game

import "slovoboy/game/formula"

// Status is a lasting effect that a skill can leave, all of it data.
type Status struct {
	ID     string
	Name   Text
	Action Action
	// Formula gives the damage or healing of each turn. It is evaluated once,
	// as the status lands.
	Formula *formula.Formula
	// Stat, a primary stat or the attack, is changed by Percent.
	Stat    formula.Var
	Percent float64
}

// Effect is a status on a fighter. It needs no catalogue to run its course.
type Effect struct {
	Status string
	Action Action
	// Turns counts the bearer's own turns.
	Turns int
	Stat  formula.Var
	// Amount is a percentage of the Stat, or a fraction of full health a turn.
	Amount float64
}

// Harms reports whether the status is bad for its bearer.
func (s *Status) Harms() bool { return s.Action == Damage || s.Action == Stun || s.Percent < 0 }

// afflict puts a status on the target, in place of the same one.
func (a *Arena) afflict(actor, target *Fighter, id string, turns int) {
	status := a.Catalogue.statuses[id]
	if status == nil || target.down() {
		return
	}
	effect := Effect{status.ID, status.Action, turns, status.Stat, status.Percent}
	if status.Formula != nil {
		effect.Amount = a.amount(status.Formula, status.Action, actor, target) / target.MaxHealth
	}
	a.note(Afflicted, actor, target, float64(effect.Turns), 0, &status.Name)
	for i := range target.Effects {
		if target.Effects[i].Status == status.ID {
			target.Effects[i] = effect
			return
		}
	}
	target.Effects = append(target.Effects, effect)
}

// tick ends a fighter's turn: statuses act, and those that have run out go.
func (a *Arena) tick(f *Fighter) {
	if len(f.Effects) > 0 {
		a.tickEffects(f)
	}
}

func (a *Arena) tickEffects(f *Fighter) {
	kept := f.Effects[:0]
	for _, effect := range f.Effects {
		if (effect.Action == Damage || effect.Action == Heal) && !f.down() {
			a.apply(effect.Action, effect.Amount*f.MaxHealth, false, f, f, a.nameOf(effect.Status))
		}
		if effect.Turns--; effect.Turns > 0 {
			kept = append(kept, effect)
		}
	}
	f.Effects = kept
}

// nameOf returns a status's name for the log. It is nil if there is no log, or
// if content has dropped the status.
func (a *Arena) nameOf(id string) *Text {
	if a.Log == nil || a.Catalogue.statuses[id] == nil {
		return nil
	}
	return &a.Catalogue.statuses[id].Name
}

// stun returns the effect that takes the fighter's next turn, or nil.
func (c *Condition) stun() *Effect {
	for i := range c.Effects {
		if c.Effects[i].Action == Stun {
			return &c.Effects[i]
		}
	}
	return nil
}

// stunned reports whether the fighter loses their next turn.
func (c *Condition) stunned() bool { return c.stun() != nil }

// stunned is [Condition.stunned] for a turn being played, so it tells the log.
func (a *Arena) stunned(f *Fighter) bool {
	effect := f.stun()
	if effect != nil {
		a.note(Skipped, f, f, 0, 0, a.nameOf(effect.Status))
	}
	return effect != nil
}

// boost returns the multiplier that statuses put on a stat or on the attack.
func (c *Condition) boost(stat formula.Var) float64 {
	factor := 1.0
	for i := range c.Effects {
		if effect := &c.Effects[i]; effect.Action == ChangeStats && effect.Stat == stat {
			factor *= 1 + effect.Amount/100
		}
	}
	return factor
}
