package game

import "slices"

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
	// Wages is the gold that the hits should have paid on average, and Earned
	// what they paid. Spent went to the shop meanwhile.
	Wages         float64
	Earned, Spent Gold
}

// Member is one fighter in a tally.
type Member struct {
	// User is zero in a [FightRecord].
	User  UserID
	Level int
	Gear  Gear
	Turns int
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

func (t *FightTally) count(h *Hero, kind Kind, party float64) {
	t.Kinds[kind]++
	t.Rounds += 1 / party
	if member := t.member(h.User); member != nil {
		member.Turns++
	} else if len(t.Members) < talliedMembers {
		t.Members = append(t.Members, Member{User: h.User, Level: h.Level, Gear: h.Gear, Turns: 1})
	}
}

// follow notes how a hero stands after a turn.
func (t *FightTally) follow(h *Hero) {
	t.TopLevel = max(t.TopLevel, h.Level)
	if member := t.member(h.User); member != nil {
		member.Health = h.Share.Health
	}
}

// FightRecord is a finished fight. It names nobody.
type FightRecord struct {
	Number int64
	Ended  Time
	// Enemy is the row's slug.
	Enemy    string
	Rank     Rank
	Won      bool
	Fighters int
	FightTally
}
