// Package locales holds every sentence that a player reads, in each language,
// and puts numbers and names into them. It decides nothing.
//
//	text := locales.For("ru").Say("gear.uncompared", locales.Count(3))
package locales

import (
	"cmp"
	"embed"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"slovoboy/game/lang"
	"slovoboy/locales/rich"
)

// The files are named TOPIC.LANGUAGE.toml. See message.go for what a message may hold.
//
//go:embed messages/*.toml
var messages embed.FS

// Printer formats messages in one language. It is safe for concurrent use.
type Printer struct {
	language  *lang.Language
	localizer *i18n.Localizer
	numbers   *message.Printer
}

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
		all[l] = &Printer{language: l, localizer: i18n.NewLocalizer(bundle, l.Code()), numbers: message.NewPrinter(language.Make(l.Code()))}
	}
	return all
})

// For returns the printer of the language that [lang.For] gives a code.
func For(code string) *Printer { return printers()[lang.For(code)] }

// Language returns the printer's language.
func (p *Printer) Language() *lang.Language { return p.language }

// Say returns a message. A key that the catalogue lacks comes back as it is, which
// spoils a screen but does not stop the game.
func (p *Printer) Say(key string, args ...Arg) rich.Text {
	text, _ := p.Lookup(key, args...)
	return text
}

// Lookup is [Printer.Say] for a key that may be missing.
func (p *Printer) Lookup(key string, args ...Arg) (rich.Text, bool) {
	config := &i18n.LocalizeConfig{MessageID: key, TemplateParser: template.IdentityParser{}}
	for _, arg := range args {
		if arg.name == countName {
			config.PluralCount = int64(arg.number)
		}
	}
	// The library returns both an error and the text for a message which takes a
	// count, but needs no plural forms for it.
	found, _ := p.localizer.Localize(config)
	return p.fill(cmp.Or(found, key), args), found != ""
}

// Plain returns a message without its emphasis, for a button, a toast or a chart.
func (p *Printer) Plain(key string, args ...Arg) string { return p.Say(key, args...).String() }

// Pick returns a piece of content in the printer's language, as plain text.
func (p *Printer) Pick(text lang.Text) string { return text.In(p.language) }
