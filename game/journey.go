package game

import (
	"slices"

	"slovoboy/game/chronicle"
)

// Act is a row of acts: a stretch of the journey.
type Act struct {
	Name, Intro        Text
	MinLevel, MaxLevel int
	Places             []Text
	// Boss is the slug of an enemy. If there is no such row, any monster of the
	// act takes its place.
	Boss string
}

// Journey is how far a chat has come.
type Journey struct {
	// Finished counts the journeys behind the chat, and Act the acts completed in this
	// one, so it is the index of the current act.
	Finished, Act int
	// Bosses counts the weekly bosses fought in the act.
	Bosses int
	// Victories and Escapes count the fights won and lost, bosses included.
	Victories, Escapes int64
	LastBoss           Time
	// Omen is the act's finale once it has been announced, or nil.
	Omen *Omen
	// Finale is true while the monster is the boss that ends the act.
	Finale bool
	// Met are the slugs of the latest monsters, which do not come again yet.
	Met []string
}

// ActOf returns the act that a chat is in.
func (c *Catalogue) ActOf(chat *Chat) *Act { return &c.Acts[min(chat.Journey.Act, len(c.Acts)-1)] }

func (c *Catalogue) endsAnAct(e *Enemy) bool {
	return slices.ContainsFunc(c.Acts, func(act Act) bool { return act.Boss == e.Type })
}

// actOutgrown reports whether it is time for the act's finale. On the first journey
// that goes by the heroes' level, and on later ones by the weekly bosses fought.
func (sc *Scene) actOutgrown() bool {
	if j := &sc.Chat.Journey; j.Finished > 0 {
		return j.Bosses >= sc.Catalogue.Settings.ActBosses
	}
	return sc.Chat.Tally.TopLevel >= sc.Catalogue.ActOf(sc.Chat).MaxLevel
}

// travel moves the journey on after a fight.
func (sc *Scene) travel(won bool) {
	chat, j := sc.Chat, &sc.Chat.Journey
	if won {
		j.Victories++
		chat.History.Week.Victories++
	} else {
		j.Escapes++
		chat.History.Week.Escapes++
	}
	if chat.Monster.Rank == Boss {
		sc.endBoss(won)
	}
	if !won || !j.Finale {
		return
	}
	j.Act, j.Bosses = j.Act+1, 0
	if j.Act < len(sc.Catalogue.Acts) {
		sc.announce(News{Kind: ActNews, Level: j.Act})
		return
	}
	sc.record(chronicle.Act, "", j.Act)
	sc.finishJourney()
}

// finishJourney tells the ending, and sets out on the next journey.
func (sc *Scene) finishJourney() {
	j := &sc.Chat.Journey
	j.Finished, j.Act, j.Bosses, j.Finale = j.Finished+1, 0, 0, false
	if j.Omen != nil { // Content has deleted the act that it would end.
		j.Omen.Finale = false
	}
	sc.Chat.History.EpilogueDue = true
	sc.announce(News{Kind: JourneyNews, Level: j.Finished})
}
