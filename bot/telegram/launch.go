package telegram

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/url"
	"slices"
	"strconv"
	"strings"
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
	if err != nil || !signedWith(c.api.Token(), fields) {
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

// signedWith compares the hash in constant time, which the library does not. It
// also refuses a field that comes twice, as only one value would be signed.
func signedWith(token string, fields url.Values) bool {
	var lines []string
	for name, values := range fields {
		if len(values) != 1 {
			return false
		}
		if name != "hash" {
			lines = append(lines, name+"="+values[0])
		}
	}
	slices.Sort(lines)
	want := sign(sign([]byte("WebAppData"), token), strings.Join(lines, "\n"))
	return hmac.Equal([]byte(hex.EncodeToString(want)), []byte(fields.Get("hash")))
}

func sign(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}
