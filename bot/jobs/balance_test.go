package jobs

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/report"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/lang"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestFindSubject(t *testing.T) {
	enemies := balance.Enemies(content.Shipped())
	for words, want := range map[string]string{
		"demon_fire":         "demon_fire",
		"WOLF":               "wolf wolf_l2_2_forest wolf_l5_5_meadow",
		"type=wolf":          "wolf",
		"черствый колобок":   "kolobok",
		"Inspirational Wolf": "wolf",
		"type=":              "",
		"type=brute":         "",
	} {
		var slugs []string
		for _, e := range findSubject(enemies, words).Enemies {
			slugs = append(slugs, e.Type)
		}
		if got := strings.Join(slugs, " "); got != want {
			t.Errorf("%q names %q, want %q", words, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	enemies := balance.Enemies(content.Shipped())
	for _, test := range [][3]string{
		{"", "wolv", "wolf"}, {"", "gaer", "gear"}, {"", "tnue wolf", "tune wolf"}, {"", "goot", "goat"},
		{"tune", "demon_fier", "tune demon_fire"}, {"", "горыныч", "gorynych"},
	} {
		if got := nearest(enemies, test[0], test[1]); got != test[2] {
			t.Errorf("nearest to %q %q is %q, want %q", test[0], test[1], got, test[2])
		}
	}
}

func TestBalanceAnswers(t *testing.T) {
	d := newDesk(t, storagetest.Open(t, storagetest.SQLite(t)))
	d.expect(d.ask(""), true, "are in band", "(band 297–363)")
	d.expect(d.ask("wolf"), true, "Archetype", "type=wolf", "wolf_l5_5_meadow")
	d.expect(d.ask("type=wolf"), true, "In band", "Lvl 2:", "Lvl 6:")
	d.expect(d.ask("GEAR wolf"), false, "Passed: 7 comparisons")
	d.expect(d.ask("tune demon_fire"), false, "nothing to change")
	d.expect(d.ask("<b>wolf"), false, "&lt;b&gt;wolf", "/balance wolf<", "/balance gear")

	d.rescale(true, "wolf", "goose")
	d.expect(d.ask(""), true, "Out of band: 2 of", "Inspirational Wolf", "goose", "↑")
}

// BenchmarkBalance is /balance for all monsters, on content not measured before.
func BenchmarkBalance(b *testing.B) {
	for b.Loop() {
		bench := new(Worker).newBench(storage.ContentVersion{}, content.Shipped())
		if _, err := bench.standings(b.Context(), report.In(lang.Russian), report.Subject{Enemies: bench.enemies}); err != nil {
			b.Fatal(err)
		}
	}
}

// deskChat is the operator's.
const deskChat game.ChatID = 7

// desk is a worker on a real database, whose jobs a test performs one by one.
type desk struct {
	*testing.T
	*Worker
	updates int64
}

func newDesk(t *testing.T, db *storage.DB) *desk {
	d := &desk{T: t, Worker: New(Config{Log: zerolog.Nop(), Recipients: []chat.ID{chat.ID(deskChat)}, Host: &command.Host{
		DB: db, Catalogue: new(publish.Live).Catalogue, Clock: time.Now, Zone: time.UTC, Committed: func(command.AfterCommit) {},
	}})}
	result, err := publish.Start(t.Context(), db, d.fewMonsters())
	if d.must(err); len(result.Refused) > 0 {
		t.Fatal(result.Refused)
	}
	return d
}

// fewMonsters returns a folder with a quarter of the shipped monsters, which
// are that much quicker to measure: those that tests name, the bosses, and
// enough others to cover every level.
func (d *desk) fewMonsters() string {
	keep := []string{"type", "goose", "wolf", "wolf_l2_2_forest", "wolf_l5_5_meadow", "demon_fire"}
	for _, act := range content.Shipped().Acts {
		keep = append(keep, act.Boss)
	}
	for level := 1; level <= game.MaxLevel; {
		furthest := &game.Enemy{}
		for _, e := range balance.Enemies(content.Shipped()) {
			if e.Covers(level) && e.MaxLevel > furthest.MaxLevel {
				furthest = e
			}
		}
		keep, level = append(keep, furthest.Type), furthest.MaxLevel+1
	}

	dir := d.TempDir()
	d.must(content.ShippedTables().WriteFolder(dir, false))
	file := filepath.Join(dir, "enemies.csv")
	all, err := os.ReadFile(file)
	d.must(err)
	rows := slices.DeleteFunc(slices.Collect(strings.Lines(string(all))), func(row string) bool {
		return !slices.Contains(keep, strings.Split(row, ",")[1])
	})
	d.must(os.WriteFile(file, []byte(strings.Join(rows, "")), 0o600))
	return dir
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) update(work func(context.Context, *storage.Tx) error) {
	d.Helper()
	d.must(d.Host.DB.Update(d.Context(), func(tx *storage.Tx) error { return work(d.Context(), tx) }))
}

// rescale doubles the health of monsters in the tables, and may publish that.
func (d *desk) rescale(reload bool, slugs ...string) {
	d.Helper()
	d.update(func(ctx context.Context, tx *storage.Tx) error {
		var scales []game.Rescaling
		for _, slug := range slugs {
			e := content.Shipped().Enemy(slug)
			scales = append(scales, game.Rescaling{Type: slug, HP: 2 * e.HPScale, Attack: e.AttackScale})
		}
		err := publish.Scale(ctx, tx, scales)
		if err == nil && reload {
			_, err = publish.Reload(ctx, tx, "")
		}
		return err
	})
}

func (d *desk) payload() command.JobPayload {
	d.updates++
	return command.JobPayload{Origin: command.Origin{Update: d.updates, Message: 1}, Language: "en", Spoken: lang.English}
}

func (d *desk) commit(e effect, err error) {
	d.Helper()
	d.must(err)
	d.must(d.Host.Transact(d.Context(), func(work *command.UnitOfWork) error { return e(d.Context(), work) }))
}

func (d *desk) ask(words string) []sent {
	d.Helper()
	payload := d.payload()
	payload.Args = strings.Fields(words)
	d.commit(d.balance(d.Context(), deskChat, payload))
	return d.outbox(deskChat)
}

// expect wants one post, with or without a chart, that holds all the texts.
func (d *desk) expect(posts []sent, chart bool, texts ...string) {
	d.Helper()
	if len(posts) != 1 || chart != (posts[0].Photo != nil) {
		d.Fatalf("want one post, with a chart %t, got %d: %q", chart, len(posts), posts)
	}
	for _, text := range texts {
		if !strings.Contains(posts[0].Text, text) {
			d.Errorf("no %q in:\n%s", text, posts[0].Text)
		}
	}
}

// sent is a post taken from the outbox.
type sent struct {
	chat.Post
	edit bool
}

func (s sent) String() string { return s.Text }

// outbox takes all that waits for a chat.
func (d *desk) outbox(in game.ChatID) (posts []sent) {
	d.Helper()
	for {
		entry, err := d.Host.DB.NextDelivery(d.Context(), in, storage.Urgent, time.Now())
		if d.must(err); entry == nil {
			return posts
		}
		post := sent{edit: !entry.Anew}
		d.must(json.Unmarshal([]byte(entry.Post), &post.Post))
		d.update(func(ctx context.Context, tx *storage.Tx) error { return tx.Discard(ctx, entry) })
		posts = append(posts, post)
	}
}
