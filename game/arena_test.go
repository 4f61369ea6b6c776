package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/award"
)

func TestASkillMeetsAMonsterStretchedByTheParty(t *testing.T) {
	tb := newTable(t, withSkills, monster(1100, 0))
	ann := tb.join()
	tb.talk(ann, 1)
	tb.Chat.Party, tb.Chat.Monster.Health = game.Party{1, 2, 1, 2}, 1
	tb.cast(ann, "22", nil)
	near(t, "the share that 22 takes of twice 1,100", 1-tb.Chat.Monster.Health, 0.01, 1e-9)
}

func TestAMonsterUsesItsAbilityInItsShareOfTurns(t *testing.T) {
	tb := newTable(t, withSkills, answersWith("22"), func(c *game.Content) {
		c.Skills[1].Formula, c.Settings.HeroHealth, c.Settings.MonsterSkillPercent = compile("1"), compile("1000"), 25
	})
	o := tb.join()
	tb.talk(o, 400)
	near(t, "abilities in 400 turns", float64(1000-tb.health(o)), 100, 25)
}

func TestMendingDoesNotRaiseAHeroWhomPoisonHasFelled(t *testing.T) {
	tb := newTable(t, withSkills)
	ann, bob := tb.join(), tb.join()
	tb.talk(bob, 1)
	tb.talk(ann, 1)
	ann.Hero.Share.Effects = []game.Effect{
		{Status: "poison", Action: game.Damage, Turns: 1, Amount: 1}, {Status: "mending", Action: game.Heal, Turns: 1, Amount: 0.5},
	}
	tb.talk(ann, 1)
	equal(t, "out", tb.IsOut(ann.Hero), true)
}

func TestASkillOnOneselfReadsOnesOwnNumbersAsTheTargets(t *testing.T) {
	tb := newTable(t)
	b := tb.Preview(tb.join().Hero)
	low, high := (&game.Skill{Target: game.ToSelf, Formula: compile("b.atk")}).Forecast(&b.Hero, &b.Foe.Fighter)
	equal(t, "forecast", [...]int{low, high}, [...]int{15, 15})
}

func TestASkillNeverTakesTheLastPointOfHealth(t *testing.T) {
	tb := newTable(t)
	hero := &tb.Preview(tb.join().Hero).Hero
	must(t, hero.Afford(&game.Skill{Health: 99}))
	refused(t, "100 health of 100", hero.Afford(&game.Skill{Health: 100}), game.NoHealth)
}

func TestAlliesAreTheFallenAndThenTheLatestToHit(t *testing.T) {
	tb := newTable(t)
	tb.Chat.Party, tb.Chat.Monster.Fallen = game.Party{2, 3, 1, 4, 2}, []game.Fallen{{User: 3}}
	equal(t, "allies of player 1", fmt.Sprint(tb.Allies(tb.join().Hero)), "[3 2 4]")
}

func TestAFallCountsOnceInTheHerosWeek(t *testing.T) {
	tb := newTable(t, monster(1e6, 20))
	ann, bob := tb.join(), tb.join()
	tb.talk(bob, 1)
	tb.talk(ann, 7) // The fifth blow fells her.
	equal(t, "her falls and his", fmt.Sprint(ann.Hero.Activity.Counts[award.Falls], bob.Hero.Activity.Counts[award.Falls]), "1 0")
}
