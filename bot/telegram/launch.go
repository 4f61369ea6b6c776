package telegram

import (
	"net/url"
	"strconv"
	"time"

	"github.com/go-telegram/bot"

	"slovoboy/bot/chat"
)

const (
	// launchLife is how long launch data is good for. Telegram sets no limit.
	launchLife = 24 * time.Hour
	// launchSkew is how far Telegram's clock may be ahead of ours.
	launchSkew = 10 * time.Minute
)

// HasMainApp reports whether the bot's owner had set a main Mini App in
// BotFather when Telegram was last asked. Without one, a startapp link opens nothing.
func (c *Client) HasMainApp() bool { return c.hasMainApp.Load() }

// ReadLaunch reads the launch data that Telegram gave a Mini App. It reports
// false for data that is not signed for this bot, is over a day old or has no user.
func (c *Client) ReadLaunch(data string, now time.Time) (chat.Launch, bool) {
	fields, err := url.ParseQuery(data)
	if err != nil {
		return chat.Launch{}, false
	}
	user, valid := bot.ValidateWebappRequest(fields, c.api.Token())
	seconds, err := strconv.ParseInt(fields.Get("auth_date"), 10, 64)
	age := now.Sub(time.Unix(seconds, 0))
	if !valid || err != nil || user.ID <= 0 || age > launchLife || age < -launchSkew {
		return chat.Launch{}, false
	}
	return chat.Launch{User: chat.UserID(user.ID), Language: user.LanguageCode, Start: fields.Get("start_param")}, true
}
