package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/ballot"
	"slovoboy/game/camp"
	"slovoboy/game/lang"
	"slovoboy/game/perk"
)

// republish puts the plain content with other tweaks in play.
func (tb *table) republish(tweaks ...tweak) {
	edition := tb.Catalogue.Past.Edition + 1
	tb.Catalogue = catalogue(append(tweaks, func(c *game.Content) { c.Past.Edition = edition })...)
	tb.Catalogue.FollowChat(tb.Chat)
}

func renamedRow(table game.Table, old, key string) tweak {
	return func(c *game.Content) { c.Past.Renamed = map[game.Table]map[string]string{table: {old: key}} }
}

func TestAnEditReachesTheFightUnderWay(t *testing.T) {
	tb := newTable(t, monster(1500, 0), func(c *game.Content) { c.Enemies[0].Defence, c.Enemies[0].OwnDefence = 1e6, true })
	o, m := tb.join(), &tb.Chat.Monster
	tb.talk(o, 1)
	m.Health, m.Effects = 0.5, []game.Effect{{Status: "mending", Action: game.Heal, Turns: 99, Amount: 1}, {Status: "stun", Action: game.Stun, Turns: 1}}
	tb.republish(monster(60, 0))
	equal(t, "health left", tb.foe(o).HealthLeft(), 30)
	equal(t, "shield left", tb.foe(o).ShieldLeft(), 0)
	equal(t, "statuses left", snapshot(m.Effects), snapshot([]game.Effect{{Status: "stun", Action: game.Stun, Turns: 1}}))

	m.Shield = 0.25
	tb.Catalogue.FollowChat(tb.Chat)
	equal(t, "a shield raised since", m.Shield, 0.25)
}

func TestADeletedMonsterGivesWayToAnother(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	tb.talk(o, 3)
	tb.Chat.Monster.Rank = game.Boss
	tb.republish(func(c *game.Content) { c.Enemies = []game.Enemy{enemy("imp", 100, 0)} })
	tb.talk(o, 1)
	equal(t, "monster", tb.Chat.Monster.Enemy.Type, "imp")
	equal(t, "rank", tb.Chat.Monster.Rank, game.Boss)
	equal(t, "fights ended", tb.Chat.Journey.Victories+tb.Chat.Journey.Escapes, 0)
}

func TestARenamedMonsterKeepsItsFightAndItsScore(t *testing.T) {
	tb := newTable(t, monster(30, 0))
	o := tb.join()
	tb.talk(o, 3)
	tb.republish(monster(30, 0), func(c *game.Content) { c.Enemies[0].Type = "doll" }, renamedRow(game.EnemyTable, "dummy", "doll"))
	tb.talk(o, 1)
	equal(t, "monsters met", len(tb.Chat.Bestiary), 1)
	equal(t, "wins", tb.Chat.Bestiary.Find("doll").Won, 2)
}

func TestARenamedBuildingKeepsItsLevelAndItsVotes(t *testing.T) {
	tb := newTable(t)
	o, works := tb.join(), &tb.Chat.Camp
	*works = camp.Camp{Founded: true, Project: "forge", Built: []camp.Built{{Key: "forge", Level: 2}}}
	works.Next.Cast(&o.Hero.Votes.Project, "forge")
	tb.republish(renamedRow(game.BuildingTable, "forge", "smithy"), func(c *game.Content) {
		c.Buildings = []camp.Building{{Key: "smithy", Levels: make([]lang.Text, 5)}}
	})
	tb.Catalogue.FollowHero(o.Hero)
	building, _ := tb.CampProgress()
	if building == nil || works.Level(building) != 2 || tb.Catalogue.Building("forge") != building {
		t.Fatalf("the camp is %+v", works)
	}
	must(t, tb.VoteForProject(o.Hero, works.Next.Round, "smithy"))
	equal(t, "votes after voting again", snapshot(works.Next.Counts), snapshot([]ballot.Count{{Choice: "smithy", Votes: 1}}))
}

func TestASuffixFollowsItsRenamedTypeOfMonster(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	ring := o.Grant(tb.forge("ring-2", game.Wish{Key: "beast", Value: 20}))
	tb.republish(renamedRow(game.MonsterTypeTable, "beast", "animal"), func(c *game.Content) { c.Enemies[0].MonsterType = "animal" })
	o = tb.Owner(o.Hero, o.Inventory)
	tb.talk(o, 1)
	equal(t, "added to the hit", o.Hero.Last.Hit.Slayer, 20)
	equal(t, "on the item", ring.Affixes[0].Bonus.MonsterType, "animal")
}

func TestAChosenTalentFollowsItsRenamedPerk(t *testing.T) {
	talents := func(keys ...string) tweak {
		return func(c *game.Content) {
			c.Callings = []game.Calling{{Kind: game.KindText}}
			for i, key := range keys {
				c.Perks = append(c.Perks, perk.Perk{Key: key, Value: compile([]string{"50", "1"}[i])})
				c.Callings[0].Talents[0] = append(c.Callings[0].Talents[0], perk.IDOf(key))
			}
		}
	}
	tb := newTable(t, talents("strong", "weak"))
	o := tb.join()
	o.SetLevel(10)
	must(t, o.ChooseTalent(perk.IDOf("weak")))
	tb.republish(talents("strong", "gentle"), renamedRow(game.PerkTable, "weak", "gentle"))
	tb.Catalogue.FollowHero(o.Hero)
	path := tb.Catalogue.PathOf(o.Hero)
	equal(t, "held", slices.Contains(path.Talents[:], perk.IDOf("gentle")) && path.ChoseTalent[0], true)
}

func TestAnEditedShieldGrowsOnlyOnAMonsterThatNobodyHasHit(t *testing.T) {
	for hits, want := range []int{15, 0} {
		tb := newTable(t, monster(60, 0))
		o := tb.join()
		tb.talk(o, hits)
		tb.republish(monster(60, 0), func(c *game.Content) { c.Enemies[0].Defence, c.Enemies[0].OwnDefence = 15, true })
		equal(t, "shield", tb.foe(o).ShieldLeft(), want)
	}
}
