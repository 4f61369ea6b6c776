package botapi

import (
	"bytes"
	"slices"
	"strings"
	"time"
)

// deleteWindow is how long a bot may delete its post. It may edit it at any age.
const deleteWindow = 48 * time.Hour

func (s *Server) editText(r *request) (any, error) {
	return s.edit(r, func(m *Message) error {
		if m.hasCaption() {
			return badRequest("there is no text in the message to edit")
		}
		return r.readText(m)
	})
}

func (s *Server) editCaption(r *request) (any, error) {
	return s.edit(r, func(m *Message) error {
		if !m.hasCaption() {
			return badRequest("there is no caption in the message to edit")
		}
		return r.readText(m)
	})
}

// editMedia replaces a post's file and caption, or gives a text post a file.
// Nothing turns such a post back into a text.
func (s *Server) editMedia(r *request) (any, error) {
	var media struct {
		Type      string `json:"type"`
		File      string `json:"media"`
		Caption   string `json:"caption"`
		ParseMode string `json:"parse_mode"`
	}
	if err := r.object("media", &media); err != nil {
		return nil, err
	}
	kind := Kind(media.Type)
	if kind != Photo && kind != Document {
		return nil, violation("can't parse InputMedia: type is unsupported")
	}
	upload := request{
		params: map[string]string{media.Type: media.File, "caption": media.Caption, "parse_mode": media.ParseMode},
		files:  r.files,
	}
	return s.edit(r, func(m *Message) error {
		m.Kind = kind
		if err := s.readFile(&upload, m); err != nil {
			return err
		}
		return upload.readText(m)
	})
}

func (s *Server) editKeyboard(r *request) (any, error) {
	return s.edit(r, func(*Message) error { return nil })
}

// edit changes a post, ephemeral or not, and replaces its keyboard.
func (s *Server) edit(r *request, change func(*Message) error) (any, error) {
	c, post, err := s.findPost(r, "edit")
	if err != nil {
		return nil, err
	}
	m := *post
	if err := change(&m); err != nil {
		return nil, err
	}
	if err := r.readKeyboard(&m); err != nil {
		return nil, err
	}
	if err := c.checkWebApps(m.Keyboard); err != nil {
		return nil, err
	}
	if m.Kind != post.Kind && c.refuses(m.Kind) {
		return nil, badRequest("not enough rights to send " + string(m.Kind) + "s to the chat")
	}
	sameFile := bytes.Equal(m.Image, post.Image) && bytes.Equal(m.File.Data, post.File.Data)
	if m.HTML == post.HTML && sameFile && slices.EqualFunc(m.Keyboard, post.Keyboard, slices.Equal) {
		return nil, badRequest("message is not modified: specified new message content and reply markup " +
			"are exactly the same as a current content and reply markup of the message")
	}
	m.Edits++
	m.Revision = s.revise()
	*post = m
	if m.OnlyFor != 0 {
		return true, nil
	}
	return c.wireMessage(m), nil
}

// deleteMessage removes one of the bot's own posts, or the notice of its pin. Its
// age is read from the chat's clock.
func (s *Server) deleteMessage(r *request) (any, error) {
	c, post, err := s.findPost(r, "delete")
	if err != nil {
		return nil, err
	}
	if c.now().Sub(post.Date) > deleteWindow {
		return nil, badRequest("message can't be deleted")
	}
	c.delete(post.ID)
	return true, nil
}

// findPost returns the post that a request means to edit or delete. Only the
// ephemeral methods find an ephemeral post, and only under its receiver.
func (s *Server) findPost(r *request, verb string) (*Chat, *Message, error) {
	c, err := s.reach(r)
	if err != nil {
		return nil, nil, err
	}
	id, receiver := r.number("message_id"), int64(0)
	if strings.Contains(r.method, "Ephemeral") {
		id, receiver = r.number("ephemeral_message_id"), r.number("receiver_user_id")
		if receiver == 0 {
			return nil, nil, violation("receiver_user_id is empty")
		}
	}
	if id == 0 {
		return nil, nil, violation("message identifier is not specified")
	}
	for i := len(c.posts) - 1; i >= 0; i-- {
		if post := &c.posts[i]; int64(post.ID) == id && post.OnlyFor == receiver {
			return c, post, nil
		}
	}
	if i := slices.IndexFunc(c.notices, func(m Message) bool { return int64(m.ID) == id }); i >= 0 && verb == "delete" && receiver == 0 {
		return c, &c.notices[i], nil
	}
	return nil, nil, badRequest("message to " + verb + " not found")
}
