package playground

import (
	_ "embed"
	"math/rand/v2"
	"strings"

	"slovoboy/bot/botapi"
)

// A file of small talk holds conversations, set apart by empty lines. Each line
// is a voice (A, B or C), then perhaps a kind or "re" for a reply to the line
// before, then a colon and the content. Anyone may get any voice, so no line
// gives away its speaker's gender.
var (
	//go:embed smalltalk/ru.txt
	russianTalk string
	//go:embed smalltalk/en.txt
	englishTalk string
)

// everyCount is divisible by any number of people up to the cast's, so that a voice
// taken modulo that number is fair to all.
const everyCount = 60

type line struct {
	voice   int
	kind    botapi.Kind
	replies bool
	content string
}

// deck deals the lines of every conversation once before any comes again.
type deck struct {
	conversations [][]line
	undealt       []line
	dice          *rand.Rand
}

func newDeck(file string, dice *rand.Rand) *deck {
	d := &deck{dice: dice}
	for block := range strings.SplitSeq(strings.ReplaceAll(file, "\r", ""), "\n\n") {
		var conversation []line
		for text := range strings.Lines(block) {
			conversation = append(conversation, parseLine(text))
		}
		d.conversations = append(d.conversations, conversation)
	}
	return d
}

func parseLine(text string) line {
	head, content, _ := strings.Cut(strings.TrimSpace(text), ": ")
	l := line{voice: int(head[0] - 'A'), kind: botapi.Text, content: content}
	switch _, mark, _ := strings.Cut(head, " "); mark {
	case "":
	case "re":
		l.replies = true
	default:
		l.kind = botapi.Kind(mark)
	}
	return l
}

func (d *deck) next() line {
	if len(d.undealt) == 0 {
		d.shuffle()
	}
	l := d.undealt[0]
	d.undealt = d.undealt[1:]
	return l
}

// shuffle puts the conversations in a new order and hands out the voices anew.
func (d *deck) shuffle() {
	for _, i := range d.dice.Perm(len(d.conversations)) {
		first := d.dice.IntN(everyCount)
		for _, l := range d.conversations[i] {
			l.voice += first
			d.undealt = append(d.undealt, l)
		}
	}
}
