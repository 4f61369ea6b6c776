package telegram

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"

	"slovoboy/bot/chat"
)

// noID is the id of an update whose own is missing or is not a number.
const noID = -1

// hasValidID reports whether the id can be confirmed. An offset that is negative,
// or that overflows, would make Telegram discard updates.
func (u *update) hasValidID() bool { return u.ID >= 0 && u.ID < math.MaxInt64 }

// decodeBatch reads a reply to getUpdates element by element, so that one of
// the wrong shape spoils no other; of that one only the id is kept. It reports
// false for anything but a list that can be confirmed, and reads maxBatch at most.
func (c *Client) decodeBatch(body []byte) ([]chat.Update, bool) {
	d := json.NewDecoder(bytes.NewReader(body))
	if !enterResult(d) {
		return nil, false
	}
	var batch []chat.Update
	empty := !d.More()
	for count := 1; d.More(); count++ {
		if count > maxBatch { // The rest stays unconfirmed, and comes again.
			return batch, len(batch) > 0
		}
		u := update{ID: noID}
		err := d.Decode(&u)
		if _, misshapen := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !misshapen {
			return nil, false
		}
		if c.intact(&u, err) {
			batch = append(batch, u.event(*c.usernames.Load()))
		} else if u.hasValidID() {
			batch = append(batch, chat.Update{ID: u.ID})
		}
	}
	return batch, next(d, ']') && (empty || len(batch) > 0)
}

// enterResult moves d to just inside the list that is the reply's result.
func enterResult(d *json.Decoder) bool {
	if !next(d, '{') {
		return false
	}
	for d.More() {
		key, err := d.Token()
		if key == "result" {
			return next(d, '[')
		}
		if err != nil || d.Decode(new(json.RawMessage)) != nil {
			return false
		}
	}
	return false
}

func next(d *json.Decoder, want json.Delim) bool {
	token, err := d.Token()
	return err == nil && token == want
}

// decodeOne reads the body of a webhook request.
func (c *Client) decodeOne(body []byte) (chat.Update, bool) {
	u := update{ID: noID}
	if err := json.Unmarshal(body, &u); !c.intact(&u, err) {
		return chat.Update{}, false
	}
	return u.event(*c.usernames.Load()), true
}

// intact reports whether an update was decoded whole, and logs one that was
// not. The decoder's error may quote the update, so only the field is named.
func (c *Client) intact(u *update, err error) bool {
	if err == nil && u.hasValidID() {
		return true
	}
	entry := c.log.Warn()
	if u.hasValidID() {
		entry = entry.Int64("update_id", u.ID)
	}
	if misshapen, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		entry = entry.Str("field", misshapen.Field)
	}
	entry.Msg("skipped an update that cannot be decoded")
	return false
}
