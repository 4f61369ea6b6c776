package service

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/telegram"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/internal/ctxtime"
	"slovoboy/locales"
	"slovoboy/storage"
)

// This file keeps what Telegram shows of the bot, its command menus and its descriptions,
// in step with the published languages. The game works without them, so a refusal is only logged.

const (
	// languagesEvery is how often the leader looks for content that any process has published.
	languagesEvery = 2 * time.Second
	// showEvery is how often it looks whether the owner has written a description in BotFather.
	showEvery = time.Hour
	// toldSnapshot holds the descriptions that the bot itself has set, so that it replaces no others.
	toldSnapshot = "descriptions"
)

// followLanguages calls show at once, whenever other content is in play, and every hour.
func (s *service) followLanguages(ctx context.Context, show func(*lang.Set)) {
	var shown *game.Catalogue
	var shownAt time.Time
	for ok := true; ok; ok = ctxtime.Sleep(ctx, languagesEvery) {
		catalogue, err := storage.Read(ctx, s.db, s.bot.Host.Catalogue)
		if err == nil && (catalogue != shown || time.Since(shownAt) > showEvery) {
			shown, shownAt = catalogue, time.Now()
			show(catalogue.Languages)
		}
	}
}

// keepMenus sets each command menu, and later those that change. Telegram refuses
// that of an operator who has never written to the bot.
func (s *service) keepMenus(ctx context.Context) {
	type place struct {
		audience chat.Audience
		chat     chat.ID
		language string
	}
	set := map[place][]chat.MenuEntry{}
	s.followLanguages(ctx, func(languages *lang.Set) {
		for _, menu := range command.Menus(languages, s.config.operators) {
			at := place{menu.Audience, menu.Chat, menu.Language}
			if last, done := set[at]; done && slices.Equal(last, menu.Entries) {
				continue
			}
			if err := s.client.SetMenu(ctx, menu); err != nil {
				s.log.Debug().Err(err).Msg("a command menu was refused")
			} else {
				set[at] = menu.Entries
			}
		}
	})
}

// description is one of the two texts about the bot.
type description struct {
	kind telegram.Description
	// key is that of its message, and between parts the Russian from the English.
	key, between string
	name, cure   string
}

var descriptions = []description{
	{telegram.LongDescription, "profile.description", "\n\n", "description", "/setdescription"},
	{telegram.ShortDescription, "profile.short", "\n", "short description", "/setabouttext"},
}

func (s *service) keepProfile(ctx context.Context) {
	fillPhoto := sync.OnceFunc(func() { s.fillPhoto(ctx) })
	s.followLanguages(ctx, func(languages *lang.Set) {
		if err := s.setDescriptions(ctx, languages); err != nil {
			s.log.Debug().Err(err).Msg("cannot remember the bot's descriptions")
		}
		fillPhoto()
	})
}

func (s *service) setDescriptions(ctx context.Context, languages *lang.Set) error {
	stored, err := storage.Read(ctx, s.db, func(ctx context.Context, tx *storage.Tx) (storage.ContentSnapshot, error) {
		return tx.ContentSnapshot(ctx, toldSnapshot)
	})
	if err != nil {
		return err
	}
	told := map[string]string{}
	_ = json.Unmarshal([]byte(stored.Tables), &told) // With no memory, only a text as it is now counts as the bot's own.
	before := maps.Clone(told)
	for _, d := range descriptions {
		s.warnOfProfile(ctx, s.describe(ctx, d, languages, told), d.name, d.cure)
	}
	if maps.Equal(before, told) {
		return nil
	}
	text, _ := json.Marshal(told) // Any strings can be encoded.
	return s.db.Update(ctx, func(tx *storage.Tx) error {
		return tx.SaveContentSnapshot(ctx, toldSnapshot, storage.ContentSnapshot{Tables: string(text)})
	})
}

// describe gives everybody a text in Russian and English, and each added language its own. Where
// the owner has written the general text, it stays, and no language's is left to hide it.
func (s *service) describe(ctx context.Context, d description, languages *lang.Set, told map[string]string) error {
	// replace sets a text, unless the owner's is there. It reports whether the place is the bot's.
	replace := func(code, text string, alsoOurs ...string) (ours bool, err error) {
		present, err := s.client.Description(ctx, d.kind, code)
		at := d.key + ":" + code
		if err != nil || !slices.Contains(append(alsoOurs, "", text, told[at]), present) {
			return false, err
		}
		if present != text {
			err = s.client.SetDescription(ctx, d.kind, code, text)
		}
		if err == nil {
			told[at] = text
		}
		return true, err
	}
	general := locales.In(lang.Russian).Plain(d.key) + d.between + locales.In(lang.English).Plain(d.key)
	ours, err := replace("", general)
	for code, l := range command.TelegramLanguages(languages) {
		if err != nil || l != nil && l.BuiltIn() {
			continue
		}
		var own, text string
		if l != nil && l.Texts()[d.key] != "" {
			own = locales.In(l).Plain(d.key)
		}
		if ours {
			text = own
		}
		if cmp.Or(own, told[d.key+":"+code]) != "" {
			_, err = replace(code, text, general, own)
		}
	}
	return err
}
