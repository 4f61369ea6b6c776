package botapi

import (
	"regexp"
	"strings"
)

// tappable approximates what Telegram finds in plain text. It errs on the side
// of a link: any ending of two letters passes for a top-level domain. The two
// zero-width joiners count as part of a domain, as they do in Telegram.
var tappable = regexp.MustCompile(`(?:^|[^\pL\pN_])(` + strings.Join([]string{
	`[a-zA-Z]+://\S+`, // an address with a scheme
	`(?:[\w.+-]+@)?(?:[\pL\pN_\x{200c}\x{200d}-]+\.)+\pL{2,}(?:/\S*)?`, // a domain or an e-mail address
	`\d{1,3}(?:\.\d{1,3}){3}`,    // an IP address
	`/\w+(?:@\w+)?`,              // a command
	`@\w{2,}`,                    // a mention
	`#[\pL\pN_]*\pL[\pL\pN_]*`,   // a hashtag
	`\$[A-Z]{1,8}`,               // a cashtag
	`\+?\d(?:[ ()-]{0,2}\d){6,}`, // a phone or card number
}, "|") + `)`)

// Links returns the parts of a post that a client makes tappable although the
// bot did not mark them up: addresses, commands, mentions, hashtags, cashtags
// and phone numbers. Only code, pre and a tags keep their text from that.
func (m Message) Links() []string {
	var links []string
	for _, match := range tappable.FindAllStringSubmatch(linkableText(m.Tree), -1) {
		links = append(links, match[1])
	}
	return links
}

func linkableText(tree []Node) string {
	var text strings.Builder
	for _, n := range tree {
		if n.Tag == "code" || n.Tag == "pre" || n.Tag == "a" {
			text.WriteByte('\n')
			continue
		}
		text.WriteString(n.Text + linkableText(n.Children))
	}
	return text.String()
}
