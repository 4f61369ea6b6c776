package playground

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"slovoboy/bot/playground/botapi"
)

const (
	// Friends write once in shortestPause to shortestPause+pauseSpread.
	shortestPause = 1500 * time.Millisecond
	pauseSpread   = 500 * time.Millisecond
	// pollGap is how long a page counts as open between two of its requests.
	pollGap = time.Second
	// maxBacklog is how many updates may wait for a bot that has stopped reading.
	maxBacklog = 1000
)

// audience knows whether anyone is watching, and what they want to see.
type audience struct {
	mu       sync.Mutex
	waiting  int // pages that wait for news
	lastSeen time.Time
	latest   seat
	hushed   bool
}

// attend counts a page as open until leave is called.
func (a *audience) attend(at seat) (leave func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.waiting++
	a.latest = at
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.waiting--
		a.lastSeen = time.Now()
	}
}

func (a *audience) wantChatter(on bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.hushed = !on
}

// listener returns the latest visitor, and whether friends should be talking.
func (a *audience) listener() (at seat, listening bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.latest, !a.hushed && (a.waiting > 0 || time.Since(a.lastSeen) < pollGap)
}

// chatter has friends make small talk in the group while a page is open, until
// ctx ends. They never speak for the person whom the visitor has chosen.
func (s *scene) chatter(ctx context.Context) {
	decks := map[language]*deck{russian: newDeck(russianTalk), english: newDeck(englishTalk)}
	var previous botapi.Message
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(shortestPause + rand.N(pauseSpread)):
		}
		visitor, listening := s.audience.listener()
		if !listening || s.telegram.Pending() >= maxBacklog {
			continue
		}
		l := decks[visitor.language].next()
		d := botapi.Draft{Kind: l.kind, Content: l.content}
		if l.replies {
			d.ReplyTo = previous
		}
		previous = s.say(s.group, s.person(friend(l.voice, visitor.role), visitor.language), d)
	}
}

// friend returns the role that speaks in a voice, passing over the visitor's.
func friend(voice, visitor int) int {
	if voice >= visitor {
		return voice + 1
	}
	return voice
}
