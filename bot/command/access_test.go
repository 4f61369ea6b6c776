package command

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

var passerBy = chat.Person{ID: 104, Name: "Зевака"}

func sentence(key string) string { return screen.In("").Plain(key) }

func TestWhoMayDoWhat(t *testing.T) {
	const yes, ask, out, op = allowed, mustAsk, outsider, notOperator
	inside, outside, expelled, silent := new(chat.Inside), new(chat.Outside), new(chat.Expelled), new(chat.Undisclosed)
	deeds := [...]deed{play, browse, takePart, administer, operate, eraseSelf}
	for name, c := range map[string]struct {
		standing
		want [len(deeds)]verdict
	}{
		"a writer":                  {standing{present: true}, [...]verdict{yes, yes, yes, yes, op, yes}},
		"a banned writer":           {standing{present: true, banned: true}, [...]verdict{banned, banned, banned, banned, banned, yes}},
		"an operator, once banned":  {standing{operator: true, banned: true}, [...]verdict{banned, banned, banned, banned, yes, yes}},
		"an operator from outside":  {standing{operator: true, membership: outside}, [...]verdict{out, out, out, yes, yes, yes}},
		"one who left":              {standing{hasHero: true, left: true, wroteLately: true}, [...]verdict{out, out, out, yes, op, yes}},
		"a player":                  {standing{hasHero: true, wroteLately: true}, [...]verdict{yes, yes, ask, yes, op, yes}},
		"a silent member":           {standing{hasHero: true, membership: inside}, [...]verdict{yes, yes, yes, yes, op, yes}},
		"a commenter":               {standing{hasHero: true, wroteLately: true, membership: outside}, [...]verdict{yes, yes, out, yes, op, yes}},
		"no word, a recent message": {standing{hasHero: true, wroteLately: true, membership: silent}, [...]verdict{yes, yes, yes, yes, op, yes}},
		"no word, an old message":   {standing{hasHero: true, membership: silent}, [...]verdict{yes, yes, unproven, yes, op, yes}},
		"a stranger":                {standing{}, [...]verdict{ask, ask, ask, yes, op, yes}},
		"a member with no hero":     {standing{membership: inside}, [...]verdict{yes, yes, yes, yes, op, yes}},
		"a passer-by":               {standing{membership: outside}, [...]verdict{out, out, out, yes, op, yes}},
		"an expelled stranger":      {standing{membership: expelled}, [...]verdict{out, out, out, yes, op, yes}},
		"no word of a stranger":     {standing{membership: silent}, [...]verdict{unproven, yes, unproven, yes, op, yes}},
	} {
		for i, d := range deeds {
			if got := c.may(d); got != c.want[i] {
				t.Errorf("%s: deed %d gets verdict %d, want %d", name, d, got, c.want[i])
			}
		}
	}
}

func TestSittingOutStopsOnlyPlay(t *testing.T) {
	out := standing{present: true, sitsOut: true, operator: true}
	for d, want := range map[deed]verdict{
		play: sittingOut, takePart: sittingOut, browse: allowed, administer: allowed, operate: allowed, sitOut: allowed, eraseSelf: allowed,
	} {
		if got := out.may(d); got != want {
			t.Errorf("deed %d gets verdict %d, want %d", d, got, want)
		}
	}
	if (standing{present: true, sitsOut: true, banned: true}).may(sitOut) != banned || (standing{hasHero: true, left: true}).may(sitOut) != outsider {
		t.Error("coming back gets round a ban or a leaving")
	}
}

func TestNoButtonServesAPasserBy(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	f.connect().says[passerBy.ID] = chat.Outside
	for _, e := range table {
		for _, list := range []buttons{e.sharedButtons, e.ownButtons} {
			for verb := range list {
				if slices.Contains([]chat.Verb{chat.Forget, chat.Configure, chat.Tune, chat.Publish}, verb) {
					continue
				}
				if toast := f.tap(passerBy, chat.ButtonData{Verb: verb, OnlyFor: passerBy.ID}); toast != sentence("access.outsider") {
					t.Errorf("%s is answered with %q", verb, toast)
				}
			}
		}
	}
	f.tap(passerBy, chat.ButtonData{Verb: chat.Configure, Object: int64(screen.GreetIn), Detail: 1})
	if f.hero(basicGroup, passerBy) != nil || f.chat(basicGroup).Preferences.Language != "" || len(f.takeOutbox(basicGroup)) > 0 {
		t.Error("a passer-by got a hero, chose the language, or made the bot post")
	}
}

func TestACardsButtonMakesAHeroOnlyForAMember(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	f.connect().says[boris.ID] = chat.Inside
	camp := chat.ButtonData{Verb: chat.ShowCamp}
	if toast := f.tap(passerBy, camp); toast != sentence("access.unproven") || f.hero(basicGroup, passerBy) != nil {
		t.Errorf("someone of whom Telegram will not say was told %q, or got a hero", toast)
	}
	f.tap(boris, camp)
	if h := f.hero(basicGroup, boris); h == nil || h.Name != boris.Name {
		t.Errorf("a member got the hero %+v", h)
	}
}

func TestTheOperatorsReportsGoToTheirPrivateChat(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	asking := map[string]func(chat.Person) chat.Update{}
	for kind, text := range map[string]string{JobStats: "stats", JobBalance: "balance", JobReload: "reload versions", JobWorkbook: "content"} {
		asking[kind] = func(p chat.Person) chat.Update { return f.command(basicGroup, p, text) }
	}
	for kind, verb := range map[string]chat.Verb{JobTune: chat.Tune, JobPublish: chat.Publish} {
		asking[kind] = func(p chat.Person) chat.Update {
			return f.press(basicGroup, p, chat.ButtonData{Verb: verb, OnlyFor: p.ID})
		}
	}
	for kind, ask := range asking {
		f.wait(time.Minute)
		f.play(ask(anna), ask(operator))
		jobs := f.takeJobs(kind)
		if len(jobs) != 1 {
			t.Fatalf("%s: a player and an operator left %d jobs", kind, len(jobs))
		}
		payload, err := PayloadOf(jobs[0])
		f.must(err)
		if reply := payload.Reply(jobs[0].Chat, 1, chat.Post{}); reply.Chat != game.ChatID(operator.ID) || payload.Message != 0 {
			t.Errorf("%s is answered in chat %d, at message %d", kind, reply.Chat, payload.Message)
		}
	}
}

func TestAPlayerIsRefusedEachCommandOfTheOperators(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna, boris)
	for _, text := range []string{"reload", "stats", "content", "grant gold 5", "summon goose", "announce hello", "ban", "unban"} {
		f.wait(time.Minute)
		if said := f.replies(answering(boris, f.command(basicGroup, anna, text))); len(said) != 1 || !strings.Contains(said[0], "ADMIN_IDS") {
			t.Errorf("/%s is answered with %q", text, said)
		}
	}
}

func TestAReplyToAnErasedPersonStoresNothingOfThem(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	f.tap(anna, chat.ButtonData{Verb: chat.Forget, OnlyFor: anna.ID, Object: 1, Revision: f.now.Unix()})
	for _, text := range []string{"grant gold 5", "duel", "ban", "ban", "unban", "unban"} {
		f.takeOutbox(basicGroup)
		f.play(answering(anna, f.command(basicGroup, operator, text)))
		entries := f.takeOutbox(basicGroup)
		hers := func(e storage.OutboxEntry) bool {
			return e.About == game.UserID(anna.ID) || strings.Contains(e.Post, anna.Name)
		}
		if len(entries) == 0 || slices.ContainsFunc(entries, hers) || f.hero(basicGroup, anna) != nil {
			t.Errorf("/%s got no answer, or stored her again: %+v", text, entries)
		}
	}
}

func TestTheMiniAppAdmitsOnlyThoseWhoPlayThere(t *testing.T) {
	f := newFixture(t)
	vera := chat.Person{ID: 105, Name: "Вера"}
	f.join(chat.Member, anna, boris, vera)
	f.connect().says[passerBy.ID] = chat.Inside
	f.play(f.roster(boris, true), answering(vera, f.command(basicGroup, operator, "ban")))
	for p, want := range map[chat.Person]error{anna: nil, boris: ErrNotAdmitted, vera: ErrBanned, passerBy: ErrNotAdmitted} {
		if err := f.visit(p, func(*Visit) error { return nil }); !errors.Is(err, want) {
			t.Errorf("%s got %v, want %v", p.Name, err, want)
		}
	}
	if f.telegram.asked > 0 {
		t.Error("Telegram was asked, though nobody wanted to see the others")
	}
}
