package command

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// answerTo plays an update a minute after the last, and returns all that is said in reply.
func (f *fixture) answerTo(u chat.Update) (said string) {
	f.Helper()
	f.wait(time.Minute)
	f.play(u)
	for _, entry := range f.takeOutbox(u.Chat) {
		if entry.Post != "" {
			said += f.postOf(entry).Text
		}
	}
	return said
}

func TestSomeoneWhoSitsOutHasNoPartUntilTheyComeBack(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	before := f.hero(basicGroup, anna)
	f.answerTo(f.command(basicGroup, anna, "sitout"))
	f.answerTo(f.message(basicGroup, anna))
	f.answerTo(f.message(chat.ID(anna.ID), anna))
	if h := f.hero(basicGroup, anna); h.Messages != before.Messages || slices.Contains(f.chat(basicGroup).Party, h.User) {
		t.Error("her message counted, or she is still in the party")
	}
	if f.hero(chat.ID(anna.ID), anna).Hits != 1 {
		t.Error("she does not play on elsewhere")
	}
	if top := f.answerTo(f.command(basicGroup, anna, "top")); strings.Contains(top, anna.Name) || !strings.Contains(top, boris.Name) {
		t.Errorf("she is shown the ranking %q", top)
	}
	duel := f.command(basicGroup, boris, "duel")
	duel.Command.Answered = &anna
	for got, want := range map[string]string{
		f.answerTo(duel): "duel.sits_out",
		f.answerTo(f.command(basicGroup, anna, "shop")) + " ": "access.sits_out",
		f.tap(anna, chat.ButtonData{Verb: chat.ShowHero}):     "access.sits_out",
	} {
		if !strings.Contains(got, sentence(want)) {
			t.Errorf("got %q, want %s", got, want)
		}
	}

	f.answerTo(f.command(basicGroup, anna, "sitout"))
	f.answerTo(f.message(basicGroup, anna))
	if h := f.hero(basicGroup, anna); h.Hits != before.Hits+1 || !h.Listed() {
		t.Errorf("back in the game she has %d hits after %d", h.Hits, before.Hits)
	}
}

func TestSittingOutNeedsNoEarlierMessageAndFollowsTheGroup(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, boris)
	f.play(f.command(basicGroup, anna, "sitout"), f.message(basicGroup, anna), f.command(supergroup, boris, "sitout"))
	f.transact(func(w *UnitOfWork) error {
		return w.Move(f.Context(), game.ChatID(basicGroup), game.ChatID(supergroup))
	})
	if a, b := f.hero(supergroup, anna), f.hero(supergroup, boris); !a.SitsOut || a.Hits != 0 || !b.SitsOut {
		t.Errorf("in the supergroup they are %+v and %+v", a, b)
	}
}

func TestTheMiniAppSitsOutAndComesBack(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	host, key := f.host(), storage.HeroKey{Chat: game.ChatID(basicGroup), User: game.UserID(anna.ID)}
	atOnce := func(_ context.Context, do func() error) error { return do() }
	look := func(*Visit) error { return nil }
	f.must(host.Act(f.Context(), key, atOnce, func(v *Visit) error {
		_, _, err := v.Play(chat.ButtonData{Verb: "sitout"})
		return err
	}))
	if err := host.Peek(f.Context(), key, atOnce, look); !errors.Is(err, ErrSitsOut) {
		t.Errorf("a screen got %v", err)
	}
	f.must(host.PeekEvenIfOut(f.Context(), key, atOnce, look))
	for range 2 { // A repeated call changes nothing.
		f.must(host.ComeBack(f.Context(), key, atOnce))
		f.must(host.Peek(f.Context(), key, atOnce, look))
	}
}
