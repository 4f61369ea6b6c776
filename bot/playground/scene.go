package playground

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"slovoboy/bot/botapi"
)

// language is one that the page and the friends speak.
type language string

const (
	russian language = "ru"
	english language = "en"
)

// role is one of the people in the group. Its key is how the page names it.
type role struct {
	key, russian, english, avatar string
}

// The people come from folk tales. The last is the operator. The group's admins are
// the operator and the first, whom a new visitor plays.
var cast = [...]role{
	{"dobrynya", "Добрыня", "Dobrynya", "🐻"},
	{"vasilisa", "Василиса", "Vasilisa", "🦊"},
	{"kolobok", "Колобок", "Kolobok", "🥯"},
	{"kikimora", "Кикимора", "Kikimora", "🐸"},
	{"operator", "Черномор", "Chernomor", "🧙"},
}

const (
	operatorRole = len(cast) - 1
	// shownMessages is how far back the page can scroll.
	shownMessages = 200
)

// scene is the Telegram that the page shows: one group, and each person's
// private chat with the bot.
type scene struct {
	telegram *botapi.Server
	people   [len(cast)]botapi.Person
	privates [len(cast)]*botapi.Chat
	group    *botapi.Chat
	audience audience

	// id tells this run from an earlier one at the same address.
	id string
	// app serves the bot's Mini App, or is nil.
	app http.Handler

	files           atomic.Int64 // numbers photos and voice messages
	languageOffered atomic.Bool
	// jumps has room for the one jump that jumping, unless nil, tells of.
	jumps   chan jump
	jumping atomic.Pointer[jumpView]

	clock sync.Mutex // held while the chats' clocks are moved
	// ahead is how far the chats' time is ahead of the real one.
	ahead time.Duration
}

func newScene() *scene {
	s := &scene{telegram: botapi.NewServer(botapi.Options{Transcript: shownMessages}), id: rand.Text(), jumps: make(chan jump, 1)}
	s.audience.seats = map[string]takenSeat{}
	for i, r := range cast {
		s.people[i] = s.telegram.NewPerson(r.russian)
		s.privates[i] = s.telegram.Private(s.people[i])
		s.privates[i].SetGap(0)
	}
	s.group = s.telegram.NewGroup(botapi.Group{Title: "Избушка", Bot: botapi.Left, Admins: []botapi.Person{s.operator(), s.people[0]}})
	s.group.SetGap(0)
	s.group.SetBot(s.operator(), botapi.Admin)
	return s
}

func (s *scene) operator() botapi.Person { return s.people[operatorRole] }

// person returns the player of a role, whose Telegram is set to lang.
func (s *scene) person(role int, lang language) botapi.Person {
	p := s.people[role]
	if lang == english {
		p.Name, p.Language = cast[role].english, string(english)
	}
	return p
}

// skip moves time on in every chat, so that they tell one story. Otherwise it
// passes as it does outside, and whoever types fast runs out of swings.
func (s *scene) skip(d time.Duration) {
	s.clock.Lock()
	defer s.clock.Unlock()
	s.ahead += d
}

// now returns the chats' time.
func (s *scene) now() time.Time {
	s.clock.Lock()
	defer s.clock.Unlock()
	return time.Now().Add(s.ahead)
}

// say has p send a message, as Telegram's apps would.
func (s *scene) say(c *botapi.Chat, p botapi.Person, d botapi.Draft) botapi.Message {
	switch d.Kind {
	case botapi.Photo, botapi.Audio:
		// Every photo and recording is a new file. The page shows the first line.
		d.Content += "\n" + strconv.FormatInt(s.files.Add(1), 10)
	case botapi.Text:
		d.Ephemeral = isEphemeral(d.Content, c.Menu(p))
	}
	s.clock.Lock()
	defer s.clock.Unlock()
	c.Skip(time.Now().Add(s.ahead).Sub(c.Clock()))
	return c.Say(p, d)
}

// isEphemeral reports whether text starts with a command that menu marks so.
func isEphemeral(text string, menu []botapi.Command) bool {
	words := strings.Fields(text)
	return len(words) > 0 && slices.ContainsFunc(menu, func(c botapi.Command) bool {
		return c.Ephemeral && (strings.EqualFold(words[0], "/"+c.Name) ||
			strings.EqualFold(words[0], "/"+c.Name+"@"+botapi.BotUsername))
	})
}
