package storage

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/formula"
	"slovoboy/game/perk"
)

// expectNumbered checks that the constants have the numbers 0, 1, 2 and so on.
func expectNumbered[E ~uint8 | ~int](t *testing.T, constants ...E) {
	t.Helper()
	for number, constant := range constants {
		if int(constant) != number {
			t.Errorf("the %T that databases hold as %d is now %d", constant, number, int(constant))
		}
	}
}

func TestStoredEnumerationsKeepTheirNumbers(t *testing.T) {
	expectNumbered(t, game.KindText, game.KindLink, game.KindSticker, game.KindPhoto, game.KindAudio)
	expectNumbered(t, game.Strength, game.Agility, game.Intelligence, game.Endurance, game.Charm, game.Luck)
	expectNumbered(t, game.Melee, game.Ranged, game.Magic)
	expectNumbered(t, game.Weapon, game.Offhand, game.Ring, game.Amulet, game.Costume)
	expectNumbered(t, game.Common, game.Uncommon, game.Rare, game.Epic, game.Legendary)
	expectNumbered(t, game.StatBonus, game.MediaBonus, game.SlayerBonus)
	expectNumbered(t, game.Ordinary, game.Weakling, game.Elite, game.Boss)
	expectNumbered(t, game.Damage, game.Heal, game.Shield, game.Stun, game.ChangeStats)
	expectNumbered(t, game.Usual, game.Lively, game.Quiet, game.Silent)
	expectNumbered(t, game.HitsGoal, game.KindGoal, game.VictoriesGoal)
	expectNumbered(t, game.LevelNews, game.DropNews, game.TitleNews, game.ActNews,
		game.OmenNews, game.BossNews, game.BossWonNews, game.BossLostNews, game.CallingNews)
	expectNumbered(t, perk.Damage, perk.DamageLess, perk.Crit, perk.TakenLess, perk.TakenMore, perk.Heal, perk.Resolve,
		perk.ResolveLess, perk.FoeStatus, perk.HeroStatus, perk.Gold, perk.Experience, perk.Drops, perk.HeavyBlow)
	expectNumbered(t, game.WoundUp, game.Open, game.Parried, game.Landed, game.Taken, game.Dropped)
	expectNumbered(t, game.Morning, game.Daytime, game.Evening, game.Night, game.AllHours)
	expectNumbered(t, game.Solo, game.Chatter, game.Choir)
	expectNumbered(t, game.Bagged, game.PutOn)
	expectNumbered(t, game.Offered, game.Running, game.Declined, game.Unanswered, game.Decided, game.Yielded, game.Forfeited)
	expectNumbered(t, game.Storyteller, game.Linker, game.Stickerer, game.Photographer, game.Speaker, game.NightOwl,
		game.Lucky, game.Finisher, game.BossSlayer, game.Healer, game.Duellist, game.Smith)
	expectNumbered(t, formula.Strength, formula.Agility, formula.Intelligence, formula.Endurance, formula.Charm, formula.Luck,
		formula.Level, formula.HP, formula.HPMax, formula.Attack, formula.Defence, formula.Point)
	expectNumbered(t, Reply, Card, Report)
}

// A hero's record holds why their last message did not hit.
func TestStoredRefusalsKeepTheirSpelling(t *testing.T) {
	for stored, refusal := range map[string]game.Refusal{
		"paused": game.Paused, "forwarded": game.Forwarded, "repeated": game.Repeated,
		"no_swing": game.NoSwing, "out": game.Out, "stunned": game.Stunned,
	} {
		if string(refusal) != stored {
			t.Errorf("the refusal that databases hold as %q is now %q", stored, string(refusal))
		}
	}
}

// Records hold a perk as the hash of its key, 32-bit FNV-1a.
func TestStoredPerksKeepTheirHash(t *testing.T) {
	if got := perk.IDOf("foobar"); got != 0xbf9cf968 {
		t.Errorf("the perk that databases hold as 0xbf9cf968 is now %#x", got)
	}
}
