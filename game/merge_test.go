package game_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/story"
)

func TestTwinsAddUpWithOneStarterKit(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.LevelHits = 8 })
	o := tb.join()
	twin := tb.Owner(tb.NewHero(o.Hero.User, o.Hero.Name))
	tb.talk(o, 5)
	tb.talk(twin, 4)
	o.Grant(tb.forge("ring-1", game.Wish{Key: "luck1", Value: 1}))
	twin.Grant(tb.forge("ring-1", game.Wish{Key: "strength1", Value: 3}))
	twin.Grant(tb.forge("robe-1"))
	o.Hero.Titles, twin.Hero.Titles = []game.Title{game.Smith}, []game.Title{game.Lucky, game.Smith}

	o.Absorb(twin.Hero, twin.Inventory)
	h := o.Hero
	equal(t, "messages, hits, damage and experience", [...]int64{h.Messages[game.KindText], h.Hits, h.Damage, h.XP, h.WeekXP}, [...]int64{9, 9, 135, 90, 90})
	equal(t, "level", h.Level, 2)
	equal(t, "gold", h.Gold, 600+9*4)
	equal(t, "hits towards today's limit", h.HitsToday(tb.Now), 9)
	equal(t, "titles", snapshot(h.Titles), snapshot([]game.Title{game.Smith, game.Lucky}))
	var bases []string
	ids := map[game.ItemID]bool{}
	for it := range o.Inventory.All() {
		bases, ids[it.ID] = append(bases, it.BaseKey), true
	}
	equal(t, "worn, then the bag", strings.Join(bases, " "), "sword-1 ring-1 robe-1 ring-1")
	equal(t, "distinct ids", len(ids), 4)
	equal(t, "the chosen ring stays on", h.Gear.Stats, game.Stats{game.Luck: 1, game.Endurance: 1})
	if o.Inventory.Revision <= twin.Inventory.Revision || h.Casts <= twin.Hero.Casts {
		t.Error("the twin's buttons still work")
	}
}

func TestASupergroupInheritsTheOldGameWithoutItsDuels(t *testing.T) {
	old, successor := newTable(t), newTable(t)
	old.talk(old.join(), 3)
	old.duel()
	successor.wait(hour)
	before := snapshot(successor.Chat)
	successor.Chat.Inherit(new(game.Chat))
	equal(t, "after a group that never played", snapshot(successor.Chat), before)

	successor.Chat.Inherit(old.Chat)
	want := *old.Chat
	want.Time, want.Duels = noon.Add(hour), nil
	equal(t, "chat", snapshot(successor.Chat), snapshot(want))
}

func TestForgettingLeavesNoTrace(t *testing.T) {
	const user, name = 987654321, "Hermione"
	tb := newTable(t, monster(1000, 1), withLines)
	friend, o := tb.join(), tb.Owner(tb.NewHero(user, name))
	tb.talk(o, 67) // A victory.
	tb.wait(day)
	tb.talk(friend, 1)
	o.Collect(game.Drop)
	tb.talk(o, 1)
	for range 3 {
		tb.reply(o, friend, game.KindText)
		tb.reply(friend, o, game.KindText)
	}
	tb.Chat.Asides = game.Asides{Newcomers: []story.Person{{User: user, Name: name}}, Talents: []game.NewTalent{{Hero: story.Person{User: user, Name: name}}}}
	asides := tb.Chat.Asides
	tb.WriteCard(new(chronicle.Book), o.Hero)
	tb.Chat.Asides = game.Asides{Newcomers: slices.Clone(asides.Newcomers), Talents: slices.Clone(asides.Talents)}
	o.Hero.Share.Health = 0.001
	tb.talk(o, 1)
	_, err := tb.Challenge(friend.Hero, o.Hero)
	must(t, err)
	equal(t, "the ending, the news, four asides, two lines, the fallen and the duel", strings.Count(snapshot(tb.Chat), name), 10)

	equal(t, "duels broken off", len(tb.Chat.Forget(user)), 1)
	if left := snapshot(tb.Chat); strings.Contains(left, name) || strings.Contains(left, "987654321") {
		t.Errorf("a trace is left in %s", left)
	}
	equal(t, "the friend is still in the party", slices.Contains(tb.Chat.Party, friend.Hero.User), true)
	equal(t, "fighters", tb.Chat.Monster.Fighters, 1)
}
