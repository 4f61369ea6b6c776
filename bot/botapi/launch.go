package botapi

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// LaunchData returns what Telegram gives the bot's main Mini App when p opens it at
// that time. Start is the link's startapp parameter, or empty from the bot's profile.
func LaunchData(p Person, start string, at time.Time) string {
	fields := url.Values{"auth_date": {strconv.FormatInt(at.Unix(), 10)}, "user": {string(encode(p.wire()))}}
	if start != "" {
		fields.Set("start_param", start)
	}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		lines = append(lines, name+"="+fields.Get(name))
	}
	fields.Set("hash", hex.EncodeToString(sign(sign([]byte("WebAppData"), Token), strings.Join(lines, "\n"))))
	return fields.Encode()
}

func sign(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}
