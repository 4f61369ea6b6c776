package service_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// Each folder of testdata holds what one release stored: a database, a backup
// and content files, with a plain account of what is in them. They are never
// rewritten. When a format moves, a new folder joins them:
//
//	go test ./bot/service -run EachRelease -fixtures format2
var newFixtures = flag.String("fixtures", "", "the name of a new folder of testdata to write")

const (
	fixtureDatabase, fixtureBackup = "game.sqlite", "game.backup"
	fixtureContent, fixtureAccount = "content", "account.txt"
)

func TestWhatEachReleaseStoredOpensWhole(t *testing.T) {
	t.Parallel()
	if *newFixtures != "" {
		writeFixtures(t)
	}
	accounts, _ := filepath.Glob(filepath.Join("testdata", "*", fixtureAccount))
	if len(accounts) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, account := range accounts {
		dir := filepath.Dir(account)
		t.Run(filepath.Base(dir)+"/database", func(t *testing.T) {
			s := newStage(t, storagetest.SQLite(t), botapi.Options{})
			s.must(os.WriteFile(s.dsn, s.read(dir, fixtureDatabase), 0o600))
			s.playOn(dir)
		})
		t.Run(filepath.Base(dir)+"/backup", func(t *testing.T) {
			storagetest.Each(t, func(t *testing.T, dsn string) {
				s := newStage(t, dsn, botapi.Options{})
				s.must(storage.Restore(s.ctx, dsn, strings.NewReader(string(s.read(dir, fixtureBackup)))))
				s.playOn(dir)
			})
		})
		t.Run(filepath.Base(dir)+"/content", func(t *testing.T) {
			s := newStage(t, storagetest.SQLite(t), botapi.Options{})
			export, _, err := content.ReadExport(filepath.Join(dir, fixtureContent))
			s.must(err)
			result, err := publish.ImportFiles(s.ctx, s.db(), publish.Files{Export: export})
			if s.must(err); len(result.Refused) > 0 {
				t.Fatal(result.Refused)
			}
			s.start(nil)
			s.ask(s.telegram.Private(s.operator), s.operator, "/grant item sword-10", "Палаш")
		})
	}
}

func (s *stage) read(dir, name string) []byte {
	s.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	s.must(err)
	return data
}

// playOn checks that the database holds what the fixture's account says, and
// that the game goes on from there, with the operator's edit still in play.
func (s *stage) playOn(dir string) {
	s.Helper()
	if got, want := s.account(), strings.ReplaceAll(string(s.read(dir, fixtureAccount)), "\r\n", "\n"); got != want {
		s.Fatalf("the database holds\n%s\nwant\n%s", got, want)
	}
	r := s.rivals() // A new stage gives them the same ids.
	before := s.hero(r.group, r.anna).Messages[game.KindText]
	s.start(nil)
	s.telegram.RestartIDs(900_000_000)
	r.group.Say(r.anna, botapi.Draft{})
	s.ask(r.group, r.anna, "/inv", "Кольцо божества стикеров")
	s.ask(r.group, s.operator, "/grant item sword-10", "Палаш")
	if after := s.hero(r.group, r.anna).Messages[game.KindText]; after != before+1 {
		s.Errorf("a message took the count from %d to %d", before, after)
	}
	s.must(s.db().View(s.ctx, func(tx *storage.Tx) error {
		catalogue, err := new(publish.Live).Catalogue(s.ctx, tx)
		s.must(err)
		got, want := &catalogue.Settings, &content.Shipped().Settings
		if got.DropPercent != want.DropPercent || got.UniquePercent != want.UniquePercent {
			s.Errorf("settings that the operator never edited stayed at %g and %g", got.DropPercent, got.UniquePercent)
		}
		return nil
	}))
}

// account describes all that players would miss, in terms that no release may change.
func (s *stage) account() string {
	var text strings.Builder
	chats := map[game.ChatID]bool{}
	s.must(s.db().View(s.ctx, func(tx *storage.Tx) error {
		err := tx.EachHero(s.ctx, func(h *storage.Hero) error {
			chats[h.Chat] = true
			fmt.Fprintln(&text, "hero", h.Chat, h.User, h.Name, "level", h.Level, "xp", h.XP, h.WeekXP, "gold", h.Gold,
				"messages", h.Messages[:5], "hits", h.Hits, h.Damage, "titles", fmt.Sprintf("%v", h.Titles), "duels", h.DuelsWon, h.DuelsLost, "health", h.Share.Health)
			for _, it := range slices.Concat(slices.Collect(h.Inventory.All()), h.Inventory.Offers) {
				fmt.Fprintln(&text, " item", it.ID, it.BaseKey, it.Name.Prefix.In(lang.Russian), it.Name.Base.In(lang.Russian), it.Name.Suffix.In(lang.English),
					"level", it.TotalLevel(), "quality", it.Quality, "price", it.Price, it.Resale, "worn", h.Inventory.Wears(it), it.Chosen)
				for _, affix := range it.Affixes {
					fmt.Fprintln(&text, "  affix", affix.Key, affix.Bonus, affix.Value, affix.LevelDelta)
				}
			}
			return nil
		})
		for _, id := range slices.Sorted(maps.Keys(chats)) {
			c, err := tx.Chat(s.ctx, id)
			s.must(err)
			fmt.Fprintln(&text, "chat", id, "time", c.Time, "zone", c.Preferences.Zone, "act", c.Journey.Act, "victories", c.Journey.Victories,
				"fight", c.Monster.Number, c.Monster.Enemy.Name.In(lang.Russian), c.Monster.Rank, c.Monster.Health, "goal", c.Goal.Target, c.GoalsMet, "news", len(c.News))
			for _, d := range c.Duels {
				fmt.Fprintln(&text, " duel", d.ID, d.Moves, d.Sides[0].Name, d.Sides[0].Health, d.Sides[1].Name, d.Sides[1].Health)
			}
		}
		fights, fightsErr := tx.FightsSince(s.ctx, time.Unix(0, 0), 1000)
		s.must(fightsErr)
		for _, f := range fights {
			fmt.Fprintln(&text, "fight", f.Number, f.Enemy, f.Rank, f.Won, f.Turns(), len(f.Members), f.Earned)
		}
		return err
	}))
	return text.String()
}

// writeFixtures plays a little of everything, and keeps what that stored.
func writeFixtures(t *testing.T) {
	t.Helper()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	dir := filepath.Join("testdata", *newFixtures)
	s.must(os.MkdirAll("testdata", 0o755))
	s.must(os.Mkdir(dir, 0o755)) // It fails rather than overwrite a release's fixtures.
	files := filepath.Join(dir, fixtureContent)
	s.must(content.ShippedTables().WriteFolder(files, false))
	bases := strings.Replace(string(s.read(files, "item_bases.csv")), "меч-10", "палаш-10", 1)
	s.must(os.WriteFile(filepath.Join(files, "item_bases.csv"), []byte(bases), 0o644))

	r := s.rivals()
	bot := s.start(map[string]string{"-content": files, "BALANCE_CRON": "@every 5s"})
	private := s.telegram.Private(s.operator)
	s.ask(private, s.operator, "/settings Asia/Tokyo", "Asia/Tokyo")
	private.Say(s.operator, botapi.Draft{})
	hers := r.group.Say(r.anna, botapi.Draft{})
	for _, what := range []string{"level 46", "gold 50000", "item ring-10 s_sticker_t10=30"} {
		s.grant(r.group, hers, what)
	}
	for i := range 330 {
		r.group.Say([]botapi.Person{r.anna, r.anna, r.boris}[i%3], botapi.Draft{Kind: kinds[i%len(kinds)]})
	}
	s.turn(r.group, r.anna, s.ask(r.group, r.anna, "/shop", "Лавка"), "№1", "Куплено")
	duel := s.turn(r.group, r.boris, r.challenge(), "К барьеру", "Ходит Борис")
	s.turn(r.group, r.boris, duel, "Удар ≈", "Ходит Анна")
	s.after(private, "монстр", func() {})
	s.must(bot.stop())

	s.must(os.WriteFile(filepath.Join(dir, fixtureAccount), []byte(s.account()), 0o644))
	backup, err := os.Create(filepath.Join(dir, fixtureBackup))
	s.must(err)
	s.must(s.db().Backup(s.ctx, backup))
	s.must(backup.Close())
	s.must(s.db().Close()) // That folds the log into the file.
	s.must(os.WriteFile(filepath.Join(dir, fixtureDatabase), s.read(filepath.Split(s.dsn)), 0o644))
}
