package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// request is one update, or one job, being played in its chat.
type request struct {
	*World
	ctx   context.Context
	chat  *storage.Chat
	scene *game.Scene
	// Origin is who asked and where, which is where replies go.
	Origin
	// name is the asker's. It is not in the Origin, which jobs store.
	name    string
	replies int
	// namesOthers is set before a reply that shows more people than the asker.
	namesOthers bool
	// toast is the answer to the press, if this is one.
	toast string
}

// Origin is who asked for something, and where.
type Origin struct {
	Update int64       `json:"update"`
	User   chat.UserID `json:"user,omitzero"`
	// Topic, Message and Ephemeral are the place of the command, or of the
	// message whose button was pressed.
	Topic     chat.Topic     `json:"topic,omitzero"`
	Message   chat.MessageID `json:"message,omitzero"`
	Ephemeral chat.MessageID `json:"ephemeral,omitzero"`
	// Query is set for a press.
	Query string `json:"query,omitzero"`
}

func (o *Origin) stand(at chat.Place) {
	o.Topic, o.Message, o.Ephemeral = at.Topic, at.Message, at.Ephemeral
}

// Reply returns the letter that is the nth new message in answer.
func (o Origin) Reply(in game.ChatID, n int, post chat.Post) storage.Letter {
	letter := storage.Letter{
		Chat: in, Slot: fmt.Sprintf("reply:%d:%d", o.Update, n), About: game.UserID(o.User),
		Post: Seal(post), Topic: int(o.Topic), Anew: true,
	}
	if o.Query == "" && !chat.ID(in).Private() {
		letter.ReplyTo = int(o.Message) // In a group it shows whose screen this is.
	}
	return letter
}

// Edit returns the letter that redraws the message whose button was pressed.
func (o Origin) Edit(in game.ChatID, post chat.Post) storage.Letter {
	return storage.Letter{
		Chat: in, Slot: fmt.Sprintf("message:%d", o.Message), About: game.UserID(o.User),
		Post: Seal(post), Topic: int(o.Topic), Target: int(o.Message),
	}
}

// Seal returns a post as a letter holds it.
func Seal(post chat.Post) string {
	data, _ := json.Marshal(post) // Strings and bytes always encode.
	return string(data)
}

func (w *World) request(ctx context.Context, in game.ChatID, origin Origin) (*request, error) {
	c, err := w.chat(ctx, in)
	if err != nil {
		return nil, err
	}
	if c.ID != in { // The old group's messages did not move with it.
		origin.stand(chat.Place{})
	}
	scene := w.host.scene(w.catalogue, c, w.clock)
	scene.Dice = w.dice(c.ID, origin.Update)
	return &request{World: w, ctx: ctx, chat: c, scene: scene, Origin: origin}, nil
}

func (r *request) id() chat.ID { return chat.ID(r.chat.ID) }

func (r *request) view() screen.View { return screen.In(r.chat.Preferences.Language) }

func (r *request) asker() chat.Person { return chat.Person{ID: r.User, Name: r.name} }

// heroOf returns a person's hero, making it if this is their first appearance.
func (r *request) heroOf(person chat.Person) (*storage.Hero, error) {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(person.ID))
	if err != nil {
		return nil, err
	}
	if h == nil {
		h = &storage.Hero{Chat: r.chat.ID}
		h.Hero, h.Inventory = r.scene.NewHero(game.UserID(person.ID), person.Name)
		r.heroes[h.Key()] = h
	}
	h.Name = person.Name
	return h, nil
}

// open opens a hero's inventory.
func (r *request) open(h *storage.Hero) (*game.Owner, error) {
	err := r.Tx.OpenInventory(r.ctx, h)
	return r.scene.Owner(h.Hero, h.Inventory), err
}

// ownerOf is heroOf with the inventory open.
func (r *request) ownerOf(person chat.Person) (*game.Owner, error) {
	h, err := r.heroOf(person)
	if err != nil {
		return nil, err
	}
	return r.open(h)
}

// say posts a new message that the whole chat sees.
func (r *request) say(post chat.Post) {
	r.replies++
	r.reply(r.Reply(r.chat.ID, r.replies, post))
}

func (r *request) reply(letter storage.Letter) {
	if r.namesOthers {
		letter.About = storage.Several
	}
	r.Queue(letter)
}

// whisper shows a new screen to the asker alone where Telegram allows that, and
// otherwise to the chat. The public copy is committed too, and is withdrawn if
// the ephemeral one arrives, so neither a refusal nor a crash loses the reply.
func (r *request) whisper(post chat.Post) {
	r.say(post)
	status := chat.Status(r.chat.Presence.Status)
	mayBeAdmin := status == chat.Admin || status == ""
	if r.id().Private() || !mayBeAdmin && r.Query == "" && r.Ephemeral == 0 {
		return
	}
	public := &r.letters[len(r.letters)-1]
	public.Delay = r.host.FallbackDelay
	r.aftermath.Ephemerals = append(r.aftermath.Ephemerals, chat.Ephemeral{Window: r.window(), Post: post, Fallback: public.Slot})
}

func (r *request) window() chat.Window {
	window := chat.Window{Chat: r.id(), Topic: r.Topic, User: r.User, Query: r.Query}
	if r.Query == "" {
		window.ReplyTo = r.Ephemeral
	}
	return window
}

// redraw edits the message whose button was pressed.
func (r *request) redraw(post chat.Post) {
	switch {
	case r.Ephemeral != 0:
		r.aftermath.Ephemerals = append(r.aftermath.Ephemerals, chat.Ephemeral{Window: r.window(), Post: post, Edit: r.Ephemeral})
	case r.Message != 0:
		r.reply(r.Edit(r.chat.ID, post))
	default:
		r.say(post)
	}
}

// refused tells the asker why the rules said no, if err is such a refusal, and
// returns any other error.
func (r *request) refused(err error) error {
	refusal, ok := errors.AsType[game.Refusal](err)
	if !ok {
		return err
	}
	if r.Query != "" {
		r.toast = r.view().Refusal(refusal)
	} else {
		r.whisper(r.view().Notice("refusal." + string(refusal)))
	}
	return nil
}
