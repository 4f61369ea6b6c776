package telegram

import (
	"context"

	"github.com/go-telegram/bot"

	"slovoboy/bot/chat"
)

// Pin pins a message without a sound.
func (c *Client) Pin(ctx context.Context, in chat.ID, message chat.MessageID) error {
	return c.call(ctx, "pinChatMessage", func(ctx context.Context) error {
		_, err := c.api.PinChatMessage(ctx, &bot.PinChatMessageParams{ChatID: in, MessageID: int(message), DisableNotification: true})
		return err
	})
}

// Unpin takes the pin off one message.
func (c *Client) Unpin(ctx context.Context, in chat.ID, message chat.MessageID) error {
	return c.call(ctx, "unpinChatMessage", func(ctx context.Context) error {
		_, err := c.api.UnpinChatMessage(ctx, &bot.UnpinChatMessageParams{ChatID: in, MessageID: int(message)})
		return err
	})
}

// NewestPinned returns the latest written of a chat's pinned messages, or zero if it has none.
func (c *Client) NewestPinned(ctx context.Context, in chat.ID) (newest chat.MessageID, err error) {
	err = c.call(ctx, "getChat", func(ctx context.Context) error {
		info, err := c.api.GetChat(ctx, &bot.GetChatParams{ChatID: in})
		if err == nil && info.PinnedMessage != nil {
			newest = chat.MessageID(info.PinnedMessage.ID)
		}
		return err
	})
	return newest, err
}
