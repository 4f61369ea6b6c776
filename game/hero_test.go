package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
)

func TestALookTellsWhatIsNewSinceTheLast(t *testing.T) {
	tb := newTable(t, withSkills)
	o := tb.join()
	o.SetLevel(20)
	found := tb.stash(o, "robe-1")
	tb.buy(o, "shield-1")
	changes := o.TakeChanges()
	equal(t, "levels", changes.Levels, 19)
	equal(t, "experience", changes.XP, tb.Catalogue.XPFor(20))
	equal(t, "the skill of level 20 alone", slices.Equal(changes.Skills, []*game.Skill{tb.Catalogue.Skill("secret")}), true)
	equal(t, "the drop alone", slices.Equal(changes.Found, []*game.Item{found}), true)
	equal(t, "the next look", snapshot(o.TakeChanges()), snapshot(game.Changes{}))
}

func TestAHeroKnowsTheSkillsOfTheirLevelAndWeaponTheLatestFirst(t *testing.T) {
	c := catalogue(withSkills)
	equal(t, "at level 19", len(c.SkillsOf(19, &game.Gear{})), len(c.Skills)-1)
	equal(t, "the first at level 20", c.SkillsOf(20, &game.Gear{})[0].ID, "secret")
	equal(t, "with a bow", len(c.SkillsOf(20, &game.Gear{Style: game.Ranged})), 0)
}
