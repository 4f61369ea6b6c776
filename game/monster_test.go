package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
)

func TestPartySize(t *testing.T) {
	crowd := make([]game.UserID, 100)
	for i := range crowd {
		crowd[i] = game.UserID(i)
	}
	s := plainSettings()
	for name, c := range map[string]struct {
		hitters []game.UserID
		size    float64
	}{
		"nobody":                   {nil, 1},
		"one talker":               {[]game.UserID{1, 1, 1}, 1},
		"three by turns":           {[]game.UserID{1, 2, 3, 1, 2, 3}, 3},
		"a late top talker":        {[]game.UserID{1, 2, 3, 3, 3, 3}, 1.5},
		"a crowd":                  {crowd, 8},
		"a crowd 29 hits ago":      {slices.Concat(crowd, slices.Repeat([]game.UserID{1}, 29)), 30.0 / 29},
		"a crowd that is long off": {slices.Concat(crowd, slices.Repeat([]game.UserID{1}, 30)), 1},
	} {
		var party game.Party
		for _, user := range c.hitters {
			party.Join(&s, user)
		}
		equal(t, name, party.Size(&s), c.size)
	}
}

func TestAPartyStretchesTheMonstersHealth(t *testing.T) {
	tb := newTable(t, monster(150, 0))
	first, second := tb.join(), tb.join()
	tb.talk(first, 1)
	near(t, "after a lone hit", tb.Chat.Monster.Health, 0.9, 1e-9)
	tb.talk(second, 1)
	near(t, "after a hit in a party of two", tb.Chat.Monster.Health, 0.85, 1e-9)
}

func TestEachHeroMeetsTheMonsterAtTheirOwnLevel(t *testing.T) {
	tb := newTable(t, func(c *game.Content) {
		rat, ogre := enemy("rat", 100, 5), enemy("ogre", 1000, 20)
		rat.MaxLevel, rat.HPPerLevel, ogre.MinLevel = 11, 10, 12
		c.Enemies = []game.Enemy{rat, ogre}
	})
	o := tb.join()
	for _, c := range []struct{ level, health, blow int }{{1, 100, 5}, {11, 200, 5}, {40, 1000, 20}} {
		o.SetLevel(c.level)
		near(t, "health", tb.foe(o).MaxHealth, float64(c.health), 1e-9)
		tb.talk(o, 1)
		equal(t, "blow", o.Hero.Last.Taken, c.blow)
	}
}

func TestScalesMultiplyHealthAndAttack(t *testing.T) {
	tb := newTable(t, monster(1000, 1), func(c *game.Content) {
		c.Enemies[0].HPScale, c.Enemies[0].AttackScale = 3, 2
		s := &c.Settings
		s.EnemyEncounterStatMultiplier, s.EnemyStatMultiplierVsUnequippedHero = 4, 0.5
		s.RankHealth[game.Weakling], s.RankAttack[game.Weakling] = 0.25, 3
	})
	o := tb.join()
	tb.talk(o, 1)
	equal(t, "health against the starter kit", tb.foe(o).MaxHealth, 1500)
	equal(t, "blow against the starter kit", o.Hero.Last.Taken, 12)
	o.Grant(tb.forge("sword-1"))
	tb.talk(o, 1)
	equal(t, "health against gear", tb.foe(o).MaxHealth, 3000)
	equal(t, "blow against gear", o.Hero.Last.Taken, 24)
}

func TestAFallenHeroIsOutAndReturnsAtHalfHealth(t *testing.T) {
	tb := newTable(t, monster(1e6, 40))
	o, friend := tb.join(), tb.join()
	tb.talk(friend, 1)
	equal(t, "the fight's end", tb.talk(o, 3).Ended, nil)
	equal(t, "out", tb.IsOut(o.Hero), true)

	tb.wait(5*minute - 1)
	tb.blurt(o, game.KindText)
	equal(t, "a second early", o.Hero.Last.Refusal, game.Out)
	equal(t, "the friend, whom silence cost nothing", tb.health(friend), 60)
	tb.wait(1)
	tb.blurt(o, game.KindText)
	equal(t, "half health, less a blow", tb.health(o), 10)
	equal(t, "fallen", len(tb.Chat.Monster.Fallen), 0)
}

func TestTheMonsterEscapesWhenAllWhoHitItAreOut(t *testing.T) {
	tb := newTable(t, monster(1e6, 50))
	first, second := tb.join(), tb.join()
	tb.join() // A bystander does not keep the fight going.
	tb.talk(second, 1)
	tb.talk(first, 2)
	tb.wait(5 * minute)
	equal(t, "the end, while the first could return", tb.talk(second, 1).Ended, nil)

	record := tb.talk(first, 1).Ended
	if record == nil || record.Won || record.Fighters != 2 || record.Turns() != 5 {
		t.Fatalf("record %+v, want an escape from 2 fighters in 5 turns", record)
	}
	equal(t, "the record names nobody", record.Members[0].User, 0)
	equal(t, "fight", tb.Chat.Monster.Number, 2)
	equal(t, "victories", tb.Chat.Journey.Victories, 0)
	equal(t, "health in the new fight", tb.health(second), 100)
	equal(t, "experience kept", first.Hero.XP, 30)
}

func TestALastBlowDrawsNoAnswer(t *testing.T) {
	tb := newTable(t, monster(10, 1000))
	o := tb.join()
	record := tb.talk(o, 1).Ended
	if record == nil || !record.Won || record.Members[0].Health != 1 {
		t.Fatalf("record %+v, want a victory at full health", record)
	}
	equal(t, "damage, with overkill", o.Hero.Damage, 15)
}

func TestAPreviewChangesNothing(t *testing.T) {
	tb := newTable(t, monster(1e6, 60))
	fallen, standing, idle := tb.join(), tb.join(), tb.join()
	tb.talk(standing, 1)
	tb.talk(fallen, 2)
	tb.wait(hour)
	before := snapshot(tb.Chat, fallen.Hero, idle.Hero)
	equal(t, "health of one who may return", tb.health(fallen), 50)
	equal(t, "health of one who has not joined", tb.health(idle), 100)
	equal(t, "state", snapshot(tb.Chat, fallen.Hero, idle.Hero), before)
}

func TestTheFightAndOwnedItemsSurviveAChangeOfContent(t *testing.T) {
	tb := newTable(t, withSkills, monster(150, 10), func(c *game.Content) {
		c.Enemies[0].Abilities, c.Settings.MonsterSkillPercent = []string{"poison"}, 100
	})
	o := tb.join()
	ring := o.Grant(tb.forge("ring-1", game.Wish{Key: "strength1", Value: 3}))
	o.Visit()
	tb.talk(o, 1)
	items := snapshot(o.Inventory)

	tb.Catalogue = catalogue(func(c *game.Content) {
		c.Bases, c.Affixes = c.Bases[1:2], nil
	})
	tb.talk(o, 1)
	equal(t, "monster", tb.Chat.Monster.Enemy.Type, "dummy")
	equal(t, "its health", tb.foe(o).HealthLeft(), 150-2*18)
	equal(t, "the poison and a plain blow", o.Hero.Last.Taken, 5+10)
	equal(t, "items", snapshot(o.Inventory), items)
	must(t, o.TakeOff(ring.ID))
	o.Hero.Gold = 10_000
	_, err := o.Buy(o.Inventory.Offers[0].ID)
	must(t, err)
	equal(t, "a newcomer's weapon", tb.join().Inventory.Worn[game.Weapon].BaseKey, "bow-1")
}

func TestTheFallenAreBackAtTheVerySecondThatTheirTimeEnds(t *testing.T) {
	m := game.Monster{Fallen: []game.Fallen{{User: 1, Until: noon}}}
	equal(t, "out a second before, and at noon", [...]int{len(m.StillOut(nil, noon-1)), len(m.StillOut(nil, noon))}, [...]int{1, 0})
}
