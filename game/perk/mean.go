package perk

import (
	"math/rand/v2"

	"slovoboy/game/formula"
)

// Odds say how often each fact takes each of its values for some hero.
type Odds struct {
	// Facts has a spread for each fact but the kinds and [formula.IsCalling]. An
	// empty spread is a fact that is always 0.
	Facts [formula.FactCount]Spread
	// Kinds is the share of each kind of message, and Calling the index of the
	// calling's kind, or negative.
	Kinds   [kindCount]float64
	Calling int
	// Types is the share of each type of monster.
	Types map[string]float64
}

// Spread is some values of a fact, each with its share.
type Spread [5]struct{ Value, Share float64 }

// Chance returns the spread of a fact that is 1 that share of the time, and otherwise 0.
func Chance(share float64) Spread { return Spread{{0, 1 - share}, {1, share}} }

const (
	kindCount = formula.IsAudio + 1
	// mostVaried bounds the work for a perk that reads many facts. Further ones
	// keep their commonest value.
	mostVaried = 5
	// rolls is how often a perk that calls rand is tried in each case.
	rolls = 64
)

// Mean returns the perk's average percentage over a hero's hits. It takes the
// facts to be independent. The env holds the fighters' numbers, and is used up.
func (p *Ready) Mean(env *formula.Env, odds *Odds) float64 {
	m := averager{perk: p, env: env, odds: odds}
	env.Facts = &m.facts
	for fact := formula.IsWeakness; fact < formula.FactCount; fact++ {
		switch {
		case !p.reading.Has(fact):
		case len(m.varied) < mostVaried:
			m.varied = append(m.varied, fact)
		default:
			m.facts.Values[fact] = odds.Facts[fact].commonest()
		}
	}
	mean, named := 0.0, 0.0
	for _, monsterType := range p.reading.Types {
		m.facts.FoeType = monsterType
		mean += odds.Types[monsterType] * m.overKinds()
		named += odds.Types[monsterType]
	}
	m.facts.FoeType = ""
	return mean + (1-named)*m.overKinds()
}

func (s *Spread) commonest() float64 {
	best := s[0]
	for _, outcome := range s {
		if outcome.Share > best.Share {
			best = outcome
		}
	}
	return best.Value
}

// averager goes through every combination of the facts that one perk reads.
type averager struct {
	perk   *Ready
	env    *formula.Env
	odds   *Odds
	facts  formula.Facts
	varied []formula.Fact
}

func (m *averager) overKinds() (mean float64) {
	for kind, share := range m.odds.Kinds {
		m.facts.Values[kind], m.facts.Values[formula.IsCalling] = 1, 0
		if kind == m.odds.Calling {
			m.facts.Values[formula.IsCalling] = 1
		}
		mean += share * m.over(m.varied)
		m.facts.Values[kind] = 0
	}
	return mean
}

func (m *averager) over(facts []formula.Fact) (mean float64) {
	if len(facts) == 0 {
		return m.overRolls()
	}
	spread := &m.odds.Facts[facts[0]]
	if *spread == (Spread{}) {
		return m.over(facts[1:])
	}
	for _, outcome := range spread {
		if outcome.Share > 0 {
			m.facts.Values[facts[0]] = outcome.Value
			mean += outcome.Share * m.over(facts[1:])
		}
	}
	return mean
}

func (m *averager) overRolls() (mean float64) {
	if p := m.perk; !p.Value.Random() && (p.Condition == nil || !p.Condition.Random()) {
		return float64(p.Percent(m.env))
	}
	m.env.Dice = rand.NewPCG(1, 1)
	for range rolls {
		mean += float64(m.perk.Percent(m.env)) / rolls
	}
	return mean
}
