package botapi

import (
	"cmp"
	"slices"
)

type replyParameters struct {
	Message      int  `json:"message_id"`
	Ephemeral    int  `json:"ephemeral_message_id"`
	AllowMissing bool `json:"allow_sending_without_reply"`
}

func (s *Server) sendMessage(r *request) (any, error) {
	return s.send(r, Message{Kind: Text}, "text messages")
}

func (s *Server) sendPhoto(r *request) (any, error) { return s.sendFile(r, Photo) }

func (s *Server) sendDocument(r *request) (any, error) { return s.sendFile(r, Document) }

func (s *Server) sendFile(r *request, kind Kind) (any, error) {
	m := Message{Kind: kind}
	if err := s.readFile(r, &m); err != nil {
		return nil, err
	}
	return s.send(r, m, string(kind)+"s")
}

// refuses reports whether the bot lacks the right to post a message of that kind.
func (c *Chat) refuses(kind Kind) bool { return c.bot == Muted || c.forbidden[kind] && c.bot != Admin }

// send posts m. What names its sort in the refusal for a lack of rights.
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
	if err := c.checkWebApps(m.Keyboard); err != nil {
		return nil, err
	}
	if c.refuses(m.Kind) {
		return nil, badRequest("not enough rights to send " + what + " to the chat")
	}
	if c.readOnly {
		return nil, badRequest("have no write access to the chat")
	}
	if err := c.place(r, &m); err != nil {
		return nil, err
	}
	m.ID, m.From, m.Date, m.Revision = c.nextID(), botPerson, c.now(), s.revise()
	m.Silent = r.flag("disable_notification")
	c.rememberThread(m)
	c.posts = appendBounded(c.posts, m, cmp.Or(s.options.Posts, keptPosts))
	sent := c.wireMessage(m)
	c.quotePinNotice(&sent, m)
	return sent, nil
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
	c.joinThread(m)
	if c.closed[m.Topic] {
		return badRequest("TOPIC_CLOSED")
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
