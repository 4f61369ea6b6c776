package command

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

// edit puts the shipped content in play with a change, which must not write to its rows.
func (f *fixture) edit(change func(*game.Content)) {
	c := content.Shipped().Content
	c.Past.Edition++
	change(&c)
	f.edited = game.NewCatalogue(c)
}

func TestACardShowsAnEditBeforeTheChatPlaysAgain(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	f.edit(func(c *game.Content) {
		c.Enemies = slices.Clone(c.Enemies)
		for i := range c.Enemies {
			c.Enemies[i].Name = lang.NewText("Опечатка")
		}
	})
	card, _, err := f.host().DrawCard(f.Context(), basicGroup, false)
	if f.must(err); !strings.Contains(card.Text, "Опечатка") {
		t.Errorf("the card is:\n%s", card.Text)
	}
}

func TestAChatPlaysOnAndShowsNoKeyWhenItsRowsAreDeleted(t *testing.T) {
	f := newFixture(t)
	f.liveFor(120)
	f.talkUntilTheRoadForks()
	f.edit(func(c *game.Content) {
		only := c.Enemies[0]
		only.Type, only.MinLevel, only.MaxLevel = "last_one", 1, game.MaxLevel
		*c = game.Content{
			Settings: c.Settings, Past: c.Past, CompanyWords: c.CompanyWords, Acts: c.Acts[:1], Enemies: []game.Enemy{only},
			Bases: []game.Base{*content.Shipped().Base(c.Settings.StarterBase)},
		}
	})
	// In a Russian chat, Latin letters outside tags and commands can only be a key.
	markup, key := regexp.MustCompile(`<[^>]*>|/[a-z]+|&[a-z]+;`), regexp.MustCompile(`[a-z_]{3,}`)
	read := func(what string, post chat.Post) {
		t.Helper()
		if found := key.FindString(markup.ReplaceAllString(post.Text, "")); found != "" || post.Text == "" {
			t.Errorf("%s shows %q:\n%s", what, found, post.Text)
		}
	}
	before := f.chat(basicGroup).Journey
	for _, days := range []int{0, 9} {
		f.talkUnheard(days)
		for _, name := range []string{"hero", "inv", "shop", "skills", "why", "top", "camp", "chronicle"} {
			f.wait(time.Minute)
			f.play(f.command(basicGroup, firstLived, name))
		}
		for _, entry := range f.takeOutbox(basicGroup) {
			if entry.Slot != storage.CardSlot {
				read(entry.Slot, f.postOf(entry))
			}
		}
		card, _, err := f.host().DrawCard(f.Context(), basicGroup, false)
		f.must(err)
		read("the card", card)
	}
	if after := f.chat(basicGroup).Journey; after.Victories+after.Escapes == before.Victories+before.Escapes {
		t.Error("no fight has ended since")
	}
}

func TestAHeroIsToldThatTheirCallingIsGone(t *testing.T) {
	f := newFixture(t)
	f.liveFor(30)
	own := f.hero(basicGroup, firstLived).Path.Calling
	f.edit(func(c *game.Content) {
		c.Callings = slices.DeleteFunc(slices.Clone(c.Callings), func(row game.Calling) bool { return row.Kind == own })
	})
	f.play(f.press(basicGroup, firstLived, chat.ButtonData{Verb: chat.ShowPath, OnlyFor: firstLived.ID}))
	if post := f.postOf(f.takeOutbox(basicGroup)[0]); !strings.Contains(post.Text, "больше нет") || len(post.Keyboard[0]) != len(f.edited.Callings) {
		t.Errorf("the screen is %+v", post)
	}
}
