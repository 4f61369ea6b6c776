package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestACallingFollowsARealHabit(t *testing.T) {
	s := plainSettings()
	s.UsualMix = game.Mix{0.7, 0.04, 0.14, 0.08, 0.04}
	for name, c := range map[string]struct {
		sent [game.KindCount]int64
		want game.Kind
	}{
		"the usual mix":             {[...]int64{70, 4, 14, 8, 4}, game.KindText},
		"a little more audio":       {[...]int64{68_000, 4000, 14_000, 8000, 6000}, game.KindText},
		"a few more stickers":       {[...]int64{67_000, 4000, 17_000, 8000, 4000}, game.KindText},
		"one message in five aloud": {[...]int64{600, 40, 100, 60, 200}, game.KindAudio},
		"mostly stickers":           {[...]int64{25, 1, 68, 5, 1}, game.KindSticker},
	} {
		kind, _ := s.CallingOf(&game.Hero{Level: game.CallingLevel, Messages: c.sent})
		equal(t, name, kind, c.want)
	}
}
