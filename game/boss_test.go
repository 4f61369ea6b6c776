package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/danger"
	"slovoboy/game/perk"
)

// faceBoss makes the chat's monster a boss.
func (tb *table) faceBoss() { tb.Chat.Monster.Rank = game.Boss }

// win has the hero deal the monster's last blow.
func (tb *table) win(o *game.Owner) game.Turn {
	tb.Chat.Monster.Health = 1e-8
	return tb.talk(o, 1)
}

// lose has the party's resolve give out in the hero's turn.
func (tb *table) lose(o *game.Owner) {
	tb.Chat.Monster.Resolve.Spent = 1
	tb.talk(o, 1)
}

func TestABossFightMovesTheDangerAndGoesIntoTheChronicle(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.Danger = danger.Rules{EasyPercent: 25, MostUp: 5, Down: 1} })
	ann, bob := tb.join(), tb.join()
	tb.faceBoss()
	tb.talk(ann, 1)
	tb.Chat.Monster.Resolve.Spent = 0.49
	tb.win(bob)
	e := tb.Chat.Ending
	equal(t, "danger, step, new height and resolve", fmt.Sprint(e.Danger, e.DangerStep, e.NewHeight, e.ResolveLeft), "3 3 true 0.5")
	equal(t, "the ending that waits for a post", *tb.Chat.Occasions.Boss, *e)
	tb.expectEntry(chronicle.BossWon, "dummy", 3, 1, 2)
	tb.expectEntry(chronicle.Danger, "", 3)
	equal(t, "fights with a fall", tb.Chat.Danger.WithAFall, 0)

	tb.faceBoss()
	tb.lose(ann)
	e = tb.Chat.Ending
	equal(t, "the same after a loss", fmt.Sprint(e.Danger, e.DangerStep, e.NewHeight, e.ResolveLeft), "2 -1 false 0")
	tb.expectEntry(chronicle.BossLost, "dummy", 2, 1)
	equal(t, "occasions", kindsOf(tb.Chat.Occasions.News), fmt.Sprintf("%d", []game.NewsKind{game.BossWonNews, game.BossLostNews}))

	tb.win(ann)
	equal(t, "danger after an ordinary fight", tb.Chat.Danger.Level, 2)
}

func TestPerksSpareResolveOrSpendUpToTwiceAsMuch(t *testing.T) {
	for kind, want := range map[game.Kind]float64{game.KindText: 4, game.KindLink: 2, game.KindSticker: 0, game.KindPhoto: 8} {
		tb := newTable(t, everyone(perk.Resolve, "m.link * 50 + m.sticker * 500"), everyone(perk.ResolveLess, "m.photo * 500"),
			func(c *game.Content) { c.Settings.BossResolve = 64 })
		o := tb.join()
		tb.faceBoss()
		for range 4 {
			tb.send(o, kind)
		}
		equal(t, "resolve spent by four of "+kind.String(), tb.Chat.Monster.Resolve.Spent*64, want)
	}
}

func TestResolveLastsItsHitsExactlyInAnyCompany(t *testing.T) {
	for _, people := range []int{1, 7} {
		tb := newTable(t, weeklyBosses, func(c *game.Content) { c.Settings.RankHealth[game.Boss] = 3 })
		var party []*game.Owner
		for range people {
			party = append(party, tb.join())
		}
		tb.callBoss(party[0])
		for hit := range 100 {
			equal(t, fmt.Sprint("ended by hit ", hit+1), tb.talk(party[hit%people], 1).Ended != nil, hit == 99)
		}
		near(t, "the boss's health", tb.Chat.Ending.Account.HealthLeft, 0.5, 1e-9)
	}
}

func TestDangerToughensOnlyBossesAndAtEveryLevel(t *testing.T) {
	tb := newTable(t, monster(1000, 0), func(c *game.Content) { c.Settings.Danger.HealthPercent = 10 })
	o := tb.join()
	tb.Chat.Monster.Danger, tb.Chat.Monster.LeaderLevel = 2, 50
	near(t, "an ordinary monster", tb.foe(o).MaxHealth, 1000, 1e-6)
	tb.faceBoss()
	near(t, "a boss", tb.foe(o).MaxHealth, 1210, 1e-6)
}

func TestANewcomerHitsABossAsThePartyDoes(t *testing.T) {
	tb := newTable(t, weeklyBosses, func(c *game.Content) {
		c.Settings.NewcomerPercent, c.Enemies[1].Weakness = 50, new(game.KindPhoto)
	})
	veteran, second, newcomer := tb.join(), tb.join(), tb.join()
	veteran.SetLevel(20)
	second.SetLevel(10)
	tb.talk(veteran, 1)
	equal(t, "the newcomer at an ordinary monster", tb.damage(newcomer, game.KindText), 15)
	tb.callBoss(veteran)
	equal(t, "the veteran at its weakness", tb.damage(veteran, game.KindPhoto), 68)
	equal(t, "one of half that level", tb.damage(second, game.KindText), 24)
	equal(t, "the newcomer", tb.damage(newcomer, game.KindText), 29)
	equal(t, "the newcomer at its weakness", tb.damage(newcomer, game.KindPhoto), 58)
}

func TestABossWaitsForTheFallen(t *testing.T) {
	tb := newTable(t, monster(1e6, 1000))
	o := tb.join()
	tb.faceBoss()
	equal(t, "the fight's end", tb.talk(o, 5).Ended, nil)
	near(t, "resolve spent", tb.Chat.Monster.Resolve.Spent, 0.01, 1e-9)
}

func TestAPartyAimsAsManySkillsAtABossAsItsHitsWouldEarn(t *testing.T) {
	tb := newTable(t, withSkills)
	tb.faceBoss()
	tb.Chat.Monster.Resolve.Hits = 12
	tb.cast(tb.join(), "22", nil)
	tb.cast(tb.join(), "22", nil)
	equal(t, "resolve spent", tb.Chat.Monster.Resolve.Spent, 0)
	refused(t, "a third", tb.CanCast(tb.join().Hero, tb.Catalogue.Skill("22")), game.SkillsSpent)
}

func TestOmensAreInTheOrderOfTheirComing(t *testing.T) {
	tb := newTable(t, weeklyBosses)
	tb.talk(tb.join(), 1)
	tb.wait(3 * day)
	for _, c := range []struct {
		omen *game.Omen
		want string
	}{
		{nil, "[hydra]"},
		{&game.Omen{At: tb.Now.Add(hour), Enemy: "ogre"}, "[ogre hydra]"},
		{&game.Omen{At: tb.Now.Add(2 * day), Enemy: "ogre"}, "[hydra ogre]"},
		{&game.Omen{At: tb.Now.Add(hour), Enemy: "deleted"}, "[hydra]"},
	} {
		tb.Chat.Journey.Omen = c.omen
		var coming []string
		for _, omen := range tb.Omens() {
			coming = append(coming, omen.Enemy)
		}
		equal(t, "omens", fmt.Sprint(coming), c.want)
	}
}

func TestAnotherMonsterStandsInForADeletedBoss(t *testing.T) {
	tb := newTable(t)
	tb.Chat.Journey.Omen = &game.Omen{At: noon, Enemy: "deleted"}
	tb.win(tb.join())
	tb.expectMonster("dummy", game.Boss)
}

func TestASummonedMonsterPutsOffAnActsBoss(t *testing.T) {
	tb := newTable(t, twoActs)
	o := tb.join()
	tb.Chat.Journey.Omen = &game.Omen{At: noon, Enemy: "king"}
	tb.win(o)
	tb.SummonEnemy(&tb.Catalogue.Enemies[0])
	tb.win(o)
	tb.expectMonster("king", game.Boss)
}

func TestABossFightsRecordHasItsResolve(t *testing.T) {
	tb := newTable(t)
	tb.faceBoss()
	tb.Chat.Monster.Resolve.Spent = 0.49
	near(t, "resolve spent", tb.win(tb.join()).Ended.Resolve.Spent, 0.5, 1e-9)
}
