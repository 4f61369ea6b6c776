package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// withPerk adds a perk that nobody has yet. Perks can treble a number, or take it down to a fifth.
func withPerk(key string, effect perk.Effect, value string) tweak {
	return func(c *game.Content) {
		c.Perks = append(c.Perks, perk.Perk{Key: key, Effect: effect, Value: compile(value)})
		c.Settings.LeastPerkFactor, c.Settings.MostPerkFactor = 0.2, 3
	}
}

// everyone gives all heroes a perk.
func everyone(effect perk.Effect, value string) tweak {
	return func(c *game.Content) {
		withPerk(fmt.Sprint("common", len(c.Perks)), effect, value)(c)
		c.Perks[len(c.Perks)-1].Everyone = true
	}
}

// putsOn makes the latest perk put on a status for two turns.
func putsOn(status string) tweak {
	return func(c *game.Content) {
		p := &c.Perks[len(c.Perks)-1]
		p.Status, p.StatusTurns = status, 2
	}
}

// damage sends a message, and returns what it dealt.
func (tb *table) damage(o *game.Owner, kind game.Kind) int {
	tb.send(o, kind)
	return o.Hero.Last.Hit.Damage
}

// reply answers another player once a swing is back.
func (tb *table) reply(o, to *game.Owner, kind game.Kind) {
	tb.wait(tb.Catalogue.Settings.SwingSeconds)
	tb.said++
	tb.Strike(o.Hero, game.Message{Kind: kind, Content: tb.said, ReplyTo: to.Hero.User})
}

func talkRules(c *game.Content) {
	c.Settings.Talk = talk.Rules{ChainSeconds: int64(5 * minute), AwaySeconds: int64(day), BackSeconds: int64(hour)}
}

func TestPerksAddUpBeforeTheyMultiplyAHit(t *testing.T) {
	tb := newTable(t, everyone(perk.Damage, "60"), everyone(perk.Damage, "m.sticker * 80"), everyone(perk.DamageLess, "20"))
	o := tb.join()
	equal(t, "15 and 120%", tb.damage(o, game.KindSticker), 33)
	equal(t, "perks that acted", len(o.Hero.LastPerks), 3)
	equal(t, "15 and 40%", tb.damage(o, game.KindText), 21)
	equal(t, "perks that acted", len(o.Hero.LastPerks), 2)
}

func TestPerksAtMostTrebleAHitAndLeaveAtLeastAFifth(t *testing.T) {
	for effect, want := range map[perk.Effect]int{perk.Damage: 45, perk.DamageLess: 3} {
		tb := newTable(t, everyone(effect, "900"))
		equal(t, "15 with 900% "+effect.String(), tb.damage(tb.join(), game.KindText), want)
	}
}

func TestAPerkAddsPointsToTheChanceOfACrit(t *testing.T) {
	tb := newTable(t, everyone(perk.Crit, "60"), func(c *game.Content) { c.Settings.CritBasePercent = 40 })
	o := tb.join()
	tb.talk(o, 30)
	equal(t, "crits", o.Hero.Deeds[game.Lucky], 30)
}

func TestPerksChangeTheBlowThatAnswersAHit(t *testing.T) {
	tb := newTable(t, monster(1e6, 10), everyone(perk.TakenLess, "m.sticker * 50"), everyone(perk.TakenMore, "m.photo * 100"))
	o := tb.join()
	for kind, want := range map[game.Kind]int{game.KindText: 10, game.KindSticker: 5, game.KindPhoto: 20} {
		tb.send(o, kind)
		equal(t, "the answer to a "+kind.String(), o.Hero.Last.Taken, want)
	}
}

func TestAHealingPerkActsBeforeTheAnswer(t *testing.T) {
	tb := newTable(t, monster(1e6, 30), everyone(perk.Heal, "10"))
	o := tb.join()
	for _, want := range []int{70, 50, 30} {
		tb.talk(o, 1)
		equal(t, "health", tb.health(o), want)
	}
}

func TestPerksAddToGoldExperienceAndDrops(t *testing.T) {
	tb := newTable(t, everyone(perk.Gold, "50"), everyone(perk.Experience, "100"), everyone(perk.Drops, "300"),
		func(c *game.Content) { c.Settings.DropPercent = 25 })
	o := tb.join()
	for range 10 {
		equal(t, "loot", tb.talk(o, 1).Loot, game.Drop)
	}
	equal(t, "gold", o.Hero.Gold, 600+10*6)
	equal(t, "experience", o.Hero.XP, 10*20)
}

func TestALastBlowDrawsNoAnswerWithPerksEither(t *testing.T) {
	tb := newTable(t, monster(15, 50), everyone(perk.Gold, "1"))
	o := tb.join()
	equal(t, "won", tb.talk(o, 1).Ended.Won, true)
	equal(t, "taken", o.Hero.Last.Taken, 0)
}

func TestAPerkPutsItsStatusOnTheMonster(t *testing.T) {
	tb := newTable(t, withSkills, everyone(perk.FoeStatus, "m.sticker * 100"), putsOn("poison"))
	o := tb.join()
	tb.send(o, game.KindSticker)
	equal(t, "perks that acted", len(o.Hero.LastPerks), 1)
	tb.talk(o, 3)
	equal(t, "four hits and two turns of poison", tb.foe(o).HealthLeft(), 1e6-4*15-2*5)
}

func TestAPerksStatusOnTheHeroIsAsStrongAsWhoeverItServes(t *testing.T) {
	for status, want := range map[string]int{"bite": 100 - 2*20 - 20, "balm": 100 - 2*20 + 15} {
		tb := newTable(t, monster(1e6, 20), everyone(perk.HeroStatus, "m.sticker * 100"), putsOn(status), func(c *game.Content) {
			c.Statuses = []game.Status{
				{ID: "bite", Action: game.Damage, Formula: compile("a.atk")}, {ID: "balm", Action: game.Heal, Formula: compile("a.atk")},
			}
		})
		o := tb.join()
		tb.send(o, game.KindSticker)
		tb.talk(o, 1)
		equal(t, "health after two blows and a turn of "+status, tb.health(o), want)
	}
}

func TestWhatAPerkReadsOfAMessageAndItsFight(t *testing.T) {
	for fact, want := range map[string]int{
		"m.sticker": 1, "m.text": 0, "m.link": 0, "m.calling": 0, "m.weakness": 1, "m.reply": 1, "m.away": 0, "m.switch": 1,
		"m.chain": 2, "m.kinds": 3, "m.chat_silence": 2, "m.hero_silence": 3,
		"foe.boss": 0, "foe.elite": 1, "foe.hp": 85, "foe.resolve": 75, "foe.fallen": 0, "foe.danger": 4, "hero.hp": 90,
		"type.beast": 1, "type.undead": 0, "a.hp": 90, "a.hp_max": 100, "a.mp": 10, "a.level": 1, "b.atk": 10,
	} {
		tb := newTable(t, monster(150, 10), talkRules, everyone(perk.Gold, "1.001 + "+fact), func(c *game.Content) {
			c.Enemies[0].Weakness = new(game.KindSticker)
		})
		m, ann, bob := &tb.Chat.Monster, tb.join(), tb.join()
		m.Rank, m.Danger, m.Resolve.Spent = game.Elite, 4, 0.25
		tb.send(ann, game.KindLink)
		tb.wait(minute)
		tb.talk(bob, 1)
		tb.wait(2 * minute)
		tb.reply(ann, bob, game.KindSticker)
		equal(t, fact, ann.Hero.LastPerks[0].Percent-1, want)
	}
}
