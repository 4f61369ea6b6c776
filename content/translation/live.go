package translation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slovoboy/game/lang"
)

// This file keeps a translation from adding anything that can be tapped.

// live are the things that Telegram turns into something to tap, each with what it is called.
// Its first group is the thing itself.
var live = []struct {
	what    string
	signs   string
	pattern *regexp.Regexp
}{
	{"a mention", "@", regexp.MustCompile(`(@\w*)`)},
	{"a link", ":", regexp.MustCompile(`(?i)(\pL*://|\b(?:tg|ton|tel|mailto):\S)`)},
	{"a link", ".", regexp.MustCompile(`(?:^|[^.\pL\pN-])([\pL\pN-]*\.\pL{2,}|\d+(?:\.\d+){3})|(\.[\pL\pN-]+\.\pL{2,})`)},
	{"a link", "。．｡", regexp.MustCompile(`(\w+[。．｡][A-Za-z]{2,})`)},
	{"a command", "/", regexp.MustCompile(`(?:^|[^\pL\pN_/])(/\w+)`)},
	{"a hashtag", "#$", regexp.MustCompile(`(#[\pL_]\w*|\$[A-Z]+)`)},
	{"a phone number", "0123456789", regexp.MustCompile(`(\d(?:[ ()-]{0,2}\d){7,})`)},
}

// asShown returns a text as Telegram would search it. A placeholder counts as a letter,
// which could complete a command or an address.
func asShown(text string) string {
	if text = withoutTags.Replace(text); strings.Contains(text, "{") {
		text = braces.ReplaceAllString(text, "x")
	}
	return text
}

func (o *Original) checkLive(translated string) error {
	shown := asShown(translated)
	for _, sort := range live {
		if !strings.ContainsAny(shown, sort.signs) {
			continue
		}
		things := func(text string) (found []string) {
			for _, match := range sort.pattern.FindAllStringSubmatch(text, -1) {
				found = append(found, strings.Join(match[1:], ""))
			}
			return found
		}
		for _, thing := range things(shown) {
			if !slices.Contains(things(asShown(o.Russian+" "+o.English)), thing) {
				return fmt.Errorf("Telegram would make %s of %.40q, which the original does not have; reword it, or add a space", sort.what, thing) //nolint:staticcheck // A name.
			}
		}
	}
	return nil
}

// seams are the places at which a placeholder's value could complete a link or a command. The check
// cannot see that, as each text is innocent alone: "example.{Item}", and an item named "com".
var seams = []*regexp.Regexp{
	seam(`\w+\}`, `[\pL\pN{]`),
	seam(`\w+\}`+tags+`[./]`, `[\pL\pN]`),
	seam(`[./]`, `\{\w+\}`),
}

const tags = `(?:</?\w+>)*`

func seam(before, after string) *regexp.Regexp {
	return regexp.MustCompile("(" + before + ")(" + tags + after + ")")
}

// parted returns a translation with a word joiner in each seam that its original lacks.
// To refuse these would be to refuse "Lv.{Level}", and any language that has no spaces.
func (o *Original) parted(translated string) string {
	if !strings.Contains(translated, "{") {
		return translated
	}
	for _, seam := range seams {
		translated = seam.ReplaceAllStringFunc(translated, func(found string) string {
			if strings.Contains(o.Russian+" "+o.English, found) {
				return found
			}
			return seam.ReplaceAllString(found, "${1}"+lang.WordJoiner+"${2}")
		})
	}
	return translated
}
