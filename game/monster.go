package game

import (
	"slices"

	"slovoboy/game/formula"
	"slovoboy/game/perk"
)

// Rank is a multiplier that a monster gets as it appears.
type Rank uint8

// The ranks. A chat's first monster is a weakling, so that it falls soon.
const (
	Ordinary Rank = iota
	Weakling
	Elite
	Boss
	RankCount
)

var rankNames = []string{"ordinary", "weakling", "elite", "boss"}

func (r Rank) String() string { return rankNames[r] }

// ParseRank is the inverse of [Rank.String].
func ParseRank(name string) (Rank, bool) { return parse[Rank](rankNames, name) }

// Monster is the fight under way. It holds a copy of its row, which
// [Catalogue.FollowChat] keeps fresh. Its health is a fraction, so each hero meets it
// at the hero's own level, and it holds when the row changes.
type Monster struct {
	// Number counts a chat's fights from 1.
	Number int64
	Enemy  Enemy
	Rank   Rank
	Place  Text
	// Danger is the chat's as the fight began, and LeaderLevel its leader's level.
	Danger, LeaderLevel int
	// Week is the one whose boss this is, or zero for any other monster.
	Week int64
	// Quirks are keys, of a boss or a shade. Blows and Resolve are a boss's.
	Quirks []string
	Blows  []Blow
	Condition
	Resolve Resolve
	// Might is the party's, and lasts from one boss to the next.
	Might Might
	// Fighters counts those who have joined, and Fallen lists who is out.
	Fighters int
	Fallen   []Fallen
	// Falls counts the times that a hero fell, whether or not they are back.
	Falls int
}

// HasQuirks reports whether its Quirks count. An earlier release gave them to elites too.
func (m *Monster) HasQuirks() bool { return m.Rank == Boss || m.IsShade() }

// Fallen is a hero who is out of the fight.
type Fallen struct {
	User  UserID
	Name  string
	Until Time
}

// Foe is a monster as one hero meets it.
type Foe struct {
	Fighter
	monster *Monster
	enemy   *Enemy
	skills  []*Skill
	// perks are the hero's, and quirks those of a boss or a shade.
	perks, quirks perk.Set
	// typicalHealth is that of an ordinary monster for this hero.
	typicalHealth float64
	facts         formula.Facts
	// calling is the hero's, or KindCount for none.
	calling Kind
}

// Meet makes foe the monster as a hero of that level and gear meets it. The
// foe keeps pointers into the monster.
func (c *Catalogue) Meet(foe *Foe, m *Monster, level int, gear *Gear) {
	s, e := &c.Settings, &m.Enemy
	own := min(max(level, e.MinLevel), e.MaxLevel)
	sh := c.sheet(e, own, &foe.env)
	scale := s.EnemyEncounterStatMultiplier
	if !gear.Equipped {
		scale *= s.EnemyStatMultiplierVsUnequippedHero
	}
	foe.recovery = scale * e.HPScale * (c.typical[level].health / c.typical[own].health)
	foe.bulk = foe.recovery * s.RankHealth[m.Rank]
	if m.Rank == Boss {
		foe.bulk *= s.Danger.Toughness(m.Danger)
	}
	foe.typicalHealth = scale * c.typical[level].health
	foe.power = scale * e.AttackScale * s.RankAttack[m.Rank] * (c.typical[level].attack / c.typical[own].attack)
	foe.Condition, foe.Level, foe.stats, foe.party = &m.Condition, own, sh.stats, 1
	foe.MaxHealth, foe.defence, foe.attack = sh.health*foe.bulk, sh.defence*foe.bulk, sh.attack
	foe.monster, foe.enemy, foe.skills = m, e, foe.skills[:0]
	for _, id := range e.Abilities {
		if skill := c.skills[id]; skill != nil {
			foe.skills = append(foe.skills, skill)
		}
	}
	foe.calling, foe.facts.FoeType = KindCount, e.MonsterType
	facts := &foe.facts.Values
	facts[formula.FoeIsBoss], facts[formula.FoeIsElite], facts[formula.Danger] = oneIf(m.Rank == Boss), oneIf(m.Rank == Elite), float64(m.Danger)
	foe.perks.Reset()
	foe.quirks.Reset()
	for _, key := range m.Quirks {
		if quirk := c.quirks[key]; quirk != nil && m.HasQuirks() {
			for _, id := range quirk.Perks {
				foe.quirks.Add(c.perks[id])
			}
		}
	}
}

// stretch sets what the monster's health is multiplied by: the party's size or, for a
// boss, the length of its fight.
func (foe *Foe) stretch(s *Settings, party float64) {
	if foe.party = party; foe.monster.Rank == Boss {
		foe.party = foe.monster.Resolve.Size(s) / s.BossResolve
	}
}

// Begin starts the next fight with this monster at full strength. The foe is
// the monster as any hero meets it.
func (m *Monster) Begin(foe *Foe) {
	m.Number++
	m.Resolve, m.Fighters, m.Fallen = Resolve{}, 0, m.Fallen[:0]
	m.Blows, m.Falls = nil, 0
	foe.restore()
}

// Share is a hero's part in a fight. It sits on the hero, stamped with the
// fight's number, so a new fight needs to touch nobody.
type Share struct {
	Fight int64
	Condition
	OutUntil Time
}

// Admit readies a hero, armed with the share's condition, for a turn: whole in
// a fight that is new to them, and back on their feet if they have been out
// long enough. It reports false for a hero who is still out.
func (m *Monster) Admit(s *Settings, hero *Fighter, share *Share, now Time) bool {
	switch {
	case share.Fight != m.Number:
		share.Fight = m.Number
		m.Fighters++
		hero.restore()
	case hero.down() && now < share.OutUntil:
		return false
	case hero.down():
		hero.Health = s.ReturnHealthPercent / 100
		m.raise(hero.User)
	}
	return true
}

func (m *Monster) raise(user UserID) {
	m.Fallen = slices.DeleteFunc(m.Fallen, func(f Fallen) bool { return f.User == user })
}

// Outcome says whether a fight is over, and how.
type Outcome uint8

// The outcomes of a turn.
const (
	Ongoing Outcome = iota
	Victory
	Escape
)

// Settle follows a hero's turn: it takes a hero with no health out of the
// fight, and says whether the fight is over. A boss waits for the fallen to return, so
// that its blows cost nothing but health.
func (m *Monster) Settle(s *Settings, hero *Fighter, name string, share *Share, now Time) Outcome {
	switch {
	case m.down():
		return Victory
	case m.Resolve.Spent >= 1:
		return Escape
	case !hero.down():
		return Ongoing
	}
	m.Falls++
	hero.Effects, share.OutUntil = hero.Effects[:0], now.Add(s.OutSeconds)
	m.Fallen = append(m.StillOut(m.Fallen[:0], now), Fallen{hero.User, name, share.OutUntil})
	if m.Rank != Boss && len(m.Fallen) >= m.Fighters {
		return Escape
	}
	return Ongoing
}

// StillOut appends to list those who are out at that moment.
func (m *Monster) StillOut(list []Fallen, now Time) []Fallen {
	for _, fallen := range m.Fallen {
		if now < fallen.Until {
			list = append(list, fallen)
		}
	}
	return list
}
