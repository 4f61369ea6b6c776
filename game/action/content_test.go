package action_test

import (
	"fmt"
	"slices"

	"slovoboy/game"
	"slovoboy/game/camp"
	"slovoboy/game/formula"
	"slovoboy/game/perk"
	"slovoboy/game/road"
)

func compile(source string) *formula.Formula {
	f, err := formula.Compile(source)
	if err != nil {
		panic(err)
	}
	return f
}

// smallContent has a row or two for each action: ten swords five levels apart, a
// monster that never falls, and a camp and a fork in the road from the first day.
func smallContent() *game.Catalogue {
	c := game.Content{
		Enemies: []game.Enemy{{Type: "dummy", MonsterType: "beast", MinLevel: 1, MaxLevel: game.MaxLevel, MaxHP: 1e6, HPScale: 1, AttackScale: 1}},
		Acts:    []game.Act{{MinLevel: 1, MaxLevel: game.MaxLevel}},
		Skills: []game.Skill{
			{ID: "blow", Formula: compile("rand(1, 1000)"), Styles: [game.StyleCount]bool{true}},
			{ID: "heal", Target: game.ToAlly, Action: game.Heal, Formula: compile("20"), Styles: [game.StyleCount]bool{true}},
		},
		Callings:   []game.Calling{{Kind: game.KindText, Talents: [game.TalentCount][]perk.ID{{1, 2}}}, {Kind: game.KindSticker}},
		Buildings:  []camp.Building{{Key: "tower", Service: camp.Prey, ServiceValue: compile("50")}},
		RoadEvents: []road.Event{{Key: "fork"}},
		Settings: game.Settings{
			HeroStat: compile("10"), HeroHealth: compile("100"), HeroMana: compile("10"), StarterBase: "sword-1",
			XPPerHit: 10, LevelHits: 100, LevelExponent: 2, KindFactor: game.Mix{1, 1, 1, 1, 1}, UsualMix: game.Mix{1},
			StatSoftness: 3, GearSoftness: 1, SwingSeconds: 10, Swings: 9, HitsPerPoint: 6, Points: 2, PartyWindow: 30, LargestParty: 8,
			EnemyEncounterStatMultiplier: 1, EnemyStatMultiplierVsUnequippedHero: 1, RankHealth: [...]float64{1, 1, 1, 1}, BossAfterDays: 10_000,
			RarityWeight: [...]float64{1, 1, 1, 1, 1}, RarityPrice: [...]float64{1, 1, 1, 1, 1}, RarityQuality: [...]float64{1, 1, 1, 1, 1},
			PricePercentPerLevel: 10, ResalePercent: 25, Offers: 5, RestockPricePercent: 10, BagSize: 9,
			SharpenPercent: 10, SharpenPricePercent: 10, SharpenPlainSteps: 1, SharpenFinePrice: 1e6, ReforgePricePercent: 10, DuelHealthMultiplier: 1,
			Camp: camp.Rules{Days: 10, LeastPace: 10}, GiftLeastHits: 50, Road: road.Rules{EveryDays: 3, VoteSeconds: 3600},
		},
	}
	tower := &c.Buildings[0]
	tower.Levels = slices.Grow(tower.Levels, 3)[:3]
	for tier := 1; tier <= 10; tier++ {
		c.Bases = append(c.Bases, game.Base{
			Key: fmt.Sprint("sword-", tier), Tier: tier, Level: 5*tier - 4, Value: game.Gold(100 * tier),
			Innate: game.Innate{DamageMin: 10 * tier, DamageMax: 10 * tier, Speed: 1},
		})
		c.Affixes = append(c.Affixes, game.Affix{
			Key: fmt.Sprint("strong-", tier), Tier: tier, ValueMin: 1, ValueMax: 9, Fit: game.Fit{Slots: [game.SlotCount]bool{true}}, Weight: 1,
		})
	}
	return game.NewCatalogue(c)
}
