package bot_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot"
	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const group chat.ID = -7

func newBot(db *storage.DB) *bot.Bot {
	return &bot.Bot{Host: &command.Host{
		DB: db, Catalogue: new(publish.Live).Catalogue, Zone: time.UTC, Clock: time.Now,
		ReadsAll: func() bool { return true }, Committed: func(command.AfterCommit) {},
	}}
}

// messages returns updates with these ids, all from one person.
func messages(ids ...int64) (updates []chat.Update) {
	for _, id := range ids {
		updates = append(updates, chat.Update{ID: id, Chat: group, Date: time.Now(), Message: &chat.Message{
			From: chat.Person{ID: 1, Name: "Анна"}, Kind: chat.Text, Content: "gooseberry " + strconv.FormatInt(id, 10),
		}})
	}
	return updates
}

func wantPlayed(t *testing.T, b *bot.Bot, batch []chat.Update, want int64) {
	t.Helper()
	var played int64
	err := errors.Join(b.Handle(t.Context(), batch), b.Host.DB.View(t.Context(), func(tx *storage.Tx) error {
		return tx.EachHero(t.Context(), func(h *storage.Hero) error {
			played += h.Messages[game.KindText]
			return nil
		})
	}))
	if err != nil || played != want {
		t.Fatalf("got %d messages and %v, want %d", played, err, want)
	}
}

func TestEachUpdateIsPlayedOnce(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		b := newBot(db)
		wantPlayed(t, b, messages(5, 6, 5), 2)
		wantPlayed(t, b, messages(5, 6), 2)
		wantPlayed(t, b, messages(1, 6, 7), 4)
	})
}

func TestAPanickingUpdateIsDroppedAlone(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		var log strings.Builder
		b, dropped := newBot(db), 0
		b.Log, b.Dropped = zerolog.New(&log), func() { dropped++ }
		b.Host.ReadsAll = func() bool { panic("a bug") } // Of these updates, only a change of status asks.
		bad := chat.Update{ID: 40, Chat: group, Date: time.Now(), Status: &chat.StatusChange{Was: chat.Admin, Now: chat.Member}}
		wantPlayed(t, b, slices.Insert(messages(1, 2, 3, 4, 5, 6, 7, 8, 9), 6, bad), 9)
		if text := log.String(); dropped != 1 || !strings.Contains(text, `"update":40`) || !strings.Contains(text, "a bug") || strings.Contains(text, "gooseberry") {
			t.Errorf("%d were dropped; want one, logged with its id and its cause and no text:\n%s", dropped, text)
		}
	})
}

func TestAFailureThatMayPassDropsNothing(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		b, away := newBot(db), errors.New("away")
		b.Host.Catalogue = func(context.Context, *storage.Tx) (*game.Catalogue, error) { return nil, away }
		if err := b.Handle(t.Context(), messages(1, 2)); !errors.Is(err, away) {
			t.Fatalf("got %v, so the updates would be confirmed", err)
		}
		wantPlayed(t, newBot(db), messages(1, 2), 2)
	})
}
