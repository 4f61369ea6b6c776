package game

// Cast spends a hero's turn in the chat fight on a skill. It costs a swing,
// draws an answer and earns nothing. The friend, who may be nil, receives a
// skill for an ally; healing raises one who is out.
func (sc *Scene) Cast(h, friend *Hero, skill *Skill, log *Log) (Turn, error) {
	s, chat := &sc.Catalogue.Settings, sc.Chat
	if friend == nil || skill.Target != ToAlly || friend.Share.Fight != chat.Monster.Number {
		friend = h
	}
	if err := sc.CanCast(h, skill); err != nil {
		return Turn{}, err
	}
	if skill.Action == Heal && skill.Target != ToEnemy && skill.Status == "" && sc.Preview(friend).Hero.Health >= 1 {
		return Turn{}, NoNeed
	}
	b := sc.bout(h, &h.Share)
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
	hero := &sc.Preview(h).Hero
	switch {
	case sc.Chat.Preferences.Paused:
		return Paused
	case !skill.usableBy(h.Level, &h.Gear):
		return UnknownSkill
	case sc.IsOut(h):
		return Out
	case hero.stunned():
		return Stunned
	}
	if err := hero.Afford(skill); err != nil {
		return err
	}
	if sc.Catalogue.Settings.swingsOf(h, sc.Now) == 0 {
		return NoSwing
	}
	return nil
}
