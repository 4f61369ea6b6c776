package game

import (
	"slovoboy/game/camp"
	"slovoboy/game/danger"
	"slovoboy/game/formula"
	"slovoboy/game/road"
	"slovoboy/game/talk"
)

// Settings are the numbers of the rules: the runtime_config table, whose notes
// explain each one. The sheet formulas never call rand.
type Settings struct {
	// Heroes.
	HeroStat, HeroHealth, HeroMana *formula.Formula
	StarterBase                    string
	StarterGold                    Gold
	XPPerHit                       int64
	LevelHits, LevelExponent       float64
	StarHits, StarStepHits         int
	StarPercent                    float64
	TitleDeeds                     [TitleCount]int

	// Hits.
	KindFactor                       [KindCount]float64
	UsualMix                         [KindCount]float64
	WeaknessMultiplier               float64
	CritBasePercent, CritLuckPercent float64
	CritMultiplier                   float64
	DodgePercent                     float64
	StatSoftness                     float64
	TwoHandedBonusPerLevel           float64

	// Perks and callings.
	Talk                            talk.Rules
	LeastPerkFactor, MostPerkFactor float64
	CallingChangeSeconds            Seconds

	// Rest and catching up.
	RestHitsPerDay, MostRestHits            int
	RestMultiplier, CatchUpPercent          float64
	CatchUpBelowPercent, CatchUpFullPercent float64

	// Stamina and earnings.
	SwingSeconds                       Seconds
	Swings                             int
	RepeatMemory                       int
	RepeatSeconds, RepeatMemorySeconds Seconds
	FullHitsPerDay, TiredHitsPerDay    int
	TiredShare                         float64
	GoldPerHit, GoldPerHitPerLevel     float64
	DropPercent                        float64
	HitsPerPoint, Points               int
	OutSeconds                         Seconds
	ReturnHealthPercent                float64
	PartyWindow                        int
	LargestParty                       float64
	GoalPercent                        float64
	GoalLeastHits, GoalMostHits        int
	GoalPrizeHits                      float64
	PostCost, PostCredit, PostsPerDay  int
	PostGapSeconds                     [VoiceCount]Seconds

	// Monsters.
	MonsterHealth, MonsterAttack, MonsterDefence *formula.Formula
	EnemyEncounterStatMultiplier                 float64
	EnemyStatMultiplierVsUnequippedHero          float64
	BlowSpreadPercent                            float64
	MonsterSkillPercent                          float64
	RankHealth, RankAttack, RankDrops            [RankCount]float64
	ElitePercent                                 float64
	StalemateRounds                              float64

	// Bosses, danger and chests.
	BossAfterDays, BossWeekday             int
	BossResolve, BossDayPercent            float64
	BossLeastHits, BossMostHits            int
	NewcomerPercent                        float64
	BossWindUps, BlowPercent, BlowMessages int
	BlowSeconds                            Seconds
	ParryPercent                           float64
	ActBosses                              int
	BossRestSeconds, BossWarningSeconds    Seconds
	BossSlayerMultiplier                   float64
	Danger                                 danger.Rules
	UniquePercent, UniqueStepPercent       float64

	// Items.
	RarityWeight, RarityPrice, RarityQuality [RarityCount]float64
	MostLegendaryPercent                     float64
	PricePercentPerLevel                     float64
	ResalePercent                            float64
	CharmDiscountPercent                     float64
	GearSoftness                             float64
	Offers                                   int
	LeanPercent                              float64
	ReforgePricePercent, ReforgeStepPercent  float64
	RestockPricePercent                      float64
	BagSize, StoreroomSize                   int
	SharpenPercent, SharpenPricePercent      float64
	SharpenPlainSteps                        int
	SharpenFinePercent                       float64
	SharpenFinePrice, SharpenFineStepPrice   Gold

	// Duels.
	DuelHealthMultiplier, DuelHeadStart       float64
	DuelStartPoints, DuelPoints               int
	DuelMoveSeconds                           Seconds
	QuickDuelHits                             float64
	QuickDuelEdgePercent, QuickDuelEdgeLevels float64

	// A chat's history.
	RoadFromDay, CampFromDay, SeasonsFromDay int
	Road                                     road.Rules
	Camp                                     camp.Rules
	GiftPercent, GiftLeastHits               float64
	SeasonWeeks                              int64
	NewspaperLeastHits, NewspaperAwards      int
	NewspaperHour                            int

	// A shade is drawn from its ShadeDay on. The percentages are the least replies of each manner.
	ShadeDay, ShadeLeastHits               int
	ShadeChatterPercent, ShadeChoirPercent float64
	LongSilenceSeconds, CardGapSeconds     Seconds
	StaleCardSeconds                       Seconds
}
