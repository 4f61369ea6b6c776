package telegram

import (
	"bytes"
	"context"
	"net/url"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// This file sets the bot up as its owner would in BotFather. Each call is tried again
// while Telegram is unavailable.

// TurnPrivacyOff lets the bot hear the groups that add it from now on. A server older than
// Bot API 10.5 refuses.
func (c *Client) TurnPrivacyOff(ctx context.Context) error {
	err := c.callWithRetries(ctx, "setMySettings", func(ctx context.Context) error {
		return c.setSettings(ctx, url.Values{"can_read_all_group_messages": {"true"}})
	})
	if err == nil {
		c.readsAll.Store(true)
	}
	return err
}

// CanChangeSettings returns nil if the server knows how to turn privacy mode off. It changes nothing.
func (p *Probe) CanChangeSettings(ctx context.Context) error {
	return p.call(ctx, "setMySettings", func(ctx context.Context) error { return p.setSettings(ctx, nil) })
}

// setSettings calls setMySettings, which the library lacks. What is left out stays.
func (c *Client) setSettings(ctx context.Context, settings url.Values) error {
	_, err := c.post(ctx, "setMySettings", settings)
	return err
}

// Description is one of the texts about the bot.
type Description bool

// An empty chat with the bot shows the long one, and its profile the short one.
const (
	LongDescription  Description = true
	ShortDescription Description = false
)

// Description returns a text for a language's code, or with none the one for everybody else.
func (c *Client) Description(ctx context.Context, kind Description, code string) (text string, err error) {
	if kind == LongDescription {
		err = c.callWithRetries(ctx, "getMyDescription", func(ctx context.Context) error {
			present, err := c.api.GetMyDescription(ctx, &bot.GetMyDescriptionParams{LanguageCode: code})
			text = present.Description
			return err
		})
		return text, err
	}
	err = c.callWithRetries(ctx, "getMyShortDescription", func(ctx context.Context) error {
		present, err := c.api.GetMyShortDescription(ctx, &bot.GetMyShortDescriptionParams{LanguageCode: code})
		text = present.ShortDescription
		return err
	})
	return text, err
}

// SetDescription sets what [Client.Description] returns. An empty text removes it.
func (c *Client) SetDescription(ctx context.Context, kind Description, code, text string) error {
	method, field := "setMyDescription", "description"
	if kind == ShortDescription {
		method, field = "setMyShortDescription", "short_description"
	}
	return c.callWithRetries(ctx, method, func(ctx context.Context) error {
		_, err := c.post(ctx, method, url.Values{field: {text}, "language_code": {code}})
		return err
	})
}

// FillPhoto gives the bot a photo, unless it has one.
func (c *Client) FillPhoto(ctx context.Context, jpeg []byte) error {
	return c.callWithRetries(ctx, "setMyProfilePhoto", func(ctx context.Context) error {
		present, err := c.api.GetUserProfilePhotos(ctx, &bot.GetUserProfilePhotosParams{UserID: c.api.ID(), Limit: 1})
		if err != nil || present.TotalCount > 0 {
			return err
		}
		photo := &models.InputProfilePhotoStatic{Photo: "attach://photo.jpg", MediaAttachment: bytes.NewReader(jpeg)}
		_, err = c.api.SetMyProfilePhoto(ctx, &bot.SetMyProfilePhotoParams{Photo: photo})
		return err
	})
}

// GroupLink returns a link that asks for a group, adds the bot to it, and sends "/start" with
// the parameter there. It is empty if the bot's owner keeps it out of groups.
func (c *Client) GroupLink(parameter string) string {
	if !c.joinsGroups.Load() {
		return ""
	}
	return "https://t.me/" + c.Username() + "?startgroup=" + parameter
}
