package playground

import (
	"context"
	"slices"
	"strings"
	"time"

	"slovoboy/bot/botapi"
)

const (
	// viewTimeout is how long a page waits for news before it is answered anyway.
	viewTimeout = 20 * time.Second
	// jumpFrame is how often a page is answered during a jump.
	jumpFrame = 300 * time.Millisecond
)

type viewRequest struct {
	// Revision is that of the view which the page has, or zero.
	Revision int64 `json:"revision"`
	// Jumping says that that view showed a jump under way.
	Jumping bool `json:"jumping"`
}

// view is all that the page shows, from one seat.
type view struct {
	// Game differs after a restart, when old ids are given to new messages.
	Game     string `json:"game"`
	Revision int64  `json:"revision"`
	// HasApp says that the bot's Mini App can be opened.
	HasApp bool      `json:"hasApp"`
	Jump   *jumpView `json:"jump,omitempty"`
	// Clock is the chat's time. It and all dates are Unix seconds.
	Clock    int64            `json:"clock"`
	Chatter  bool             `json:"chatter"`
	People   []personView     `json:"people"`
	Groups   []groupView      `json:"groups"`
	Menu     []botapi.Command `json:"menu,omitempty"`
	Messages []messageView    `json:"messages,omitempty"`
	// Pinned is the id of the pinned post, or zero.
	Pinned int `json:"pinned"`
	// LastPrivate is the id of the bot's last post in the person's private chat.
	LastPrivate int `json:"lastPrivate"`
}

type personView struct {
	Key    string `json:"key"`
	Name   string `json:"name"`
	Avatar string `json:"avatar"`
}

type messageView struct {
	ID       int   `json:"id"`
	Revision int64 `json:"revision"`
	// From is a role's key, or "bot".
	From      string            `json:"from"`
	Kind      botapi.Kind       `json:"kind"`
	Text      string            `json:"text"`
	Date      int64             `json:"date"`
	ReplyTo   int               `json:"replyTo,omitempty"`
	Ephemeral bool              `json:"ephemeral,omitempty"`
	Edited    bool              `json:"edited,omitempty"`
	Tree      []botapi.Node     `json:"tree,omitempty"`
	Keyboard  [][]botapi.Button `json:"keyboard,omitempty"`
	File      fileView          `json:"file,omitzero"`
}

type fileView struct {
	Name  string `json:"name"`
	Bytes int    `json:"bytes"`
}

// view waits until there is something new to show, and shows it.
func (s *scene) view(ctx context.Context, at seat, in viewRequest) (view, error) {
	defer s.audience.attend(at)()
	ctx, cancel := context.WithTimeout(ctx, viewTimeout)
	defer cancel()
	if in.Jumping {
		time.Sleep(jumpFrame)
	} else {
		_ = s.telegram.Await(ctx, func() bool { return s.telegram.Revision() != in.Revision }) // no news is an answer too
	}

	v := view{
		Game: s.id, Revision: s.telegram.Revision(), HasApp: s.app != nil, Jump: s.jumping.Load(),
		Clock: s.clock.now().Unix(), Menu: at.chat.Menu(at.person), Pinned: at.chat.Pinned(),
	}
	_, _, v.Chatter = s.audience.listening()
	for i, r := range cast {
		v.People = append(v.People, personView{r.key, s.person(i, at.language).Name, r.avatar})
	}
	v.LastPrivate = lastPost(s.privates[at.role])
	for _, g := range s.groups {
		v.Groups = append(v.Groups, groupView{g.key, g.HasBot(), at.role == 0 || at.role == operatorRole, lastPost(g.Chat)})
	}

	posts := 0
	for _, m := range slices.Backward(at.chat.Transcript(at.person)) {
		if m.Kind == botapi.PinNotice {
			continue
		}
		isPost := m.From.ID == botapi.BotID
		if isPost {
			posts++
		}
		if !isPost || posts <= shownPosts || m.ID == v.Pinned {
			v.Messages = append(v.Messages, s.viewMessage(m))
		}
	}
	slices.Reverse(v.Messages)
	return v, nil
}

// lastPost returns the id of the bot's last post in a chat, or zero.
func lastPost(in *botapi.Chat) int {
	if posts := in.Posts(); len(posts) > 0 {
		return posts[len(posts)-1].ID
	}
	return 0
}

func (s *scene) viewMessage(m botapi.Message) messageView {
	v := messageView{
		ID: m.ID, Revision: m.Revision, From: "bot", Kind: m.Kind, Text: m.Text, Date: m.Date.Unix(),
		ReplyTo: m.ReplyTo, Ephemeral: m.OnlyFor != 0, Edited: m.Edits > 0, Tree: m.Tree, Keyboard: m.Keyboard,
		File: fileView{m.File.Name, len(m.File.Data)},
	}
	for i, p := range s.people {
		if p.ID != m.From.ID {
			continue
		}
		v.From = cast[i].key
		if m.Kind == botapi.Photo || m.Kind == botapi.Audio {
			v.Text, _, _ = strings.Cut(m.Text, "\n")
		}
	}
	return v
}
