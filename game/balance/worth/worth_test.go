package worth

import (
	"slices"
	"testing"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/formula"
	"slovoboy/game/perk"
)

func TestShippedTalentsAndUniquesAreWorthChoosing(t *testing.T) {
	c := content.Shipped()
	perks, err := Perks(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	percents := map[perk.ID][]float64{}
	var chosen []float64
	for _, p := range perks {
		if percents[perk.IDOf(p.Perk.Key)] = p.Percents; p.Chosen {
			chosen = append(chosen, p.Best)
		}
		if p.TooWeak || p.TooStrong {
			t.Errorf("%s is worth %.1f%%", p.Perk.Key, p.Best)
		}
	}
	if t.Logf("%d talents and uniques, from %.1f to %.1f%%", len(chosen), slices.Min(chosen), slices.Max(chosen)); len(chosen) < 60 {
		t.Error("want 30 talents and 30 uniques")
	}
	for kind := range game.KindCount {
		for _, pair := range c.Calling(kind).Talents {
			var wins [2]bool
			for talker, first := range percents[pair[0]] {
				second := percents[pair[1]][talker]
				wins[0], wins[1] = wins[0] || first > second, wins[1] || second > first
			}
			if !wins[0] || !wins[1] {
				t.Errorf("one is the better for every talker: %s %.1f, %s %.1f",
					c.Perk(pair[0]).Key, percents[pair[0]], c.Perk(pair[1]).Key, percents[pair[1]])
			}
		}
	}
}

func TestOnlyAnOverblownSkillIsMarked(t *testing.T) {
	tables := content.Shipped().Content
	tables.Skills = slices.Clone(tables.Skills)
	overblown, err := formula.Compile("a.atk * 9")
	if err != nil {
		t.Fatal(err)
	}
	tables.Skills[0].Formula = overblown
	var marked []string
	for _, skill := range Skills(game.NewCatalogue(tables)) {
		if skill.TooStrong {
			marked = append(marked, skill.Skill.ID)
		}
	}
	if !slices.Equal(marked, []string{tables.Skills[0].ID}) {
		t.Errorf("marked: %v", marked)
	}
}
