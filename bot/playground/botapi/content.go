package botapi

import (
	"bytes"
	"encoding/json"
	"image"
	_ "image/jpeg" // a format of photos
	_ "image/png"  // a format of photos
	"slices"
	"strings"
)

// Telegram's limits on what a post holds.
const (
	maxTextLength    = 4096
	maxCaptionLength = 1024
	// maxEphemeralEdit holds for edits only: a new ephemeral post may be longer.
	maxEphemeralEdit = 1024
	maxMarkupBytes   = 32768
	maxDataBytes     = 64
	maxRowButtons    = 8
	maxButtons       = 100
	maxPhotoBytes    = 10 << 20
	maxPhotoSides    = 10_000 // width plus height
	maxPhotoAspect   = 20
)

// readText sets m's text from the request: its caption, if m is a photo.
func (r *request) readText(m *Message) error {
	source := r.params["text"]
	if m.Kind == Photo {
		source = r.params["caption"]
	}
	if len(source) > maxMarkupBytes {
		return violation("text is too long")
	}
	m.HTML = source
	switch mode := r.params["parse_mode"]; {
	case mode == "":
		m.Tree = []Node{{Text: source}}
	case strings.EqualFold(mode, "HTML"):
		tree, err := parseHTML(source)
		if err != nil {
			return err
		}
		m.Tree = tree
	default:
		return violation("unsupported parse_mode")
	}
	m.Text = strings.TrimSpace(plainText(m.Tree))

	switch n := length(m.Text); {
	case m.Kind == Photo && n > maxCaptionLength:
		return violation("message caption is too long")
	case m.Kind != Photo && n == 0:
		return violation("message text is empty")
	case n > maxTextLength && m.ID != 0:
		return violation("MESSAGE_TOO_LONG")
	case n > maxTextLength:
		return violation("message is too long")
	case n > maxEphemeralEdit && m.OnlyFor != 0 && m.ID != 0:
		return badRequest("MESSAGE_TOO_LONG") // No violation, as the limit is not documented.
	}
	return nil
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
			switch {
			case b.Label == "":
				return violation(`can't parse inline keyboard button: Field "text" must be non-empty`)
			case b.Data == "" && b.URL == "":
				return violation("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
			case len(b.Data) > maxDataBytes:
				return violation("BUTTON_DATA_INVALID")
			}
		}
	}
	return nil
}

// readImage sets m's photo, which must be an upload: the server has no files
// to name by id, and fetches no address.
func (r *request) readImage(m *Message) error {
	data, ok := r.files[strings.TrimPrefix(r.params["photo"], "attach://")]
	if !ok {
		data, ok = r.files["photo"]
	}
	switch {
	case !ok:
		return violation("there is no photo in the request")
	case len(data) == 0:
		return violation("file must be non-empty")
	case len(data) > maxPhotoBytes:
		return violation("file is too big for a photo")
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return violation("IMAGE_PROCESS_FAILED")
	}
	w, h := size.Width, size.Height
	if w+h > maxPhotoSides || max(w, h) > maxPhotoAspect*min(w, h) {
		return violation("PHOTO_INVALID_DIMENSIONS")
	}
	m.Image = data
	return nil
}
