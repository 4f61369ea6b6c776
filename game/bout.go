package game

import (
	"slices"

	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// Bout is a hero face to face with the chat's monster.
type Bout struct {
	Hero Fighter
	Foe  Foe
}

// turnMemory is what a turn needs, and no later one.
type turnMemory struct {
	bout   Bout
	shared []perk.ID
	fired  []perk.Fired
}

// turnBout returns the bout of a turn that is being played. The next turn overwrites it.
func (sc *Scene) turnBout(h *Hero) *Bout {
	if sc.turn == nil {
		sc.turn = new(turnMemory)
	}
	sc.turn.shared = sc.appendSharedPerks(sc.turn.shared[:0])
	sc.stage(&sc.turn.bout, h, &h.Share, sc.turn.shared)
	return &sc.turn.bout
}

func (sc *Scene) stage(b *Bout, h *Hero, share *Share, shared []perk.ID) {
	sc.arm(&b.Hero, h, share)
	sc.Catalogue.Meet(&b.Foe, &sc.Chat.Monster, h.Level, &h.Gear)
	sc.Catalogue.Empower(b, &h.Path, shared)
}

func (sc *Scene) arm(f *Fighter, h *Hero, share *Share) {
	sc.Catalogue.Arm(f, h.Level, &h.Gear, &share.Condition)
	sc.Catalogue.GiveStars(f, sc.Catalogue.StarsOf(h))
	f.User, f.Points = h.User, sc.Catalogue.Settings.PointsOf(h)
}

// Preview returns the bout that the hero's next turn would begin with. It
// changes nothing.
func (sc *Scene) Preview(h *Hero) *Bout {
	if sc.Chat.Monster.Number == 0 { // The first monster is summoned in a copy of the scene.
		draft := *sc
		draft.Chat, draft.Dice = new(*sc.Chat), new(*sc.Dice)
		draft.Chat.History.Unfiled, draft.Chat.Bestiary = nil, nil
		draft.Summon()
		sc = &draft
	}
	share, monster := h.Share, Monster{Number: sc.Chat.Monster.Number}
	b := new(Bout)
	sc.stage(b, h, &share, sc.sharedPerks())
	monster.Admit(&sc.Catalogue.Settings, &b.Hero, &share, sc.Now)
	b.Foe.describe(&b.Hero, KindCount, new(talk.Moment))
	return b
}

// previewMessage is [Scene.Preview] with the facts that the message would have, if it were sent now.
func (sc *Scene) previewMessage(h *Hero, msg Message) *Bout {
	b, thread, speaker := sc.Preview(h), sc.Chat.Talk, h.Talk
	thread.Chain, thread.Returns = slices.Clone(thread.Chain), slices.Clone(thread.Returns)
	b.Foe.describe(&b.Hero, msg.Kind, new(thread.Hear(&sc.Catalogue.Settings.Talk, &speaker, sc.utterance(h, msg))))
	return b
}
