package game_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slovoboy/content"
	"slovoboy/game"
)

// brokenRule names the first rule of rolling that the item breaks, if any.
func brokenRule(c *game.Catalogue, level int, it *game.Item) error {
	base := c.Bases[slices.IndexFunc(c.Bases, func(b game.Base) bool { return b.Key == it.BaseKey })]
	if base.Level > level || len(it.Affixes) == 0 && base.DamageMax == 0 && base.StatValue+base.CritPercent+base.AgilityBonus == 0 {
		return errors.New("the hero has no use for it")
	}
	total, sorts, bonuses := base.Level, map[bool]int{}, map[game.Bonus]bool{}
	for _, rolled := range it.Affixes {
		a := c.Affixes[slices.IndexFunc(c.Affixes, func(a game.Affix) bool { return a.Key == rolled.Key })]
		delta := a.DeltaMin + rolled.Value - a.ValueMin
		if a.Suffix {
			delta = a.DeltaMin + int(float64((rolled.Value-a.ValueMin)*(a.DeltaMax-a.DeltaMin))/float64(max(1, a.ValueMax-a.ValueMin)))
		}
		wrongGrip := base.Slot == game.Weapon && map[bool]bool{true: a.Fit.NotTwoHanded, false: a.Fit.NotOneHanded}[base.TwoHanded]
		switch sorts[a.Suffix]++; {
		case rolled.Value < a.ValueMin || rolled.Value > a.ValueMax:
			return fmt.Errorf("%s is out of its range", a.Key)
		case rolled.LevelDelta != delta || delta > a.DeltaMax:
			return fmt.Errorf("%s should add %d levels", a.Key, delta)
		case a.MinLevel > base.Level || !a.Fit.Slots[base.Slot] || wrongGrip || a.Tier > base.Tier || a.Tier < base.Tier-1 || a.Weight == 0:
			return fmt.Errorf("%s cannot roll on this base", a.Key)
		case bonuses[a.Bonus] || sorts[a.Suffix] > 2:
			return fmt.Errorf("%s is one too many", a.Key)
		}
		total, bonuses[a.Bonus] = total+delta, true
	}
	if it.TotalLevel() != total {
		return fmt.Errorf("its total level should be %d", total)
	}
	return nil
}

func checkRolls(r *rapid.T, c *game.Catalogue) {
	level, dice := rapid.IntRange(1, game.MaxLevel).Draw(r, "level"), game.NewDice(rapid.Uint64().Draw(r, "seed"), 0)
	for range 100 {
		it := c.Roll(level, dice)
		if err := brokenRule(c, level, &it); err != nil {
			r.Fatalf("%v: %+v", err, it)
		}
	}
}

func TestShippedItemsKeepEveryRule(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) { checkRolls(r, content.Shipped()) })
}

func TestItemsOfAnyAffixTableKeepEveryRule(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		number := func(what string, most int) int { return rapid.IntRange(0, most).Draw(r, what) }
		checkRolls(r, catalogue(func(c *game.Content) {
			all := c.Affixes
			c.Affixes = nil
			for i := range number("affixes", 30) {
				a := all[number("model", len(all)-1)]
				a.Key, a.Suffix, a.Weight = fmt.Sprint(i), number("suffix", 1) == 1, float64(number("weight", 5))
				a.MinLevel, a.ValueMax = number("min level", 12), a.ValueMin+number("width", 20)
				if a.DeltaMax = a.DeltaMin + a.ValueMax - a.ValueMin; a.Suffix {
					a.DeltaMax = a.DeltaMin + number("delta width", 3)
				}
				a.Fit.Slots[number("barred slot", 4)], a.Fit.NotTwoHanded = false, number("grip", 3) == 3
				c.Affixes = append(c.Affixes, a)
			}
		}))
	})
}

func TestAffixesAndRaritiesAreDrawnByWeight(t *testing.T) {
	const rolls = 5000
	rapid.Check(t, func(r *rapid.T) {
		weights := rapid.SliceOfN(rapid.Float64Range(1, 20), 3, 3).Draw(r, "weights")
		c := catalogue(func(c *game.Content) {
			c.Affixes = c.Affixes[:3]
			for i, weight := range weights {
				c.Affixes[i].Weight, c.Settings.RarityWeight[i] = weight, weight
			}
		})
		var it game.Item
		var affixes, rarities [3]float64
		dice := game.NewDice(rapid.Uint64().Draw(r, "seed"), 0)
		for range rolls {
			c.RollInto(&it, game.ItemSpec{Level: 1, Rarity: game.Uncommon, Exact: true}, dice)
			affixes[it.Affixes[0].Bonus.Stat]++
			c.RollInto(&it, game.ItemSpec{Level: 1}, dice)
			rarities[it.Rarity()]++
		}
		for i, weight := range weights {
			share := weight / (weights[0] + weights[1] + weights[2])
			if max(affixes[i], rarities[i])/rolls > share+0.035 || min(affixes[i], rarities[i])/rolls < share-0.035 {
				r.Fatalf("affixes came %v times, and rarities %v", affixes, rarities)
			}
		}
	})
}

func TestTheShopRollsEveryBaseValueAndRarityOfItsTier(t *testing.T) {
	c, dice := catalogue(), game.NewDice(1, 2)
	for _, want := range []struct{ level, baseLevel, rarities, values int }{{5, 1, 3, 3}, {6, 6, 5, 4 + 11}, {50, 11, 5, 4 + 11}} {
		bases, rarities, values := map[string]bool{}, map[game.Rarity]bool{}, map[int]bool{}
		for range 2000 {
			it := c.Roll(want.level, dice)
			bases[it.BaseKey], rarities[it.Rarity()] = true, true
			equal(t, "base level", it.BaseLevel, want.baseLevel)
			for _, affix := range it.Affixes {
				values[affix.Value] = true
			}
		}
		equal(t, "bases, rarities and values", [3]int{len(bases), len(rarities), len(values)}, [3]int{6, want.rarities, want.values})
	}
}

func TestLuckMakesDropsRarer(t *testing.T) {
	c, dice := catalogue(), game.NewDice(1, 2)
	var it game.Item
	common := 0.0
	for range 10_000 {
		if c.RollInto(&it, game.ItemSpec{Level: 6, LuckPercent: 100}, dice); it.Rarity() == game.Common {
			common++
		}
	}
	near(t, "common, as the better of two rolls", common/10_000, 0.3*0.3, 0.01)
}

func TestAnItemIsNamedAndPricedByItsAffixes(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Bases[9].Gender = game.Neuter })
	it := tb.forge("ring-2", game.Wish{Key: "luck1", Value: 2}, game.Wish{Key: "strength2", Best: true},
		game.Wish{Key: "undead", Value: 25}, game.Wish{Key: "text", Value: 24})
	equal(t, "name", it.Name, game.ItemName{Prefix: text("strength2/n"), Base: text("ring"), Suffix: text("undead")})
	equal(t, "rarity", it.Rarity(), game.Legendary)
	equal(t, "total level", it.TotalLevel(), 6+1+3+2+1)
	equal(t, "price: 600, plus 70%, doubled", it.Price, 2040)
	equal(t, "resale", it.Resale, 510)
}

func TestForgeRefusesWhatCouldNotRoll(t *testing.T) {
	best := func(keys ...string) (wishes []game.Wish) {
		for _, key := range keys {
			wishes = append(wishes, game.Wish{Key: key, Best: true})
		}
		return wishes
	}
	for _, c := range []struct {
		base   string
		wishes []game.Wish
		want   game.ForgeError
	}{
		{"spoon-1", nil, game.ForgeError{Refusal: game.UnknownBase, Key: "spoon-1"}},
		{"ring-1", best("wit1"), game.ForgeError{Refusal: game.UnknownAffix, Key: "wit1"}},
		{"ring-3", best("luck1"), game.ForgeError{Refusal: game.AffixMisfit, Key: "luck1"}},
		{"ring-2", best("luck1", "luck2"), game.ForgeError{Refusal: game.AffixTooMany, Key: "luck2"}},
		{"ring-2", best("text", "link", "demon"), game.ForgeError{Refusal: game.AffixTooMany, Key: "demon"}},
		{"ring-2", []game.Wish{{Key: "text", Value: 31}}, game.ForgeError{Refusal: game.AffixValue, Key: "text", Min: 20, Max: 30}},
	} {
		_, err := catalogue().Forge(c.base, c.wishes)
		if got, ok := errors.AsType[*game.ForgeError](err); !ok || *got != c.want {
			t.Errorf("%s %v: got %v, want %+v", c.base, c.wishes, err, c.want)
		}
	}
}

func TestLuckIsTheChanceOfTheBetterOfTwoRarities(t *testing.T) {
	c, dice := catalogue(), game.NewDice(1, 2)
	for _, luck := range []struct{ percent, common float64 }{{0, 600}, {50, 390}, {100, 180}} {
		var it game.Item
		common := 0.0
		for range 2000 {
			if c.RollInto(&it, game.ItemSpec{Level: 6, LuckPercent: luck.percent}, dice); it.Rarity() == game.Common {
				common++
			}
		}
		near(t, fmt.Sprint("common items of 2,000 with luck ", luck.percent), common, luck.common, 60)
	}
}
