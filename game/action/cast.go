package action

import "slovoboy/game"

// CastRevision returns the number to pass to [Player.Cast].
func (p Player) CastRevision() int64 { return p.Owner.CastRevision(p.Owner.Hero) }

// Cast uses a skill in the chat's fight. The friend is nil unless the skill is
// meant for another hero, who is then changed too. The log may be nil.
//
// It returns the record of the fight if the skill ended it, for the caller to keep.
func (p Player) Cast(revision int64, skill *game.Skill, friend *game.Hero, log *game.Log) (*game.FightSummary, error) {
	o := p.Owner
	switch {
	case revision != p.CastRevision():
		return nil, game.Stale
	case skill == nil:
		return nil, game.UnknownSkill
	case friend != nil && skill.Target != game.ToAlly: // New content has changed the skill.
		return nil, game.Stale
	}
	p.seedDice()
	turn, err := o.Cast(o.Hero, friend, skill, log)
	if err != nil {
		return nil, err
	}
	o.Finish(turn)
	return turn.Ended, nil
}
