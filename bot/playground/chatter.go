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

// chatter has friends make small talk in the group while a page is open, and plays
// the jumps that visitors ask for, until ctx ends.
func (s *scene) chatter(ctx context.Context) {
	talk := &talker{scene: s, decks: map[language]*deck{russian: newDeck(russianTalk), english: newDeck(englishTalk)}}
	for {
		select {
		case <-ctx.Done():
			return
		case j := <-s.jumps:
			talk.jump(ctx, j)
		case <-time.After(shortestPause + rand.N(pauseSpread)):
			if lang, listening := s.audience.listening(); listening && s.telegram.Pending() < maxBacklog {
				talk.sayLine(lang, s.audience.friends(-1))
			}
		}
	}
}

// talker deals out small talk.
type talker struct {
	*scene
	decks    map[language]*deck
	previous botapi.Message
}

// sayLine has one of the roles say the next line, if there is a role.
func (t *talker) sayLine(lang language, roles []int) {
	if len(roles) == 0 {
		return
	}
	l := t.decks[lang].next()
	d := botapi.Draft{Kind: l.kind, Content: l.content}
	if l.replies {
		d.ReplyTo = t.previous
	}
	t.previous = t.say(t.group, t.person(roles[l.voice%len(roles)], lang), d)
}
