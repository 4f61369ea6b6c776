package playtest

import (
	"math"
	"testing"

	"slovoboy/game"
)

// Three people talk for a month, one of them far behind, and put on every unique in turn.
func TestEveryTextHitsAsForecast(t *testing.T) {
	t.Parallel()
	tb, date, uniques := newTable(0), midnight, shipped().Uniques
	tb.person(1).SetLevel(game.MaxLevel)
	tb.person(1).Hero.XP = shipped().XPForStars(3)
	tb.person(2).SetLevel(40)
	checked := map[game.Rank]int{}
	for n := range 3000 {
		date = date.Add(game.Seconds(20 + tb.talk.IntN(2)*tb.talk.IntN(3600)))
		user := game.UserID(1 + tb.talk.IntN(3))
		if n%3 > 0 {
			tb.say(user, date)
			continue
		}
		tb.Advance(date)
		tb.Summon()
		who, rank := tb.person(user), tb.Chat.Monster.Rank
		if user != 3 {
			who.GrantUnique(&uniques[tb.talk.IntN(len(uniques))])
		}
		h := who.Hero
		h.Gear.DamageMin = h.Gear.DamageMax // So only a crit and rounding are left to chance.
		want := tb.ForecastText(h).Damage
		tb.said++
		turn := tb.Strike(h, game.Message{Kind: game.KindText, Content: tb.said})
		if hit := h.Last.Hit; h.Last.Refusal == "" && hit.Crit == 1 {
			if checked[rank]++; math.Abs(float64(hit.Damage)-want) >= 1 {
				t.Fatalf("message %d was forecast at %.1f, and hit as %+v", n, want, *hit)
			}
		}
		who.Finish(turn)
	}
	if t.Log(checked); checked[game.Ordinary] < 100 || checked[game.Boss] < 20 {
		t.Errorf("too few hits were checked: %v", checked)
	}
}
