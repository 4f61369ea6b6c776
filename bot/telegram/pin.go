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
