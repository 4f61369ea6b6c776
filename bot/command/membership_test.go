package command

import (
	"errors"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

const day = 24 * time.Hour

func TestWhoSeesOthersInTheMiniApp(t *testing.T) {
	for name, c := range map[string]struct {
		says       chat.Membership
		silentFor  time.Duration
		sees, left bool
	}{
		"a member, silent for a year":    {chat.Inside, 365 * day, true, false},
		"removed just now":               {chat.Expelled, 0, false, true},
		"gone, and silent since":         {chat.Outside, 2 * day, false, true},
		"outside, but comments on posts": {chat.Outside, 0, false, false},
		"no word, wrote yesterday":       {chat.Undisclosed, day, true, false},
		"no word, wrote two days ago":    {chat.Undisclosed, 2 * day, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.join(chat.Member, anna, boris)
			f.connect().says[anna.ID] = c.says
			f.wait(c.silentFor)
			if sees, left := f.sees(anna), f.hero(basicGroup, anna).HasLeft(); sees != c.sees || left != c.left {
				t.Errorf("sees is %t, and left is %t", sees, left)
			}
		})
	}
}

func TestTelegramsAnswerHoldsForAMinute(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	telegram := f.connect()
	telegram.says[anna.ID] = chat.Inside
	f.sees(anna)
	telegram.says[anna.ID] = chat.Expelled
	if f.wait(59 * time.Second); !f.sees(anna) || telegram.asked != 1 {
		t.Errorf("within a minute Telegram was asked %d times", telegram.asked)
	}
	if f.wait(time.Second); f.sees(anna) {
		t.Error("she still sees the others after a minute")
	}
}

func TestTelegramIsAskedOutsideAnyTransaction(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	telegram := f.connect()
	telegram.says[boris.ID] = chat.Inside
	telegram.meanwhile = func() { f.play(f.message(basicGroup, anna)) } // It would wait for ever for a held lock.
	if f.play(f.press(basicGroup, boris, chat.ButtonData{Verb: chat.ShowHero})); telegram.asked > 0 {
		t.Fatal("the batch waited for Telegram")
	}
	if answers := f.resume(f.takeJobs(JobPress)[0]).Answers; telegram.asked != 1 || len(answers) != 1 {
		t.Errorf("Telegram was asked %d times, and the press got %d answers", telegram.asked, len(answers))
	}
}

func TestOnlyAMemberGivesToTheCampOrVotes(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	f.connect().says[anna.ID] = chat.Outside
	for _, verb := range []chat.Verb{chat.Give, chat.VoteRoad, chat.VoteProject, chat.VotePrey} {
		if toast := f.tap(anna, chat.ButtonData{Verb: verb, OnlyFor: anna.ID}); toast != sentence("access.outsider") {
			t.Errorf("%s is answered with %q", verb, toast)
		}
	}
	if toast := f.tap(anna, chat.ButtonData{Verb: chat.ShowShop}); toast != "" {
		t.Errorf("her own shop is refused: %q", toast)
	}
}

func TestNewsOfAJoiningOutdatesTelegramsAnswerButAMessageLeavesAYes(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	telegram := f.connect()
	telegram.says[anna.ID] = chat.Outside
	f.sees(anna)
	telegram.says[anna.ID] = chat.Inside
	if f.play(f.roster(anna, false)); !f.sees(anna) {
		t.Error("she has joined, and still counts as outside")
	}
	if f.play(f.message(basicGroup, anna)); !f.sees(anna) || telegram.asked != 2 {
		t.Errorf("Telegram was asked %d times, want 2", telegram.asked)
	}
}

func TestANoHoldsUntilThePersonWritesAgain(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	telegram := f.connect()
	telegram.says[anna.ID] = chat.Outside
	f.sees(anna)
	telegram.says[anna.ID] = chat.Inside
	if f.sees(anna) || telegram.asked != 1 {
		t.Errorf("with nothing new, Telegram was asked %d times", telegram.asked)
	}
	if f.play(f.message(basicGroup, anna)); !f.sees(anna) {
		t.Error("her message did not outdate the answer")
	}
}

func TestAnswersAreSweptOutOnceAMinute(t *testing.T) {
	var a answers
	start := time.Unix(1e9, 0)
	for user, step := range []struct{ second, kept int }{{0, 1}, {30, 2}, {60, 2}, {100, 3}, {120, 2}} {
		said := answer{question: question{who: storage.HeroKey{User: game.UserID(user)}}}
		if a.remember(said, start.Add(time.Duration(step.second)*time.Second)); len(a.latest) != step.kept {
			t.Errorf("at second %d there are %d answers, want %d", step.second, len(a.latest), step.kept)
		}
	}
}

func TestTheMiniAppRefusesAnOutsiderAsSoonAsTelegramSaysSo(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	telegram := f.connect()
	telegram.says[anna.ID], telegram.says[boris.ID] = chat.Outside, chat.Expelled
	for p, want := range map[chat.Person]error{anna: NotAMember(sentence("access.outsider")), boris: ErrNotAdmitted} {
		if err := f.visit(p, (*Visit).TakePart); !errors.Is(err, want) {
			t.Errorf("%s got %v, want %v", p.Name, err, want)
		}
	}
}
