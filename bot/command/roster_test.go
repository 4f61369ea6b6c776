package command

import (
	"database/sql"
	"errors"
	"slices"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestSomeoneWhoLeavesOrIsBannedLosesTheirVoteAndTheirPlaceInTheParty(t *testing.T) {
	for name, remove := range map[string]func(*fixture){
		"leaving": func(f *fixture) { f.play(f.roster(anna, true)) },
		"a ban":   func(f *fixture) { f.rule("ban") },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.join(chat.Member, anna, boris)
			f.must(f.host().Act(f.Context(), storage.HeroKey{Chat: game.ChatID(basicGroup), User: game.UserID(anna.ID)}, atOnce, func(v *Visit) error {
				v.Scene().Chat.Camp.Prey.Cast(&v.Hero().Votes.Prey, "beast")
				return nil
			}))
			if f.chat(basicGroup).Camp.Prey.Votes("beast") != 1 {
				t.Fatal("she has no vote")
			}
			remove(f)
			if c := f.chat(basicGroup); c.Camp.Prey.Votes("beast") != 0 || !slices.Equal(c.Party, game.Party{game.UserID(boris.ID)}) {
				t.Errorf("the votes are %v, and the party is %v", c.Camp.Prey, c.Party)
			}
			f.must(f.visit(boris, func(v *Visit) error {
				if _, err := v.Friend(game.UserID(anna.ID)); !errors.Is(err, game.FriendAway) {
					t.Errorf("the Mini App still finds her: %v", err)
				}
				return nil
			}))
		})
	}
}

func TestAMessageBringsSomeoneBackUnlessItWasSentInTheDayBeforeTheyLeft(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	for earlier, back := range map[time.Duration]bool{0: true, time.Second: false, day: false, day + time.Second: true} {
		f.play(f.roster(anna, true))
		u := f.message(basicGroup, anna)
		u.Date = u.Date.Add(-earlier)
		if f.play(u); f.hero(basicGroup, anna).HasLeft() == back {
			t.Errorf("after a message from %v before she left, back is %t", earlier, !back)
		}
	}
}

func TestAHeroWhoCannotBeReadCanStillBeErased(t *testing.T) {
	f, path := newFixture(t), storagetest.SQLite(t)
	f.db = storagetest.Open(t, path)
	f.join(chat.Member, anna)
	raw, err := sql.Open("sqlite", path)
	f.must(err)
	defer raw.Close()
	_, err = raw.ExecContext(f.Context(), `UPDATE heroes SET record = 'scrambled'`)
	f.must(err)
	f.play(f.command(basicGroup, anna, "forgetme"))
	f.tap(anna, chat.ButtonData{Verb: chat.Forget, OnlyFor: anna.ID, Object: 1, Revision: f.now.Unix()})
	if f.hero(basicGroup, anna) != nil {
		t.Error("she is still there")
	}
}
