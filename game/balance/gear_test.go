package balance_test

import (
	"slices"
	"testing"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
)

func TestGearCheckVerdicts(t *testing.T) {
	lab, grid, deadly := balance.New(content.Shipped(), 0), balance.DefaultGrid(), wolf()
	deadly.Attack = 1000
	for _, c := range []struct {
		name           string
		enemy          *game.Enemy
		limits         balance.GearLimits
		failed         bool
		levels, fights int
	}{
		{"fair", wolf(), balance.GearLimits{SpeedupPercent: 20, Health: 75, MinLevel: 5, MaxLevel: 15, Strict: true}, false, 2, 120},
		{"too fast", wolf(), balance.GearLimits{SpeedupPercent: 1, Health: 75, MinLevel: 6}, true, 1, 2400},
		{"too healthy", wolf(), balance.GearLimits{SpeedupPercent: 20, Health: 20, MaxLevel: 2}, true, 1, 2400},
		{"no level", wolf(), balance.GearLimits{MinLevel: 30}, false, 0, 0},
		{"no level, strictly", wolf(), balance.GearLimits{MinLevel: 30, Strict: true}, true, 0, 0},
		{"no win", deadly, balance.GearLimits{}, false, 5, 120},
		{"no win, strictly", deadly, balance.GearLimits{Strict: true}, true, 5, 120},
	} {
		check := must(lab.CheckGear(t.Context(), []*game.Enemy{c.enemy}, grid, c.limits))[0]
		if check.Failed != c.failed || len(check.Levels) != c.levels || c.levels > 0 && check.Levels[0].Common.Fights != c.fights {
			t.Errorf("%s: got %+v", c.name, check)
		}
	}
}

func TestNoShippedAffixIsWorthNextToNothing(t *testing.T) {
	c, grid := content.Shipped(), balance.DefaultGrid()
	grid.Iterations = 30
	weighed := 0
	for _, weighing := range must(balance.New(c, 0).Weigh(t.Context(), balance.Enemies(c), grid)) {
		for _, affix := range weighing.Affixes {
			if weighed++; affix.Negligible() {
				t.Errorf("%s is worth %+v", affix.Affix.Key, affix.Worth)
			}
		}
	}
	if weighed != len(c.Affixes) {
		t.Errorf("weighed %d affixes of %d", weighed, len(c.Affixes))
	}
}

func TestWeightsFollowTheRules(t *testing.T) {
	tables := content.Shipped().Content
	tables.Settings.CharmDiscountPercent = 0
	weighing := must(balance.New(game.NewCatalogue(tables), 0).Weigh(t.Context(), []*game.Enemy{wolf()}, balance.DefaultGrid()))[0]
	weights := weighing.Weights
	if w := weights[game.Strength]; w.Turns.Value < 5*w.Turns.Error || w.Turns.Error == 0 {
		t.Errorf("strength should clearly save hits: %+v", w)
	}
	if w := weights[game.Intelligence]; w.Losses != (balance.Estimate{}) || w.Suited.Value < 1 {
		t.Errorf("intelligence should help a mage, and leave a swordsman's paired fights unchanged: %+v", w)
	}
	if w := weights[game.Luck]; w.Drops.Value <= w.Drops.Error {
		t.Errorf("luck should improve drops: %+v", w)
	}
	for _, affix := range weighing.Affixes {
		if charm := affix.Affix.Bonus == (game.Bonus{Stat: game.Charm}); affix.Negligible() != charm {
			t.Errorf("with no discount only charm is useless, but %s is worth %+v", affix.Affix.Key, affix.Worth)
		}
	}
}

func TestAPatchedNumberWinsOverStats(t *testing.T) {
	c := content.Shipped()
	troll := c.Enemy("troll")
	first, attack, _ := c.Numbers(troll, troll.MinLevel)
	last, _, _ := c.Numbers(troll, troll.MaxLevel)
	patched := (&balance.EnemyPatch{MaxHP: new(800.0)}).Apply(c, troll)
	newFirst, newAttack, _ := c.Numbers(patched, troll.MinLevel)
	newLast, _, _ := c.Numbers(patched, troll.MaxLevel)
	if troll.Stats == nil || troll.OwnHP || newFirst != 800 || !within(newLast-newFirst, last-first, 1e-9) || newAttack != attack {
		t.Errorf("health %v to %v became %v to %v, attack %v became %v", first, last, newFirst, newLast, attack, newAttack)
	}
}

func TestFindBases(t *testing.T) {
	bases := content.Shipped().Bases
	for key, want := range map[string][]string{
		"sword-3": {"sword-3"}, "топор-3": {"axe-3"}, "ТОПОР-10": {"axe-10"}, "Bow-2": {"bow-2"},
		"main_hand:лук-3": {"bow-3"}, "weapon_2h:bow-3": {"bow-3"}, "chest:костюм-3": {"costume-3"},
		"weapon_1h:лук-3": nil, "ring:меч-1": nil, "меч-11": nil, "": nil,
	} {
		var got []string
		for _, i := range balance.FindBases(bases, key) {
			got = append(got, bases[i].Key)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", key, got, want)
		}
	}
	if got := balance.FindBases(bases, "меч"); len(got) != 10 {
		t.Errorf("a name with no tier finds %d bases, want all 10", len(got))
	}
}
