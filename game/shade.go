package game

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"strings"
)

// Shade is a chat as a monster, and all of it that travels to another chat.
type Shade struct {
	Habits
	Name ShadeName
	// Look chooses what the habits leave open in its portrait. It is below [ShadeLooks].
	Look int
	// Company is the name of the chat that it comes from.
	Company Text
}

// ShadeLooks is how many looks there are.
const ShadeLooks = 40

// ShadeName is the keys of a name's words, with a space between: an adjective for the hours,
// one for the favourite kind, and a noun for the manner. Any of them may be empty.
type ShadeName string

// ShadeWord is a row of shade_words.
type ShadeWord struct {
	Key string
	// Habit is the name of the [Hours], the [Kind] or the [Manner] that it stands for.
	Habit string
	Name  Text
	// Gender is a noun's, and Forms are an adjective's.
	Gender Gender
	Forms  [GenderCount]Text
	// Line describes the habit, and Quirk is a key. Either may be empty.
	Line  Text
	Quirk string
}

// ShadeWords are those of one name. One that content has lost is nil.
type ShadeWords struct{ Hours, Kind, Noun *ShadeWord }

// WordsOf looks up the words of a name.
func (c *Catalogue) WordsOf(name ShadeName) ShadeWords {
	var words [3]*ShadeWord
	for i, key := range strings.SplitN(string(name), " ", len(words)) {
		key = c.Past.keyNow(ShadeWordTable, key)
		words[i] = rowWith(c.ShadeWords, func(w *ShadeWord) bool { return w.Key == key })
	}
	return ShadeWords{words[0], words[1], words[2]}
}

// Quirks returns the key of the name's quirk, if it has one: the noun's, or else the nearest adjective's.
func (w ShadeWords) Quirks() []string {
	for _, word := range []*ShadeWord{w.Noun, w.Kind, w.Hours} {
		if word != nil && word.Quirk != "" {
			return []string{word.Quirk}
		}
	}
	return nil
}

// wordFor returns the key of one of a habit's words. Each word draws its own lot, so a
// chat keeps its word when others are added or deleted.
func (c *Catalogue) wordFor(habit string, seed uint64) (key string) {
	var best uint64
	for i := range c.ShadeWords {
		if w := &c.ShadeWords[i]; w.Habit == habit {
			if lot := rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(w.Key)))).Uint64(); lot >= best {
				key, best = w.Key, lot
			}
		}
	}
	return key
}

// ShadeLink stands for a shade in a link. It tells nothing of the chat, and is never zero.
type ShadeLink int64

// OwnShade is a chat's own shade, and what it is drawn from.
type OwnShade struct {
	// Talk is counted hit by hit, and Sat is what it was when the shade was last drawn.
	Talk, Sat Likeness
	// FirstDay is the end of the day on which the counting began.
	FirstDay Time
	// Seed is zero until the shade is first drawn. Week is the one in which it last was.
	Seed uint64
	Week int64

	// Link is zero while the shade cannot be sent. Withdrawn counts the links that it has had before.
	Link      ShadeLink
	Withdrawn int
	// Offered is true once a newspaper has shown it.
	Offered bool
	Abroad  Abroad
}

// Shade returns the chat's own, or nil while too little is known of its habits.
func (c *Catalogue) Shade(chat *Chat) *Shade {
	own := &chat.Shade
	if own.Seed == 0 {
		return nil
	}
	h := own.Sat.habits(&c.Settings)
	keys := []string{c.wordFor(h.Hours.String(), own.Seed), c.wordFor(h.Favourite.String(), own.Seed), c.wordFor(h.Manner.String(), own.Seed)}
	return &Shade{Habits: h, Name: ShadeName(strings.Join(keys, " ")), Look: int(own.Seed % ShadeLooks), Company: chat.Company}
}

// DaysToShade returns how many days the chat's shade is away at least. At zero it may
// still wait for more talk.
func (sc *Scene) DaysToShade() int {
	today := sc.Chat.Day.Ends
	passed := (Seconds(today-cmp.Or(sc.Chat.Shade.FirstDay, today)) + fullDay/2) / fullDay
	return max(0, sc.Catalogue.Settings.ShadeDay-1-int(passed))
}

// countLikeness adds an earning hit to what the shade is drawn from, so a flood hardly shows.
// The shade is drawn as soon as it can be, and anew with the first such hit of each week.
func (sc *Scene) countLikeness(kind Kind, hour int, reply bool) {
	own, day := &sc.Chat.Shade, sc.Chat.Day
	own.FirstDay = cmp.Or(own.FirstDay, day.Ends)
	own.Talk.count(kind, hour, reply)
	if own.Seed == 0 {
		if sc.DaysToShade() > 0 || own.Talk.Hits() < sc.Catalogue.Settings.ShadeLeastHits {
			return
		}
		stream := sc.Dice.story // A copy, so that a shade changes no other roll.
		own.Seed = max(1, stream.Uint64())
	} else if own.Week == day.Week {
		return
	}
	own.Sat, own.Week = own.Talk, day.Week
	own.Talk.fade()
}

// WithdrawShade makes the chat's link useless for good, and returns it. It is zero if there was none.
func (chat *Chat) WithdrawShade() ShadeLink {
	link := chat.Shade.Link
	if link != 0 {
		chat.Shade.Link, chat.Shade.Withdrawn = 0, chat.Shade.Withdrawn+1
	}
	return link
}
