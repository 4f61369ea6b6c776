package game_test

import (
	"encoding/json"
	"errors"
	"math"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/game/formula"
	"slovoboy/game/lang"
)

const (
	minute game.Seconds = 60
	hour                = 60 * minute
	day                 = 24 * hour
)

// noon is on a Monday.
var noon = game.At(time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC))

// translated is the one place where these tests make a text.
func translated(russian, english string) game.Text { return lang.NewText(russian, english) }

func text(russian string) game.Text { return translated(russian, "") }

func compile(source string) *formula.Formula {
	f, err := formula.Compile(source)
	if err != nil {
		panic(err)
	}
	return f
}

// plainSettings leave chance out of a fight, so that a test turns on only what
// it is about. A new hero has 100 health and 10 mana, and hits for 15.
func plainSettings() game.Settings {
	s := game.Settings{
		HeroStat: compile("10"), HeroHealth: compile("vit * 10"), HeroMana: compile("mag"),
		StarterBase: "sword-1", StarterGold: 600, XPPerHit: 10, LevelHits: 10_000, LevelExponent: 2,
		StarHits: 100, StarStepHits: 10, StarPercent: 10,

		KindFactor: game.Mix{1, 1, 1, 1, 1}, UsualMix: game.Mix{0.6, 0.1, 0.1, 0.1, 0.1},
		WeaknessMultiplier: 2, CritMultiplier: 1.5, StatSoftness: 3,

		SwingSeconds: 10, Swings: 3, RepeatMemory: 3, RepeatSeconds: 10 * minute, RepeatMemorySeconds: 6 * hour,
		FullHitsPerDay: 120, TiredHitsPerDay: 120, TiredShare: 0.5, GoldPerHit: 4,
		HitsPerPoint: 6, Points: 2, OutSeconds: 5 * minute, ReturnHealthPercent: 50, PartyWindow: 30, LargestParty: 8,
		GoalPercent: 80, GoalLeastHits: 15, GoalMostHits: 400, NewspaperHour: 8, LongSilenceSeconds: 7 * day,
		PostCost: 20, PostCredit: 40, PostsPerDay: 8, PostGapSeconds: [game.VoiceCount]game.Seconds{30 * minute, 5 * minute, 6 * hour},

		MonsterHealth: compile("12 + vit * 3 + level * 2"), MonsterAttack: compile("str + level"), MonsterDefence: compile("floor(vit / 2)"),
		EnemyEncounterStatMultiplier: 1, EnemyStatMultiplierVsUnequippedHero: 1,
		RankHealth: [...]float64{1, 1, 1, 1}, RankAttack: [...]float64{1, 1, 1, 1}, RankDrops: [...]float64{1, 1, 1, 1},
		BossResolve: 100, BossLeastHits: 100, BossMostHits: 100, BossAfterDays: 10_000, BossWeekday: 5, ActBosses: 5,

		RarityWeight: [...]float64{30, 30, 20, 10, 10}, RarityPrice: [...]float64{1, 1, 1, 1, 2}, RarityQuality: [...]float64{1, 1, 1, 1, 1},
		PricePercentPerLevel: 10, ResalePercent: 25, CharmDiscountPercent: 30, GearSoftness: 0.2,
		Offers: 5, RestockPricePercent: 10, BagSize: 4, StoreroomSize: 3, SharpenPercent: 10, SharpenPricePercent: 10,
		SharpenPlainSteps: 2, SharpenFinePercent: 25, SharpenFinePrice: 5000, SharpenFineStepPrice: 700, MostLegendaryPercent: 50,

		DuelHealthMultiplier: 1, DuelStartPoints: 1, DuelPoints: 3, DuelMoveSeconds: 5 * minute,
	}
	for title := range s.TitleDeeds {
		s.TitleDeeds[title] = 1e6
	}
	return s
}

var tierLevels = map[int]int{1: 1, 2: 6, 3: 11}

func plainBases() (bases []game.Base) {
	for tier := 1; tier <= len(tierLevels); tier++ {
		add := func(name string, innate game.Innate) {
			innate.Speed = 1
			bases = append(bases, game.Base{
				Key: name + "-" + string(rune('0'+tier)), Name: text(name),
				Tier: tier, Level: tierLevels[tier], Value: game.Gold(200 + 200*tier), Innate: innate,
			})
		}
		add("sword", game.Innate{DamageMin: 4 * tier, DamageMax: 4 * tier})
		add("bow", game.Innate{TwoHanded: true, Style: game.Ranged, DamageMin: 6 * tier, DamageMax: 6 * tier})
		add("shield", game.Innate{Slot: game.Offhand, DamageMin: 10 * tier, DamageMax: 20 * tier})
		add("ring", game.Innate{Slot: game.Ring})
		add("amulet", game.Innate{Slot: game.Amulet})
		add("robe", game.Innate{Slot: game.Costume, Stat: game.Endurance, StatValue: float64(tier)})
	}
	return bases
}

var monsterTypes = []string{"undead", "beast", "demon", "robot"}

// plainAffixes are a prefix for each stat in each tier, keyed "strength1", and
// in tier 2 a suffix for each kind and monster type, keyed by its name.
func plainAffixes() (affixes []game.Affix) {
	anywhere := game.Fit{Slots: [...]bool{true, true, true, true, true}}
	for tier := 1; tier <= len(tierLevels); tier++ {
		for stat := range game.StatCount {
			key := stat.String() + string(rune('0'+tier))
			affixes = append(affixes, game.Affix{
				Key: key, Forms: [...]game.Text{text(key + "/m"), text(key + "/f"), text(key + "/n"), text(key + "/pl")}, Bonus: game.Bonus{Stat: stat},
				Tier: tier, ValueMin: tier, ValueMax: tier + 2, DeltaMin: tier - 1, DeltaMax: tier + 1,
				MinLevel: tierLevels[tier], Fit: anywhere, Weight: 10,
			})
		}
	}
	suffix := func(key string, bonus game.Bonus) {
		affixes = append(affixes, game.Affix{
			Key: key, Name: text(key), Suffix: true, Bonus: bonus,
			Tier: 2, ValueMin: 20, ValueMax: 30, DeltaMin: 1, DeltaMax: 3, MinLevel: 6, Fit: anywhere, Weight: 4,
		})
	}
	for kind := range game.KindCount {
		suffix(kind.String(), game.Bonus{Family: game.MediaBonus, Kind: kind})
	}
	for _, name := range monsterTypes {
		suffix(name, game.Bonus{Family: game.SlayerBonus, MonsterType: name})
	}
	return affixes
}

func enemy(slug string, health, attack float64) game.Enemy {
	return game.Enemy{
		Type: slug, MonsterType: "beast", Name: text(slug), MinLevel: 1, MaxLevel: game.MaxLevel,
		MaxHP: health, Attack: attack, HPScale: 1, AttackScale: 1,
	}
}

// tweak changes the plain content before a test plays it.
type tweak = func(*game.Content)

// monster sets the numbers of the only enemy, which else never falls or hurts.
func monster(health, attack float64) tweak {
	return func(c *game.Content) { c.Enemies[0].MaxHP, c.Enemies[0].Attack = health, attack }
}

func catalogue(tweaks ...tweak) *game.Catalogue {
	c := game.Content{
		Bases: plainBases(), Affixes: plainAffixes(), Settings: plainSettings(),
		Enemies: []game.Enemy{enemy("dummy", 1e6, 0)},
		Acts:    []game.Act{{Name: text("meadow"), MinLevel: 1, MaxLevel: game.MaxLevel}},
	}
	for _, change := range tweaks {
		change(&c)
	}
	return game.NewCatalogue(c)
}

// table is a chat under test.
type table struct {
	*game.Scene
	t       *testing.T
	players game.UserID
	said    game.Fingerprint
}

func newTable(t *testing.T, tweaks ...tweak) *table {
	sc := &game.Scene{Catalogue: catalogue(tweaks...), Chat: new(game.Chat), Dice: game.NewDice(1, 2), Zone: time.UTC}
	sc.Advance(noon)
	sc.Summon()
	return &table{Scene: sc, t: t}
}

func (tb *table) join() *game.Owner {
	tb.players++
	return tb.Owner(tb.NewHero(tb.players, "player "+string(rune('0'+tb.players))))
}

func (tb *table) wait(span game.Seconds) { tb.Advance(tb.Now.Add(span)) }

// blurt sends a new message with no pause before it.
func (tb *table) blurt(o *game.Owner, kind game.Kind) game.Turn {
	tb.said++
	return tb.Strike(o.Hero, game.Message{Kind: kind, Content: tb.said})
}

// send sends a new message once a swing is back.
func (tb *table) send(o *game.Owner, kind game.Kind) game.Turn {
	tb.wait(tb.Catalogue.Settings.SwingSeconds)
	return tb.blurt(o, kind)
}

// talk sends that many texts, and returns the last one's turn.
func (tb *table) talk(o *game.Owner, messages int) (last game.Turn) {
	for range messages {
		last = tb.send(o, game.KindText)
	}
	return last
}

func (tb *table) forge(base string, wishes ...game.Wish) game.Item {
	tb.t.Helper()
	it, err := tb.Catalogue.Forge(base, wishes)
	if err != nil {
		tb.t.Fatalf("forge %s: %v", base, err)
	}
	return it
}

func (tb *table) health(o *game.Owner) int { return tb.Preview(o.Hero).Hero.HealthLeft() }

// foe returns the monster as a lone hero meets it.
func (tb *table) foe(o *game.Owner) *game.Foe { return &tb.Preview(o.Hero).Foe }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %g, want %g ± %g", what, got, want, tolerance)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, what string, err error, want game.Refusal) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("%s: got %v, want %v", what, err, want)
	}
}

// snapshot spells out all that the values hold, through pointers too, so that a
// test can tell that nothing changed. It panics on a NaN or an infinity, which
// could not be stored.
func snapshot(values ...any) string {
	data, err := json.Marshal(values)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func errorOf[T any](_ T, err error) error { return err }
