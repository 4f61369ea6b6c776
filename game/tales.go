package game

import (
	"math"
	"slices"

	"slovoboy/game/award"
	"slovoboy/game/story"
)

const (
	// Those who join in a chat's first foundingDays are its founders, and no news.
	foundingDays = 3
	// A rally is worth a story from leastRally replies. Another pair can end it after rallyPause.
	leastRally         = 4
	rallyPause Seconds = 15 * 60
	// A boss fight was close if the loser had no more than this left, of health or of resolve.
	closeFight = 0.1
)

// Rally is a run of replies in which two people take turns.
type Rally struct {
	// From wrote the latest, at that time.
	From, To UserID
	At       Time
	Replies  int
}

// note keeps something for the week's newspaper. Of each topic it keeps the tale with
// the highest number, the latest among equals.
func (sc *Scene) note(tale story.Tale) {
	history := &sc.Chat.History
	switch i := slices.IndexFunc(history.Tales, func(old story.Tale) bool { return old.Topic == tale.Topic }); {
	case i < 0:
		history.Tales = append(history.Tales, tale)
	case tale.Number >= history.Tales[i].Number:
		history.Tales[i] = tale
	}
}

// unnamed is a person as the chronicle keeps them.
func unnamed(user UserID) story.Person { return story.Person{User: int64(user)} }

// notePeople notes a newcomer, a return or a rally. It runs before the talk hears the message.
func (sc *Scene) notePeople(h *Hero, msg Message) {
	chat, last := sc.Chat, Time(h.Talk.LastHit)
	switch away := Seconds(sc.Now - last); {
	case last == 0 && h.Hits == 0 && len(chat.Party) > 0:
		if chat.greetNewcomer(h); chat.Days > foundingDays {
			sc.note(story.Tale{Topic: story.Joined, Hero: unnamed(h.User)})
		}
	case away >= sc.Catalogue.Settings.LongSilenceSeconds && last != 0 && last >= chat.History.Woke:
		sc.note(story.Tale{Topic: story.Returned, Hero: unnamed(h.User), Number: max(1, int(away/fullDay))})
	}
	if msg.ReplyTo != 0 && msg.ReplyTo != h.User {
		sc.noteReply(h.User, msg.ReplyTo)
	}
}

func (sc *Scene) noteReply(from, to UserID) {
	switch r := &sc.Chat.History.Rally; {
	case r.From == to && r.To == from:
		if *r = (Rally{from, to, sc.Now, r.Replies + 1}); r.Replies >= leastRally {
			sc.note(story.Tale{Topic: story.Rally, Hero: unnamed(to), Friend: unnamed(from), Number: r.Replies})
		}
	case r.From == from && r.To == to:
	case r.Replies < 2 || sc.Now >= r.At.Add(rallyPause):
		*r = Rally{from, to, sc.Now, 1}
	}
}

// noteBoss notes how a boss fight has ended.
func (sc *Scene) noteBoss(e *Ending) {
	tale, left := story.Tale{Topic: story.BossLost, Monster: e.Enemy}, e.Account.HealthLeft
	if e.Won {
		tale.Topic, tale.Hero, left = story.BossWon, unnamed(e.User), e.ResolveLeft
	}
	if left <= closeFight {
		if tale.Topic, tale.Number = story.CloseLoss, max(1, int(math.Ceil(100*left))); e.Won {
			tale.Topic = story.CloseWin
		}
	}
	sc.note(tale)
}

// habits are what the newspaper teases. One needs so many hits in a week, and such a share of the person's own.
var habits = []struct {
	topic   story.Topic
	measure award.Measure
	least   int32
	share   float64
}{
	{story.Stickers, award.Sticker, 10, 0.25},
	{story.Audio, award.Audio, 5, 0.12},
	{story.Links, award.Link, 5, 0.06},
	{story.Photos, award.Photo, 8, 0.11},
	{story.Texts, award.Text, 50, 0.7},
	{story.Mornings, award.Mornings, 10, 0.3},
	{story.Evenings, award.Evenings, 15, 0.5},
	{story.Icebreakers, award.Icebreakers, 5, 0.04},
	{story.Finishes, award.Finishes, 5, 0},
}

// habitTales returns a tale for each habit that showed in a week. It goes to the hero in
// whose hits it had the largest share, so that the one who writes most does not get them all.
func habitTales(week int64, heroes []*Hero) (tales []story.Tale) {
	for _, habit := range habits {
		tale, most := story.Tale{Topic: habit.topic}, habit.share
		for _, h := range heroes {
			count := h.Activity.Counts[habit.measure]
			if share := float64(count) / float64(max(1, h.Activity.Counts[award.Hits])); h.Activity.Week == week && count >= habit.least && share > most {
				tale.Hero, tale.Number, most = unnamed(h.User), int(count), share
			}
		}
		if tale.Hero.User != 0 {
			tales = append(tales, tale)
		}
	}
	return tales
}
