package formula

import (
	"maps"
	"slices"
	"strings"
)

// Fact is a number that a formula can read about the message or the fight.
type Fact uint8

// The facts. Those that answer yes or no are 1 or 0.
const (
	// IsText to IsAudio tell the message's kind, in the order of the game's kinds.
	IsText Fact = iota
	IsLink
	IsSticker
	IsPhoto
	IsAudio
	// IsCalling says that the kind is that of the hero's calling.
	IsCalling
	// IsWeakness says that the monster is weak to the kind.
	IsWeakness
	// IsReply says that the message answers another person, and AnswersAway that
	// this person has just come back after a long absence.
	IsReply
	AnswersAway
	// IsSwitch says that the kind differs from the hero's previous one.
	IsSwitch
	// Chain counts the different people in a row, and Kinds the kinds used lately.
	Chain
	Kinds
	// ChatSilence and HeroSilence are minutes since the previous hit.
	ChatSilence
	HeroSilence
	FoeIsBoss
	FoeIsElite
	// FoeHealth, FoeResolve and HeroHealth are the percentages left.
	FoeHealth
	FoeResolve
	HeroHealth
	// Fallen counts the heroes who are out of the fight.
	Fallen
	Danger
	FactCount
)

var facts = map[string]Fact{
	"m.text": IsText, "m.link": IsLink, "m.sticker": IsSticker, "m.photo": IsPhoto, "m.audio": IsAudio,
	"m.calling": IsCalling, "m.weakness": IsWeakness,
	"m.reply": IsReply, "m.away": AnswersAway, "m.switch": IsSwitch,
	"m.chain": Chain, "m.kinds": Kinds,
	"m.chat_silence": ChatSilence, "m.hero_silence": HeroSilence,
	"foe.boss": FoeIsBoss, "foe.elite": FoeIsElite,
	"foe.hp": FoeHealth, "foe.resolve": FoeResolve, "foe.fallen": Fallen, "foe.danger": Danger,
	"hero.hp": HeroHealth,
}

// typePrefix begins a name such as "type.undead", which is 1 against that type of monster.
const typePrefix = "type."

// FactNames lists in order the names of the facts, without those of monster types.
func FactNames() []string { return slices.Sorted(maps.Keys(facts)) }

// Facts describe one message in one fight.
type Facts struct {
	Values [FactCount]float64
	// FoeType is the monster's type.
	FoeType string
}

// Reading is what a formula reads besides its own numbers.
type Reading struct {
	facts uint32
	// Fighters is true if it reads a number of either fighter.
	Fighters bool
	// Types are the monster types that it names.
	Types []string
}

// Has reports whether the fact is read.
func (r Reading) Has(fact Fact) bool { return r.facts&(1<<fact) != 0 }

// And returns what two formulas read together.
func (r Reading) And(other Reading) Reading {
	types := slices.Concat(r.Types, other.Types)
	slices.Sort(types)
	return Reading{r.facts | other.facts, r.Fighters || other.Fighters, slices.Compact(types)}
}

func (e *Env) fact(fact Fact) float64 {
	if e.Facts == nil {
		return 0
	}
	return e.Facts.Values[fact]
}

// fact compiles a name if it is that of a fact or of a monster type.
func (c *compiler) fact(written string) (term, bool) {
	if fact, ok := facts[written]; ok {
		c.reading.facts |= 1 << fact
		return term{eval: func(e *Env) float64 { return e.fact(fact) }, fact: &fact}, true
	}
	monsterType, ok := strings.CutPrefix(written, typePrefix)
	if !ok {
		return term{}, false
	}
	c.reading = c.reading.And(Reading{Types: []string{monsterType}})
	return term{eval: func(e *Env) float64 {
		return truth(e.Facts != nil && e.Facts.FoeType == monsterType)
	}}, true
}

// setFact is [Env.Set] for the name of a fact or of a monster type.
func (e *Env) setFact(name string, value float64) bool {
	fact, isFact := facts[name]
	monsterType, isType := strings.CutPrefix(name, typePrefix)
	if !isFact && !isType {
		return false
	}
	if e.Facts == nil {
		e.Facts = new(Facts)
	}
	if isFact {
		e.Facts.Values[fact] = value
	} else if value != 0 {
		e.Facts.FoeType = monsterType
	}
	return true
}
