package game

import (
	"slices"

	"slovoboy/game/award"
)

// Cast spends a hero's turn in the chat fight on a skill. It costs a swing,
// draws an answer and earns nothing. The friend, who may be nil, receives a
// skill for an ally; healing raises one who is out.
func (sc *Scene) Cast(h, friend *Hero, skill *Skill, log *Log) (Turn, error) {
	s, chat := &sc.Catalogue.Settings, sc.Chat
	if friend == nil || skill.Target != ToAlly {
		friend = h
	}
	if err := sc.CanCast(h, skill); err != nil {
		return Turn{}, err
	}
	if err := sc.CanReceive(h, friend, skill); err != nil {
		return Turn{}, err
	}
	sc.Summon()
	sc.joinBoss(h)
	b := sc.turnBout(h)
	chat.Monster.Admit(s, &b.Hero, &h.Share, sc.Now)
	ally, wasOut := &b.Hero, sc.IsOut(friend)
	if friend != h {
		ally = new(Fighter)
		sc.arm(ally, friend, &friend.Share)
		chat.Monster.Admit(s, ally, &friend.Share, sc.Now)
	}

	h.Stamina.swing(s, sc.Now)
	h.Charge -= skill.Points * s.HitsPerPoint
	h.Casts++
	chat.Tally.Casts++
	sc.count(h, award.Casts)
	arena := Arena{Catalogue: sc.Catalogue, Dice: sc.Dice, Log: log}
	arena.cast(&b.Hero, ally, &b.Foe, skill, chat.Party.size(s))
	if wasOut && !ally.down() {
		chat.Monster.raise(friend.User)
		sc.countDeed(h, Healer)
	}
	turn := Turn{Played: true}
	sc.settle(h, &b.Hero, &turn)
	return turn, nil
}

// CanCast returns the refusal that keeps a hero from using the skill in the
// chat fight now, or nil.
func (sc *Scene) CanCast(h *Hero, skill *Skill) error {
	hero, m := &sc.Preview(h).Hero, &sc.Chat.Monster
	switch {
	case sc.Chat.Preferences.Paused:
		return Paused
	case !skill.usableBy(h.Level, &h.Gear):
		return UnknownSkill
	case sc.IsOut(h):
		return Out
	case hero.stunned():
		return Stunned
	case m.Rank == Boss && skill.Target == ToEnemy && !m.Resolve.skillsLeft(&sc.Catalogue.Settings):
		return SkillsSpent
	}
	if err := hero.Afford(skill); err != nil {
		return err
	}
	if sc.Catalogue.Settings.swingsOf(h, sc.Now) == 0 {
		return NoSwing
	}
	return nil
}

// CanReceive returns the refusal that makes a hero's skill pointless for its
// receiver, who is a friend or that hero, or nil.
func (sc *Scene) CanReceive(h, receiver *Hero, skill *Skill) error {
	heals := skill.Action == Heal && skill.Formula != nil
	switch {
	case skill.Target == ToEnemy:
		return nil
	case receiver != h && !sc.hasJoined(receiver):
		return FriendAway
	case sc.IsOut(receiver) && !heals:
		return FriendOut
	case heals && skill.Status == "" && sc.Preview(receiver).Hero.Health >= 1:
		return NoNeed
	default:
		return nil
	}
}

func (sc *Scene) hasJoined(h *Hero) bool {
	return h.Share.Fight != 0 && h.Share.Fight == sc.Chat.Monster.Number
}

// Allies returns who else may be in the fight: the fallen, then those who made
// the recent hits, the latest first.
func (sc *Scene) Allies(h *Hero) []UserID {
	var allies []UserID
	add := func(user UserID) {
		if user != h.User && !slices.Contains(allies, user) {
			allies = append(allies, user)
		}
	}
	for _, fallen := range sc.Chat.Monster.Fallen {
		add(fallen.User)
	}
	for _, user := range slices.Backward(sc.Chat.Party) {
		add(user)
	}
	return allies
}

// CastRevision rises whenever the hero uses a skill or a new monster comes, so
// that a skill's button works once, and only in the fight that it was drawn for.
// The fight's number takes the high bits.
func (sc *Scene) CastRevision(h *Hero) int64 { return max(1, sc.Chat.Monster.Number)<<36 + h.Casts }
