package game

import (
	"time"

	"slovoboy/game/danger"
	"slovoboy/game/talk"
)

// Chat is all that the heroes of one chat share. The zero value is a chat that
// has not begun to play.
type Chat struct {
	// Time is the latest date of a message. It never runs backwards.
	Time        Time
	Day         Day
	Preferences Preferences
	Noise       Noise

	Talk    talk.Thread
	Leader  Leader
	Danger  danger.Ladder
	Journey Journey
	Monster Monster
	Party   Party
	Tally   FightTally
	// Ending is how the last fight ended, or nil.
	Ending *Ending
	News   []News

	Today    DayTally
	Goal     Goal
	GoalsMet int64
	// Digest is yesterday's, while it waits to be posted.
	Digest *Digest

	Duels []Duel
	// DuelCount numbers the duels.
	DuelCount int64
}

// Preferences are what a group's admins choose.
type Preferences struct {
	// Language and Zone are empty for the defaults.
	Language, Zone string
	Voice          Voice
	// Topic is where unprompted posts go if AtHome; else they follow the talk.
	Topic  int
	AtHome bool
	Paused bool
}

// Scene is a chat at one moment, under one version of the content: the setting
// of everything that a player can do.
type Scene struct {
	Catalogue *Catalogue
	Chat      *Chat
	Dice      *Dice
	Zone      *time.Location
	Now       Time
}

// Advance moves the chat's time on to a message's date, and the scene with it.
func (sc *Scene) Advance(date Time) {
	chat := sc.Chat
	chat.Time = max(chat.Time, date)
	sc.Now = chat.Time
	if sc.Now >= chat.Day.Ends {
		sc.beginDay()
	}
}

// Today returns the day that holds the scene's moment. For a press that may be
// later than the chat's own day, which only messages move on.
func (sc *Scene) Today() Day { return sc.Chat.Day.at(sc.Now, sc.Zone) }

// Summon gives the chat its first monster, if it has none yet.
func (sc *Scene) Summon() {
	if sc.Chat.Monster.Number == 0 {
		sc.Chat.Journey.LastBoss = sc.Now
		sc.spawn(1)
	}
}
