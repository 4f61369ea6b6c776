package telegram

import (
	"context"
	"slices"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"slovoboy/bot/chat"
)

// IsAdmin reports whether the person runs the chat, as everyone does their
// private one. The bot need not be an admin itself.
func (c *Client) IsAdmin(ctx context.Context, in chat.ID, user chat.UserID) (bool, error) {
	if in.Private() {
		return int64(in) == int64(user), nil
	}
	admins, err := invoke(ctx, c, "getChatAdministrators", c.api.GetChatAdministrators, &bot.GetChatAdministratorsParams{ChatID: in})
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(admins, func(m models.ChatMember) bool { return adminID(m) == user }) {
		return true, nil
	}
	// The list of admins may leave out an anonymous one, so ask about the person too.
	// Telegram may refuse that unless the bot is an admin, which counts as a no.
	status, err := c.statusOf(ctx, in, int64(user))
	if chat.CausedBy(err, chat.Invalid, chat.NoRights) {
		return false, nil
	}
	return status == chat.Admin, err
}

// Status returns the bot's own standing in a chat. Where it was kicked,
// Telegram usually refuses to say, with chat.Closed.
func (c *Client) Status(ctx context.Context, in chat.ID) (chat.Status, error) {
	return c.statusOf(ctx, in, c.api.ID())
}

// Membership asks whether a person is in a group. A refusal or a fault says nothing
// about them, so it is no error.
func (c *Client) Membership(ctx context.Context, in chat.ID, user chat.UserID) chat.Membership {
	switch found, err := c.member(ctx, in, int64(user)); {
	case err != nil || found.status() == "":
		return chat.Undisclosed
	case found.Status == models.ChatMemberTypeBanned:
		return chat.Expelled
	case found.status() == chat.Gone:
		return chat.Outside
	default:
		return chat.Inside
	}
}

func (c *Client) statusOf(ctx context.Context, in chat.ID, user int64) (chat.Status, error) {
	found, err := c.member(ctx, in, user)
	return found.status(), err
}

func (c *Client) member(ctx context.Context, in chat.ID, user int64) (found membership, err error) {
	member, err := invoke(ctx, c, "getChatMember", c.api.GetChatMember, &bot.GetChatMemberParams{ChatID: in, UserID: user})
	if err != nil {
		return found, err
	}
	found.Status = member.Type
	if limits := member.Restricted; limits != nil {
		found.IsMember, found.CanSendMessages = limits.IsMember, limits.CanSendMessages
	}
	return found, nil
}

func adminID(member models.ChatMember) chat.UserID {
	switch {
	case member.Owner != nil && member.Owner.User != nil:
		return chat.UserID(member.Owner.User.ID)
	case member.Administrator != nil:
		return chat.UserID(member.Administrator.User.ID)
	}
	return 0
}

func (m membership) status() chat.Status {
	switch m.Status {
	case models.ChatMemberTypeOwner, models.ChatMemberTypeAdministrator:
		return chat.Admin
	case models.ChatMemberTypeMember:
		return chat.Member
	case models.ChatMemberTypeLeft, models.ChatMemberTypeBanned:
		return chat.Gone
	case models.ChatMemberTypeRestricted:
		switch {
		case !m.IsMember:
			return chat.Gone
		case m.CanSendMessages:
			return chat.Member
		}
		return chat.Muted
	}
	return ""
}
