package locales

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"slovoboy/game/lang"
)

// The files are named TOPIC.LANGUAGE.toml. See message.go for what a message may hold.
//
//go:embed messages/*.toml
var files embed.FS

// Message names one of the game's sentences.
type Message struct {
	Key string
	// Topic is the name of the file that it is in.
	Topic string
	// Plural is true if it has a text for each plural form.
	Plural bool
}

type catalogue struct {
	messages []Message
	// texts are as an added language has them: a plural form is under KEY.FORM.
	texts map[*lang.Language]map[string]string
}

// plainBraces respells a file's {{.Gold}} as {Gold}.
var plainBraces = strings.NewReplacer("{{.", "{", "}}", "}")

var builtIn = sync.OnceValue(func() (c catalogue) {
	c.texts = map[*lang.Language]map[string]string{lang.Russian: {}, lang.English: {}}
	places := map[string]int{}
	paths, _ := fs.Glob(files, "messages/*.toml") // The pattern is well formed.
	for _, path := range paths {
		var file map[string]any
		meta, err := toml.DecodeFS(files, path, &file)
		if err != nil {
			panic("locales: " + path + ": " + err.Error())
		}
		name := strings.Split(strings.TrimPrefix(path, "messages/"), ".")
		for _, key := range meta.Keys() {
			value := file[key[0]]
			forms, plural := value.(map[string]any)
			if plural {
				value = forms[key[len(key)-1]]
			}
			if _, listed := places[key[0]]; !listed {
				places[key[0]], c.messages = len(c.messages), append(c.messages, Message{Key: key[0], Topic: name[0]})
			}
			c.messages[places[key[0]]].Plural = plural || c.messages[places[key[0]]].Plural
			if text, ok := value.(string); ok {
				c.texts[lang.For(name[1])][strings.Join(key, ".")] = plainBraces.Replace(text)
			}
		}
	}
	return c
})

func textsOf(l *lang.Language) map[string]string {
	if l.BuiltIn() {
		return builtIn().texts[l]
	}
	return l.Texts()
}

// Messages lists the game's sentences, topic by topic.
func Messages() []Message { return slices.Clone(builtIn().messages) }

// In returns the message's text in a built-in language. If that lacks the plural form, it is
// the one that five takes.
func (m Message) In(l *lang.Language, form string) string {
	texts := textsOf(l)
	return cmp.Or(texts[m.Key], texts[m.Key+"."+form], texts[m.Key+"."+rulesOf(l.Code()).form(5)])
}
