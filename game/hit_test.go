package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestHitTermByTerm(t *testing.T) {
	tb := newTable(t, func(c *game.Content) {
		c.Settings.KindFactor[game.KindAudio], c.Settings.CritBasePercent = 1.25, 100
		c.Enemies[0].Weakness = new(game.KindAudio)
	})
	o := tb.join()
	o.SetLevel(6)
	sword := tb.forge("sword-2", game.Wish{Key: "strength2", Value: 4}, game.Wish{Key: "audio", Value: 25}, game.Wish{Key: "beast", Value: 20})
	sword.Speed = 1.5
	o.Grant(sword)
	tb.send(o, game.KindAudio)

	// ((8 × 1.5 + 10 + 4 + 6) × 1.25 × 2 × 1.25 + 20) × 1.5
	equal(t, "hit", *o.Hero.Last.Hit, game.Hit{
		Kind: game.KindAudio, Weapon: 8, Speed: 1.5, StatBonus: 20, KindFactor: 1.25, Weakness: 2,
		MediaPercent: 25, Slayer: 20, Stars: 1, Boost: 1, Perks: 1, Crit: 1.5, Party: 1, Damage: 180,
	})
	equal(t, "monster's health", tb.foe(o).HealthLeft(), 1e6-180)
}

func TestWeaponRollsItsWholeRangeEvenly(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Bases[0].DamageMin = 1 })
	o, rolls := tb.join(), map[float64]float64{}
	for range 4000 {
		tb.talk(o, 1)
		rolls[o.Hero.Last.Hit.Weapon]++
	}
	equal(t, "faces", len(rolls), 4)
	for face := 1.0; face <= 4; face++ {
		near(t, "rolls of a face", rolls[face], 1000, 100)
	}
}

func TestEachStyleTakesItsOwnStat(t *testing.T) {
	for style, own := range []game.Stat{game.Strength, game.Agility, game.Intelligence} {
		for stat := range game.StatCount {
			tb := newTable(t, func(c *game.Content) { c.Bases[0].Style = game.Style(style) })
			o, want := tb.join(), 15
			o.Grant(tb.forge("ring-1", game.Wish{Key: stat.String() + "1", Value: 3}))
			if stat == own {
				want += 3
			}
			tb.talk(o, 1)
			equal(t, game.Style(style).String()+" with "+stat.String(), o.Hero.Last.Hit.Damage, want)
		}
	}
}

func TestMediaSuffixActsOnItsOwnKindAlone(t *testing.T) {
	for worn := range game.KindCount {
		tb := newTable(t)
		o := tb.join()
		// Bonuses add up: 40%, and not 20% twice over.
		o.Grant(tb.forge("ring-2", game.Wish{Key: worn.String(), Value: 20}))
		o.Grant(tb.forge("amulet-2", game.Wish{Key: worn.String(), Value: 20}))
		for sent := range game.KindCount {
			want := 15
			if sent == worn {
				want = 21
			}
			tb.send(o, sent)
			equal(t, worn.String()+" suffix on "+sent.String(), o.Hero.Last.Hit.Damage, want)
		}
	}
}

func TestSlayerSuffixActsOnItsOwnTypeAlone(t *testing.T) {
	for _, worn := range monsterTypes {
		for _, met := range monsterTypes {
			tb := newTable(t, func(c *game.Content) { c.Enemies[0].MonsterType = met })
			o, want := tb.join(), 15
			o.Grant(tb.forge("ring-2", game.Wish{Key: worn, Value: 20}))
			o.Grant(tb.forge("amulet-2", game.Wish{Key: worn, Value: 30}))
			if met == worn {
				want += 50
			}
			tb.talk(o, 1)
			equal(t, worn+" suffix on "+met, o.Hero.Last.Hit.Damage, want)
		}
	}
}

func TestHitsAndBlowsAreRoundedInProportion(t *testing.T) {
	const turns = 5000
	tb := newTable(t, monster(1e6, 2.25), func(c *game.Content) {
		c.Settings.KindFactor[game.KindText], c.Settings.HeroHealth = 1.02, compile("100000")
	})
	o := tb.join()
	for range turns {
		tb.talk(o, 1)
		if hit, blow := o.Hero.Last.Hit.Damage, o.Hero.Last.Taken; hit != 15 && hit != 16 || blow != 2 && blow != 3 {
			t.Fatalf("a hit of %d and a blow of %d, want the neighbours of 15.3 and 2.25", hit, blow)
		}
	}
	near(t, "mean hit", float64(o.Hero.Damage)/turns, 15.3, 0.02)
	near(t, "mean blow", float64(100000-tb.health(o))/turns, 2.25, 0.02)
}

func TestLuckGivesCritsAndAgilityDodges(t *testing.T) {
	const turns = 10_000
	tb := newTable(t, monster(1e6, 1), func(c *game.Content) {
		s := &c.Settings
		s.CritBasePercent, s.CritLuckPercent, s.DodgePercent, s.HeroHealth = 5, 25, 25, compile("100000")
	})
	o := tb.join()
	o.Hero.Gear.Stats[game.Luck] = 20
	var crits, dodges float64
	for range turns {
		tb.talk(o, 1)
		if o.Hero.Last.Hit.Crit > 1 {
			crits++
		}
		dodges += float64(1 - o.Hero.Last.Taken)
	}
	near(t, "crits", crits/turns, 0.05+0.25*30/(30+30), 0.012)
	near(t, "dodges", dodges/turns, 0.25*10/(10+30), 0.008)
}

func TestShieldAbsorbsFirstAndFillsOnceAFight(t *testing.T) {
	tb := newTable(t, monster(60, 10))
	o := tb.join()
	o.Grant(tb.forge("shield-1"))
	for _, want := range [][2]int{{15, 100}, {5, 100}, {0, 95}, {0, 85}, {15, 100}} {
		hero := &tb.Preview(o.Hero).Hero
		equal(t, "shield and health", [2]int{hero.ShieldLeft(), hero.HealthLeft()}, want)
		tb.talk(o, 1)
	}
}

func TestTwoHandsGainWithLevel(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.TwoHandedBonusPerLevel = 0.5 })
	o := tb.join()
	o.SetLevel(10)
	o.Grant(tb.forge("bow-1"))
	tb.talk(o, 1)
	equal(t, "hit", o.Hero.Last.Hit.Damage, 6+10+10+5)
}

func TestChangingGearKeepsTheFractionOfHealth(t *testing.T) {
	tb := newTable(t, monster(1e6, 50))
	o := tb.join()
	tb.talk(o, 1)
	o.Grant(tb.forge("robe-2"))
	equal(t, "half of 120", tb.health(o), 60)
}

func TestFightingAllocatesNothing(t *testing.T) {
	tb := newTable(t, withSkills, func(c *game.Content) {
		c.Enemies[0].Abilities, c.Settings.MonsterSkillPercent = []string{"poison", "strike"}, 50
	})
	b := tb.Preview(tb.join().Hero)
	arena := game.Arena{Catalogue: tb.Catalogue, Dice: tb.Dice}
	equal(t, "allocations", testing.AllocsPerRun(100, func() {
		b.Hero.Restore()
		for range 10 {
			arena.Hit(&b.Hero, &b.Foe, game.KindText, 1)
		}
	}), 0)
}
