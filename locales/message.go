package locales

import (
	"slices"
	"strings"

	"slovoboy/locales/rich"
)

// A message is text with placeholders, as {Gold}, and with these tags. Anything else
// in it is plain text, so a translation can neither add a link nor run any code.
var tags = []struct {
	start, end string
	style      rich.Style
}{{"<b>", "</b>", rich.Bold}, {"<i>", "</i>", rich.Italic}, {"<code>", "</code>", rich.Code}}

// fill puts the arguments into a message.
func (p *Printer) fill(message string, args []Arg) (text rich.Text) {
	for {
		at := strings.IndexAny(message, "<{")
		if at < 0 {
			return append(text, rich.Plain(message)...)
		}
		first, rest := p.fillFirst(message[at:], args)
		text, message = append(append(text, rich.Plain(message[:at])...), first...), rest
	}
}

// fillFirst reads the tag or the placeholder that a message begins with, or else one character.
func (p *Printer) fillFirst(message string, args []Arg) (first rich.Text, rest string) {
	for _, tag := range tags {
		if inside, found := strings.CutPrefix(message, tag.start); found {
			inside, rest, _ = strings.Cut(inside, tag.end)
			return p.fill(inside, args).As(tag.style), rest
		}
	}
	if name, found := strings.CutPrefix(message, "{"); found {
		name, rest, found = strings.Cut(name, "}")
		if i := slices.IndexFunc(args, func(arg Arg) bool { return arg.name == name }); found && i >= 0 {
			return args[i].render(p), rest
		}
	}
	return rich.Plain(message[:1]), message[1:]
}
