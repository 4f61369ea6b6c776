package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
)

func shades(c *game.Content) {
	s := &c.Settings
	s.ShadeDay, s.ShadeLeastHits, s.ShadeChatterPercent, s.ShadeChoirPercent = 7, 30, 10, 30
	s.LeastPerkFactor, s.MostPerkFactor = 0.25, 3
	for _, habit := range []string{"morning", "day", "evening", "night", "always", "text", "link", "sticker", "photo", "audio", "solo", "chatter", "choir"} {
		c.ShadeWords = append(c.ShadeWords, game.ShadeWord{Key: habit, Habit: habit, Name: text(habit)})
	}
}

// talkFor has a hero send so many messages at each of the hours, on each of the days after this one.
func (tb *table) talkFor(o *game.Owner, days int, hours []int, messages ...game.Message) {
	for range days {
		midnight := tb.Chat.Day.Ends
		for _, h := range hours {
			tb.Advance(midnight.Add(game.Seconds(h) * hour))
			for _, msg := range messages {
				tb.wait(minute)
				tb.said++
				msg.Content = tb.said
				tb.Strike(o.Hero, msg)
			}
		}
	}
}

func ofKinds(kinds ...game.Kind) (messages []game.Message) {
	for _, kind := range kinds {
		messages = append(messages, game.Message{Kind: kind})
	}
	return messages
}

func TestAShadeShowsItsChatsHabits(t *testing.T) {
	const txt, link, sticker, photo, audio = game.KindText, game.KindLink, game.KindSticker, game.KindPhoto, game.KindAudio
	reply := game.Message{ReplyTo: 9}
	for _, c := range []struct {
		hours    []int
		messages []game.Message
		name     game.ShadeName
		weakness game.Kind
	}{
		{[]int{1, 23}, append(ofKinds(sticker, sticker, photo, link), reply, reply, reply), "night sticker choir", audio},
		{[]int{7, 12}, ofKinds(txt, txt, txt, txt, txt), "morning text solo", audio},
		{[]int{19}, append(ofKinds(txt, txt, txt, audio, audio, sticker, photo), reply), "evening audio chatter", link},
		{[]int{2, 8, 14, 20}, ofKinds(link, link, sticker, photo, audio), "always link solo", txt},
	} {
		tb := newTable(t, shades)
		o := tb.join()
		if tb.talkFor(o, 6, c.hours, c.messages...); tb.Catalogue.Shade(tb.Chat) != nil || tb.DaysToShade() != 1 {
			t.Errorf("on the sixth day %s has come, or is %d days away", c.name, tb.DaysToShade())
		}
		tb.talkFor(o, 1, c.hours, c.messages...)
		if shade := tb.Catalogue.Shade(tb.Chat); shade == nil || shade.Name != c.name || shade.Weakness != c.weakness {
			t.Errorf("the shade is %+v, want %s, who fears %s", shade, c.name, c.weakness)
		}
	}
}

func TestAShadeNeedsTalkAndThenFollowsItByTheWeek(t *testing.T) {
	tb := newTable(t, shades)
	o := tb.join()
	tb.talkFor(o, 29, []int{12}, game.Message{})
	equal(t, "a shade of 29 hits", tb.Catalogue.Shade(tb.Chat), nil)
	tb.talkFor(o, 21, []int{12}, make([]game.Message, 40)...)
	was, changes := *tb.Catalogue.Shade(tb.Chat), 0
	for range 14 {
		before, week := tb.Chat.Shade.Sat, tb.Chat.Day.Week
		if tb.talkFor(o, 1, []int{20}, slices.Repeat(ofKinds(game.KindPhoto), 40)...); tb.Chat.Shade.Sat != before {
			changes++
			equal(t, "the week of a change", tb.Chat.Day.Week, week+1)
		}
	}
	now := tb.Catalogue.Shade(tb.Chat)
	if was.Name != "day text solo" || now.Name != "evening photo solo" || now.Look != was.Look || changes != 2 {
		t.Errorf("in %d changes %+v has become %+v", changes, was, now)
	}
}

func guest(link game.ShadeLink) game.Guest {
	return game.Guest{Link: link, Shade: game.Shade{Name: "night sticker choir", Company: text("Выдры"), Habits: game.Habits{Weakness: game.KindPhoto}}}
}

func (tb *table) finishFight(o *game.Owner) {
	for fight := tb.Chat.Monster.Number; tb.Chat.Monster.Number == fight; {
		tb.send(o, game.KindText)
	}
}

func (tb *table) entries(kind chronicle.Kind) []chronicle.Entry {
	return slices.DeleteFunc(slices.Clone(tb.Chat.History.Unfiled), func(e chronicle.Entry) bool { return e.Kind != kind })
}

func TestAShadeIsANewChatsFirstMonsterAndAnOldChatsNext(t *testing.T) {
	tb := newTable(t, shades, monster(300, 0))
	o, m := tb.join(), &tb.Chat.Monster
	must(t, tb.TakeShade(guest(1)))
	if !m.IsShade() || m.Rank != game.Weakling || *m.Enemy.Weakness != game.KindPhoto {
		t.Fatalf("a new chat fights %+v", m)
	}
	tb.finishFight(o)
	won := tb.entries(chronicle.ShadeWon)
	if len(won) != 1 || won[0].Score.Company != text("Выдры") || tb.Chat.Ending.Shade != 1 || m.IsShade() || len(tb.Chat.Bestiary) != 1 {
		t.Fatalf("after the fight the chronicle has %+v, and the chat is %+v", won, tb.Chat)
	}

	tb.wait(day)
	tb.talk(o, 1)
	fight := m.Number
	must(t, tb.TakeShade(guest(2)))
	equal(t, "the fight under way", m.Number, fight)
	if tb.finishFight(o); !m.IsShade() || m.Rank != game.Elite || tb.Chat.Ending.Shade != 0 {
		t.Errorf("the next monster is %+v", m)
	}
}

func TestAChatTakesOneShadeADayAndNeverItsOwn(t *testing.T) {
	tb := newTable(t, shades, monster(30, 0))
	tb.Chat.Shade.Link = 5
	refused(t, "its own", tb.TakeShade(guest(5)), game.OwnShadeSent)
	must(t, tb.TakeShade(guest(1)))
	refused(t, "a second at once", tb.TakeShade(guest(2)), game.ShadeHere)
	tb.finishFight(tb.join())
	tb.wait(23 * hour)
	refused(t, "a second in a day", tb.TakeShade(guest(2)), game.ShadeToday)
	tb.wait(hour)
	must(t, tb.TakeShade(guest(2)))
}

func TestAShadeDisplacesNothingAndOutwaitsABoss(t *testing.T) {
	bossSoon := func(c *game.Content) { c.Settings.BossAfterDays, c.Settings.BossWeekday = 0, 7 }
	callBoss := func(tb *table, o *game.Owner) {
		if came, err := tb.CallBoss(o.Hero, tb.Chat.Day.Week); !came {
			t.Fatal("the boss has not come:", err)
		}
	}
	for name, arrange := range map[string]func(*table, *game.Owner){
		"paused":        func(tb *table, _ *game.Owner) { tb.Chat.Preferences.Paused = true; must(t, tb.TakeShade(guest(1))) },
		"during a boss": func(tb *table, o *game.Owner) { callBoss(tb, o); must(t, tb.TakeShade(guest(1))) },
		"before a boss": func(tb *table, o *game.Owner) { must(t, tb.TakeShade(guest(1))); callBoss(tb, o) },
	} {
		tb := newTable(t, shades, bossSoon, monster(100, 0))
		o := tb.join()
		arrange(tb, o)
		equal(t, name+": the shade is fought", tb.Chat.Monster.IsShade(), false)
		tb.Chat.Preferences.Paused = false
		tb.finishFight(o)
		equal(t, name+": the shade comes next", tb.Chat.Monster.IsShade(), true)
	}
}

func TestAShadesQuirkActsAndItCanWin(t *testing.T) {
	taken := func(quirk string) int {
		tb := newTable(t, shades, monster(1e6, 10), func(c *game.Content) {
			c.Perks = []perk.Perk{{Key: "rude", Effect: perk.TakenMore, Value: compile("100")}}
			c.Quirks = []game.Quirk{{Key: "rude", Perks: []perk.ID{perk.IDOf("rude")}}}
			c.ShadeWords[len(c.ShadeWords)-1].Quirk = quirk
		})
		o := tb.join()
		must(t, tb.TakeShade(guest(1)))
		tb.talk(o, 1)
		first := o.Hero.Last.Taken
		tb.finishFight(o)
		equal(t, "defeats in the chronicle", len(tb.entries(chronicle.ShadeLost)), 1)
		return first
	}
	near(t, "the answer with the quirk", float64(taken("rude")), 2*float64(taken("")), 1)
}

func TestAHomeHearsOfTheFirstResultAndThenOnceAWeek(t *testing.T) {
	tb := newTable(t, shades)
	for i := range 3000 {
		tb.HearOfShade(text("Выдры"), i%3 > 0)
	}
	for days := 1; days <= 30; days++ {
		tb.Chat.TakeOccasions()
		tb.wait(day)
		equal(t, "the entries", len(tb.entries(chronicle.ShadeNews)), min(2, 1+days/7))
	}
	news := tb.entries(chronicle.ShadeNews)
	equal(t, "the first", *news[0].Score, chronicle.Score{Company: text("Выдры"), Won: 1})
	equal(t, "the summary", *news[1].Score, chronicle.Score{Company: text("Выдры"), Won: 999, Lost: 2000})
}

func TestASupergroupKeepsAShadeThatCameBeforeItsOldGame(t *testing.T) {
	for link, kept := range map[game.ShadeLink]bool{1: true, 5: false} {
		old, successor := newTable(t, shades), newTable(t, shades)
		old.Chat.Shade.Link = 5
		must(t, successor.TakeShade(guest(link)))
		successor.Chat.Inherit(old.Chat)
		equal(t, "the guest is kept", successor.Chat.Guests.Present != nil, kept)
	}
}

func TestOldHabitsAreHalvedOnlyFrom200Hits(t *testing.T) {
	for had, want := range map[int]int{198: 199, 199: 100} {
		tb := newTable(t, shades)
		tb.Chat.Shade.Seed, tb.Chat.Shade.Talk.Kinds[game.KindText] = 1, had
		tb.talk(tb.join(), 1)
		equal(t, "hits after the week's first", tb.Chat.Shade.Talk.Hits(), want)
	}
}

func TestAllHoursAreTheNightAndTheMorning(t *testing.T) {
	var l game.Likeness
	l.Hours[game.Night], l.Hours[game.Morning], l.Hours[game.Evening] = 1, 2, 4
	from, to := game.AllHours.Span()
	equal(t, "from, to and hits", [...]int{from, to, l.During(game.AllHours)}, [...]int{23, 10, 3})
}

func TestALinkIsWithdrawnOnce(t *testing.T) {
	var chat game.Chat
	chat.Shade.Link = 7
	equal(t, "the link", chat.WithdrawShade(), 7)
	equal(t, "a second time", chat.WithdrawShade(), 0)
	equal(t, "links withdrawn", chat.Shade.Withdrawn, 1)
}
