package game

import "slovoboy/game/talk"

// Bout is a hero face to face with the chat's monster.
type Bout struct {
	Hero Fighter
	Foe  Foe
}

func (sc *Scene) bout(h *Hero, share *Share) *Bout {
	b := new(Bout)
	sc.arm(&b.Hero, h, share)
	sc.Catalogue.Meet(&b.Foe, &sc.Chat.Monster, h.Level, &h.Gear)
	sc.Catalogue.Empower(b, &h.Path, sc.SharedPerks())
	return b
}

func (sc *Scene) arm(f *Fighter, h *Hero, share *Share) {
	sc.Catalogue.Arm(f, h.Level, &h.Gear, &share.Condition)
	f.User, f.Points = h.User, sc.Catalogue.Settings.PointsOf(h)
}

// Preview returns the bout that the hero's next turn would begin with. It
// changes nothing.
func (sc *Scene) Preview(h *Hero) *Bout {
	if sc.Chat.Monster.Number == 0 { // The first monster is summoned in a copy of the scene.
		draft := *sc
		draft.Chat, draft.Dice = new(*sc.Chat), new(*sc.Dice)
		draft.Summon()
		sc = &draft
	}
	share, monster := h.Share, Monster{Number: sc.Chat.Monster.Number}
	b := sc.bout(h, &share)
	monster.Admit(&sc.Catalogue.Settings, &b.Hero, &share, sc.Now)
	b.Foe.describe(&b.Hero, KindCount, new(talk.Moment))
	return b
}
