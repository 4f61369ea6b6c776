package command

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
)

var helpTab = chat.ButtonData{Verb: chat.ShowHelp, Object: 1}

// acts reports whether a press on a hidden screen redraws it. It must be answered either way.
func (f *fixture) acts(p chat.Person) bool {
	f.Helper()
	after := f.play(hide(f.press(basicGroup, p, helpTab)))
	if len(after.Answers) != 1 || after.Answers[0].User != p.ID {
		f.Fatalf("the press got the answers %+v", after.Answers)
	}
	return len(after.Ephemerals) == 1
}

func TestTheSecondTapOnAFreshButtonSpendsNothing(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Admin, operator)
	f.play(f.command(basicGroup, operator, "grant gold 90000"))
	sharpen := func() game.Gold {
		h := f.hero(basicGroup, operator)
		f.play(hide(f.press(basicGroup, operator, chat.ButtonData{
			Verb: chat.Sharpen, OnlyFor: operator.ID, Object: int64(h.Inventory.Worn[game.Weapon].ID), Revision: h.Inventory.Revision,
		})))
		return h.Gold - f.hero(basicGroup, operator).Gold
	}
	for _, gap := range []time.Duration{0, 150 * time.Millisecond, 250 * time.Millisecond} {
		f.wait(time.Second)
		first := sharpen()
		f.wait(gap)
		if second := sharpen(); first == 0 || second != 0 {
			t.Errorf("two taps %v apart cost %d and %d", gap, first, second)
		}
	}
}

func TestWhichTapsAct(t *testing.T) {
	f := newFixture(t)
	for name, test := range map[string]struct {
		gaps []int // In milliseconds, before each tap.
		want string
	}{
		"a triple tap":            {[]int{0, 250, 250}, "+--"},
		"a brisk player":          {[]int{0, 500, 500, 500}, "++++"},
		"a double tap, then more": {[]int{0, 200, 400}, "+-+"},
		"a clock set back":        {[]int{0, -3_600_000, 200}, "++-"},
		"a slower process":        {[]int{0, -1000}, "+-"},
	} {
		f.wait(2 * time.Hour)
		got := ""
		for _, gap := range test.gaps {
			f.wait(time.Duration(gap) * time.Millisecond)
			got += map[bool]string{true: "+", false: "-"}[f.acts(anna)]
		}
		if got != test.want {
			t.Errorf("%s: the taps acted as %s, want %s", name, got, test.want)
		}
	}
}

func TestOnlyAPersonsOwnTapIsAFirstTap(t *testing.T) {
	f := newFixture(t)
	f.play(f.press(basicGroup, anna, chat.ButtonData{Verb: chat.ShowBag, OnlyFor: boris.ID}))
	if !f.acts(boris) || !f.acts(anna) {
		t.Error("another person's press, or a press on their button, was taken for a first tap")
	}
}

func TestABriskPlayerIsNeverHeldUp(t *testing.T) {
	f := newFixture(t)
	for i := range 100 {
		if f.wait(doubleTapWindow); !f.acts(anna) {
			t.Fatalf("tap %d did nothing", i+1)
		}
	}
}

func TestAFloodOfCommandsMakesFewPosts(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	for name, test := range map[string]struct {
		in   chat.ID
		text string
		want int // The warning is one of them.
	}{
		"the same":           {basicGroup, "help", 2},
		"all different":      {basicGroup, "help %d", 9},
		"in private":         {chat.ID(anna.ID), "help %d", 16},
		"unknown in private": {chat.ID(anna.ID), "x%d", 1},
	} {
		f.wait(time.Hour)
		var flood []chat.Update
		for i := range 400 {
			u := f.command(test.in, anna, strings.ReplaceAll(test.text, "%d", fmt.Sprint(i)))
			u.Date = u.Date.Add(time.Duration(i) * time.Second) // Dates earn no allowance.
			flood = append(flood, u)
		}
		f.play(flood...)
		if posts := f.takeOutbox(test.in); len(posts) != test.want {
			t.Errorf("%s: 400 commands made %d posts, want %d", name, len(posts), test.want)
		}
	}
}

func TestAnAllowanceIsOnePersonsAndComesBack(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	posts := func(p chat.Person, commands int) (n int) {
		for range commands {
			f.play(f.command(basicGroup, p, "help"))
			n += len(f.takeOutbox(basicGroup))
		}
		return n
	}
	if flood, other, trusted := posts(anna, 12), posts(boris, 1), posts(operator, 20); flood != 9 || other != 1 || trusted != 20 {
		t.Errorf("the flooder got %d posts, another member %d and the operator %d; want 8 with a warning, 1 and 20", flood, other, trusted)
	}
	if after := f.play(hide(f.command(basicGroup, anna, "help"))); len(after.Ephemerals) != 1 {
		t.Error("a hidden command, which costs the group nothing, was refused")
	}
	if f.wait(10 * time.Second); posts(anna, 3) != 1 {
		t.Error("ten seconds did not bring back exactly one command")
	}
	f.wait(80 * time.Second)
	if f.play(f.message(basicGroup, boris)); len(f.chat(basicGroup).Allowances) != 0 {
		t.Errorf("full allowances are still stored: %+v", f.chat(basicGroup).Allowances)
	}
}

func TestTappingAPublicScreenMovesToAPrivateCopy(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	var private int
	for range 10 {
		f.wait(doubleTapWindow)
		private += len(f.play(f.press(basicGroup, anna, helpTab)).Ephemerals)
	}
	f.takeOutbox(basicGroup)
	f.play(f.command(basicGroup, anna, "top"))
	if posts := f.takeOutbox(basicGroup); private != 4 || len(posts) != 1 || len(f.postOf(posts[0]).Keyboard) == 0 {
		t.Errorf("%d of 10 taps were redrawn in private, and /top then got %+v; want 4, and the ranking", private, posts)
	}
}

func TestOnePersonsPressesFillNoQueue(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	f.runLeagueJobs()
	var flood []chat.Update
	for range 1000 {
		flood = append(flood, f.press(basicGroup, anna, chat.ButtonData{Verb: "steal"}))
	}
	if after := f.play(flood...); len(after.Answers) != 30 {
		t.Errorf("1000 presses at once got %d answers, want 30", len(after.Answers))
	}
	for range 20 {
		f.wait(time.Second)
		f.play(f.press(basicGroup, anna, chat.ButtonData{Verb: chat.Configure, Object: int64(screen.SetPause)}))
		f.wait(time.Second)
		f.play(f.press(basicGroup, anna, chat.ButtonData{Verb: chat.ShowHero}))
	}
	jobs, err := f.db.JobCount(t.Context())
	if posts := f.takeOutbox(basicGroup); err != nil || jobs != 1 || len(posts) != 1 {
		t.Errorf("40 presses left %d jobs (%v) and %d posts waiting, want one of each", jobs, err, len(posts))
	}
}
