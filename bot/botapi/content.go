package botapi

import "strings"

// Telegram's limits on the text of a post.
const (
	maxTextLength    = 4096
	maxCaptionLength = 1024
	// maxEphemeralEdit holds for edits only: a new ephemeral post may be longer.
	maxEphemeralEdit = 1024
	maxMarkupBytes   = 32768
)

// readText sets m's text from the request: its caption, if m is a photo or a document.
func (r *request) readText(m *Message) error {
	source := r.params["text"]
	if m.hasCaption() {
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
	case m.hasCaption() && n > maxCaptionLength:
		return violation("message caption is too long")
	case !m.hasCaption() && n == 0:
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

func (m Message) hasCaption() bool { return m.Kind == Photo || m.Kind == Document }
