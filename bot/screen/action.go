package screen

import (
	"encoding/json"
	"errors"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
)

// Action is something that a player can do, by a button in the chat or in the Mini App.
type Action struct {
	Verb chat.Verb
	// Route is what the Mini App posts to: api/ROUTE.
	Route string
	// args name the object and the detail in that call's body.
	args [2]string
	// then is the screen that follows, whether or not the rules refuse. With none, the
	// screen stays.
	then chat.Verb
	// MembersOnly keeps it to those who are in the group.
	MembersOnly bool
	// Shared is set if the button is on a post for everyone, and so names no owner.
	Shared bool

	play func(m *move, object, detail int64) (toast string, err error)
}

// move is an action being played.
type move struct {
	View
	who      Visitor
	player   action.Player
	revision int64
	// then is the screen that follows, which the action may adjust.
	then Place
}

// actionOn is an action with the types of its two arguments.
type actionOn[Object, Detail ~int64] struct{ verb chat.Verb }

// none is the type of an argument that an action does not take.
type none int64

var actions []*Action

// define adds a row to the table of actions. Play's toast is shown only if it returns no error.
func define[O, D ~int64](a Action, play func(*move, O, D) (toast string, err error)) actionOn[O, D] {
	a.play = func(m *move, object, detail int64) (string, error) { return play(m, O(object), D(detail)) }
	actions = append(actions, &a)
	return actionOn[O, D]{a.Verb}
}

// at returns the action's button for a revision of casts or a round of a ballot.
func (a actionOn[O, D]) at(revision int64, label string, owner game.UserID, object O, detail D) Button {
	return button(label, chat.ButtonData{Verb: a.verb, OnlyFor: chat.UserID(owner), Object: int64(object), Revision: revision, Detail: int64(detail)})
}

// button returns one that works once, on the inventory as it is now.
func (a actionOn[O, D]) button(label string, o *game.Owner, object O, detail D) Button {
	return a.at(o.Inventory.Revision, label, o.Hero.User, object, detail)
}

// Actions returns the table of actions.
func Actions() []*Action { return actions }

// ActionOf returns the action of a verb, or nil.
func ActionOf(verb chat.Verb) *Action {
	for _, a := range actions {
		if a.Verb == verb {
			return a
		}
	}
	return nil
}

// Play plays a press. It returns the screen that follows also with a [game.Refusal].
func (a *Action) Play(v View, who Visitor, press chat.ButtonData) (toast string, then Place, err error) {
	player, err := who.Player()
	if err != nil {
		return "", then, err
	}
	m := move{View: v, who: who, player: player, revision: press.Revision, then: Place{Verb: a.then}}
	toast, err = a.play(&m, press.Object, press.Detail)
	return when(err == nil, toast), m.then, err
}

// body writes a press as the body of the Mini App's call.
func (a *Action) body(press chat.ButtonData) string {
	fields := map[string]int64{"revision": press.Revision, a.args[0]: press.Object, a.args[1]: press.Detail}
	delete(fields, "")
	body, _ := json.Marshal(fields) // Numbers can always be written.
	return string(body)
}

// Read reads such a body. An argument that it lacks is 0.
func (a *Action) Read(body []byte) (chat.ButtonData, error) {
	var fields map[string]int64
	if err := json.Unmarshal(body, &fields); err != nil {
		return chat.ButtonData{}, err
	}
	delete(fields, "")
	press := chat.ButtonData{Verb: a.Verb, Revision: fields["revision"], Object: fields[a.args[0]], Detail: fields[a.args[1]]}
	if _, named := fields["revision"]; !named || min(press.Revision, press.Object, press.Detail) < 0 {
		return press, errors.New("it needs a revision, and no number below zero")
	}
	return press, nil
}
