package command

import (
	"testing"
	"time"

	"slovoboy/bot/chat"
)

func TestAPressOnAnothersButtonOrAnUnknownOneIsOnlyToldSo(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	for key, button := range map[string]chat.ButtonData{"press.foreign": {Verb: chat.ShowShop, OnlyFor: boris.ID}, "press.unknown": {}} {
		if toast := f.tap(anna, button); toast != sentence(key) || len(f.takeOutbox(basicGroup)) > 0 {
			t.Errorf("want %s and no post, got %q", key, toast)
		}
	}
}

func TestASharedButtonOpensANewScreenAndOnesOwnTurnsTheOld(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	for onlyFor, whispers := range map[chat.UserID]int{0: 1, anna.ID: 0} {
		f.wait(time.Second)
		after := f.play(f.press(basicGroup, anna, chat.ButtonData{Verb: chat.ShowHero, OnlyFor: onlyFor}))
		entries := f.takeOutbox(basicGroup)
		if len(after.Ephemerals) != whispers || len(entries) != 1 || (entries[0].Target != 0) != (onlyFor != 0) {
			t.Errorf("a button for %d left %d hidden posts and %+v", onlyFor, len(after.Ephemerals), entries)
		}
	}
}

func TestAPressWaitsThirtySecondsForTelegram(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	telegram := f.connect()
	for p, c := range map[chat.Person]struct {
		wait  time.Duration
		toast string
	}{boris: {30 * time.Second, ""}, passerBy: {31 * time.Second, sentence("press.later")}} {
		telegram.says[p.ID] = chat.Inside
		f.play(f.press(basicGroup, p, chat.ButtonData{Verb: chat.ShowHero}))
		f.wait(c.wait)
		if toast := f.resume(f.takeJobs(JobPress)[0]).Answers[0].Text; toast != c.toast || (f.hero(basicGroup, p) != nil) != (toast == "") {
			t.Errorf("after %v the press is answered with %q", c.wait, toast)
		}
	}
}
