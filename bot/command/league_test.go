package command

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
	"slovoboy/game/league"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const aWeek = 7 * 24 * time.Hour

// leagueOfThree returns three groups in the second week of their game, each with the others for rivals.
func leagueOfThree(t *testing.T) (f *fixture, groups []chat.ID) {
	f, groups = newFixture(t), []chat.ID{basicGroup, -8, -9}
	f.speakIn(groups...)
	f.wait(aWeek)
	f.speakIn(groups...)
	return f, groups
}

func (f *fixture) speakIn(chats ...chat.ID) {
	for _, in := range chats {
		f.play(f.message(in, anna))
	}
	f.runLeagueJobs()
}

// runLeagueJobs does each twice, as a worker that lost its lease might. It takes shades' results home, and drops all other jobs.
func (f *fixture) runLeagueJobs() (ran int) {
	for {
		lease, err := f.db.LeaseJob(f.Context(), false, time.Now().Add(time.Second), time.Minute)
		if f.must(err); lease == nil {
			return ran
		}
		if lease.Kind == JobLeague || lease.Kind == JobNewspaper {
			ran++
			f.transact(func(w *UnitOfWork) error { return w.KeepLeague(f.Context(), lease.Chat, JobLeague) })
			f.transact(func(w *UnitOfWork) error { return w.KeepLeague(f.Context(), lease.Chat, lease.Kind) })
		}
		if payload, _ := PayloadOf(lease.Job); lease.Kind == JobShade {
			f.transact(func(w *UnitOfWork) error { return w.TellShadesHome(f.Context(), lease.Chat, payload) })
		}
		f.must(f.db.Update(f.Context(), func(tx *storage.Tx) error { return tx.FinishJob(f.Context(), lease) }))
	}
}

// fightBoss calls the week's boss, and talks until it has gone.
func (f *fixture) fightBoss(in chat.ID) {
	f.Helper()
	f.transact(func(w *UnitOfWork) error {
		r, err := w.request(f.Context(), game.ChatID(in), Origin{})
		if err == nil {
			_, err = r.scene.CallBoss(&game.Hero{User: game.UserID(anna.ID)}, r.chat.Day.Week)
		}
		return err
	})
	for f.chat(in).Monster.Week != 0 {
		var updates []chat.Update
		for range 10 {
			f.wait(time.Minute)
			updates = append(updates, f.message(in, anna))
		}
		f.play(updates...)
	}
	f.runLeagueJobs()
}

func (f *fixture) bookOf(in chat.ID) (book *chronicle.Book) {
	c := f.chat(in)
	f.must(f.db.View(f.Context(), func(tx *storage.Tx) (err error) {
		book, err = tx.Book(f.Context(), c)
		return err
	}))
	return book
}

func (f *fixture) expectRealRivals(of chat.ID, want ...chat.ID) {
	f.Helper()
	var ids []league.ID
	for _, id := range want {
		ids = append(ids, f.chat(id).League.ID)
	}
	table := f.bookOf(of).League.Current
	got := (&league.Tables{Current: table}).RealRivals()
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(ids))) || len(table.Rivals) != league.Rivals {
		f.Errorf("chat %d has the rivals %+v, want five with %v", of, table.Rivals, ids)
	}
}

func (f *fixture) setLeague(in chat.ID, plays int64) {
	f.transact(func(w *UnitOfWork) error {
		return w.Configure(f.Context(), game.ChatID(in), JobPayload{Object: int64(screen.SetLeague), Detail: plays}, IsAdmin)
	})
	f.runLeagueJobs()
}

func (f *fixture) askLeague(in chat.ID) string {
	f.takeOutbox(in)
	f.play(f.command(in, anna, "league"))
	var text strings.Builder
	for _, entry := range f.takeOutbox(in) {
		text.WriteString(entry.Post)
	}
	return text.String()
}

func TestAMessageLeavesTheLeagueToAJobOnceAWeek(t *testing.T) {
	f, _ := leagueOfThree(t)
	for _, step := range []struct {
		wait time.Duration
		jobs int
	}{{time.Minute, 0}, {24 * time.Hour, 0}, {aWeek, 1}} {
		f.wait(step.wait)
		drawn := f.chat(basicGroup).League.Drawn
		f.play(f.message(basicGroup, anna), f.message(basicGroup, boris))
		if f.chat(basicGroup).League.Drawn != drawn {
			t.Error("a message has drawn rivals")
		}
		if ran := f.runLeagueJobs(); ran != step.jobs {
			t.Errorf("after %v there are %d jobs, want %d", step.wait, ran, step.jobs)
		}
	}
}

func TestTheCommandDrawsTheRivalsIfNoJobHas(t *testing.T) {
	f, groups := leagueOfThree(t)
	f.wait(aWeek)
	if text := f.askLeague(basicGroup); !strings.Contains(text, f.chat(groups[1]).Company.In(lang.Russian)) || strings.Contains(text, "итоги") {
		t.Errorf("the week's first /league is %s", text)
	}
}

func TestAPrivateChatHasRivalsAndIsNobodys(t *testing.T) {
	f, private := newFixture(t), chat.ID(anna.ID)
	f.speakIn(private, basicGroup)
	f.wait(aWeek)
	f.speakIn(private, basicGroup)
	f.expectRealRivals(private, basicGroup)
	f.expectRealRivals(basicGroup)
}

func TestARivalThatGoesKeepsItsMarkAndIsNotChosenAgain(t *testing.T) {
	for name, goes := range map[string]func(*fixture, chat.ID){
		"leaves the league": func(f *fixture, id chat.ID) { f.setLeague(id, 0) },
		"removes the bot":   func(f *fixture, id chat.ID) { f.play(f.status(id, chat.Member, chat.Gone)) },
	} {
		t.Run(name, func(t *testing.T) {
			f, groups := leagueOfThree(t)
			f.fightBoss(groups[1])
			goes(f, groups[1])
			f.runLeagueJobs()
			f.expectRealRivals(basicGroup, groups[1], groups[2])
			f.wait(aWeek)
			f.speakIn(basicGroup)
			f.expectRealRivals(basicGroup, groups[2])
			if fought := f.bookOf(basicGroup).League.Last.Fought(); fought != 4 {
				t.Errorf("%d rivals fought, want it and three wandering ones", fought)
			}
		})
	}
}

func TestAMarkSetOutsideTheLeagueStaysInItsChat(t *testing.T) {
	f, groups := leagueOfThree(t)
	f.setLeague(groups[1], 0)
	f.fightBoss(groups[1])
	if text := f.askLeague(groups[1]); strings.Contains(text, f.chat(basicGroup).Company.In(lang.Russian)) {
		t.Errorf("a chat that has left sees %s", text)
	}
	f.wait(aWeek)
	f.speakIn(groups...)
	if fought := f.bookOf(basicGroup).League.Last.Fought(); fought != 3 {
		t.Errorf("%d rivals fought, want the three wandering ones", fought)
	}
	f.setLeague(groups[1], 1)
	f.expectRealRivals(groups[1], basicGroup, groups[2])
}

func TestASupergroupKeepsItsPlaceAndIsNeverItsOwnRival(t *testing.T) {
	f, groups := leagueOfThree(t)
	f.wait(aWeek)
	f.speakIn(supergroup) // It plays under its new id before the word comes that it has moved.
	f.speakIn(basicGroup)
	f.expectRealRivals(basicGroup, supergroup, groups[1], groups[2])
	id := f.chat(basicGroup).League.ID
	f.transact(func(w *UnitOfWork) error {
		return w.Move(t.Context(), game.ChatID(basicGroup), game.ChatID(supergroup))
	})
	f.runLeagueJobs()
	f.speakIn(groups[1])
	f.expectRealRivals(supergroup, groups[1], groups[2])
	f.expectRealRivals(groups[1], supergroup, groups[2])
	if got := f.chat(supergroup).League.ID; got != id {
		t.Errorf("the company %d has become %d", id, got)
	}
}

func TestMarksAreComparedOnlyAgainstOneBoss(t *testing.T) {
	for name, c := range map[string]struct {
		edit   func(*game.Enemy)
		fought int
	}{
		"a new name":  {func(e *game.Enemy) { e.Name = lang.NewText("Другое имя") }, 4},
		"more health": {func(e *game.Enemy) { e.HPScale *= 1.1 }, 3},
	} {
		t.Run(name, func(t *testing.T) {
			f, groups := leagueOfThree(t)
			f.fightBoss(groups[1])
			tables := content.Shipped().Content
			tables.Enemies = slices.Clone(tables.Enemies)
			for i := range tables.Enemies {
				c.edit(&tables.Enemies[i])
			}
			f.edited = game.NewCatalogue(tables)
			f.fightBoss(basicGroup)
			if fought := f.bookOf(basicGroup).League.Current.Fought(); fought != c.fought {
				t.Errorf("%d marks are compared, want %d", fought, c.fought)
			}
		})
	}
}

func TestTheNewspaperHasTheFinalTableAndThePlaceCountsOnce(t *testing.T) {
	f, groups := leagueOfThree(t)
	for _, in := range groups {
		f.fightBoss(in)
	}
	f.wait(aWeek / 2) // A longer silence would get a welcome, and no newspaper.
	f.speakIn(basicGroup)
	f.takeOutbox(basicGroup)
	f.wait(aWeek / 2)
	for range 70 { // No job runs meanwhile, as in a backlog.
		f.wait(2 * time.Minute)
		f.play(f.message(basicGroup, anna))
	}
	f.runLeagueJobs()
	entries := f.takeOutbox(basicGroup)
	paper := slices.IndexFunc(entries, func(e storage.OutboxEntry) bool { return e.Slot == "newspaper" })
	if rival := f.chat(groups[1]).Company.In(lang.Russian); paper < 0 || !strings.Contains(entries[paper].Post, rival) {
		t.Errorf("no newspaper names %s: %+v", rival, entries)
	}
	f.expectOnePlace(basicGroup)
}

func (f *fixture) expectOnePlace(in chat.ID) {
	f.Helper()
	if places := slices.DeleteFunc(f.bookOf(in).Entries, func(e chronicle.Entry) bool { return e.Kind != chronicle.League }); len(places) != 1 {
		f.Errorf("the chronicle has %+v", places)
	}
}

func TestABackupHoldsTheMarksAndAWeekThatWaitsToBeSettled(t *testing.T) {
	f, groups := leagueOfThree(t)
	f.fightBoss(groups[0])
	f.fightBoss(groups[1])
	f.wait(aWeek)
	f.play(f.message(basicGroup, anna))
	var backup bytes.Buffer
	restored := storagetest.SQLite(t)
	f.must(f.db.Backup(t.Context(), &backup))
	f.must(storage.Restore(t.Context(), restored, &backup))
	f.db = storagetest.Open(t, restored)
	f.runLeagueJobs()
	f.expectOnePlace(basicGroup)
	f.expectRealRivals(basicGroup, groups[1], groups[2])
	if fought := f.bookOf(basicGroup).League.Last.Fought(); fought != 4 {
		t.Errorf("%d rivals fought, want one real and three wandering ones", fought)
	}
}

func TestForgetmeTakesAPrivateChatsTablesAndItsJob(t *testing.T) {
	f, private := newFixture(t), chat.ID(anna.ID)
	f.speakIn(private)
	f.wait(aWeek)
	f.takeOutbox(private)
	f.play(f.command(private, anna, "forgetme"))
	yes, _ := chat.ParseButtonData(f.postOf(f.takeOutbox(private)[0]).Keyboard[0][1].Data)
	f.play(f.press(private, anna, yes))
	if ran := f.runLeagueJobs(); ran != 0 || f.bookOf(private).League != (league.Tables{}) {
		t.Errorf("%d jobs ran, and the tables are %+v", ran, f.bookOf(private).League)
	}
}
