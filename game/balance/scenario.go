package balance

import (
	"math/rand/v2"

	"slovoboy/game"
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// MessageSeconds is the time between two messages of the reference talker, who
// is the top talker of any party. That is slower than swings return, so nobody
// in a simulation ever lacks one.
const MessageSeconds = 15

// Talker is a hero who writes messages and presses no buttons.
type Talker struct {
	Level, Stars int
	// Gear is nil for a full kit that is rolled anew for each fight.
	Gear *game.Gear
	// Share is how much the talker writes, against the others' shares.
	Share float64
}

// Scenario is a fight to be played many times.
type Scenario struct {
	Enemy *game.Enemy
	Rank  game.Rank
	// Party has at least one talker, and every share is above zero.
	Party []Talker
	// Power is nil for a fight at danger 0 with no perks, which is what the band measures.
	Power *Power
	// mix is the share of each kind of message. Zero means the usual mix.
	mix game.Mix
	// size, unless zero, is the party's size at every hit. Otherwise the size
	// follows the recent hits, as in a chat that has been talking for a while.
	size float64
}

// Power is all that perks and danger bring to a scenario. [NewPower] makes one.
type Power struct {
	Danger, LeaderLevel int
	Quirks              []string
	// BossHits is how long a boss's resolve lasts, or zero for the usual. The party begins
	// with that Might, and with the resolve that its parries Regained.
	BossHits int
	Might    game.Might
	Regained float64
	// Shared are the perks that every talker has.
	Shared []perk.ID
	// Talkers follow the party's order, and repeat if there are fewer.
	Talkers []Manner

	moments []talk.Moment
}

// Manner is one talker's path, and their own weights of the kinds. With none they
// write as the whole party does.
type Manner struct {
	Path game.Path
	Mix  game.Mix
}

// NewPower returns a Power for talkers, at least one, whose conversation has those habits.
func NewPower(habits talk.Habits, talkers ...Manner) *Power {
	const sampled = 200
	p := &Power{Talkers: talkers, moments: make([]talk.Moment, sampled)}
	habits.Sample(p.moments, rand.New(rand.NewPCG(1, 1)))
	return p
}

// Crowd returns n talkers of one level in the same gear, of whom the k-th
// writes 1/k as much as the first.
func Crowd(n, level int, gear *game.Gear) []Talker {
	party := make([]Talker, n)
	for k := range party {
		party[k] = Talker{Level: level, Gear: gear, Share: 1 / float64(k+1)}
	}
	return party
}

// Replay returns the scenario of a real fight: its monster, rank, danger, perks, mix
// and mean party size, and its members first and in their order. Fighters whom the record
// does not describe copy those it does. Replay reports false if the monster has
// left the content or no message hit it. Skills and heavy blows are not replayed.
func (l *Lab) Replay(record *game.FightSummary) (Scenario, bool) {
	enemy, turns := l.catalogue.Enemy(record.Enemy), record.Turns()
	if enemy == nil || len(record.Members) == 0 || record.Rounds <= 0 {
		return Scenario{}, false
	}
	sc := Scenario{Enemy: enemy, Rank: record.Rank, size: float64(turns) / record.Rounds}
	for kind, n := range record.Kinds {
		sc.mix[kind] = float64(n) / float64(turns)
	}
	for i := range record.Members {
		member := &record.Members[i]
		sc.Party = append(sc.Party, Talker{member.Level, member.Stars, &member.Gear, float64(member.Turns)})
		turns -= member.Turns
	}
	if record.Habits.Hits > 0 { // A fight from before perks has none.
		sc.Power = powerOf(record)
	}
	others := min(record.Fighters-len(record.Members), turns)
	for i := range others {
		other := sc.Party[i%len(record.Members)]
		other.Share = float64(turns) / float64(others)
		sc.Party = append(sc.Party, other)
	}
	return sc, true
}

func powerOf(record *game.FightSummary) *Power {
	manners := make([]Manner, len(record.Members))
	for i := range record.Members {
		manners[i].Path = record.Members[i].Path
		for kind, n := range record.Members[i].Kinds {
			manners[i].Mix[kind] = float64(n)
		}
	}
	p := NewPower(record.Habits, manners...)
	p.Danger, p.LeaderLevel, p.Quirks, p.Shared = record.Danger, record.LeaderLevel, record.Quirks, record.Perks
	p.BossHits, p.Might, p.Regained = record.Resolve.Hits, record.Might, record.Resolve.Regained
	return p
}
