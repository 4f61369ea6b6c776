package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestSuffixesLeanToTheKindsThatMakeAFifthOfAHerosMessages(t *testing.T) {
	tb := newTable(t, func(c *game.Content) {
		c.Settings.LeanPercent, c.Settings.Offers, c.Settings.RarityWeight = 80, 3000, [...]float64{game.Uncommon: 1, game.Legendary: 0}
	})
	o := tb.join()
	o.SetLevel(6)
	o.Hero.Messages = [...]int64{game.KindText: 10_000, game.KindSticker: 60_000, game.KindAudio: 30_000}
	o.Visit()
	var suffixes float64
	byKey := map[string]float64{}
	for _, it := range o.Inventory.Offers {
		if affix := it.Affixes[0]; affix.Bonus.Family != game.StatBonus {
			suffixes++
			byKey[affix.Key]++
		}
	}
	near(t, "suffixes, by their weight of 36 in 156", suffixes/3000, 36.0/156, 0.025)
	near(t, "stickers, four fifths of the 80%", byKey["sticker"]/suffixes, 0.64, 0.05)
	near(t, "audio, a fifth of them", byKey["audio"]/suffixes, 0.16, 0.04)
	near(t, "text, one of seven others", byKey["text"]/suffixes, 0.2/7, 0.02)
}
