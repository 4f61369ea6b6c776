package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
)

func TestACompanyIsNamedOnceAndRenamedToSomethingElse(t *testing.T) {
	tb := newTable(t, func(c *game.Content) {
		c.CompanyWords.Adjectives = []game.Text{translated("Сонные", "Sleepy")}
		c.CompanyWords.Nouns = []game.Text{translated("Совы", "Owls"), translated("Ежи", "Hedgehogs")}
	})
	names := []game.Text{translated("Сонные Совы", "Sleepy Owls"), translated("Сонные Ежи", "Sleepy Hedgehogs")}
	first := slices.Index(names, tb.Chat.Company)
	if first < 0 {
		t.Fatalf("the company is called %v", tb.Chat.Company)
	}
	tb.talk(tb.join(), 1)
	equal(t, "after a hit", tb.Chat.Company, names[first])
	tb.NameCompany()
	equal(t, "renamed", tb.Chat.Company, names[1-first])
}
