// Package botapi is a local stand-in for Telegram's Bot API server.
//
// A bot talks to a [Server] over real HTTP. The other side, everything that
// people and Telegram itself would do, is played through Go calls:
//
//	telegram := botapi.NewServer(botapi.Options{})
//	web := httptest.NewServer(telegram) // give the bot web.URL and botapi.Token
//	ann := telegram.NewPerson("Ann")
//	group := telegram.NewGroup(botapi.Group{})
//	group.Say(ann, botapi.Draft{Kind: botapi.Sticker})
//	shop, err := group.Ask(ctx, ann, "/shop")
//	press, err := group.Press(ann, shop, "Buy")
//	toast, err := press.Await(ctx)
//
// The server is as strict as Telegram, in Telegram's words, and remembers the
// calls that no correct bot would make: see [Server.Violations]. It does not
// limit rates; [Server.Calls] has the times and [Server.Inject] the 429s.
//
// Everything is safe for concurrent use. The package must import neither the
// rest of the project nor a Telegram library, so that it shares no mistake
// with the code it checks.
package botapi

import (
	"context"
	"sync"
	"time"
)

// The one bot that a server knows.
const (
	Token             = "7000000001:playground-token-good-for-nothing00"
	BotID       int64 = 7000000001
	BotUsername       = "SlovoboyBot"
	botName           = "Slovoboy"
)

// How much history a server keeps. Only the queue of updates has no bound.
const (
	keptCalls      = 10_000
	keptViolations = 1_000
	keptPosts      = 500    // in each chat
	keptThreaded   = 10_000 // in each chat
	keptFileBytes  = 256 << 20
)

// Options configure a Server. The zero value suits most tests.
type Options struct {
	// Privacy is the bot-wide privacy mode, which getMe reports. It hides plain
	// messages in the groups that the bot joins while it is on, unless the bot is an admin.
	Privacy bool
	// Usernames are the bot's active usernames besides [BotUsername].
	Usernames []string
	// OldServer is one from before Bot API 10.5, with neither setMySettings nor active_usernames.
	OldServer bool
	// MainApp says that the bot's owner has set a main Mini App in BotFather,
	// which getMe reports as has_main_web_app.
	MainApp bool
	// Transcript is how many of people's messages each chat keeps for
	// [Chat.Transcript].
	Transcript int
	// Posts is how many of the bot's messages each chat keeps, and 500 if zero.
	Posts int
	// Clock, if set, dates the messages of all chats in place of their own clocks. It
	// runs under the server's lock and must not call the server.
	Clock func() time.Time
	// OnConfirm is told, for each update that getUpdates confirms, how long ago
	// it arrived. It runs under the server's lock and must not call the server.
	OnConfirm func(latency time.Duration)
}

// Server is Telegram, as one bot sees it. It serves /bot<token>/<method>, and
// downloads at /file/bot<token>/<path>.
type Server struct {
	options Options

	mu       sync.Mutex
	changed  chan struct{} // nil while nobody waits
	revision int64
	serial   int64 // makes ids and fresh content unique
	people   map[int64]Person
	chats    map[int64]*Chat
	queue    queue
	webhook  Webhook
	menus    map[menuKey][]Command
	presses  []*Press // the recent ones, oldest first
	faults   []*Fault
	files    fileStore
	settings settings
	profile  profile

	webhookFailure    webhookFailure
	calls, violations []Call
}

// NewServer returns a server with no people and no chats.
func NewServer(options Options) *Server {
	return &Server{
		options: options,
		people:  map[int64]Person{},
		chats:   map[int64]*Chat{},
		menus:   map[menuKey][]Command{},
		queue:   queue{nextID: firstUpdateID},
		profile: profile{texts: map[profileKey]string{}},
	}
}

// Person is a Telegram user. Name and Language may be changed between messages.
type Person struct {
	ID   int64
	Name string
	// Language is the language_code, such as "en" or "pt-br". Telegram leaves it
	// out for some people, and so does an empty one.
	Language string
}

const firstPersonID = 7_100_000_001

// NewPerson returns a new Russian-speaking user.
func (s *Server) NewPerson(name string) Person {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := Person{ID: firstPersonID + int64(len(s.people)), Name: name, Language: "ru"}
	s.people[p.ID] = p
	return p
}

// Revision counts the changes that people can see, in all chats. A message
// with a higher [Message.Revision] was sent or edited after this call.
func (s *Server) Revision() int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.revision
}

// Await blocks until done reports true or ctx ends. It asks done at once and
// after everything that happens on the server; done may call the server's
// read-only methods.
func (s *Server) Await(ctx context.Context, done func() bool) error {
	for {
		s.mu.Lock()
		changed := s.watch()
		s.mu.Unlock()
		if done() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// watch returns a channel that is closed at the next call of wake. Like every
// unexported method that does not take the lock itself, it needs s.mu held.
func (s *Server) watch() <-chan struct{} {
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

func (s *Server) wake() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

// revise notes a change that people can see, and returns its number.
func (s *Server) revise() int64 {
	s.revision++
	s.wake()
	return s.revision
}

func (s *Server) nextSerial() int64 {
	s.serial++
	return s.serial
}

// appendBounded appends item and forgets the oldest ones beyond limit.
func appendBounded[T any](items []T, item T, limit int) []T {
	items = append(items, item)
	return dropFirst(items, max(0, len(items)-limit))
}

// dropFirst cuts n items off the front and clears them, so that what they point
// to can be collected.
func dropFirst[T any](items []T, n int) []T {
	clear(items[:n])
	return items[n:]
}
