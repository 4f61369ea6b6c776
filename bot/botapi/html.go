package botapi

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Node is a piece of a post's text: either plain text or a tag with children.
type Node struct {
	Text string `json:"text,omitempty"`
	// Tag is b, i, u, s, code, pre, a, blockquote, tg-spoiler, tg-emoji or
	// tg-time, whichever synonym the bot wrote.
	Tag string `json:"tag,omitempty"`
	// Href is a link's address, exactly as the bot gave it.
	Href       string `json:"href,omitempty"`
	Expandable bool   `json:"expandable,omitempty"`
	Children   []Node `json:"children,omitempty"`
}

var canonicalTags = map[string]string{
	"b": "b", "strong": "b", "i": "i", "em": "i", "u": "u", "ins": "u", "s": "s", "strike": "s", "del": "s",
	"a": "a", "code": "code", "pre": "pre", "blockquote": "blockquote",
	"tg-spoiler": "tg-spoiler", "span": "tg-spoiler", "tg-emoji": "tg-emoji", "tg-time": "tg-time",
}

var (
	tagName   = regexp.MustCompile(`^[^\s>]*`)
	attribute = regexp.MustCompile(`^\s+([^\s=>"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?`)
	tagClose  = regexp.MustCompile(`^\s*>`)
	entity    = regexp.MustCompile(`&(?:lt|gt|amp|quot|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});`)
)

// openTag is a tag whose end has not come yet.
type openTag struct {
	name string // as written
	node Node
}

type htmlParser struct {
	source string
	at     int
	open   []openTag // the first is the root
}

// parseHTML reads Telegram's subset of HTML. Its errors are Telegram's texts.
func parseHTML(source string) ([]Node, error) {
	p := htmlParser{source: source, open: []openTag{{}}}
	for p.at < len(source) {
		var err error
		switch rest := source[p.at:]; {
		case strings.HasPrefix(rest, "</"):
			err = p.endTag()
		case rest[0] == '<':
			err = p.startTag()
		default:
			text, _, _ := strings.Cut(rest, "<")
			p.at += len(text)
			p.add(Node{Text: unescape(text)})
		}
		if err != nil {
			return nil, err
		}
	}
	if last := len(p.open) - 1; last > 0 {
		return nil, markupError("Can't find end tag corresponding to start tag %q", p.open[last].name)
	}
	return p.open[0].node.Children, nil
}

func markupError(format string, args ...any) error {
	return violation("can't parse entities: " + fmt.Sprintf(format, args...))
}

func (p *htmlParser) add(n Node) {
	parent := &p.open[len(p.open)-1].node
	parent.Children = append(parent.Children, n)
}

// take consumes a match of re and returns its groups, or nil.
func (p *htmlParser) take(re *regexp.Regexp) []string {
	groups := re.FindStringSubmatch(p.source[p.at:])
	if groups != nil {
		p.at += len(groups[0])
	}
	return groups
}

func (p *htmlParser) startTag() error {
	start := p.at
	p.at += len("<")
	name := strings.ToLower(p.take(tagName)[0])
	if p.at == len(p.source) {
		return markupError("Unclosed start tag at byte offset %d", start)
	}
	node := Node{Tag: canonicalTags[name]}
	if node.Tag == "" {
		return markupError("Unsupported start tag %q at byte offset %d", name, start)
	}
	var class string
	for groups := p.take(attribute); groups != nil; groups = p.take(attribute) {
		switch value := unescape(groups[2] + groups[3] + groups[4]); strings.ToLower(groups[1]) {
		case "href":
			node.Href = value
		case "class":
			class = value
		case "expandable":
			node.Expandable = true
		}
	}
	if p.take(tagClose) == nil {
		return markupError("Unclosed start tag at byte offset %d", start)
	}
	if name == "span" && class != "tg-spoiler" {
		return markupError(`Tag "span" must have class "tg-spoiler" at byte offset %d`, start)
	}
	p.open = append(p.open, openTag{name, node})
	return nil
}

func (p *htmlParser) endTag() error {
	start, last := p.at, len(p.open)-1
	if last == 0 {
		return markupError("Unexpected end tag at byte offset %d", start)
	}
	p.at += len("</")
	name := strings.ToLower(p.take(tagName)[0])
	if p.take(tagClose) == nil {
		return markupError("Unclosed end tag at byte offset %d", start)
	}
	tag := p.open[last]
	if name != "" && name != tag.name {
		return markupError(`Unmatched end tag at byte offset %d, expected "</%s>", found "</%s>"`, start, tag.name, name)
	}
	p.open = p.open[:last]
	p.add(tag.node)
	return nil
}

var namedEntities = map[string]string{"lt": "<", "gt": ">", "amp": "&", "quot": `"`}

// unescape decodes the entities that Telegram knows; any other stays as text.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return entity.ReplaceAllStringFunc(text, func(match string) string {
		name := match[1 : len(match)-1]
		digits, isNumber := strings.CutPrefix(name, "#")
		if !isNumber {
			return namedEntities[name]
		}
		base := 10
		if hex, isHex := strings.CutPrefix(digits, "x"); isHex {
			digits, base = hex, 16
		}
		code, err := strconv.ParseInt(digits, base, 32)
		if err != nil || code == 0 || !utf8.ValidRune(rune(code)) {
			return match
		}
		return string(rune(code))
	})
}

func plainText(tree []Node) string {
	var text strings.Builder
	for _, n := range tree {
		text.WriteString(n.Text)
		text.WriteString(plainText(n.Children))
	}
	return text.String()
}
