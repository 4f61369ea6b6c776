// Package road is the events that a chat meets on its way: each offers two choices,
// takes votes for a day, and ends in a line of story and perhaps a reward.
//
//	event := r.Open(&rules, events, now, dice)
//	r.Ballot.Cast(&vote, road.ChoiceKeys[0])
//	if r.Due(&rules, now) {
//		_, outcome := event.End(r.Close(&rules, event, now, dice))
//	}
//
// Times are Unix seconds. One that a fast clock has put far ahead counts as past.
package road

import (
	"math/rand/v2"
	"slices"

	"slovoboy/game/ballot"
	"slovoboy/game/lang"
	"slovoboy/game/perk"
)

// ChoiceKeys name an event's two choices on the ballot.
var ChoiceKeys = [...]string{"a", "b"}

// mostSeen bounds how many events a chat remembers having met.
const mostSeen = 100

// Event is a row of road_events.
type Event struct {
	Key     string
	Text    lang.Text
	Choices [len(ChoiceKeys)]Choice
}

// Choice is one answer to an event. It ends well LuckPercent of the time.
type Choice struct {
	Label       lang.Text
	LuckPercent float64
	Good, Bad   Outcome
}

// Outcome is how a choice turns out.
type Outcome struct {
	Story  lang.Text
	Reward Reward
}

// Reward is what every hero gets. It may be nothing, but never takes anything away.
type Reward struct {
	// GoldHits is gold, as a number of hits' pay.
	GoldHits int
	Chest    bool
	// Perk lasts for a while. It may be zero.
	Perk perk.ID
}

// End returns the choice and the outcome that [Road.Close] numbered.
func (e *Event) End(ending int) (*Choice, *Outcome) {
	choice := &e.Choices[ending/2%len(e.Choices)]
	if ending%2 == 0 {
		return choice, &choice.Good
	}
	return choice, &choice.Bad
}

// Rules are the spans of the road.
type Rules struct {
	// EveryDays is the mean of the days of play from one event to the next.
	EveryDays                float64
	VoteSeconds, PerkSeconds int64
}

// Road is one chat's way.
type Road struct {
	// Event is the key of the one that takes votes until Closes, or empty.
	Event  string
	Closes int64
	Ballot ballot.Ballot
	// Wait is the days of play until the next event.
	Wait float64
	// Seen are hashes of the events met, the latest last.
	Seen []perk.ID
	// Perk came from an event, and lasts until PerkEnds.
	Perk     perk.ID
	PerkEnds int64
}

// Open begins an event that the chat has not met or, failing that, one of the
// quarter that it met longest ago. It returns nil if there are no events.
func (r *Road) Open(rules *Rules, events []Event, now int64, dice *rand.PCG) *Event {
	if len(events) == 0 {
		return nil
	}
	lastMet := func(e *Event) int { return slices.Index(r.Seen, perk.IDOf(e.Key)) }
	var unseen, seen []*Event
	for i := range events {
		if e := &events[i]; lastMet(e) < 0 {
			unseen = append(unseen, e)
		} else {
			seen = append(seen, e)
		}
	}
	candidates := unseen
	if len(unseen) == 0 {
		slices.SortFunc(seen, func(a, b *Event) int { return lastMet(a) - lastMet(b) })
		candidates = seen[:1+len(seen)/4]
	}
	event := candidates[rand.New(dice).IntN(len(candidates))]
	id := perk.IDOf(event.Key)
	r.Seen = append(slices.DeleteFunc(r.Seen, func(old perk.ID) bool { return old == id }), id)
	r.Seen = r.Seen[max(0, len(r.Seen)-mostSeen):]
	r.Event, r.Closes, r.Wait = event.Key, now+rules.VoteSeconds, max(r.Wait, -1)+rules.EveryDays
	r.Ballot.Reopen()
	return event
}

// Due reports whether an event is open, and its time for votes has run out.
func (r *Road) Due(rules *Rules, now int64) bool {
	return r.Event != "" && !within(now, r.Closes, rules.VoteSeconds)
}

// Close ends the event by the votes, or by chance if they are even, and starts its
// perk if it gives one. It returns the number of the ending, for [Event.End].
func (r *Road) Close(rules *Rules, event *Event, now int64, dice *rand.PCG) (ending int) {
	chance, leaders := rand.New(dice), r.Ballot.Leaders(ChoiceKeys[:])
	choice := slices.Index(ChoiceKeys[:], leaders[chance.IntN(len(leaders))])
	if ending = 2 * choice; chance.Float64()*100 >= event.Choices[choice].LuckPercent {
		ending++
	}
	if _, outcome := event.End(ending); outcome.Reward.Perk != 0 {
		r.Perk, r.PerkEnds = outcome.Reward.Perk, now+rules.PerkSeconds
	}
	r.Drop()
	return ending
}

// Drop ends the open event with no outcome.
func (r *Road) Drop() {
	r.Event = ""
	r.Ballot.Reopen()
}

// PerkAt returns the perk that the road gives at that moment, or zero.
func (r *Road) PerkAt(rules *Rules, now int64) perk.ID {
	if within(now, r.PerkEnds, rules.PerkSeconds) {
		return r.Perk
	}
	return 0
}

// within reports whether now lies in the span that ends at end. The start has a day
// of slack, since a press and a message are dated by different clocks.
func within(now, end, span int64) bool {
	const day = 24 * 60 * 60
	return end-span-day <= now && now < end
}
