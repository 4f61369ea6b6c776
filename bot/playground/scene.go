package playground

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"slices"
	"strconv"
	"strings"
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

// role is one of the people, who are all in both groups. Its key is how the page names it.
type role struct {
	key, russian, english, avatar string
}

// The people come from folk tales. The last is the operator. The groups' admins are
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
	// The page can scroll back through so many of people's messages, and so many of the bot's.
	shownMessages, shownPosts = 200, 100
	// keptPosts holds years of posts, and with them the greeting that has the language's button.
	keptPosts = 5000
)

// scene is the Telegram that the page shows: two groups, and each person's
// private chat with the bot.
type scene struct {
	telegram *botapi.Server
	people   [len(cast)]botapi.Person
	privates [len(cast)]*botapi.Chat
	groups   []*group
	audience audience
	clock    clock

	// id tells this run from an earlier one at the same address.
	id string
	// seed orders the small talk.
	seed uint64
	// app serves the bot's Mini App, or is nil.
	app http.Handler

	files atomic.Int64 // numbers photos and voice messages
	// jumps has room for the one jump that jumping, unless nil, tells of.
	jumps   chan jump
	jumping atomic.Pointer[jumpView]
}

// newScene sets a scene that is the same each time, unless the seed is zero.
func newScene(seed uint64) *scene {
	s := &scene{id: rand.Text(), seed: cmp.Or(seed, uint64(time.Now().UnixNano())), jumps: make(chan jump, 1)}
	s.audience.seats = map[string]takenSeat{}
	if seed != 0 {
		s.clock.moveTo(seededStart)
		s.audience.wantChatter(false) // It would come between a visitor's messages at another place each time.
	}
	s.telegram = botapi.NewServer(botapi.Options{Transcript: shownMessages, Posts: keptPosts, Clock: s.clock.now})
	for i, r := range cast {
		s.people[i] = s.telegram.NewPerson(r.russian)
		s.privates[i] = s.telegram.Private(s.people[i])
	}
	s.foundGroups()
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

// say has p send a message, as Telegram's apps would.
func (s *scene) say(c *botapi.Chat, p botapi.Person, d botapi.Draft) botapi.Message {
	switch d.Kind {
	case botapi.Photo, botapi.Audio:
		// Every photo and recording is a new file. The page shows the first line.
		d.Content += "\n" + strconv.FormatInt(s.files.Add(1), 10)
	case botapi.Text:
		d.Ephemeral = isEphemeral(d.Content, c.Menu(p))
	}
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
