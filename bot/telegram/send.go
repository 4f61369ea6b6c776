package telegram

import (
	"bytes"
	"context"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"slovoboy/bot/chat"
)

const (
	photoName      = "picture.png"
	maxAnswerUnits = 200
)

// Send posts without a sound and without a link preview, and also if the
// message to reply to is gone. After chat.Unavailable the post may have
// appeared all the same.
func (c *Client) Send(ctx context.Context, to chat.Address, post chat.Post) (chat.MessageID, error) {
	id, _, err := c.SendForReuse(ctx, to, post)
	return id, err
}

// SendForReuse is Send, and also returns the id by which the post's photo can be sent again.
func (c *Client) SendForReuse(ctx context.Context, to chat.Address, post chat.Post) (id chat.MessageID, photoID string, err error) {
	where := destination{chat: to.Chat, topic: to.Topic}
	if to.ReplyTo != 0 {
		where.reply = &models.ReplyParameters{MessageID: int(to.ReplyTo), AllowSendingWithoutReply: true}
	}
	return c.send(ctx, where, post)
}

// SendEphemeral sends a post that only one member sees. Unless the bot is an admin,
// Telegram allows that only for 15 seconds after their press or command.
func (c *Client) SendEphemeral(ctx context.Context, window chat.Window, post chat.Post) error {
	where := destination{chat: window.Chat, topic: window.Topic, ephemeral: &models.EphemeralMessageParameters{
		ReceiverUserID:  int64(window.User),
		CallbackQueryID: window.Query,
	}}
	if window.ReplyTo != 0 {
		where.reply = &models.ReplyParameters{EphemeralMessageID: int(window.ReplyTo)}
	} else if window.Thread != 0 {
		where.reply = &models.ReplyParameters{MessageID: int(window.Thread), AllowSendingWithoutReply: true}
	}
	_, _, err := c.send(ctx, where, post)
	return err
}

// Delete removes a message of the bot's. Telegram allows that for 48 hours.
func (c *Client) Delete(ctx context.Context, in chat.ID, message chat.MessageID) error {
	_, err := invoke(ctx, c, "deleteMessage", c.api.DeleteMessage, &bot.DeleteMessageParams{ChatID: in, MessageID: int(message)})
	return err
}

// DeleteEphemeral is Delete for a message that only receiver sees.
func (c *Client) DeleteEphemeral(ctx context.Context, in chat.ID, receiver chat.UserID, message chat.MessageID) error {
	_, err := invoke(ctx, c, "deleteEphemeralMessage", c.api.DeleteEphemeralMessage, &bot.DeleteEphemeralMessageParams{
		ChatID: in, ReceiverUserID: int64(receiver), EphemeralMessageID: int(message),
	})
	return err
}

// Answer ends the wait after a press, cutting a text that is too long. A press
// that is too old, or was answered before, gives chat.Invalid.
func (c *Client) Answer(ctx context.Context, answer chat.Answer) error {
	_, err := invoke(ctx, c, "answerCallbackQuery", c.api.AnswerCallbackQuery, &bot.AnswerCallbackQueryParams{
		CallbackQueryID: answer.Query,
		Text:            shorten(answer.Text, maxAnswerUnits),
	})
	return err
}

type destination struct {
	chat      chat.ID
	topic     chat.Topic
	reply     *models.ReplyParameters
	ephemeral *models.EphemeralMessageParameters
}

func (c *Client) send(ctx context.Context, to destination, post chat.Post) (id chat.MessageID, photoID string, err error) {
	var buttons models.ReplyMarkup
	if markup := keyboard(post); len(markup.InlineKeyboard) > 0 {
		buttons = markup
	}
	var sent *models.Message
	switch {
	case post.Document != nil:
		sent, err = invoke(ctx, c, "sendDocument", c.api.SendDocument, &bot.SendDocumentParams{
			ChatID: to.chat, MessageThreadID: int(to.topic), ReplyParameters: to.reply,
			Document: &models.InputFileUpload{Filename: post.Document.Name, Data: bytes.NewReader(post.Document.Data)},
			Caption:  post.Text, ParseMode: models.ParseModeHTML, ReplyMarkup: buttons,
			DisableNotification: true,
		})
	case len(post.Photo) > 0 || post.PhotoID != "":
		sent, err = invoke(ctx, c, "sendPhoto", c.api.SendPhoto, &bot.SendPhotoParams{
			ChatID: to.chat, MessageThreadID: int(to.topic),
			ReplyParameters: to.reply, EphemeralMessageParameters: to.ephemeral,
			Photo: photoFile(post), Caption: post.Text, ParseMode: models.ParseModeHTML, ReplyMarkup: buttons,
			DisableNotification: true,
		})
	default:
		sent, err = invoke(ctx, c, "sendMessage", c.api.SendMessage, &bot.SendMessageParams{
			ChatID: to.chat, MessageThreadID: int(to.topic),
			ReplyParameters: to.reply, EphemeralMessageParameters: to.ephemeral,
			Text: post.Text, ParseMode: models.ParseModeHTML, ReplyMarkup: buttons,
			DisableNotification: true, LinkPreviewOptions: noPreview(),
		})
	}
	if err != nil {
		return 0, "", err
	}
	if sizes := sent.Photo; len(sizes) > 0 {
		photoID = sizes[len(sizes)-1].FileID
	}
	return chat.MessageID(sent.ID), photoID, nil
}

func photoFile(post chat.Post) models.InputFile {
	if post.PhotoID != "" {
		return &models.InputFileString{Data: post.PhotoID}
	}
	return &models.InputFileUpload{Filename: photoName, Data: bytes.NewReader(post.Photo)}
}

// keyboard never holds a nil slice: Telegram rejects null, and takes [] for no buttons.
func keyboard(post chat.Post) *models.InlineKeyboardMarkup {
	rows := make([][]models.InlineKeyboardButton, 0, len(post.Keyboard))
	for _, buttons := range post.Keyboard {
		var row []models.InlineKeyboardButton
		for _, button := range buttons {
			row = append(row, models.InlineKeyboardButton{Text: button.Label, CallbackData: button.Data, URL: button.URL})
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	return &models.InlineKeyboardMarkup{InlineKeyboard: rows}
}

func noPreview() *models.LinkPreviewOptions {
	return &models.LinkPreviewOptions{IsDisabled: bot.True()}
}
