package command

import (
	"slices"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

func (f *fixture) setPinned(on int64) {
	f.transact(func(w *UnitOfWork) error {
		return w.Configure(f.Context(), game.ChatID(basicGroup), JobPayload{Object: int64(screen.SetPinned), Detail: on}, IsAdmin)
	})
}

// wantCards empties the outbox, which must hold just these for cards.
func (f *fixture) wantCards(when string, want ...string) {
	f.Helper()
	var got []string
	for _, entry := range f.takeOutbox(basicGroup) {
		switch {
		case entry.Class == storage.Cleanup:
			got = append(got, "retire "+entry.Slot)
		case entry.Class == storage.Card && entry.Anew:
			got = append(got, "post "+entry.Slot)
		case entry.Class == storage.Card:
			got = append(got, "edit "+entry.Slot)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		f.Errorf("%s: got %q, want %q", when, got, want)
	}
}

func TestFightBringsALiveCopyOfAPinnedCard(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Admin, anna)
	f.setPinned(1)
	f.wantCards("pinning", "post card")
	f.play(f.command(basicGroup, anna, "fight"))
	f.wantCards("/fight", "post card_copy")
	f.wait(time.Minute)
	f.play(f.message(basicGroup, anna))
	f.wantCards("a hit", "edit card", "edit card_copy")
	f.setPinned(0)
	f.wantCards("unpinning", "post card", "retire card_copy")
}

func TestACoveredPinGetsACopyOnlyWhenTheCardIsStale(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Admin, anna)
	f.setPinned(1)
	f.takeOutbox(basicGroup)
	f.transact(func(w *UnitOfWork) error { return w.PinSeen(f.Context(), game.ChatID(basicGroup), 0, 50) })
	copies := func(messages int) (n int) {
		for range messages {
			f.wait(time.Hour)
			f.play(f.message(basicGroup, anna))
			for _, entry := range f.takeOutbox(basicGroup) {
				if entry.Slot == storage.CardCopySlot && entry.Anew {
					n++
				}
			}
		}
		return n
	}
	if early, late := copies(70), copies(60); early != 0 || late != 1 {
		t.Errorf("%d copies in the first 70 hours and %d in the next 60", early, late)
	}
}

func TestADeletedCardIsNotTakenForASecondUnpinning(t *testing.T) {
	for lostAfter, want := range map[time.Duration]bool{time.Second: true, 2 * time.Hour: false} {
		t.Run(lostAfter.String(), func(t *testing.T) {
			f, in := newFixture(t), game.ChatID(basicGroup)
			f.join(chat.Admin, anna)
			f.setPinned(1)
			const card, olderPin = 0, -1 // The fixture sends nothing, so its card has no id.
			for range 2 {
				f.wait(2 * time.Hour)
				f.play(f.message(basicGroup, anna))
				f.transact(func(w *UnitOfWork) error { return w.PinSeen(f.Context(), in, card, olderPin) })
			}
			f.wait(lostAfter)
			f.play(f.message(basicGroup, anna))
			f.transact(func(w *UnitOfWork) error { return w.CardLost(f.Context(), in) })
			if got := f.chat(basicGroup).Preferences.Pinned; got != want {
				t.Errorf("the setting is %t, want %t", got, want)
			}
		})
	}
}
