package jobs

import (
	"context"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// night stores that many fights, each as long as simulated times the stretch,
// and makes the report an hour later.
func (d *desk) night(fights int, stretch float64) {
	d.Helper()
	const level = 4
	lab := balance.New(content.Shipped(), 1)
	gear := lab.MedianKit(level, balance.Build{}).Gear
	simulation := lab.Stage(balance.Scenario{Enemy: content.Shipped().Enemy("wolf"), Party: balance.Crowd(1, level, &gear)})
	var records []storage.Fight
	for n := range fights {
		d.updates++
		played := simulation.Fight(1, n)
		turns := int(float64(played.Turns) * stretch)
		r := &game.FightSummary{Number: d.updates, Enemy: "wolf", Won: played.Won, Fighters: 1}
		r.Members, r.Rounds = []game.Member{{Level: level, Gear: gear, Turns: turns, Health: played.Health}}, float64(turns)
		r.Kinds[game.KindText], r.Kinds[game.KindSticker], r.Kinds[game.KindPhoto] = turns-turns/6-turns/9-2, turns/6, turns/9
		r.Kinds[game.KindLink], r.Kinds[game.KindAudio] = 1, 1
		records = append(records, storage.Fight{Chat: 1, FightSummary: r})
	}
	now := d.Host.Clock().Add(time.Hour)
	d.update(func(ctx context.Context, tx *storage.Tx) error {
		return tx.AddFights(ctx, records, now.Add(-time.Minute))
	})
	d.Host.Clock = func() time.Time { return now }
	d.commit(d.report(d.Context()))
}

// charted wants a text that holds all these, and then a chart.
func (d *desk) charted(in game.ChatID, texts ...string) {
	d.Helper()
	posts := d.outbox(in)
	if len(posts) != 2 || posts[1].Photo == nil {
		d.Fatalf("want a text and a chart, got %q", posts)
	}
	d.expect(posts[:1], false, texts...)
}

func TestReportLeadsWithWhatChanged(t *testing.T) {
	d := newDesk(t, storagetest.Open(t, storagetest.SQLite(t)))
	d.night(0, 1)
	d.charted(deskChat, "</b>\nЭто первый отчёт", "✅", "Новых боёв не было")

	d.night(41, 1)
	d.expect(d.outbox(deskChat), false, "</b>\nС прошлого отчёта ничего не изменилось", "прошёл 41 бой", "✅ удары до победы")

	d.night(40, 1.5)
	d.expect(d.outbox(deskChat), false, "</b>\n🔴 Разошлись с прогнозом: удары до победы.", "прошло 40 боёв", "⚠️ <b>удары до победы")

	d.night(3, 1)
	d.expect(d.outbox(deskChat), false, "ничего не изменилось", "прошло 3 боя", "слишком мало")

	d.rescale(true, "goose")
	d.night(40, 1)
	d.charted(deskChat, "версия 1 → 2", "Вышли из нормы: «Соседский гусь».", "Расхождения больше не видно: удары до победы.")

	d.reloadWith("undo")
	d.night(0, 1)
	d.charted(deskChat, "версия 2 → 1", "Вернулись в норму: «Соседский гусь».")
}

func TestReportFollowsItsRecipients(t *testing.T) {
	const group, supergroup = -1, -1001
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		d := newDesk(t, db)
		d.Recipients = []chat.ID{chat.ID(deskChat), group}
		d.update(func(ctx context.Context, tx *storage.Tx) error {
			chats, err := tx.LockChats(ctx, []game.ChatID{group, supergroup})
			d.must(err)
			for _, c := range chats {
				if c.ID == group {
					c.Presence.MovedTo = supergroup
				} else {
					c.Preferences.Language = "en"
				}
			}
			return tx.SaveChats(ctx, chats)
		})
		d.night(2, 1)
		d.night(2, 1)
		if left := d.outbox(group); len(left) > 0 {
			t.Errorf("the old group got %q", left)
		}
		for in, want := range map[game.ChatID]string{deskChat: "ничего не изменилось", supergroup: "Nothing has changed"} {
			if posts := d.outbox(in); len(posts) != 2 || !strings.Contains(posts[0].Text+posts[1].Text, want) {
				t.Errorf("chat %d: want one chart and only the later text, with %q, got %q", in, want, posts)
			}
		}
	})
}

func TestSameContentIsMeasuredOnce(t *testing.T) {
	w, version := new(Worker), storage.ContentVersion{Digest: t.Name()}
	for _, wantFights := range []bool{true, false} {
		b := w.newBench(version, content.Shipped())
		measurements, err := b.measure(t.Context(), b.enemies)
		if _, fights := b.lab.Progress(); err != nil || len(measurements) != len(b.enemies) || wantFights != (fights > 0) {
			t.Errorf("got %d monsters from %d fights, and error %v", len(measurements), fights, err)
		}
	}
}
