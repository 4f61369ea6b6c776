package command

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance/year"
	"slovoboy/game/chronicle"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// liveFor stores the group as it is after Anna and Boris have talked for so many days.
func (f *fixture) liveFor(days int) {
	f.Helper()
	mix := content.Shipped().Settings.UsualMix
	cast := []year.Person{{Name: anna.Name, PerDay: 30, Mix: mix}, {Name: boris.Name, PerDay: 30, Mix: mix}}
	lived, err := year.Play(f.Context(), content.Shipped(), year.Plan{Cast: cast, Days: days, Seed: 1})
	f.must(err)
	f.now = lived.Chat.Time.In(time.UTC)
	stored := &storage.Chat{ID: game.ChatID(basicGroup), Chat: *lived.Chat, Presence: storage.Presence{Status: string(chat.Member), Greeted: true, Heard: true}}
	var heroes []*storage.Hero
	for _, h := range lived.Heroes {
		heroes = append(heroes, &storage.Hero{Chat: stored.ID, Hero: h.Hero, Inventory: h.Inventory})
	}
	f.must(f.db.Update(f.Context(), func(tx *storage.Tx) error {
		return errors.Join(tx.SaveBook(f.Context(), stored, &lived.Book), tx.SaveChats(f.Context(), []*storage.Chat{stored}), tx.SaveHeroes(f.Context(), heroes))
	}))
}

// The people of a simulated year are numbered from 1.
var firstLived, secondLived = chat.Person{ID: 1, Name: anna.Name}, chat.Person{ID: 2, Name: boris.Name}

func (f *fixture) book(in chat.ID) (book *chronicle.Book) {
	f.Helper()
	c := f.chat(in)
	f.must(f.db.View(f.Context(), func(tx *storage.Tx) (err error) {
		book, err = tx.Book(f.Context(), c)
		return err
	}))
	return book
}

// talkUntilTheRoadForks returns the button for an open event's second choice.
func (f *fixture) talkUntilTheRoadForks() chat.ButtonData {
	f.Helper()
	for f.chat(basicGroup).Road.Event == "" {
		f.wait(12 * time.Hour)
		f.play(f.message(basicGroup, firstLived))
	}
	return chat.ButtonData{Verb: chat.VoteRoad, Revision: f.chat(basicGroup).Road.Ballot.Round, Object: 1}
}

func TestAVoteAndAGiftCountOnce(t *testing.T) {
	f := newFixture(t)
	f.liveFor(30)
	vote, before := f.talkUntilTheRoadForks(), f.hero(basicGroup, firstLived)
	gift := chat.ButtonData{Verb: chat.Give, OnlyFor: firstLived.ID, Revision: before.Inventory.Revision, Object: 10}
	for range 2 {
		for _, press := range []chat.Update{f.press(basicGroup, firstLived, vote), f.press(basicGroup, operator, vote), f.press(basicGroup, firstLived, gift)} {
			f.wait(5 * time.Second)
			f.play(press)
		}
	}
	if votes := f.chat(basicGroup).Road.Ballot.Votes("b"); votes != 1 {
		t.Errorf("two presses of a hero and two of an outsider made %d votes", votes)
	}
	if given := before.Gold - f.hero(basicGroup, firstLived).Gold; given != 10 {
		t.Errorf("a gift of 10 took %d", given)
	}
}

func TestAnOldFortuneBuildsNoFaster(t *testing.T) {
	f := newFixture(t)
	f.liveFor(30)
	scene, h := game.Scene{Catalogue: content.Shipped(), Chat: &f.chat(basicGroup).Chat, Now: game.At(f.now), Zone: time.UTC}, f.hero(basicGroup, firstLived)
	limit := scene.GiftLimit(h.Hero)
	h.Gold = 1_300_000
	if err := scene.Owner(h.Hero, h.Inventory).Give(limit + 1); limit == 0 || !errors.Is(err, game.GiftTooLarge) {
		t.Errorf("a gift above the day's limit of %d got %v", limit, err)
	}
}

func TestASupergroupKeepsTheCampAndTheChronicle(t *testing.T) {
	f := newFixture(t)
	f.liveFor(30)
	built, book := f.chat(basicGroup).Camp.Built, f.book(basicGroup)
	f.play(chat.Update{Move: &chat.Move{From: basicGroup, To: supergroup}})
	if f.hero(supergroup, firstLived) == nil {
		t.Error("her hero stayed behind")
	}
	if len(built) == 0 || !slices.Equal(f.chat(supergroup).Camp.Built, built) || !reflect.DeepEqual(f.book(supergroup), book) {
		t.Errorf("the camp %v became %v, or the chronicle changed", built, f.chat(supergroup).Camp.Built)
	}
}

func TestForgetmeReachesTheChronicleAndTheVotes(t *testing.T) {
	f := newFixture(t)
	f.liveFor(30)
	f.play(f.press(basicGroup, firstLived, f.talkUntilTheRoadForks()))
	names := func(p chat.Person) bool {
		book := f.book(basicGroup)
		return slices.Contains(book.Newspaper.Users(), int64(p.ID)) ||
			slices.ContainsFunc(book.Entries, func(e chronicle.Entry) bool { return slices.Contains(e.Users, int64(p.ID)) })
	}
	if !names(firstLived) || len(f.chat(basicGroup).Road.Ballot.Counts) == 0 {
		t.Fatal("there is nothing to forget")
	}
	private := chat.ID(firstLived.ID)
	f.wait(time.Minute)
	f.play(f.command(private, firstLived, "forgetme"))
	yes, _ := chat.ParseButtonData(f.postOf(f.takeOutbox(private)[0]).Keyboard[0][1].Data)
	f.wait(5 * time.Second)
	f.play(f.press(private, firstLived, yes))
	if votes := f.chat(basicGroup).Road.Ballot.Counts; names(firstLived) || !names(secondLived) || len(votes) > 0 {
		t.Errorf("the chronicle names her: %t, her friend: %t; the votes are %v", names(firstLived), names(secondLived), votes)
	}
}

func TestABanStopsHitsAndKeepsTheHero(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	for _, step := range []struct {
		by       chat.Person
		command  string
		messages int64
	}{{boris, "ban", 2}, {operator, "ban", 2}, {operator, "unban", 3}} {
		u := f.command(basicGroup, step.by, step.command)
		u.Command.Answered = &anna
		f.wait(time.Minute)
		f.play(u, f.message(basicGroup, anna))
		if got := f.hero(basicGroup, anna).Messages[game.KindText]; got != step.messages {
			t.Errorf("after /%s from %s she has %d messages, want %d", step.command, step.by.Name, got, step.messages)
		}
	}
}

// BenchmarkHistory plays messages, one to a commit, in a new chat and in one of two years.
func BenchmarkHistory(b *testing.B) {
	var chats [2]*fixture
	for i, days := range []int{1, 730} {
		chats[i] = &fixture{TB: b, db: storagetest.Open(b, storagetest.SQLite(b))}
		chats[i].liveFor(days)
	}
	var spent [2]time.Duration
	for b.Loop() {
		for i, f := range chats {
			f.wait(time.Minute)
			began := time.Now()
			f.play(f.message(basicGroup, firstLived))
			f.play(f.message(basicGroup, secondLived))
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "times-cost")
}
