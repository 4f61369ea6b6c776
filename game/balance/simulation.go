package balance

import (
	"math/rand/v2"
	"slices"

	"slovoboy/game"
)

// MostMessages ends a fight that neither side can finish. It counts as lost.
const MostMessages = 5000

// Fight is how one simulated fight went.
type Fight struct {
	Won bool
	// Messages counts those of heroes who were out too; Turns does not.
	Messages, Turns int
	Seconds         float64
	// Health is the fraction that the top talker has left, and MonsterHealth
	// the monster's.
	Health, MonsterHealth float64
}

// Turn is a turn of a watched fight. Its pointers and events are good only
// during the call.
type Turn struct {
	Seconds float64
	// Hit is nil if the hero was stunned.
	Hit    *game.Hit
	Events game.Log
	Hero   *game.Fighter
	Foe    *game.Foe
}

// Simulation plays one scenario again and again. It reuses its memory, so
// fights allocate nothing, and it must not be shared between goroutines.
type Simulation struct {
	// Watch, if set, is told of every turn.
	Watch func(Turn)

	lab      *Lab
	scenario Scenario
	settings *game.Settings
	// speakers and kinds are running sums of shares, ending at 1.
	speakers []float64
	kinds    game.Mix
	lead     int
	// gap is the seconds between two messages of the party.
	gap float64

	arena game.Arena
	dice  game.Dice
	// talk decides who writes what, apart from the game's dice.
	talk    rand.PCG
	log     game.Log
	monster game.Monster
	// newcomer is the monster as it appears, before anyone has met it.
	newcomer game.Foe
	recent   game.Party
	// Only those who get a word in take a seat, so a crowd costs no more than
	// its speakers. seatOf may point at a seat that has changed hands.
	seats, seatOf []*seat
	seated        int
}

// seat is a talker in the fight.
type seat struct {
	talker int
	kit    Kit
	share  game.Share
	game.Bout
}

// Stage prepares a scenario. The simulation keeps its pointers to gear.
func (l *Lab) Stage(sc Scenario) *Simulation {
	c := l.catalogue
	s := &Simulation{lab: l, scenario: sc, settings: &c.Settings, kinds: sc.mix}
	s.arena = game.Arena{Catalogue: c, Dice: &s.dice}
	s.seatOf, s.speakers = make([]*seat, len(sc.Party)), make([]float64, len(sc.Party))
	topLevel := 1
	for i, talker := range sc.Party {
		s.speakers[i], topLevel = talker.Share, max(topLevel, talker.Level)
		if talker.Share > sc.Party[s.lead].Share {
			s.lead = i
		}
	}
	s.gap = MessageSeconds * sc.Party[s.lead].Share / accumulate(s.speakers)
	if s.kinds == (game.Mix{}) {
		s.kinds = c.Settings.UsualMix
	}
	accumulate(s.kinds[:])
	s.monster = game.Monster{Enemy: *sc.Enemy, Rank: sc.Rank}
	c.Meet(&s.newcomer, &s.monster, topLevel, &game.Gear{})
	return s
}

// accumulate turns weights into running shares, and returns their total.
func accumulate(weights []float64) float64 {
	total := 0.0
	for i, weight := range weights {
		total += weight
		weights[i] = total
	}
	for i := range weights {
		weights[i] /= total
	}
	return total
}

// Fight plays the fight that has that number under that seed. Two simulations
// given the same pair roll the same dice, which pairs their fights.
func (s *Simulation) Fight(seed uint64, number int) Fight {
	s.begin(seed, uint64(number))
	var f Fight
	outcome := game.Ongoing
	for outcome == game.Ongoing && f.Messages < MostMessages {
		f.Messages++
		f.Seconds = float64(f.Messages) * s.gap
		who, kind, now := s.seat(s.speaker()), s.kind(), game.Time(f.Seconds)
		if !s.monster.Admit(s.settings, &who.Hero, &who.share, now) {
			continue
		}
		f.Turns++
		landed := s.arena.Hit(&who.Hero, &who.Foe, kind, s.size(who))
		if s.Watch != nil {
			s.show(who, landed, f.Seconds)
		}
		outcome = s.monster.Settle(s.settings, &who.Hero, "", &who.share, now)
	}
	f.Won, f.MonsterHealth = outcome == game.Victory, s.monster.Health
	f.Health, _ = s.Health(s.lead)
	return f
}

// Health returns the fraction of health that the last fight left to a talker,
// by their place in the party, and whether they took part in it.
func (s *Simulation) Health(talker int) (health float64, fought bool) {
	if who := s.seatOf[talker]; s.holds(who, talker) {
		return who.share.Health, true
	}
	return 1, false
}

func (s *Simulation) begin(seed, number uint64) {
	s.dice.Seed(seed, number)
	s.talk.Seed(seed, number*golden)
	s.monster.Begin(&s.newcomer)
	s.seated, s.recent, s.arena.Log = 0, s.recent[:0], nil
	if s.Watch != nil {
		s.arena.Log = &s.log
	}
	if s.scenario.size == 0 && len(s.speakers) > 1 {
		for range s.settings.PartyWindow {
			s.recent = append(s.recent, userOf(s.speaker()))
		}
	}
}

// userOf numbers talkers from 1, because events call the monster 0.
func userOf(talker int) game.UserID { return game.UserID(talker + 1) }

func (s *Simulation) chance() float64 { return float64(int64(s.talk.Uint64()>>11)) * 0x1p-53 }

func (s *Simulation) speaker() int {
	if len(s.speakers) == 1 {
		return 0
	}
	talker, _ := slices.BinarySearch(s.speakers, s.chance())
	return talker
}

func (s *Simulation) kind() game.Kind {
	kind, roll := game.KindText, s.chance()
	for roll >= s.kinds[kind] {
		kind++
	}
	return kind
}

func (s *Simulation) size(who *seat) float64 {
	if len(s.recent) == 0 {
		return max(1, s.scenario.size)
	}
	return s.recent.Join(s.settings, who.Hero.User)
}

func (s *Simulation) holds(who *seat, talker int) bool {
	return who != nil && who.talker == talker && who.share.Fight == s.monster.Number
}

func (s *Simulation) seat(talker int) *seat {
	if who := s.seatOf[talker]; s.holds(who, talker) {
		return who
	}
	return s.join(talker)
}

// join arms a talker for their first turn of a fight.
func (s *Simulation) join(talker int) *seat {
	if s.seated == len(s.seats) {
		s.seats = append(s.seats, new(seat))
	}
	c, who, hero := s.lab.catalogue, s.seats[s.seated], &s.scenario.Party[talker]
	s.seated++
	s.seatOf[talker], who.talker = who, talker
	gear := hero.Gear
	if gear == nil {
		who.kit.roll(c, hero.Level, nil, &s.dice)
		gear = &who.kit.Gear
	}
	c.Arm(&who.Hero, hero.Level, gear, &who.share.Condition)
	c.Meet(&who.Foe, &s.monster, hero.Level, gear)
	who.Hero.User = userOf(talker)
	return who
}

func (s *Simulation) show(who *seat, landed bool, seconds float64) {
	turn := Turn{Seconds: seconds, Events: s.log, Hero: &who.Hero, Foe: &who.Foe}
	if landed {
		turn.Hit = &s.arena.Last
	}
	s.Watch(turn)
	s.log = s.log[:0]
}
