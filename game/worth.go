package game

import (
	"slovoboy/game/formula"
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// What a typical fight is like, for appraising perks. They only steer defaults and
// comparisons; no fight reads them.
const (
	// fightHits is how many hits a hero makes in a fight.
	fightHits = 22
	// bossShare is the weight of boss fights. It is far above their share of the
	// hits, because they are the fights that can be lost.
	bossShare, eliteShare = 0.4, 0.1
	// statusTurnWorth is what a turn of a status is worth, in hits.
	statusTurnWorth = 0.3
)

// Worth is what a perk does for a hero on average, in percent.
type Worth struct {
	Damage, Survival float64
	// Pay is of gold, experience or drops.
	Pay float64
}

// Total adds the three up.
func (w Worth) Total() float64 { return w.Damage + w.Survival + w.Pay }

// WorthOf returns what a perk would do for a hero, by their own way of talking.
func (c *Catalogue) WorthOf(h *Hero, id perk.ID) Worth {
	path := c.PathOf(h)
	return c.appraiser(h, &path).worth(id)
}

// appraiser values perks for one hero.
type appraiser struct {
	catalogue *Catalogue
	hero      Fighter
	odds      perk.Odds
}

func (c *Catalogue) appraiser(h *Hero, path *Path) *appraiser {
	a := &appraiser{catalogue: c}
	c.Arm(&a.hero, h.Level, &h.Gear, &Condition{Health: 1, Mana: 1})
	a.odds = perk.Odds{Kinds: c.Settings.MixOf(h), Calling: -1, Types: c.typeShare}
	if path.Called {
		a.odds.Calling = int(path.Calling)
	}
	habits := talk.UsualHabits()
	habits.Add(h.Talk.Habits)
	a.addHabits(&habits)
	a.addFights()
	return a
}

func (a *appraiser) addHabits(h *talk.Habits) {
	facts, hits := &a.odds.Facts, float64(h.Hits)
	facts[formula.IsReply] = perk.Chance(float64(h.Replies) / hits)
	facts[formula.AnswersAway] = perk.Chance(float64(h.Aways) / hits)
	facts[formula.IsSwitch] = perk.Chance(float64(h.Switches) / hits)
	spread := func(fact formula.Fact, counts, values []int) {
		for i, n := range counts {
			facts[fact][i].Value, facts[fact][i].Share = float64(values[i]), float64(n)/hits
		}
	}
	spread(formula.Chain, h.Chains[:], []int{1, 2, 3, 4, 5})
	spread(formula.Kinds, h.Kinds[:], []int{1, 2, 3, 4, 5})
	spread(formula.ChatSilence, h.ChatSilences[:], talk.SilenceSteps[:])
	spread(formula.HeroSilence, h.SpeakerSilences[:], talk.SilenceSteps[:])
}

func (a *appraiser) addFights() {
	facts, weak := &a.odds.Facts, 0.0
	for kind, share := range a.odds.Kinds {
		weak += share * a.catalogue.weakShare[kind]
	}
	evenly := func(values ...float64) (spread perk.Spread) {
		for i, value := range values {
			spread[i].Value, spread[i].Share = value, 1/float64(len(values))
		}
		return spread
	}
	facts[formula.IsWeakness] = perk.Chance(weak)
	facts[formula.FoeIsBoss], facts[formula.FoeIsElite] = perk.Chance(bossShare), perk.Chance(eliteShare)
	facts[formula.FoeHealth] = evenly(90, 70, 49, 29, 10)
	facts[formula.FoeResolve] = evenly(100, 100, 100, 75, 35)
	facts[formula.HeroHealth] = evenly(100, 92, 82, 72, 49)
}

func (a *appraiser) worth(id perk.ID) (w Worth) {
	p, s := a.catalogue.perks[id], &a.catalogue.Settings
	if p == nil {
		return w
	}
	switch mean := p.Mean(a.hero.facing(&a.hero), &a.odds); p.Effect {
	case perk.Damage:
		w.Damage = mean
	case perk.DamageLess:
		w.Damage = -mean
	case perk.Crit:
		w.Damage = mean * (s.CritMultiplier - 1) / (1 + a.hero.crit/100*(s.CritMultiplier-1))
	case perk.Resolve:
		w.Damage = mean * bossShare
	case perk.ResolveLess:
		w.Damage = -mean * bossShare
	case perk.FoeStatus, perk.HeroStatus:
		w.Damage = mean * float64(p.StatusTurns) * statusTurnWorth
		if status := a.catalogue.statuses[p.Status]; status != nil && status.Harms() == (p.Effect == perk.HeroStatus) {
			w.Damage = -w.Damage
		}
	case perk.TakenLess:
		w.Survival = mean
	case perk.TakenMore, perk.HeavyBlow:
		w.Survival = -min(mean, 99)
	case perk.Heal:
		w.Survival = mean * fightHits
	default:
		w.Pay = mean
	}
	return w
}
