package game

import (
	"slices"

	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// talliedMembers bounds how many fighters a tally describes one by one.
const talliedMembers = 8

// FightTally counts what happens in a fight, so that the nightly report can
// play the same party in simulation and compare.
type FightTally struct {
	// Kinds counts the turns that messages began, those lost to a stun too.
	Kinds [KindCount]int
	Casts int
	// Rounds is the sum of 1/size over those turns, so turns divided by Rounds
	// is the party's mean size.
	Rounds float64
	// Members are the first to join, as they were when they did.
	Members  []Member
	TopLevel int
	// Perks are those that the chat shared as the fight began, and Habits count how
	// its messages stood in the conversation.
	Perks  []perk.ID
	Habits talk.Habits
	// Wages is the gold that the hits should have paid on average, and Earned
	// what they paid. Spent went to the shop meanwhile.
	Wages         float64
	Earned, Spent Gold
}

// Member is one fighter in a tally.
type Member struct {
	// User is zero in a [FightSummary].
	User  UserID
	Level int
	Stars int
	Gear  Gear
	Path  Path
	// Kinds counts the Turns by kind. It is zero in a record of format 1.
	Turns int
	Kinds [KindCount]int
	// Health is the fraction left after the member's last turn.
	Health float64
}

// Turns returns how many turns messages began.
func (t *FightTally) Turns() int { return ofAllKinds(&t.Kinds) }

func ofAllKinds(counts *[KindCount]int) int {
	total := 0
	for _, n := range counts {
		total += n
	}
	return total
}

func (t *FightTally) member(user UserID) *Member {
	if i := slices.IndexFunc(t.Members, func(m Member) bool { return m.User == user }); i >= 0 {
		return &t.Members[i]
	}
	return nil
}

func (sc *Scene) tallyTurn(h *Hero, kind Kind, party float64, moment talk.Moment) {
	t := &sc.Chat.Tally
	if t.Turns() == 0 {
		t.Perks = sc.sharedPerks()
	}
	t.Kinds[kind]++
	t.Rounds += 1 / party
	t.Habits.Count(moment)
	if t.member(h.User) == nil && len(t.Members) < talliedMembers {
		path := Path{Called: h.Path.Called, Calling: h.Path.Calling, Talents: h.Path.Talents}
		t.Members = append(t.Members, Member{User: h.User, Level: h.Level, Stars: sc.Catalogue.StarsOf(h), Gear: h.Gear, Path: path})
	}
	if member := t.member(h.User); member != nil {
		member.Turns++
		member.Kinds[kind]++
	}
}

// follow notes how a hero stands after a turn.
func (t *FightTally) follow(h *Hero) {
	t.TopLevel = max(t.TopLevel, h.Level)
	if member := t.member(h.User); member != nil {
		member.Health = h.Share.Health
	}
}

// FightSummary is a finished fight. It names nobody.
type FightSummary struct {
	Number int64
	Ended  Time
	// Enemy is the row's slug.
	Enemy    string
	Rank     Rank
	Won      bool
	Fighters int
	FightTally
	// Danger, LeaderLevel, Quirks and Falls are the [Monster]'s.
	Danger, LeaderLevel int
	Quirks              []string
	Falls               int
	// Resolve and Might are as a boss fight left them. Crushed is true if a hero took a heavy blow.
	Resolve Resolve
	Might   Might
	Crushed bool
}
