package telegram

import (
	"bytes"
	"context"
	"net/http"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"slovoboy/bot/chat"
)

// Edit replaces a message's content and buttons; changing nothing is a success.
// A message cannot lose its photo, so there a post without one becomes the
// caption, or gives chat.MessageGone if it is too long for that.
func (c *Client) Edit(ctx context.Context, in chat.ID, message chat.MessageID, post chat.Post) error {
	id, buttons := int(message), keyboard(post)
	if len(post.Photo) > 0 {
		return c.call(ctx, "editMessageMedia", func(ctx context.Context) error {
			_, err := c.api.EditMessageMedia(ctx, &bot.EditMessageMediaParams{
				ChatID: in, MessageID: id, Media: photo(post), ReplyMarkup: buttons,
			})
			return edited(err)
		})
	}
	return c.call(ctx, "editMessageText", func(ctx context.Context) error {
		_, err := c.api.EditMessageText(ctx, &bot.EditMessageTextParams{
			ChatID: in, MessageID: id, ReplyMarkup: buttons,
			Text: post.Text, ParseMode: models.ParseModeHTML, LinkPreviewOptions: noPreview(),
		})
		if !hasOnlyCaption(err) {
			return edited(err)
		}
		_, err = c.api.EditMessageCaption(ctx, &bot.EditMessageCaptionParams{
			ChatID: in, MessageID: id, ReplyMarkup: buttons,
			Caption: post.Text, ParseMode: models.ParseModeHTML,
		})
		return captioned(err)
	})
}

// EditEphemeral is Edit for a message that only receiver sees.
func (c *Client) EditEphemeral(
	ctx context.Context, in chat.ID, receiver chat.UserID, message chat.MessageID, post chat.Post,
) error {
	id, user, buttons := int(message), int64(receiver), keyboard(post)
	if len(post.Photo) > 0 {
		return c.call(ctx, "editEphemeralMessageMedia", func(ctx context.Context) error {
			_, err := c.api.EditEphemeralMessageMedia(ctx, &bot.EditEphemeralMessageMediaParams{
				ChatID: in, ReceiverUserID: user, EphemeralMessageID: id, Media: photo(post), ReplyMarkup: buttons,
			})
			return edited(err)
		})
	}
	return c.call(ctx, "editEphemeralMessageText", func(ctx context.Context) error {
		_, err := c.api.EditEphemeralMessageText(ctx, &bot.EditEphemeralMessageTextParams{
			ChatID: in, ReceiverUserID: user, EphemeralMessageID: id, ReplyMarkup: buttons,
			Text: post.Text, ParseMode: models.ParseModeHTML, LinkPreviewOptions: noPreview(),
		})
		if !hasOnlyCaption(err) {
			return edited(err)
		}
		_, err = c.api.EditEphemeralMessageCaption(ctx, &bot.EditEphemeralMessageCaptionParams{
			ChatID: in, ReceiverUserID: user, EphemeralMessageID: id, ReplyMarkup: buttons,
			Caption: post.Text, ParseMode: models.ParseModeHTML,
		})
		return captioned(err)
	})
}

func photo(post chat.Post) *models.InputMediaPhoto {
	return &models.InputMediaPhoto{
		Media: "attach://" + photoName, MediaAttachment: bytes.NewReader(post.Photo),
		Caption: post.Text, ParseMode: models.ParseModeHTML,
	}
}

func hasOnlyCaption(err error) bool { return says(err, "no text in the message") }

// edited returns nil in place of the error for an edit that changed nothing.
func edited(err error) error {
	if says(err, "message is not modified") {
		return nil
	}
	return err
}

// captioned is like edited, for a text that was tried as a caption. A text that
// is too long gives chat.MessageGone, so that the caller posts a new message.
func captioned(err error) error {
	if says(err, "too long") || says(err, "too_long") {
		return &apiError{code: http.StatusBadRequest, description: "message can't be edited: the text is too long for a caption"}
	}
	return edited(err)
}
