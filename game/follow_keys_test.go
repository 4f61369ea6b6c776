package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/award"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
	"slovoboy/game/perk"
)

func TestAnItemOfARenamedBaseCanStillBeReforged(t *testing.T) {
	for successor, reforgeable := range map[string]bool{"band-2": true, "ring-3": false} {
		tb := newTable(t)
		o := tb.join()
		ring := o.Grant(tb.forge("ring-2", game.Wish{Key: "beast", Value: 20}))
		tb.republish(renamedRow(game.BaseTable, "ring-2", successor), func(c *game.Content) {
			c.Bases[slices.IndexFunc(c.Bases, func(b game.Base) bool { return b.Key == "ring-2" })].Key = "band-2"
		})
		equal(t, "reforgeable as "+successor, len(tb.Owner(o.Hero, o.Inventory).Reforgings(ring, 0)) > 0, reforgeable)
	}
}

func TestARenamedAffixStillNamesItsItemAfterAReforging(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	ring := o.Grant(tb.forge("ring-2", game.Wish{Key: "strength2", Best: true}, game.Wish{Key: "beast", Value: 20}))
	tb.republish(renamedRow(game.AffixTable, "strength2", "might"), func(c *game.Content) {
		c.Affixes[slices.IndexFunc(c.Affixes, func(a game.Affix) bool { return a.Key == "strength2" })].Key = "might"
	})
	o = tb.Owner(o.Hero, o.Inventory)
	must(t, errorOf(o.Reforge(ring.ID, 1, game.Bonus{Family: game.SlayerBonus, MonsterType: "robot"})))
	equal(t, "prefix", ring.Name.Prefix.In(lang.Russian), "strength2/m")
}

func TestWhatAChatHasMetOrAwaitsFollowsNewKeys(t *testing.T) {
	tb := newTable(t)
	o, chat := tb.join(), tb.Chat
	chat.Road.Seen, chat.Journey.Met, chat.Journey.Omen = []perk.ID{perk.IDOf("old")}, []string{"old"}, &game.Omen{Enemy: "old"}
	chat.Monster.Effects, o.Hero.Share.Effects = []game.Effect{{Status: "old", Action: game.Stun}}, []game.Effect{{Status: "old"}}
	tb.republish(func(c *game.Content) {
		c.Past.Renamed = map[game.Table]map[string]string{
			game.RoadEventTable: {"old": "ford"}, game.EnemyTable: {"old": "dummy"}, game.StatusTable: {"old": "daze"},
		}
	})
	tb.Catalogue.FollowHero(o.Hero)
	equal(t, "the event seen", chat.Road.Seen[0], perk.IDOf("ford"))
	equal(t, "the monster met, and the boss to come", [...]string{chat.Journey.Met[0], chat.Journey.Omen.Enemy}, [...]string{"dummy", "dummy"})
	equal(t, "statuses", [...]string{chat.Monster.Effects[0].Status, o.Hero.Share.Effects[0].Status}, [...]string{"daze", "daze"})
}

func TestOldKeysLeadToRenamedRows(t *testing.T) {
	c := catalogue(func(c *game.Content) {
		c.Skills, c.Statuses, c.Quirks = []game.Skill{{ID: "new"}}, []game.Status{{ID: "new"}}, []game.Quirk{{Key: "new"}}
		c.Seasons, c.Awards, c.Uniques = []game.Season{{Key: "new"}}, []award.Award{{Key: "new"}}, []game.Unique{{Key: "new"}}
		c.Past.Renamed = map[game.Table]map[string]string{}
		for _, table := range []game.Table{game.SkillTable, game.StatusTable, game.QuirkTable, game.SeasonTable, game.AwardTable, game.UniqueTable} {
			c.Past.Renamed[table] = map[string]string{"old": "new"}
		}
	})
	for sort, found := range map[string]bool{
		"skill": c.Skill("old") != nil, "status": c.Status("old") != nil, "quirk": c.Quirk("old") != nil,
		"season": c.Season("old") != nil, "award": c.Award("old") != nil, "unique": c.Unique("old") != nil,
	} {
		equal(t, sort, found, true)
	}
}

func TestARenamedAwardIsNotWonTwiceRunning(t *testing.T) {
	for last, awards := range map[string]int{"talker": 0, "another": 1} {
		tb := newTable(t, renamedRow(game.AwardTable, "talker", "bard"), func(c *game.Content) {
			c.Awards, c.Settings.NewspaperAwards = []award.Award{{Key: "bard", Measure: award.Text}}, 1
		})
		o := tb.join()
		tb.talk(o, 5)
		tb.wait(7 * day)
		book := chronicle.Book{Entries: []chronicle.Entry{{Kind: chronicle.Award, Key: last, Users: []int64{int64(o.Hero.User)}}}}
		tb.WriteNewspaper(&book, []*game.Hero{o.Hero})
		equal(t, "awards after "+last, len(book.Newspaper.Awards), awards)
	}
}

func TestAHeroWhoseCallingIsDeletedMayTakeAnotherAtOnce(t *testing.T) {
	callings := func(all ...game.Calling) tweak {
		return func(c *game.Content) { c.Callings, c.Settings.CallingChangeSeconds = all, day }
	}
	tb := newTable(t, callings(game.Calling{Kind: game.KindText}, game.Calling{Kind: game.KindSticker}))
	o := tb.join()
	o.SetLevel(game.CallingLevel)
	must(t, o.ChooseCalling(game.KindSticker))
	refused(t, "while it is there", o.CanChooseCalling(game.KindText), game.TooSoon)
	tb.republish(callings(game.Calling{Kind: game.KindText}))
	must(t, tb.Owner(o.Hero, o.Inventory).ChooseCalling(game.KindText))
}
