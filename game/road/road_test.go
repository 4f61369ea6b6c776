package road

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"slovoboy/game/ballot"
)

const day = 24 * 60 * 60

var rules = Rules{EveryDays: 3, VoteSeconds: day, PerkSeconds: 2 * day}

func TestAnEventComesBackOnlyAfterMostOthers(t *testing.T) {
	events := make([]Event, 40)
	for i := range events {
		events[i].Key = strconv.Itoa(i)
	}
	var r Road
	dice, lastMet := rand.NewPCG(1, 2), map[string]int{}
	for n := range 1000 {
		key := r.Open(&rules, events, 0, dice).Key
		if last, met := lastMet[key]; met && (n < len(events) || n-last < 30) {
			t.Fatalf("event %s came as number %d and again as %d", key, last, n)
		}
		lastMet[key] = n
	}
}

func TestVotesDecideAndThePerkRunsOut(t *testing.T) {
	const opened, closed = 10 * day, 11 * day
	events := []Event{{Key: "fork", Choices: [2]Choice{{}, {LuckPercent: 100, Good: Outcome{Reward: Reward{Perk: 7}}}}}}
	for seed := range uint64(20) {
		var r Road
		dice := rand.NewPCG(seed, 0)
		event := r.Open(&rules, events, opened, dice)
		r.Ballot.Cast(new(ballot.Vote), "b")
		if r.Due(&rules, closed-1) || !r.Due(&rules, closed) || !r.Due(&rules, 0) {
			t.Fatal("want the vote open for a day, and over if a fast clock opened it")
		}
		if ending := r.Close(&rules, event, closed, dice); ending != 2 || r.Due(&rules, closed) {
			t.Fatalf("ending %d, and then %+v", ending, r)
		}
		if r.PerkAt(&rules, closed+2*day-1) != 7 || r.PerkAt(&rules, closed+2*day) != 0 {
			t.Fatal("want the perk for two days")
		}
	}
}
