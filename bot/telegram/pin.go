package telegram

import (
	"context"

	"github.com/go-telegram/bot"

	"slovoboy/bot/chat"
)

// Pin pins a message without a sound.
func (c *Client) Pin(ctx context.Context, in chat.ID, message chat.MessageID) error {
	_, err := invoke(ctx, c, "pinChatMessage", c.api.PinChatMessage, &bot.PinChatMessageParams{ChatID: in, MessageID: int(message), DisableNotification: true})
	return err
}

// Unpin takes the pin off one message.
func (c *Client) Unpin(ctx context.Context, in chat.ID, message chat.MessageID) error {
	_, err := invoke(ctx, c, "unpinChatMessage", c.api.UnpinChatMessage, &bot.UnpinChatMessageParams{ChatID: in, MessageID: int(message)})
	return err
}

// NewestPinned returns the latest written of a chat's pinned messages, or zero if it has none.
func (c *Client) NewestPinned(ctx context.Context, in chat.ID) (chat.MessageID, error) {
	info, err := invoke(ctx, c, "getChat", c.api.GetChat, &bot.GetChatParams{ChatID: in})
	if err != nil || info.PinnedMessage == nil {
		return 0, err
	}
	return chat.MessageID(info.PinnedMessage.ID), nil
}
