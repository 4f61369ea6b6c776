package botapi

import (
	"slices"
	"time"
)

type replyParameters struct {
	Message      int  `json:"message_id"`
	Ephemeral    int  `json:"ephemeral_message_id"`
	AllowMissing bool `json:"allow_sending_without_reply"`
}

type ephemeralParameters struct {
	Receiver int64  `json:"receiver_user_id"`
	Press    string `json:"callback_query_id"`
	Replace  bool   `json:"replace_callback_query_message"`
}

func (s *Server) sendMessage(r *request) (any, error) {
	return s.send(r, Message{Kind: Text}, "text messages")
}

func (s *Server) sendPhoto(r *request) (any, error) {
	m := Message{Kind: Photo}
	if err := r.readImage(&m); err != nil {
		return nil, err
	}
	return s.send(r, m, "photos")
}

// send posts m. What names its sort in the refusal that a muted bot gets.
func (s *Server) send(r *request, m Message, what string) (any, error) {
	if err := r.readText(&m); err != nil {
		return nil, err
	}
	if err := r.readKeyboard(&m); err != nil {
		return nil, err
	}
	c, err := s.reach(r)
	if err != nil {
		return nil, err
	}
	if c.bot == Muted {
		return nil, badRequest("not enough rights to send " + what + " to the chat")
	}
	if err := c.place(r, &m); err != nil {
		return nil, err
	}
	m.ID, m.From, m.Date, m.Revision = c.nextID(), botPerson, c.clock, s.revise()
	m.Silent = r.flag("disable_notification")
	c.posts = appendBounded(c.posts, m, keptPosts)
	return c.wireMessage(m), nil
}

// place settles m's topic, the message it answers and who sees it.
func (c *Chat) place(r *request, m *Message) error {
	m.Topic = int(r.number("message_thread_id"))
	if m.Topic != 0 && !c.topics[m.Topic] {
		return badRequest("message thread not found")
	}

	var reply replyParameters
	if err := r.object("reply_parameters", &reply); err != nil {
		return err
	}
	switch {
	case reply.Ephemeral != 0:
		m.ReplyTo = reply.Ephemeral
	case reply.Message > 0 && reply.Message <= c.lastID && !slices.Contains(c.deleted, reply.Message):
		m.ReplyTo = reply.Message
	case reply.Message != 0 && !reply.AllowMissing:
		return badRequest("message to be replied not found")
	}

	var secret *ephemeralParameters
	if err := r.object("ephemeral_message_parameters", &secret); err != nil {
		return err
	}
	if secret == nil {
		if reply.Ephemeral != 0 {
			return violation("a reply to an ephemeral message must be ephemeral")
		}
		return nil
	}
	var err error
	m.OnlyFor, err = c.receiver(*secret, reply.Ephemeral)
	return err
}

// receiver returns who an ephemeral post is for, if the bot may send it: as an
// admin at any time, else only to someone who has just pressed a button or sent
// the ephemeral command that it answers.
func (c *Chat) receiver(secret ephemeralParameters, command int) (int64, error) {
	if c.kind == private {
		return 0, violation("ephemeral messages can't be sent to private chats")
	}
	var asker int64
	if press := c.server.recentPress(secret.Press); press != nil && press.chat == c {
		if secret.Replace && press.onEphemeral {
			return 0, violation("an ephemeral message can't be replaced")
		}
		asker = press.from
	}
	i := slices.IndexFunc(c.ephemeralCommands, func(e ephemeralCommand) bool { return e.id == command })
	if i >= 0 && time.Since(c.ephemeralCommands[i].at) <= answerWindow {
		asker = c.ephemeralCommands[i].from
	}

	receiver := secret.Receiver
	if receiver == 0 {
		receiver = asker
	}
	if c.bot != Admin && (asker == 0 || asker != receiver) {
		return 0, badRequest("not enough rights to send an ephemeral message")
	}
	if _, known := c.server.people[receiver]; !known {
		return 0, badRequest("user not found")
	}
	return receiver, nil
}
