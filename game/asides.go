package game

import (
	"slices"

	"slovoboy/game/perk"
	"slovoboy/game/story"
)

// A post names so many newcomers, and tells of so many talents.
const newcomersNamed, talentsTold = 4, 2

// Asides are what the next post says in passing, whatever it is about.
type Asides struct {
	// SilentDays is the length of a long silence that has just ended, or zero.
	SilentDays int
	// MoreNewcomers counts those who found no room among the Newcomers.
	Newcomers     []story.Person
	MoreNewcomers int
	Talents       []NewTalent
}

// NewTalent is one that a hero has grown into.
type NewTalent struct {
	Hero   story.Person
	Talent perk.ID
}

func (h *Hero) person() story.Person { return story.Person{User: int64(h.User), Name: h.Name} }

// followSilence runs as a day begins. After a long silence the chat gets a welcome in
// place of the newspaper, whose week is long over.
func (sc *Scene) followSilence() {
	chat := sc.Chat
	silence := Seconds(int64(sc.Now) - chat.Talk.LastHit)
	if chat.Talk.LastHit != 0 && silence >= sc.Catalogue.Settings.LongSilenceSeconds && !chat.Preferences.Paused {
		chat.Asides.SilentDays = max(1, int(silence/fullDay))
		chat.History.Woke, chat.History.NewspaperWaits = sc.Now, false
	}
}

// greetNewcomer has the next post name someone who has struck their first blow.
func (chat *Chat) greetNewcomer(h *Hero) {
	if a := &chat.Asides; len(a.Newcomers) < newcomersNamed {
		a.Newcomers = append(a.Newcomers, h.person())
	} else {
		a.MoreNewcomers++
	}
	chat.Noise.Eventful = true
}

// tellOfTalent has the next post tell of the highest talent that the hero lacked on their earlier path.
func (chat *Chat) tellOfTalent(h *Hero, was *Path) {
	for step, talent := range slices.Backward(h.Path.Talents[:]) {
		if talent != 0 && was.Talents[step] == 0 {
			chat.Asides.Talents = keepLast(append(chat.Asides.Talents, NewTalent{h.person(), talent}), talentsTold)
			return
		}
	}
}

func (a *Asides) forget(user int64) {
	a.Newcomers = slices.DeleteFunc(a.Newcomers, func(p story.Person) bool { return p.User == user })
	a.Talents = slices.DeleteFunc(a.Talents, func(t NewTalent) bool { return t.Hero.User == user })
}
