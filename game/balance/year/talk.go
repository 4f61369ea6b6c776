package year

import (
	"math/rand/v2"

	"slovoboy/game"
)

const (
	favouriteStickers = 20
	// replyChance is that of answering the previous message, if it is someone else's.
	replyChance = 0.2
	// burstsADay is about how many times a day the talk starts up after a long pause.
	burstsADay = 7
)

// line is one message of a day.
type line struct {
	speaker int
	// pause is the time since the previous message.
	pause game.Seconds
	game.Message
}

// talker makes up each day's conversation.
type talker struct {
	cast  []Person
	dice  *rand.Rand
	said  game.Fingerprint
	lines []line
}

// day returns the next day's messages, which the next call overwrites. Each person
// writes from a half to one and a half of their mean, and all talk in bursts.
func (t *talker) day() []line {
	t.lines = t.lines[:0]
	for i := range t.cast {
		person := &t.cast[i]
		for range int(person.PerDay*(0.5+t.dice.Float64()) + t.dice.Float64()) {
			t.lines = append(t.lines, line{speaker: i, Message: t.message(&person.Mix)})
		}
	}
	t.dice.Shuffle(len(t.lines), func(i, j int) { t.lines[i], t.lines[j] = t.lines[j], t.lines[i] })
	burst := max(5, len(t.lines)/burstsADay)
	for i := range t.lines {
		l := &t.lines[i]
		if i > 0 && t.lines[i-1].speaker != l.speaker && t.dice.Float64() < replyChance {
			l.ReplyTo = userOf(t.lines[i-1].speaker)
		}
		if l.pause = t.between(5, 60); i%burst == 0 {
			l.pause = t.between(2000, 4000)
		}
	}
	return t.lines
}

func (t *talker) between(least, most int) game.Seconds {
	return game.Seconds(least + t.dice.IntN(most-least+1))
}

// message returns one that repeats no other, unless it is a favourite sticker.
func (t *talker) message(mix *game.Mix) game.Message {
	total := 0.0
	for _, weight := range mix {
		total += weight
	}
	kind, left := game.KindText, t.dice.Float64()*total
	for ; kind < game.KindCount-1 && left >= mix[kind]; kind++ {
		left -= mix[kind]
	}
	if kind == game.KindSticker {
		return game.Message{Kind: kind, Content: game.Fingerprint(1 + t.dice.IntN(favouriteStickers))}
	}
	t.said++
	return game.Message{Kind: kind, Content: favouriteStickers + t.said}
}

// userOf numbers people from 1.
func userOf(person int) game.UserID { return game.UserID(person + 1) }
