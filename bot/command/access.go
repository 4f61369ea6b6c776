package command

import (
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/storage"
)

// This file answers "may this person do that here?" for messages, commands, buttons
// and the Mini App. A new fact about a person is a field of standing, a line of
// [request.standing] and a case of [standing.may].

// deed is a kind of thing that a person asks to do in a chat.
type deed int

const (
	// play is to use one's own hero, or to get one.
	play deed = iota
	// browse is to ask for a message that the whole chat sees, or to turn its pages.
	browse
	// takePart is what only the group's members may: to vote, to give to the camp,
	// and to see the others in the Mini App.
	takePart
	// administer is for the group's admins. A job asks Telegram who they are.
	administer
	// operate is for the bot's operators.
	operate
	// sitOut is to sit out of the chat's game, or to come back to it.
	sitOut
	// eraseSelf is /forgetme, which nothing stops.
	eraseSelf
)

// buttonDeeds has the buttons that do something other than [play], beside those of package screen's tables.
var buttonDeeds = map[chat.Verb]deed{
	chat.ShowHelp: browse, chat.Configure: browse,
	chat.Tune: operate, chat.Publish: operate,
	chat.Forget: eraseSelf,
}

func (r *request) deedOf(press chat.ButtonData) deed {
	switch s, a := screen.Of(press.Verb), screen.ActionOf(press.Verb); {
	case press.Verb == chat.Configure && r.needsAdmin(press):
		return administer
	case s != nil && s.Public:
		return browse
	case a != nil && a.MembersOnly:
		return takePart
	default:
		return buttonDeeds[press.Verb]
	}
}

// verdict is the answer.
type verdict int

const (
	allowed verdict = iota
	// mustAsk is no answer yet: it depends on whether Telegram has the person in the group.
	mustAsk
	notOperator
	banned
	sittingOut
	// outsider has left the group, or never joined it.
	outsider
	// unproven may be a member, but neither Telegram nor a recent message says so.
	unproven
)

// standing is all that is known of a person in a chat. No fact stands in for another.
type standing struct {
	operator, banned bool
	// sitsOut is the person's own wish to have no part in this chat's game.
	sitsOut bool
	// present is set in a private chat, and for the author of the message being
	// played. The facts below are then not needed, and not read.
	present                    bool
	hasHero, left, wroteLately bool
	// membership is nil until Telegram has been asked.
	membership *chat.Membership
}

func (s standing) may(d deed) verdict {
	switch {
	case d == eraseSelf, d == operate && s.operator:
		return allowed
	case s.banned:
		return banned
	case d == operate:
		return notOperator
	case s.sitsOut && (d == play || d == takePart):
		return sittingOut
	case s.present, d == administer:
		return allowed
	case s.left:
		return outsider
	case s.hasHero && d != takePart:
		return allowed
	case s.membership == nil:
		return mustAsk
	case *s.membership == chat.Inside:
		return allowed
	case *s.membership != chat.Undisclosed:
		return outsider
	case s.wroteLately, d == browse:
		return allowed
	default:
		return unproven
	}
}

// writerStanding is the standing of the author of a message or a command. It reads nothing, as
// their hero has been loaded if it can be.
func (r *request) writerStanding() standing {
	h := r.heroes[storage.HeroKey{Chat: r.chat.ID, User: game.UserID(r.User)}]
	return standing{operator: r.host.isOperator(r.User), banned: r.isBanned(r.chat, r.User), sitsOut: h != nil && h.SitsOut, present: true}
}

// standing is that of someone who presses a button or calls the Mini App, neither of
// which shows that they are in the group.
func (r *request) standing() (standing, error) {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(r.User))
	if err != nil && !storage.IsUnreadable(err) {
		return standing{}, err
	}
	s := r.writerStanding()
	if s.present = r.id().Private(); s.present {
		return s, nil
	}
	s.hasHero = h != nil || err != nil // A hero who cannot be read stops only what needs them.
	s.left, s.wroteLately, s.membership = h != nil && h.HasLeft(), r.wroteLately(h), r.membership(h)
	return s, nil
}

// words returns the key and the arguments of the sentence that tells someone of a refusal.
func (v verdict) words(user chat.UserID) (key string, args []locales.Arg) {
	switch v {
	case notOperator:
		return "operator.only", []locales.Arg{locales.Text("ID", strconv.FormatInt(int64(user), 10))}
	case banned:
		return "access.banned", nil
	case sittingOut:
		return "access.sits_out", nil
	case outsider:
		return "access.outsider", nil
	default:
		return "access.unproven", nil
	}
}

// refusal returns that sentence as plain text.
func (r *request) refusal(v verdict) string {
	key, args := v.words(r.User)
	return r.view().Plain(key, args...)
}
