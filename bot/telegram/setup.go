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

// FillDescription sets what an empty chat with the bot shows, unless there is such a text.
// It sets none for a single language, since that would hide what the owner writes later.
func (c *Client) FillDescription(ctx context.Context, text string) error {
	return c.callWithRetries(ctx, "setMyDescription", func(ctx context.Context) error {
		present, err := c.api.GetMyDescription(ctx, &bot.GetMyDescriptionParams{})
		if err == nil && present.Description == "" {
			_, err = c.api.SetMyDescription(ctx, &bot.SetMyDescriptionParams{Description: text})
		}
		return err
	})
}

// FillShortDescription is [Client.FillDescription] for the text in the bot's profile.
func (c *Client) FillShortDescription(ctx context.Context, text string) error {
	return c.callWithRetries(ctx, "setMyShortDescription", func(ctx context.Context) error {
		present, err := c.api.GetMyShortDescription(ctx, &bot.GetMyShortDescriptionParams{})
		if err == nil && present.ShortDescription == "" {
			_, err = c.api.SetMyShortDescription(ctx, &bot.SetMyShortDescriptionParams{ShortDescription: text})
		}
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
