package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
)

func TestARebuiltHeroKeepsWhatIsLeftAndIsANewcomerInTheRest(t *testing.T) {
	tb := newTable(t)
	old := tb.join()
	old.Hero.Gold = 7
	old.Grant(tb.forge("robe-2"))
	outline := &game.Hero{User: 1, Name: "Ann", Level: 3, XP: 50, Week: 9, WeekXP: 20}

	h, _ := tb.RebuildHero(outline, nil, old.Inventory)
	equal(t, "from the outline", fmt.Sprintln(h.User, h.Name, h.Level, h.XP, h.Week, h.WeekXP), "1 Ann 3 50 9 20\n")
	equal(t, "gold and endurance, from the items alone", fmt.Sprint(h.Gold, h.Gear.Stats[game.Endurance]), "600 2")
	h, _ = tb.RebuildHero(outline, old.Hero, nil)
	equal(t, "gold and endurance, from the hero alone", fmt.Sprint(h.Gold, h.Gear.Stats[game.Endurance]), "7 0")
}

func TestAnImpossibleLevelIsRebuiltFromExperience(t *testing.T) {
	tb := newTable(t)
	for level, want := range map[int]int{0: 4, 1: 1, 50: 50, 51: 4} {
		h, _ := tb.RebuildHero(&game.Hero{Level: level, XP: tb.Catalogue.XPFor(4)}, nil, nil)
		equal(t, fmt.Sprint("level ", level), h.Level, want)
	}
}

func TestAHeroInAResetChatForgetsItsCountersButNotTheirTrophy(t *testing.T) {
	for trophyAt, want := range map[int64]int64{9: 0, -1: -1} {
		h := game.Hero{Gold: 5, Goals: 3, TrophyAt: trophyAt, Share: game.Share{Fight: 8}, Bounty: game.Bounty{Chests: 2}}
		h.Fortune.Boss, h.Votes.Road.Round = 4, 6
		h.JoinBlankChat()
		equal(t, "hero", snapshot(h), snapshot(game.Hero{Gold: 5, TrophyAt: want}))
	}
}
