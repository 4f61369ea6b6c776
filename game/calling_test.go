package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
)

func TestACallingFollowsARealHabit(t *testing.T) {
	s := plainSettings()
	s.UsualMix = game.Mix{0.7, 0.04, 0.14, 0.08, 0.04}
	for name, c := range map[string]struct {
		sent [game.KindCount]int64
		want game.Kind
	}{
		"the usual mix":             {[...]int64{70, 4, 14, 8, 4}, game.KindText},
		"a little more audio":       {[...]int64{68_000, 4000, 14_000, 8000, 6000}, game.KindText},
		"a few more stickers":       {[...]int64{67_000, 4000, 17_000, 8000, 4000}, game.KindText},
		"one message in five aloud": {[...]int64{600, 40, 100, 60, 200}, game.KindAudio},
		"the rarer of two habits":   {[...]int64{500, 130, 270, 70, 30}, game.KindLink},
		"mostly stickers":           {[...]int64{25, 1, 68, 5, 1}, game.KindSticker},
	} {
		kind, _ := s.CallingOf(&game.Hero{Level: game.CallingLevel, Messages: c.sent})
		equal(t, name, kind, c.want)
	}
}

// withCallings has a storyteller, whose own kind hits 20% harder, and a stickerer. Both
// choose between a weak talent and a strong one at level 10, and have one more at 25.
func withCallings(c *game.Content) {
	withPerk("voice", perk.Damage, "m.calling * 20")(c)
	withPerk("weak", perk.Gold, "25")(c)
	withPerk("strong", perk.Gold, "50")(c)
	withPerk("late", perk.Experience, "10")(c)
	talents := [game.TalentCount][]perk.ID{{perk.IDOf("weak"), perk.IDOf("strong")}, {perk.IDOf("late")}}
	c.Callings = []game.Calling{
		{Kind: game.KindText, Perk: perk.IDOf("voice"), Talents: talents},
		{Kind: game.KindSticker, Perk: perk.IDOf("voice"), Talents: talents},
	}
	c.Settings.CallingChangeSeconds = day
}

func TestACallingComesAtLevelFiveAndFavoursItsOwnKind(t *testing.T) {
	tb := newTable(t, withCallings)
	o := tb.join()
	o.SetLevel(4)
	equal(t, "a text at level 4", tb.damage(o, game.KindText), 18)
	refused(t, "a choice at level 4", o.ChooseCalling(game.KindText), game.LevelTooLow)
	refused(t, "a talent at level 4", o.ChooseTalent(perk.IDOf("weak")), game.UnknownChoice)
	o.SetLevel(5)
	tb.talk(o, 2)
	equal(t, "perks of a text", o.Hero.Last.Hit.Perks, 1.2)
	tb.send(o, game.KindPhoto)
	equal(t, "perks of a photo", o.Hero.Last.Hit.Perks, 1)
	equal(t, "news", snapshot(tb.Chat.News), snapshot([]game.News{{Kind: game.CallingNews, User: 1, Name: "player 1", Key: "text"}}))
}

func TestTalentsComeAtTheirLevelsAndTheMostUsefulIsTheDefault(t *testing.T) {
	tb := newTable(t, withCallings)
	o := tb.join()
	voice, strong, late := perk.IDOf("voice"), perk.IDOf("strong"), perk.IDOf("late")
	o.SetLevel(25)
	path := tb.Catalogue.PathOf(o.Hero)
	for level, want := range map[int][4]perk.ID{4: {}, 5: {voice}, 9: {voice}, 10: {voice, strong}, 24: {voice, strong}, 25: {voice, strong, late}} {
		equal(t, fmt.Sprint("perks at level ", level), tb.Catalogue.PerksOf(&path, level), want)
		o.SetLevel(level)
		equal(t, fmt.Sprint("talents at level ", level), tb.Catalogue.PathOf(o.Hero).Talents, [3]perk.ID(want[1:]))
	}
}

func TestAChosenTalentStaysThoughAnotherIsBetter(t *testing.T) {
	tb := newTable(t, withCallings)
	o := tb.join()
	o.SetLevel(10)
	refused(t, "the talent of level 25", o.ChooseTalent(perk.IDOf("late")), game.LevelTooLow)
	refused(t, "no talent", o.ChooseTalent(perk.IDOf("voice")), game.UnknownChoice)
	must(t, o.ChooseTalent(perk.IDOf("weak")))
	for range 60 {
		tb.send(o, game.KindSticker)
	}
	equal(t, "4 gold and 25%", o.Hero.Last.Gold, 5)
	equal(t, "the talent's calling", o.Hero.Path.Calling, game.KindText)
}

func TestADefaultTalentGivesWayOnlyToOneThatIsAFifthBetter(t *testing.T) {
	for value, want := range map[string]string{"29": "weak", "31": "strong"} {
		tb := newTable(t, withCallings, func(c *game.Content) { c.Perks[2].Value = compile(value) })
		o := tb.join()
		o.SetLevel(10)
		o.Hero.Path = game.Path{Called: true, Talents: [3]perk.ID{perk.IDOf("weak")}}
		tb.talk(o, 1)
		equal(t, "25 against "+value, o.Hero.Path.Talents[0], perk.IDOf(want))
	}
}

func TestACallingFollowsNewHabitsEveryFiftyHitsUnlessItWasChosen(t *testing.T) {
	tb := newTable(t, withCallings)
	drifter, chooser := tb.join(), tb.join()
	for _, o := range []*game.Owner{drifter, chooser} {
		o.SetLevel(5)
		tb.talk(o, 1)
	}
	must(t, chooser.ChooseCalling(game.KindText))
	for range 49 {
		equal(t, "before the fiftieth hit", drifter.Hero.Path.Calling, game.KindText)
		tb.send(drifter, game.KindSticker)
		tb.send(chooser, game.KindSticker)
	}
	equal(t, "left to habit", drifter.Hero.Path.Calling, game.KindSticker)
	equal(t, "chosen", chooser.Hero.Path.Calling, game.KindText)
	equal(t, "news of two callings and a change", len(tb.Chat.News), 3)
}

func TestACallingIsChangedAtMostOnceADayAndBringsItsOwnTalents(t *testing.T) {
	tb := newTable(t, withCallings)
	o := tb.join()
	o.SetLevel(10)
	refused(t, "a kind with no calling", o.ChooseCalling(game.KindAudio), game.UnknownChoice)
	refused(t, "no kind", o.ChooseCalling(game.KindCount), game.UnknownChoice)
	must(t, o.ChooseCalling(game.KindText))
	must(t, o.ChooseTalent(perk.IDOf("weak")))
	must(t, o.ChooseCalling(game.KindSticker))
	equal(t, "talent", o.Hero.Path.Talents[0], perk.IDOf("strong"))
	tb.wait(day - 1)
	refused(t, "a second early", o.ChooseCalling(game.KindText), game.TooSoon)
	must(t, o.ChooseCalling(game.KindSticker))
	tb.wait(1)
	must(t, o.ChooseCalling(game.KindText))
}

func TestEveryChoiceMakesOlderButtonsStale(t *testing.T) {
	tb := newTable(t, withCallings, withCamp)
	o := tb.join()
	o.SetLevel(10)
	for name, choose := range map[string]func() error{
		"a calling": func() error { return o.ChooseCalling(game.KindText) },
		"a talent":  func() error { return o.ChooseTalent(perk.IDOf("weak")) },
		"a title":   func() error { return o.ChooseTitle(nil) },
		"a gift":    func() error { return o.Give(1) },
	} {
		before := o.Inventory.Revision
		must(t, choose())
		equal(t, "the revision after "+name, o.Inventory.Revision, before+1)
	}
}
