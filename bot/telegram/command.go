package telegram

import (
	"regexp"
	"strings"
	"unicode"

	"slovoboy/bot/chat"
)

const (
	maxArgs     = 16
	maxArgBytes = 128
)

// commandForm finds the command in the text itself. The entity's length is
// not used: it counts UTF-16 units, and need not be true.
var commandForm = regexp.MustCompile(`^/(\w{1,32})\b(?:@(\w+))?`)

// command returns nil for another bot's command, for one from a bot or a
// channel, and for a forward, whose sender only quotes it.
func (m *message) command(own usernames) *chat.Command {
	found := commandForm.FindStringSubmatch(m.Text)
	if found == nil || m.ForwardOrigin != nil {
		return nil
	}
	whole, name, addressee := found[0], found[1], found[2]
	if addressee != "" && !own.include(addressee) {
		return nil
	}
	command := &chat.Command{
		Name:     strings.ToLower(name),
		Args:     arguments(m.Text[len(whole):]),
		Text:     storable(strings.Join(strings.FieldsFunc(m.Text[len(whole):], isGap), " "), maxTextBytes),
		Place:    m.place(),
		Answered: m.answered(),
	}
	switch {
	case m.byPerson():
		if command.From = m.From.person(m.Chat); command.Name == "start" {
			command.From.Language = m.From.language() // A link that adds the bot sends this, and the greeting answers it.
		}
	case m.SenderChat != nil && m.SenderChat.ID == m.Chat.ID:
		command.Anonymous = true
	default:
		return nil
	}
	return command
}

const maxTextBytes = 2000

func isGap(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

func arguments(text string) []string {
	var args []string
	for word := range strings.FieldsFuncSeq(text, isGap) {
		if args = append(args, storable(word, maxArgBytes)); len(args) == maxArgs {
			break
		}
	}
	return args
}

func (m *message) answered() *chat.Person {
	to := m.ReplyTo
	if to == nil || !to.byPerson() {
		return nil
	}
	// Every message in a topic quotes the one that opened it, without being a reply.
	if to.TopicCreated != nil || m.InTopic && int(to.ID) == int(m.Thread) {
		return nil
	}
	return new(to.From.person(m.Chat))
}
