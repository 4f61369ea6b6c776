package botapi

import (
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// Telegram's limits on a keyboard.
const (
	maxDataBytes  = 64
	maxRowButtons = 8
	maxButtons    = 100
)

// Button is one key under a post. It sends Data to the bot, or opens a URL or a
// WebApp.
type Button struct {
	Label  string `json:"text"`
	Data   string `json:"callback_data,omitempty"`
	URL    string `json:"url,omitempty"`
	Style  string `json:"style,omitempty"`
	WebApp WebApp `json:"web_app,omitzero"`
}

// WebApp is the Mini App that a button in a private chat opens.
type WebApp struct {
	URL string `json:"url"`
}

// Button returns the first of m's buttons whose label contains label.
func (m Message) Button(label string) (Button, bool) {
	for _, row := range m.Keyboard {
		for _, b := range row {
			if strings.Contains(b.Label, label) {
				return b, true
			}
		}
	}
	return Button{}, false
}

// readKeyboard sets m's keyboard. An edit that names none removes the old one.
func (r *request) readKeyboard(m *Message) error {
	m.Keyboard = nil
	markup := strings.TrimSpace(r.params["reply_markup"])
	if markup == "" {
		return nil
	}
	if markup[0] != '{' {
		return violation("object expected as reply markup")
	}
	var fields struct {
		Rows json.RawMessage `json:"inline_keyboard"`
	}
	if json.Unmarshal([]byte(markup), &fields) != nil {
		return violation("can't parse reply keyboard markup JSON object")
	}
	if fields.Rows == nil {
		return nil
	}
	var rows [][]Button
	if json.Unmarshal(fields.Rows, &rows) != nil || rows == nil {
		return violation(`field "inline_keyboard" must be of type Array`)
	}
	if err := checkButtons(rows); err != nil {
		return err
	}
	m.Keyboard = slices.DeleteFunc(rows, func(row []Button) bool { return len(row) == 0 })
	return nil
}

func checkButtons(rows [][]Button) error {
	count := 0
	for _, row := range rows {
		if row == nil {
			return violation(`field "inline_keyboard" of the InlineKeyboardMarkup must be an Array of Arrays`)
		}
		if count += len(row); len(row) > maxRowButtons || count > maxButtons {
			return violation("reply markup is too long")
		}
		for _, b := range row {
			if err := b.check(); err != nil {
				return err
			}
		}
	}
	return nil
}

var startParameter = regexp.MustCompile(`^[\w-]{0,512}$`)

func (b Button) check() error {
	switch {
	case b.Label == "":
		return violation(`can't parse inline keyboard button: Field "text" must be non-empty`)
	case b.Data == "" && b.URL == "" && b.WebApp.URL == "":
		return violation("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
	case len(b.Data) > maxDataBytes:
		return violation("BUTTON_DATA_INVALID")
	case b.WebApp.URL != "" && !strings.HasPrefix(b.WebApp.URL, "https://"):
		return violation("inline keyboard button Web App URL '" + b.WebApp.URL + "' is invalid: Only HTTPS links are allowed")
	case b.URL == "":
		return nil
	}
	link, err := url.Parse(b.URL)
	if err != nil || link.Host == "" || !slices.Contains([]string{"http", "https", "tg"}, link.Scheme) {
		return violation("inline keyboard button URL '" + b.URL + "' is invalid: Wrong HTTP URL")
	}
	// Telegram would accept such a button, but its link would not open the Mini App.
	if link.Host == "t.me" && !startParameter.MatchString(link.Query().Get("startapp")) {
		return violation("BUTTON_URL_INVALID")
	}
	return nil
}

// checkWebApps refuses web_app buttons in a group, where a Mini App can only be
// opened by a link.
func (c *Chat) checkWebApps(keyboard [][]Button) error {
	opensApp := func(b Button) bool { return b.WebApp.URL != "" }
	if c.kind != private && slices.ContainsFunc(slices.Concat(keyboard...), opensApp) {
		return violation("BUTTON_TYPE_INVALID")
	}
	return nil
}
