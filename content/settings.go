package content

import (
	"slices"
	"sync"

	"slovoboy/game"
	"slovoboy/game/formula"
)

const (
	hour = 60 * 60
	day  = 24 * hour
)

// settingsOf lists the keys of runtime_config, each with its field and its
// bounds. A new setting is a line here and a row in shipped/runtime_config.csv.
func settingsOf(s *game.Settings) []setting {
	ranks, rarities := namesOf(game.RankCount), namesOf(game.RarityCount)
	return slices.Concat(
		sheet("heroStat", &s.HeroStat),
		sheet("heroHealth", &s.HeroHealth),
		sheet("heroMana", &s.HeroMana),
		reference("starterBase", &s.StarterBase),
		one("starterGold", &s.StarterGold, 0, mostGold),
		one("xpPerHit", &s.XPPerHit, 1, 10_000),
		one("levelHits", &s.LevelHits, 1, 10_000),
		one("levelExponent", &s.LevelExponent, 1, 4),
		one("starHits", &s.StarHits, 1, 1e6),
		one("starStepHits", &s.StarStepHits, 0, 1e6),
		one("starPercent", &s.StarPercent, 0, 10),
		several("titleDeeds", namesOf(game.TitleCount), s.TitleDeeds[:], 1, 1e6),

		several("kindFactor", kindNames, s.KindFactor[:], 0.1, 10),
		several("usualMix", kindNames, s.UsualMix[:], 0, 1e6),
		one("weaknessMultiplier", &s.WeaknessMultiplier, 1, 10),
		one("critBasePercent", &s.CritBasePercent, 0, 100),
		one("critLuckPercent", &s.CritLuckPercent, 0, 100),
		one("critMultiplier", &s.CritMultiplier, 1, 10),
		one("dodgePercent", &s.DodgePercent, 0, 90),
		one("statSoftness", &s.StatSoftness, 0.01, 100),
		one("twoHandedBonusPerLevel", &s.TwoHandedBonusPerLevel, 0, 100),

		one("chainSeconds", &s.Talk.ChainSeconds, 1, 30*day),
		one("awaySeconds", &s.Talk.AwaySeconds, 1, 365*day),
		one("backSeconds", &s.Talk.BackSeconds, 1, 30*day),
		one("leastPerkFactor", &s.LeastPerkFactor, 0.01, 1),
		one("mostPerkFactor", &s.MostPerkFactor, 1, 100),
		one("callingChangeSeconds", &s.CallingChangeSeconds, 0, 365*day),
		one("restHitsPerDay", &s.RestHitsPerDay, 0, 1000),
		one("mostRestHits", &s.MostRestHits, 0, 10_000),
		one("restMultiplier", &s.RestMultiplier, 1, 100),
		one("catchUpPercent", &s.CatchUpPercent, 0, 1000),
		one("catchUpBelowPercent", &s.CatchUpBelowPercent, 0, 100),
		one("catchUpFullPercent", &s.CatchUpFullPercent, 0, 100),

		one("swingSeconds", &s.SwingSeconds, 1, hour),
		one("swings", &s.Swings, 1, 100),
		one("repeatSeconds", &s.RepeatSeconds, 1, day),
		one("repeatMemory", &s.RepeatMemory, 0, 100),
		one("repeatMemorySeconds", &s.RepeatMemorySeconds, 0, 30*day),
		one("fullHitsPerDay", &s.FullHitsPerDay, 1, 100_000),
		one("tiredHitsPerDay", &s.TiredHitsPerDay, 0, 100_000),
		one("tiredShare", &s.TiredShare, 0, 1),
		one("goldPerHit", &s.GoldPerHit, 0, 100_000),
		one("goldPerHitPerLevel", &s.GoldPerHitPerLevel, 0, 10_000),
		one("dropPercent", &s.DropPercent, 0, 100),
		one("hitsPerPoint", &s.HitsPerPoint, 1, 1000),
		one("points", &s.Points, 1, mostPoints),
		one("outSeconds", &s.OutSeconds, 1, day),
		one("returnHealthPercent", &s.ReturnHealthPercent, 1, 100),
		one("partyWindow", &s.PartyWindow, 1, 200),
		one("largestParty", &s.LargestParty, 1, 100),
		one("goalPercent", &s.GoalPercent, 1, 1000),
		one("goalLeastHits", &s.GoalLeastHits, 1, 100_000),
		one("goalMostHits", &s.GoalMostHits, 1, 100_000),
		one("goalPrizeHits", &s.GoalPrizeHits, 0, 1000),
		one("postCost", &s.PostCost, 1, 10_000),
		one("postCredit", &s.PostCredit, 1, 10_000),
		one("postsPerDay", &s.PostsPerDay, 1, 100),
		several("postGapSeconds", namesOf(game.Silent), s.PostGapSeconds[:], 0, 30*day),

		sheet("monsterHealth", &s.MonsterHealth),
		sheet("monsterAttack", &s.MonsterAttack),
		sheet("monsterDefence", &s.MonsterDefence),
		one("enemyEncounterStatMultiplier", &s.EnemyEncounterStatMultiplier, 0.01, 100),
		one("enemyStatMultiplierVsUnequippedHero", &s.EnemyStatMultiplierVsUnequippedHero, 0.01, 100),
		one("blowSpreadPercent", &s.BlowSpreadPercent, 0, 100),
		one("monsterSkillPercent", &s.MonsterSkillPercent, 0, 100),
		several("rankHealth", ranks, s.RankHealth[:], 0.01, 100),
		several("rankAttack", ranks, s.RankAttack[:], 0.01, 100),
		several("rankDrops", ranks, s.RankDrops[:], 0, 100),
		one("elitePercent", &s.ElitePercent, 0, 100),
		one("stalemateRounds", &s.StalemateRounds, 20, 1000),
		one("bossResolve", &s.BossResolve, 1, 100_000),
		one("bossAfterDays", &s.BossAfterDays, 0, 10_000),
		one("bossWeekday", &s.BossWeekday, 1, 7),
		one("bossDayPercent", &s.BossDayPercent, 1, 1000),
		one("bossLeastHits", &s.BossLeastHits, 1, 10_000),
		one("bossMostHits", &s.BossMostHits, 1, 10_000),
		one("newcomerPercent", &s.NewcomerPercent, 0, 100),
		one("bossWindUps", &s.BossWindUps, 0, game.MostWindUps),
		one("blowPercent", &s.BlowPercent, 0, 1000),
		one("blowSeconds", &s.BlowSeconds, 1, day),
		one("blowMessages", &s.BlowMessages, 1, 100),
		one("parryPercent", &s.ParryPercent, 0, 50),
		one("actBosses", &s.ActBosses, 1, 1000),
		one("bossRestSeconds", &s.BossRestSeconds, 0, 365*day),
		one("bossWarningSeconds", &s.BossWarningSeconds, 0, 30*day),
		one("bossSlayerMultiplier", &s.BossSlayerMultiplier, 1, 100),
		one("dangerHealthPercent", &s.Danger.HealthPercent, 0, 100),
		one("dangerLootPercent", &s.Danger.LootPercent, 0, 100),
		one("dangerGoldPercent", &s.Danger.GoldPercent, 0, 100),
		one("dangerEasyPercent", &s.Danger.EasyPercent, 1, 1000),
		one("dangerMostUp", &s.Danger.MostUp, 0, 100),
		one("dangerDown", &s.Danger.Down, 0, 100),
		one("uniquePercent", &s.UniquePercent, 0, 100),
		one("uniqueStepPercent", &s.UniqueStepPercent, 0, 100),

		several("rarityWeight", rarities, s.RarityWeight[:], 0, 1e6),
		several("rarityPrice", rarities, s.RarityPrice[:], 0.1, 100),
		several("rarityQuality", rarities, s.RarityQuality[:], 0.1, 10),
		one("mostLegendaryPercent", &s.MostLegendaryPercent, 0, 99),
		one("pricePercentPerLevel", &s.PricePercentPerLevel, 0, 100),
		one("resalePercent", &s.ResalePercent, 0, 100),
		one("charmDiscountPercent", &s.CharmDiscountPercent, 0, 90),
		one("gearSoftness", &s.GearSoftness, 0.01, 100),
		one("offers", &s.Offers, 1, 10),
		one("leanPercent", &s.LeanPercent, 0, 50),
		one("reforgePricePercent", &s.ReforgePricePercent, 0, 10_000),
		one("reforgeStepPercent", &s.ReforgeStepPercent, 0, 10_000),
		one("restockPricePercent", &s.RestockPricePercent, 0, 1000),
		one("bagSize", &s.BagSize, 1, 200),
		one("storeroomSize", &s.StoreroomSize, 0, 500),
		one("sharpenPercent", &s.SharpenPercent, 0, 100),
		one("sharpenPricePercent", &s.SharpenPricePercent, 0, 1000),
		one("sharpenPlainSteps", &s.SharpenPlainSteps, 0, 50),
		one("sharpenFinePercent", &s.SharpenFinePercent, 0, 100),
		one("sharpenFinePrice", &s.SharpenFinePrice, 1, mostGold),
		one("sharpenFineStepPrice", &s.SharpenFineStepPrice, 0, mostGold),

		one("duelHealthMultiplier", &s.DuelHealthMultiplier, 1, 100),
		one("duelHeadStart", &s.DuelHeadStart, 0, 10),
		one("duelStartPoints", &s.DuelStartPoints, 0, mostPoints),
		one("duelPoints", &s.DuelPoints, 1, mostPoints),
		one("duelMoveSeconds", &s.DuelMoveSeconds, 1, day),
		one("quickDuelHits", &s.QuickDuelHits, 1, 10),
		one("quickDuelEdgePercent", &s.QuickDuelEdgePercent, 0, 1000),
		one("quickDuelEdgeLevels", &s.QuickDuelEdgeLevels, 1, game.MaxLevel),

		one("roadFromDay", &s.RoadFromDay, 1, 10_000),
		one("roadEveryDays", &s.Road.EveryDays, 1, 365),
		one("roadVoteSeconds", &s.Road.VoteSeconds, 60, 30*day),
		one("roadPerkSeconds", &s.Road.PerkSeconds, 60, 30*day),
		one("campFromDay", &s.CampFromDay, 2, 10_000),
		one("campDays", &s.Camp.Days, 0.1, 365),
		one("campDaysPerLevel", &s.Camp.DaysPerLevel, 0, 365),
		one("campLeastPace", &s.Camp.LeastPace, 1, 100_000),
		one("giftPercent", &s.GiftPercent, 0, 1000),
		one("giftLeastHits", &s.GiftLeastHits, 0, 1000),
		one("seasonsFromDay", &s.SeasonsFromDay, 1, 10_000),
		one("seasonWeeks", &s.SeasonWeeks, 1, 520),
		one("newspaperLeastHits", &s.NewspaperLeastHits, 1, 1e6),
		one("cardGapSeconds", &s.CardGapSeconds, 0, 30*day),
		one("newspaperHour", &s.NewspaperHour, 0, 23),
		one("longSilenceSeconds", &s.LongSilenceSeconds, day, 365*day),
		one("newspaperAwards", &s.NewspaperAwards, 0, 20),
		one("shadeDay", &s.ShadeDay, 1, 365),
		one("shadeLeastHits", &s.ShadeLeastHits, 1, 1e6),
		one("shadeChatterPercent", &s.ShadeChatterPercent, 0, 100),
		one("shadeChoirPercent", &s.ShadeChoirPercent, 0, 100),
		one("staleCardSeconds", &s.StaleCardSeconds, 0, 365*day),
	)
}

// setting is a key of runtime_config, and the way from its row to its field.
type setting struct {
	key  string
	typ  ColumnType
	read func(r *cursor)
}

type numeric interface{ ~int | ~int64 | ~float64 }

func one[N numeric](key string, field *N, low, high float64) []setting {
	typ := Decimal
	if N(1)/2 == 0 {
		typ = Whole
	}
	return []setting{{key, typ, func(r *cursor) { *field = N(r.typed("value", typ, low, high)) }}}
}

// several makes a setting for each element of an array: "kindFactor.text".
func several[N numeric](key string, tails []string, fields []N, low, high float64) []setting {
	var settings []setting
	for i, tail := range tails {
		settings = append(settings, one(key+"."+tail, &fields[i], low, high)...)
	}
	return settings
}

// sheet makes a setting of a formula that gives the same number every time.
func sheet(key string, field **formula.Formula) []setting {
	return []setting{{key, Text, func(r *cursor) {
		switch *field = r.formula("value", r.cell("value")); {
		case *field == nil:
		case (*field).Random():
			r.fail("value", "a sheet formula must give the same number every time; remove rand")
		case readsFacts(*field):
			r.fail("value", "a sheet formula is worked out before any message or fight; remove the names that begin with m., foe., hero. or type.")
		}
	}}}
}

func reference(key string, field *string) []setting {
	return []setting{{key, Text, func(r *cursor) { *field = r.word("value") }}}
}

// settingTypes returns the type of each setting's value.
var settingTypes = sync.OnceValue(func() map[string]ColumnType {
	types := map[string]ColumnType{}
	for _, s := range settingsOf(new(game.Settings)) {
		types[s.key] = s.typ
	}
	return types
})
