package playground

import (
	"context"
	"math/rand/v2"
	"time"

	"slovoboy/bot/botapi"
)

const (
	// Friends write once in shortestPause to shortestPause+pauseSpread.
	shortestPause = 4 * time.Second
	pauseSpread   = 3 * time.Second
	// maxBacklog is how many updates may wait for a bot that has stopped reading.
	maxBacklog = 1000
)

// chatter has friends make small talk in the group that a page has open, and plays
// the jumps that visitors ask for, until ctx ends.
func (s *scene) chatter(ctx context.Context) {
	dice := rand.New(rand.NewPCG(s.seed, 0))
	talk := &talker{
		scene: s, dice: dice, previous: map[*group]botapi.Message{},
		decks: map[language]*deck{russian: newDeck(russianTalk, dice), english: newDeck(englishTalk, dice)},
	}
	for {
		select {
		case <-ctx.Done():
			return
		case j := <-s.jumps:
			talk.jump(ctx, j)
		case <-time.After(shortestPause + rand.N(pauseSpread)):
			if in, lang, listening := s.audience.listening(); listening && s.telegram.Pending() < maxBacklog {
				talk.sayLine(in, lang, s.audience.friends(-1))
			}
		}
	}
}

// talker deals out small talk.
type talker struct {
	*scene
	dice     *rand.Rand
	decks    map[language]*deck
	previous map[*group]botapi.Message
}

var stickers = []rune("😂🔥👍😎🐸🦄🐙🦖🎃👻🤡🥳😱🤔😴🍩🌮🎸🏆💣🧨🪄🐉🦉🌙🦇🍿🙈🤯🫠")

// sayLine has one of the roles say the next line, or else send a sticker, if there is a role.
func (t *talker) sayLine(in *group, lang language, roles []int) {
	if len(roles) == 0 {
		return
	}
	var l line
	if t.dice.IntN(10) < in.stickers {
		l = line{voice: t.dice.IntN(everyCount), kind: botapi.Sticker, content: string(stickers[t.dice.IntN(len(stickers))])}
	} else {
		l = t.decks[lang].next()
	}
	d := botapi.Draft{Kind: l.kind, Content: l.content}
	if l.replies {
		d.ReplyTo = t.previous[in]
	}
	t.previous[in] = t.say(in.Chat, t.person(roles[l.voice%len(roles)], lang), d)
}
