// Package locales holds every sentence that a player reads, in each language,
// and puts numbers and names into them. It decides nothing.
//
//	html := locales.For("ru").Say("gear.uncompared", locales.Count(3))
package locales

import (
	"cmp"
	"embed"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"sync"
	"sync/atomic"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"slovoboy/game/lang"
)

// The files are named TOPIC.LANGUAGE.toml, and their messages are Telegram HTML.
//
//go:embed messages/*.toml
var messages embed.FS

// Printer formats messages in one language. It is safe for concurrent use.
type Printer struct {
	language  *lang.Language
	localizer *i18n.Localizer
	// recent has the latest message for each hash of a key and its arguments. Templates
	// are slow, and open pages ask for the same lines again and again.
	recent [4096]atomic.Pointer[printed]
}

type printed struct{ request, text string }

var printers = sync.OnceValue(func() map[*lang.Language]*Printer {
	bundle := i18n.NewBundle(language.Russian)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	paths, _ := fs.Glob(messages, "messages/*.toml") // The pattern is well formed.
	for _, path := range paths {
		if _, err := bundle.LoadMessageFileFS(messages, path); err != nil {
			panic("locales: " + path + ": " + err.Error())
		}
	}
	all := map[*lang.Language]*Printer{}
	for _, l := range lang.All() {
		all[l] = &Printer{language: l, localizer: i18n.NewLocalizer(bundle, l.Code())}
	}
	return all
})

// For returns the printer of the language that [lang.For] gives a code.
func For(code string) *Printer { return printers()[lang.For(code)] }

// Language returns the printer's language.
func (p *Printer) Language() *lang.Language { return p.language }

// Say returns a message as Telegram HTML. A key that the catalogue lacks comes
// back as it is, which spoils a screen but does not stop the game.
func (p *Printer) Say(key string, args ...Arg) string {
	text, _ := p.Lookup(key, args...)
	return text
}

// Lookup is [Printer.Say] for a key that may be missing.
func (p *Printer) Lookup(key string, args ...Arg) (string, bool) {
	request := append(make([]byte, 0, 128), key...)
	for _, arg := range args {
		value := arg.render(p)
		request = append(append(binary.AppendUvarint(append(request, 0), uint64(len(value))), arg.name...), value...)
	}
	place := &p.recent[crc32.ChecksumIEEE(request)%uint32(len(p.recent))]
	found := place.Load()
	if found == nil || found.request != string(request) {
		found = &printed{string(request), p.print(key, args)}
		place.Store(found)
	}
	return cmp.Or(found.text, key), found.text != ""
}

func (p *Printer) print(key string, args []Arg) string {
	values := make(map[string]string, len(args))
	config := &i18n.LocalizeConfig{MessageID: key, TemplateData: values}
	for _, arg := range args {
		values[arg.name] = arg.render(p)
		if arg.name == countName {
			config.PluralCount = int64(arg.number)
		}
	}
	// The library returns both an error and the text for a message which takes a
	// count, but needs no plural forms for it.
	text, _ := p.localizer.Localize(config)
	return text
}

// Plain returns a message as plain text, for a button, a toast or a chart.
func (p *Printer) Plain(key string, args ...Arg) string {
	return Visible(p.Say(key, args...))
}

// Pick returns a piece of content in the printer's language, as plain text.
func (p *Printer) Pick(text lang.Text) string { return text.In(p.language) }
