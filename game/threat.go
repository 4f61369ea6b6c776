package game

import (
	"slices"

	"slovoboy/game/perk"
)

// mostThreats is how many heavy blows a monster holds ready at once.
const mostThreats = 3

// Threat is a heavy blow that the monster has wound up at a hero. It lands with
// that hero's next hit, unless a friend answers them first, or they change their
// kind of message or use a skill.
type Threat struct {
	User UserID
	Name string
	// Kind is that of the message that drew it.
	Kind Kind
	// Percent is of the hero's full health.
	Percent int
}

// Parry takes away the blow that threatens a hero, and returns it if there was one.
func (m *Monster) Parry(user UserID) (Threat, bool) {
	for i, threat := range m.Threats {
		if threat.User == user {
			m.Threats = slices.Delete(m.Threats, i, i+1)
			return threat, true
		}
	}
	return Threat{}, false
}

// heavyBlow lands the blow that was wound up at the hero, or else winds one up if
// a quirk says so.
func (a *Arena) heavyBlow(foe *Foe, hero *Fighter, kind Kind) {
	m := foe.monster
	if threat, ok := m.Parry(hero.User); ok {
		if threat.Kind == kind {
			damage := hero.MaxHealth * float64(threat.Percent) / 100 * a.perkFactor(perk.TakenMore, perk.TakenLess)
			a.note(Struck, &foe.Fighter, hero, damage, hero.suffer(damage, false), nil)
			a.Crushed = true
		}
		return
	}
	if percent := a.totals[perk.HeavyBlow]; percent > 0 {
		m.Threats = slices.Delete(m.Threats, 0, max(0, len(m.Threats)+1-mostThreats))
		m.Threats = append(m.Threats, Threat{User: hero.User, Kind: kind, Percent: int(percent)})
	}
}

// nameThreat signs a blow that the arena, which knows no names, has wound up at a hero.
func (m *Monster) nameThreat(h *Hero) {
	for i := range m.Threats {
		if m.Threats[i].User == h.User {
			m.Threats[i].Name = h.Name
		}
	}
}
