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
	// Only those who write in a fight are armed, so a crowd costs no more than its
	// speakers. entrantOf may point at an entrant that another talker has reused.
	entrants, entrantOf []*entrant
	entered             int
}

// entrant is a talker in the fight.
type entrant struct {
	talker int
	kit    Kit
	share  game.Share
	// kinds is a running sum of shares, ending at 1.
	kinds game.Mix
	game.Bout
}

// Stage prepares a scenario. The simulation keeps its pointers to gear.
func (l *Lab) Stage(sc Scenario) *Simulation {
	c := l.catalogue
	s := &Simulation{lab: l, scenario: sc, settings: &c.Settings, kinds: sc.mix}
	s.arena = game.Arena{Catalogue: c, Dice: &s.dice}
	s.entrantOf, s.speakers = make([]*entrant, len(sc.Party)), make([]float64, len(sc.Party))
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
	if p := sc.Power; p != nil {
		s.monster.Danger, s.monster.LeaderLevel, s.monster.Quirks = p.Danger, p.LeaderLevel, p.Quirks
	}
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
		who, now := s.entrant(s.speaker()), game.Time(f.Seconds)
		kind := s.kind(who)
		if !s.monster.Admit(s.settings, &who.Hero, &who.share, now) {
			continue
		}
		if f.Turns++; s.scenario.Power != nil {
			s.converse()
		}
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
	if who := s.entrantOf[talker]; s.holds(who, talker) {
		return who.share.Health, true
	}
	return 1, false
}

func (s *Simulation) begin(seed, number uint64) {
	s.dice.Seed(seed, number)
	s.talk.Seed(seed, number*golden)
	s.monster.Begin(&s.newcomer)
	if s.monster.Might = (game.Might{}); s.scenario.Power != nil {
		p := s.scenario.Power
		s.monster.Resolve, s.monster.Might = game.Resolve{Hits: p.BossHits, Spent: -p.Regained, Regained: p.Regained}, p.Might
	}
	s.entered, s.recent, s.arena.Log = 0, s.recent[:0], nil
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

func (s *Simulation) kind(who *entrant) game.Kind {
	kind, roll := game.KindText, s.chance()
	for roll >= who.kinds[kind] {
		kind++
	}
	return kind
}

// converse says how the next message stands in the conversation.
func (s *Simulation) converse() {
	moments := s.scenario.Power.moments
	s.arena.Moment = moments[int(s.chance()*float64(len(moments)))]
}

func (s *Simulation) size(who *entrant) float64 {
	if len(s.recent) == 0 {
		return max(1, s.scenario.size)
	}
	return s.recent.Join(s.settings, who.Hero.User)
}

func (s *Simulation) holds(who *entrant, talker int) bool {
	return who != nil && who.talker == talker && who.share.Fight == s.monster.Number
}

func (s *Simulation) entrant(talker int) *entrant {
	if who := s.entrantOf[talker]; s.holds(who, talker) {
		return who
	}
	return s.join(talker)
}

// join arms a talker for their first turn of a fight.
func (s *Simulation) join(talker int) *entrant {
	if s.entered == len(s.entrants) {
		s.entrants = append(s.entrants, new(entrant))
	}
	c, who, hero := s.lab.catalogue, s.entrants[s.entered], &s.scenario.Party[talker]
	s.entered++
	s.entrantOf[talker], who.talker = who, talker
	gear := hero.Gear
	if gear == nil {
		who.kit.roll(c, hero.Level, nil, &s.dice)
		gear = &who.kit.Gear
	}
	c.Arm(&who.Hero, hero.Level, gear, &who.share.Condition)
	c.GiveStars(&who.Hero, hero.Stars)
	c.Meet(&who.Foe, &s.monster, hero.Level, gear)
	who.Hero.User, who.kinds = userOf(talker), s.kinds
	if p := s.scenario.Power; p != nil {
		own := &p.Talkers[talker%len(p.Talkers)]
		c.Empower(&who.Bout, &own.Path, p.Shared)
		if own.Mix != (game.Mix{}) {
			who.kinds = own.Mix
			accumulate(who.kinds[:])
		}
	}
	return who
}

func (s *Simulation) show(who *entrant, landed bool, seconds float64) {
	turn := Turn{Seconds: seconds, Events: s.log, Hero: &who.Hero, Foe: &who.Foe}
	if landed {
		turn.Hit = &s.arena.Last
	}
	s.Watch(turn)
	s.log = s.log[:0]
}
