package command

import (
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// rule has the operator answer Anna with a command, and returns the replies.
func (f *fixture) rule(command string) string {
	f.Helper()
	return strings.Join(f.replies(answering(anna, f.command(basicGroup, operator, command))), "\n")
}

// ranked reports whether Anna is in a chat's ranking.
func (f *fixture) ranked(in chat.ID) (ranked bool) {
	f.Helper()
	f.must(f.db.View(f.Context(), func(tx *storage.Tx) error {
		top, err := tx.TopOfAllTime(f.Context(), game.ChatID(in), topSize)
		for _, h := range top {
			ranked = ranked || h.User == game.UserID(anna.ID)
		}
		return err
	}))
	return ranked
}

func TestABanAndALeavingDoNotOverwriteEachOther(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	leave, join := func() { f.play(f.roster(anna, true)) }, func() { f.play(f.roster(anna, false)) }
	ban, unban := func() { f.rule("ban") }, func() { f.rule("unban") }
	for i, step := range []struct {
		do           func()
		banned, left bool
	}{
		{ban, true, false}, {leave, true, true}, {unban, false, true}, {ban, true, true}, {join, true, false}, {unban, false, false},
	} {
		f.wait(time.Minute)
		step.do()
		h, ranked := f.hero(basicGroup, anna), f.ranked(basicGroup)
		if h.Banned != step.banned || h.HasLeft() != step.left || ranked != (!step.banned && !step.left) {
			t.Errorf("after step %d banned is %t, left is %t and ranked is %t", i, h.Banned, h.HasLeft(), ranked)
		}
	}
}

func TestBanAndUnbanSayWhatTheyDid(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	for _, step := range [][2]string{{"unban", "не в бане"}, {"ban", "до /unban"}, {"ban", "уже в бане"}, {"unban", "снова в игре"}} {
		if said := f.rule(step[0]); !strings.Contains(said, step[1]) || !strings.Contains(said, anna.Name) {
			t.Errorf("/%s says %q, want %q", step[0], said, step[1])
		}
	}
	f.rule("ban")
	f.play(f.roster(anna, true))
	if said := f.rule("unban"); !strings.Contains(said, "после возвращения") {
		t.Errorf("of someone who has left, /unban says %q", said)
	}
}

func TestABannedPersonDoesNotPlayAndIsToldWhy(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	f.rule("ban")
	before, why := f.hero(basicGroup, anna).Messages, sentence("access.banned")
	f.wait(time.Minute)
	said := f.replies(f.message(basicGroup, anna), f.command(basicGroup, anna, "hero"), f.command(basicGroup, anna, "top"))
	if len(said) != 1 || said[0] != why || f.hero(basicGroup, anna).Messages != before {
		t.Errorf("her message counted, or two commands got %q", said)
	}
	if toast := f.tap(anna, chat.ButtonData{Verb: chat.VoteRoad}); toast != why {
		t.Errorf("her press got %q", toast)
	}
	if said := f.replies(answering(anna, f.command(basicGroup, boris, "duel"))); len(said) != 1 || said[0] != sentence("duel.banned") {
		t.Errorf("a challenge to her got %q", said)
	}
}

func TestABanCallsOffADuel(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	if f.play(answering(anna, f.command(basicGroup, boris, "duel"))); len(f.chat(basicGroup).Duels) != 1 {
		t.Fatal("there is no duel")
	}
	if said := f.rule("ban"); len(f.chat(basicGroup).Duels) > 0 || !strings.Contains(said, sentence("duel.broken")) {
		t.Errorf("the duel runs on, or its message was left: %q", said)
	}
}

func TestABanThatWasStoredAsALeavingIsToldFromOne(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	f.rule("ban")
	f.play(f.roster(anna, true), f.roster(boris, true))
	f.transact(func(w *UnitOfWork) error {
		h, err := w.hero(f.Context(), game.ChatID(basicGroup), game.UserID(anna.ID))
		h.Banned = false
		return err
	})
	f.transact(func(w *UnitOfWork) error { return w.SeparateBans(f.Context(), game.ChatID(basicGroup)) })
	if hers, his := f.hero(basicGroup, anna), f.hero(basicGroup, boris); !hers.Banned || hers.HasLeft() || his.Banned || !his.HasLeft() {
		t.Errorf("she is banned %t and left %t; he is banned %t and left %t", hers.Banned, hers.HasLeft(), his.Banned, his.HasLeft())
	}
}
