package command

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales/rich"
	"slovoboy/storage"
)

func TestNoHiddenCommandIsAnsweredInPublic(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	for _, e := range append([]definition{{name: "nonesuch"}}, table...) {
		if e.name == "" {
			continue
		}
		f.wait(commandBudget.interval)
		u := hide(f.command(basicGroup, anna, e.name))
		u.Command.Answered = &boris
		after := f.play(u)
		if e.name == "settings" {
			payload := JobPayload{Origin: Origin{User: anna.ID, Ephemeral: u.Command.Place.Ephemeral}}
			after = f.transact(func(w *UnitOfWork) error { return w.Configure(t.Context(), game.ChatID(basicGroup), payload, IsAdmin) })
		}
		public := f.takeOutbox(basicGroup)
		if e.name == "sitout" { // The card is edited, to lose her name.
			public = slices.DeleteFunc(public, func(entry storage.OutboxEntry) bool { return entry.Lane() == storage.CardEdits })
		}
		if len(public) > 0 || len(after.Ephemerals) == 0 {
			t.Errorf("/%s left %+v for the group, and %d hidden replies", e.name, public, len(after.Ephemerals))
		}
		for _, post := range after.Ephemerals {
			if post.Window.User != anna.ID || post.Window.ReplyTo != u.Command.Place.Ephemeral {
				t.Errorf("/%s was answered in %+v", e.name, post.Window)
			}
		}
	}
}

func TestWhatFollowsFromAHiddenRequestStaysHidden(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	grant := hide(f.command(basicGroup, operator, "grant gold 5"))
	grant.Command.Answered = &anna
	if posts := f.play(grant).Ephemerals; len(posts) != 1 || posts[0].Window.User != operator.ID {
		t.Errorf("a hidden /grant was answered with %+v", posts)
	}
	f.play(hide(f.press(basicGroup, anna, chat.ButtonData{Verb: chat.ShowShop})))
	if public := f.takeOutbox(basicGroup); len(public) > 0 {
		t.Errorf("a shared button on a hidden message left %+v for the group", public)
	}

	f.play(chat.Update{Move: &chat.Move{From: basicGroup, To: supergroup}})
	f.play(hide(f.command(basicGroup, anna, "top")))
	if public := f.takeOutbox(supergroup); len(public) > 0 {
		t.Errorf("a hidden command that followed its group left %+v there", public)
	}

	byJob := Origin{User: operator.ID, Topic: 4, Ephemeral: 9}.Reply(game.ChatID(basicGroup), 1, chat.Post{})
	if byJob.Chat != game.ChatID(operator.ID) || byJob.Topic != 0 {
		t.Errorf("a job answers a hidden command with %+v", byJob)
	}
}

func TestAScreenTooLongToEditReplacesTheOldOne(t *testing.T) {
	f := newFixture(t)
	for text, wantEdit := range map[string]bool{
		strings.Repeat("я&", 512): true,
		strings.Repeat("я", 1025): false,
		strings.Repeat("🐺", 513):  false,
	} {
		posts := f.transact(func(w *UnitOfWork) error {
			r, err := w.request(t.Context(), game.ChatID(basicGroup), Origin{User: anna.ID, Query: "1", Ephemeral: 9})
			if err == nil {
				r.redraw(chat.NewPost(rich.Plain(text).As(rich.Bold)))
			}
			return err
		}).Ephemerals
		if len(posts) != 1 || (posts[0].Edit == 9) != wantEdit || (posts[0].Replaces == 9) == wantEdit {
			t.Errorf("%.12s… of %d bytes was redrawn as %.80v", text, len(text), posts)
		}
	}
}
