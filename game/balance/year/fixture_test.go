//go:build !race

package year_test

import (
	"fmt"
	"slices"

	"slovoboy/game"
	"slovoboy/game/balance/year"
)

var (
	usualMix   = game.Mix{70, 4, 14, 8, 4}
	stickerMix = game.Mix{25, 1, 68, 5, 1}
	voiceMix   = game.Mix{30, 1, 5, 4, 60}
)

// casts are the chats that the targets are set for. All are passive.
var casts = map[string][]year.Person{
	"six": {
		{Name: "chatty", PerDay: 120, Mix: game.Mix{80, 3, 9, 7, 1}},
		{Name: "usual", PerDay: 30, Mix: usualMix},
		{Name: "calm", PerDay: 25, Mix: usualMix},
		{Name: "stickers", PerDay: 35, Mix: stickerMix},
		{Name: "voice", PerDay: 15, Mix: voiceMix},
		{Name: "lurker", PerDay: 0.3, Mix: game.Mix{90, 10, 0, 0, 0}},
	},
	"pair":  {{Name: "one", PerDay: 12, Mix: usualMix}, {Name: "other", PerDay: 8, Mix: usualMix}},
	"dozen": crowd(12, 100),
	"crowd": crowd(300, 250),
}

// crowd returns n people, of whom the k-th writes 1/k as much as the first. Every
// fourth loves stickers, and every seventh talks aloud.
func crowd(n int, top float64) []year.Person {
	cast := make([]year.Person, n)
	for i := range cast {
		cast[i] = year.Person{Name: fmt.Sprint("person ", i+1), PerDay: top / float64(i+1), Mix: usualMix}
		switch {
		case i%4 == 3:
			cast[i].Mix = stickerMix
		case i%7 == 6:
			cast[i].Mix = voiceMix
		}
	}
	return cast
}

func withHabit(cast []year.Person, habit year.Habit) []year.Person {
	cast = slices.Clone(cast)
	for i := range cast {
		cast[i].Habit = habit
	}
	return cast
}
