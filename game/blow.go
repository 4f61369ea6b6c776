package game

import (
	"slices"

	"slovoboy/game/award"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
	"slovoboy/game/story"
)

// lastWindUp is the progress of a fight past which nobody would have time to parry.
const lastWindUp = 0.85

// BlowState is what has become of a blow.
type BlowState uint8

// The states. Their numbers are stored.
const (
	// WoundUp waits for its post, and Open for a parry.
	WoundUp BlowState = iota
	Open
	Parried
	// Landed is taken off its target's health with their next hit, and is then Taken.
	Landed
	Taken
	// Dropped lost its target, who left the chat.
	Dropped
)

// Blow is a heavy blow that a boss has wound up at a hero, in a post of its own.
type Blow struct {
	State             BlowState
	Target, Rescuer   UserID
	Name, RescuerName string
	// Percent is of the target's full health.
	Percent int
	// It lands once the time is Until, and Messages more have been written.
	Until    Time
	Messages int
	// Line is what the boss said in its post, or zero.
	Line story.ID
}

// Missed reports whether nobody parried it in time.
func (b *Blow) Missed() bool { return b.State == Landed || b.State == Taken }

// LastBlow returns the fight's latest blow, or nil. No earlier one is open.
func (m *Monster) LastBlow() *Blow {
	if len(m.Blows) == 0 {
		return nil
	}
	return &m.Blows[len(m.Blows)-1]
}

// OpenBlow returns the blow that can be parried now, or nil.
func (m *Monster) OpenBlow() *Blow {
	if blow := m.LastBlow(); blow != nil && blow.State == Open {
		return blow
	}
	return nil
}

// BlowNumber tells the latest blow from all others of the chat, so that a button parries only its own.
func (m *Monster) BlowNumber() int64 { return m.Number*(MostWindUps+1) + int64(len(m.Blows)) }

// MostWindUps bounds the setting of how many blows a fight has.
const MostWindUps = 7

// windUp raises a blow at the hero who has just struck, if the fight has come far
// enough for the next one, a friend could parry it, and the bot may post it now.
func (sc *Scene) windUp(h *Hero, perks *perk.Totals) {
	s, chat, m := &sc.Catalogue.Settings, sc.Chat, &sc.Chat.Monster
	if m.Rank != Boss || len(m.Blows) >= s.BossWindUps || h.Share.down() {
		return
	}
	if last := m.LastBlow(); last != nil && last.State <= Open {
		return
	}
	progress := max(1-m.Health, m.Resolve.Spent+m.Resolve.Regained)
	due := (float64(len(m.Blows)) + 0.5) / (float64(s.BossWindUps) + 0.5)
	hasFriend := slices.ContainsFunc(chat.Party, func(user UserID) bool { return user != h.User })
	if due <= progress && progress < lastWindUp && hasFriend && sc.mayWindUp(int((1-progress)*m.Resolve.Size(s))) {
		m.Blows = append(m.Blows, Blow{Target: h.User, Name: h.Name, Percent: max(s.BlowPercent, int(perks[perk.HeavyBlow]))})
	}
}

// followBlow lets a message parry the open blow, or bring it nearer to landing. A
// message need not hit in order to parry.
func (sc *Scene) followBlow(h *Hero, msg Message) {
	blow := sc.Chat.Monster.OpenBlow()
	if blow == nil {
		return
	}
	if h.User != blow.Target && (msg.ReplyTo == blow.Target || msg.AnswersBot) {
		sc.parry(h, blow)
		return
	}
	if blow.Messages = max(0, blow.Messages-1); blow.Messages == 0 && sc.Chat.Time >= blow.Until {
		blow.State = Landed
	}
}

// Parry saves the target of the blow with that [Monster.BlowNumber].
func (sc *Scene) Parry(h *Hero, number int64) error {
	m := &sc.Chat.Monster
	switch blow := m.OpenBlow(); {
	case sc.Chat.Preferences.Paused:
		return Paused
	case blow == nil || number != m.BlowNumber():
		return BlowOver
	case blow.Target == h.User:
		return OwnBlow
	default:
		sc.parry(h, blow)
		return nil
	}
}

func (sc *Scene) parry(h *Hero, blow *Blow) {
	m := &sc.Chat.Monster
	blow.State, blow.Rescuer, blow.RescuerName = Parried, h.User, h.Name
	m.Resolve.regain(sc.Catalogue.Settings.ParryPercent / 100)
	sc.joinBoss(h)
	sc.count(h, award.Parries)
	sc.record(chronicle.Rescue, m.Enemy.Type, 0, int64(h.User), int64(blow.Target))
	sc.note(story.Tale{Topic: story.Rescued, Hero: unnamed(h.User), Friend: unnamed(blow.Target), Monster: m.Enemy.Type})
}

// takeBlows deals a hero the blows that have landed on them, and reports whether there were any.
func (m *Monster) takeBlows(hero *Fighter) (crushed bool) {
	for i := range m.Blows {
		if blow := &m.Blows[i]; blow.State == Landed && blow.Target == hero.User {
			hero.suffer(hero.MaxHealth*float64(blow.Percent)/100, false)
			blow.State, crushed = Taken, true
		}
	}
	return crushed
}

// forgetInBlows erases a person from blows, which stay so that the fight keeps its count.
func forgetInBlows(blows []Blow, user UserID) {
	for i := range blows {
		blow := &blows[i]
		if blow.Rescuer == user {
			blow.Rescuer, blow.RescuerName = 0, ""
		}
		if blow.Target != user {
			continue
		}
		if blow.Target, blow.Name = 0, ""; blow.State <= Open {
			blow.State = Dropped
		}
	}
}
