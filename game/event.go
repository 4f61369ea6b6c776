package game

import "math"

// EventKind says what happened in a fight.
type EventKind uint8

// The events of a fight.
const (
	// Struck is a hero's hit or a monster's plain blow.
	Struck EventKind = iota
	// Dodged is a plain blow, or any attack in a duel, that missed its Target.
	Dodged
	// Used is a skill, named by Name. Its results follow as events.
	Used
	// Hurt, Healed and Shielded come from the skill or status in Name.
	Hurt
	Healed
	Shielded
	// Afflicted puts the status in Name on the Target for Amount turns.
	Afflicted
	// Skipped is a turn that the Actor lost to the status in Name.
	Skipped
)

// Event is one line of a fight's story. A zero Actor or Target is the monster.
type Event struct {
	Kind          EventKind
	Actor, Target UserID
	// Amount includes what the shield Absorbed.
	Amount, Absorbed int
	Crit             bool
	// Name is empty for a status that content has dropped.
	Name Text
}

// Log collects events for whoever owns it.
type Log []Event

// note logs an event, unless nobody is listening.
func (a *Arena) note(kind EventKind, actor, target *Fighter, amount, absorbed float64, name *Text) {
	if a.Log != nil {
		a.Log.add(kind, actor, target, amount, absorbed, name)
	}
}

func (l *Log) add(kind EventKind, actor, target *Fighter, amount, absorbed float64, name *Text) {
	event := Event{Kind: kind, Actor: actor.User, Target: target.User}
	event.Amount, event.Absorbed = int(math.Round(amount)), int(math.Round(absorbed))
	if name != nil {
		event.Name = *name
	}
	*l = append(*l, event)
}
