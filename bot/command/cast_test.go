package command

import (
	"errors"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
)

func TestNoSkillReachesSomeoneWhoLeftOrIsBanned(t *testing.T) {
	for name, remove := range map[string]func(*fixture) chat.Update{
		"left":   func(f *fixture) chat.Update { return f.roster(boris, true) },
		"banned": func(f *fixture) chat.Update { return answering(boris, f.command(basicGroup, operator, "ban")) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.join(chat.Member, anna, boris)
			f.play(remove(f))
			toast := f.tap(anna, chat.ButtonData{Verb: chat.Cast, OnlyFor: anna.ID, Detail: int64(boris.ID)})
			if want := screen.In("").Refusal(game.FriendAway); toast != want {
				t.Errorf("an old button is answered with %q, want %q", toast, want)
			}
			f.must(f.visit(anna, func(v *Visit) error {
				if _, err := v.Friend(game.UserID(boris.ID)); !errors.Is(err, game.FriendAway) {
					t.Errorf("the Mini App may still aim at him: %v", err)
				}
				return nil
			}))
		})
	}
}
