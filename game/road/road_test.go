package road

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"slovoboy/game/ballot"
	"slovoboy/game/perk"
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

func TestEvenVotesAreATossUpAndAChoiceEndsWellByItsLuck(t *testing.T) {
	event := &Event{Choices: [2]Choice{{LuckPercent: 80}, {LuckPercent: 20}}}
	dice, endings := rand.NewPCG(1, 2), [4]int{}
	for range 2000 {
		endings[new(Road).Close(&rules, event, 0, dice)]++
	}
	for ending, want := range [...]int{800, 200, 200, 800} {
		if got := endings[ending]; got < want-60 || got > want+60 {
			t.Errorf("ending %d came %d times, want about %d", ending, got, want)
		}
	}
}

func TestEndingsAreNumberedGoodThenBadForEachChoice(t *testing.T) {
	e := new(Event)
	for ending, want := range []*Outcome{&e.Choices[0].Good, &e.Choices[0].Bad, &e.Choices[1].Good, &e.Choices[1].Bad} {
		if choice, outcome := e.End(ending); choice != &e.Choices[ending/2] || outcome != want {
			t.Errorf("ending %d is another's", ending)
		}
	}
}

func TestOpeningAndClosingAnEventEachBeginANewRound(t *testing.T) {
	r, dice := Road{Perk: 7, PerkEnds: day}, rand.NewPCG(1, 2)
	event := r.Open(&rules, []Event{{Key: "fork"}}, 0, dice)
	opened := r.Ballot.Round
	if r.Close(&rules, event, 0, dice); opened != 1 || r.Ballot.Round != 2 {
		t.Errorf("the rounds are %d and %d", opened, r.Ballot.Round)
	}
	if r.PerkAt(&rules, 0) != 7 {
		t.Error("an ending with no perk took away the last one")
	}
}

func TestAnOverdueEventBringsTheNextForwardByADayAtMost(t *testing.T) {
	for wait, want := range map[float64]float64{0: 3, -0.5: 2.5, -9: 2} {
		r := Road{Wait: wait}
		if r.Open(&rules, []Event{{Key: "fork"}}, 0, rand.NewPCG(1, 2)); r.Wait != want {
			t.Errorf("after a wait of %g the next is %g, want %g", wait, r.Wait, want)
		}
	}
}

func TestAVoteThatAClockUpToADayFastOpenedStaysOpen(t *testing.T) {
	r := Road{Event: "fork", Closes: 11 * day}
	if r.Due(&rules, 9*day) || !r.Due(&rules, 9*day-1) {
		t.Error("want a vote of the tenth day open from the ninth, and no earlier")
	}
}

func TestARoadRemembersAHundredEvents(t *testing.T) {
	var r Road
	dice := rand.NewPCG(1, 2)
	for i := range 101 {
		r.Open(&rules, []Event{{Key: strconv.Itoa(i)}}, 0, dice)
	}
	if len(r.Seen) != 100 || r.Seen[0] != perk.IDOf("1") || r.Open(&rules, nil, 0, dice) != nil {
		t.Errorf("it remembers %d", len(r.Seen))
	}
}
