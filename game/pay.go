package game

import (
	"slovoboy/game/camp"
	"slovoboy/game/perk"
)

// Leader is the furthest that any hero of a chat has come. It names nobody.
type Leader struct {
	Level int
	XP    int64
}

func (l *Leader) follow(h *Hero) { l.Level, l.XP = max(l.Level, h.Level), max(l.XP, h.XP) }

// RestedHits returns how many of a hero's next hits earn the pay of rest. Each day
// gives a few, and unused ones keep up to a limit.
func (sc *Scene) RestedHits(h *Hero) int {
	if sc.Now < h.Today.Ends {
		return h.Rest
	}
	s, days := &sc.Catalogue.Settings, 1
	if h.Today.Ends != 0 {
		days += int(Seconds(sc.Now-h.Today.Ends) / fullDay)
	}
	return min(h.Rest+days*s.RestHitsPerDay, s.MostRestHits+sc.Service(camp.Rest))
}

// CatchUp returns what a hero's pay is multiplied by for being behind the chat's
// leader. It changes smoothly with experience, so no message ever lowers what a
// hero earns in all. The first few levels' lead does not count, nor any past the last.
func (sc *Scene) CatchUp(h *Hero) float64 {
	c := sc.Catalogue
	s, start, end := &c.Settings, c.xp[CallingLevel], c.xp[MaxLevel]
	percent := 100 * float64(start+min(h.XP, end)) / float64(start+min(sc.Chat.Leader.XP, end))
	behind := (s.CatchUpBelowPercent - percent) / max(1, s.CatchUpBelowPercent-s.CatchUpFullPercent)
	return 1 + s.CatchUpPercent/100*min(max(behind, 0), 1)
}

// Pay is the terms of one hit's earnings:
//
//	Share × (Rest + perks/100) × CatchUp, and for gold × Danger
//
// Rest, CatchUp and Danger are 1 when they do not apply. All are 0 in a record of format 1.
type Pay struct{ Share, Rest, CatchUp, Danger float64 }

// with returns the multiplier for one sort of pay, with the perks that add to it.
func (p Pay) with(perks *perk.Totals, sort perk.Effect) float64 {
	return p.Share * (p.Rest + float64(perks[sort])/100) * p.CatchUp
}

// nextPay counts a hit into the hero's day, and returns its terms.
func (sc *Scene) nextPay(h *Hero) Pay {
	s := &sc.Catalogue.Settings
	if sc.Now >= h.Today.Ends {
		h.Rest, h.Today = sc.RestedHits(h), Workday{Ends: sc.Chat.Day.Ends}
	}
	pay := Pay{Share: s.EarningShare(h.Today.Hits), Rest: 1, CatchUp: sc.CatchUp(h), Danger: s.Danger.Gold(sc.Chat.Danger.Level)}
	h.Today.Hits++
	if h.Rest > 0 && pay.Share == 1 {
		h.Rest, pay.Rest = h.Rest-1, s.RestMultiplier
	}
	return pay
}
