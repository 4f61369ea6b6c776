package game

import (
	"time"

	"slovoboy/game/camp"
	"slovoboy/game/chronicle"
	"slovoboy/game/danger"
	"slovoboy/game/road"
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
	// Edition is that of the content which the chat has caught up with: see [Catalogue.FollowChat].
	Edition uint32

	Talk    talk.Thread
	Leader  Leader
	Danger  danger.Ladder
	Journey Journey
	Boss    BossWeeks
	Monster Monster
	Party   Party
	Tally   FightTally
	// Ending is how the last fight ended, or nil.
	Ending    *Ending
	News      []News
	Occasions Occasions
	Asides    Asides
	Card      CardScript

	Today    DayTally
	Goal     Goal
	GoalsMet int64

	Duels []Duel
	// DuelCount numbers the duels.
	DuelCount int64

	// Days counts those on which the chat played, since it has had a history.
	Days int
	// Company is the group's name in the game.
	Company  Text
	Camp     camp.Camp
	Road     road.Road
	Bounty   Bounty
	Season   SeasonStamp
	Bestiary chronicle.Bestiary
	History  History
	League   Standing
	Shade    OwnShade
	Guests   Guests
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
	// Pinned keeps one card pinned and only edits it, so posts are left for occasions.
	Pinned bool
	// LeftLeague keeps the chat from having rivals, and from being one.
	LeftLeague bool
}

// Scene is a chat at one moment, under one version of the content: the setting
// of everything that a player can do.
type Scene struct {
	Catalogue *Catalogue
	Chat      *Chat
	Dice      *Dice
	Zone      *time.Location
	Now       Time
	// Ledger, unless it is nil, counts the gold that comes and goes.
	Ledger *Ledger

	// turn is memory that one turn after another reuses.
	turn *turnMemory
}

// Advance moves the chat's time on to a message's date, and the scene with it.
func (sc *Scene) Advance(date Time) {
	chat := sc.Chat
	chat.Time = max(chat.Time, date)
	sc.Now = chat.Time
	sc.FollowCalendar()
	if sc.Now >= chat.Day.Ends {
		sc.beginDay()
	}
	sc.closeRoadEvent()
}

// Today returns the day that holds the scene's moment. For a press that may be
// later than the chat's own day, which only messages move on.
func (sc *Scene) Today() Day { return sc.Chat.Day.at(sc.Now, sc.Zone) }

// Summon gives the chat its first monster and its name, if it has none yet, and
// another monster if content has deleted the one that it fights.
func (sc *Scene) Summon() {
	if sc.Chat.Company.Empty() {
		sc.NameCompany()
	}
	if sc.Chat.Monster.Number == 0 {
		sc.Chat.Journey.LastBoss = sc.Now
		sc.scheduleFirstBoss()
		sc.spawn(1)
	}
	if sc.Chat.Journey.Act >= len(sc.Catalogue.Acts) { // Earlier releases roamed on past the last act.
		sc.finishJourney()
	}
	sc.replaceDeletedMonster()
}

// dayAfter returns the end of the day for something that a press renews daily, and
// that last ran out at that time. Presses do not move the chat's day on, so a change
// of time zone could otherwise renew it early.
func (sc *Scene) dayAfter(ended Time) Time {
	if ends := sc.Today().Ends; ends >= ended.Add(shortestDay) {
		return ends
	}
	return Day{Ends: ended}.at(sc.Now, sc.Zone).Ends
}
