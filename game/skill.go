package game

import (
	"cmp"
	"slices"

	"slovoboy/game/formula"
)

// Target is whom a skill is used on.
type Target uint8

// The targets of skills.
const (
	ToEnemy Target = iota
	ToSelf
	ToAlly
)

// Action is what a skill or a status does with its amount.
type Action uint8

// Skills damage, heal or shield. Statuses damage, heal, stun or change stats.
const (
	Damage Action = iota
	Heal
	Shield
	Stun
	ChangeStats
)

// Skill is a battle action, all of it data.
type Skill struct {
	ID                string
	Name, Description Text
	// Level is when a hero learns the skill, and Styles are the weapons it
	// works with. A skill with no style is for monsters only.
	Level  int
	Styles [StyleCount]bool

	Target Target
	Action Action
	// Formula is nil for a skill that only puts on a status.
	Formula      *formula.Formula
	Mana, Points int
	// Health is a cost too. It passes the shield by, and never takes the last point.
	Health int
	Pierce bool
	// Status is an id, or empty.
	Status        string
	StatusTurns   int
	StatusPercent float64
}

// usableBy reports whether a hero of that level can use the skill with that gear.
func (s *Skill) usableBy(level int, gear *Gear) bool { return s.Level <= level && s.Styles[gear.Style] }

// SkillsOf returns the skills that a hero can use, the latest learnt first.
func (c *Catalogue) SkillsOf(level int, gear *Gear) []*Skill {
	var known []*Skill
	for i := range c.Skills {
		if skill := &c.Skills[i]; skill.usableBy(level, gear) {
			known = append(known, skill)
		}
	}
	slices.SortStableFunc(known, func(a, b *Skill) int { return cmp.Compare(b.Level, a.Level) })
	return known
}

// Afford returns the refusal that keeps a hero from using the skill now, or nil.
func (f *Fighter) Afford(skill *Skill) error {
	switch {
	case f.Points < skill.Points:
		return NoPoints
	case f.ManaLeft() < skill.Mana:
		return NoMana
	case skill.Health > 0 && f.HealthLeft() <= skill.Health:
		return NoHealth
	default:
		return nil
	}
}

func (f *Fighter) pay(skill *Skill) {
	f.Points -= skill.Points
	f.Mana = max(0, f.Mana-float64(skill.Mana)/max(1, f.MaxMana))
	f.Health -= float64(skill.Health) / f.MaxHealth
}

// Forecast returns the least and the most that the skill's formula gives now,
// when hero uses it in a fight against enemy.
func (s *Skill) Forecast(hero, enemy *Fighter) (low, high int) {
	if s.Formula == nil {
		return 0, 0
	}
	return s.Formula.Range(*hero.facing(s.aim(hero, hero, enemy)))
}

func (s *Skill) aim(self, ally, enemy *Fighter) *Fighter {
	return [...]*Fighter{ToEnemy: enemy, ToSelf: self, ToAlly: ally}[s.Target]
}

// facing returns the names of a formula that f uses on target. A monster sees
// itself as its row yields it, because its scales multiply the result.
func (f *Fighter) facing(target *Fighter) *formula.Env {
	f.values(&f.env.A, f.bulk)
	if target == f {
		f.env.B = f.env.A
	} else {
		target.values(&f.env.B, 1)
		f.env.B[formula.Attack] *= target.power
	}
	return &f.env
}

// amount evaluates a formula of the actor's, and scales it as the actor is scaled.
func (a *Arena) amount(f *formula.Formula, action Action, actor, target *Fighter) float64 {
	env := actor.facing(target)
	env.Dice = &a.Dice.skill
	result, scale := float64(f.Result(env)), actor.recovery
	if action == Damage {
		scale = actor.power
	}
	return roundAtRandom(&a.Dice.skill, result*scale)
}

// use spends the actor's turn on a skill. Skills are never critical: the
// formula on the card is what happens.
func (a *Arena) use(actor, target *Fighter, skill *Skill) {
	a.note(Used, actor, target, 0, 0, &skill.Name)
	var amount float64
	if skill.Formula != nil {
		amount = a.amount(skill.Formula, skill.Action, actor, target) // It reads the pools before they are paid from.
	}
	if actor.gear != nil { // Monsters pay nothing.
		actor.pay(skill)
	}
	if skill.Formula != nil {
		a.apply(skill.Action, amount, skill.Pierce, actor, target, &skill.Name)
	}
	if target != actor && target.down() {
		return
	}
	// The turn ends before the status begins, so that it lasts all its turns.
	a.tick(actor)
	if skill.Status != "" && happens(&a.Dice.skill, skill.StatusPercent) {
		a.afflict(actor, target, skill.Status, skill.StatusTurns)
	}
}

func (a *Arena) apply(action Action, amount float64, pierce bool, actor, target *Fighter, name *Text) {
	switch action {
	case Damage:
		a.note(Hurt, actor, target, amount, target.suffer(amount, pierce), name)
	case Heal:
		a.note(Healed, actor, target, target.mend(amount), 0, name)
	case Shield:
		target.Shield += amount / (target.MaxHealth * target.party)
		a.note(Shielded, actor, target, amount, 0, name)
	}
}
