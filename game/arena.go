package game

// Arena plays turns. It is the one combat core, under chat fights, duels and
// simulations alike.
type Arena struct {
	Catalogue *Catalogue
	Dice      *Dice
	// Log may be nil.
	Log *Log
	// Last is the latest hit that landed.
	Last Hit
}

// Hit plays a turn of the chat fight: a hero's hit with a message of that kind,
// and the monster's answer. The party's size stretches the monster's health.
// It reports false if the hero was stunned, and so lost the hit.
func (a *Arena) Hit(hero *Fighter, foe *Foe, kind Kind, party float64) bool {
	foe.party = party
	landed := !a.stunned(hero)
	if landed {
		a.aim(&a.Last, hero, foe, kind)
		a.land(&a.Last, hero, &foe.Fighter)
	}
	if !foe.Down() {
		a.tick(hero)
		a.answer(foe, hero)
	}
	return landed
}

// Cast plays a turn of the chat fight with a skill in place of the hit. A skill
// for an ally goes to ally, who may be the hero. The caller has checked
// [Fighter.Afford], and takes the spent points from hero.Points.
func (a *Arena) Cast(hero, ally *Fighter, foe *Foe, skill *Skill, party float64) {
	foe.party = party
	a.use(hero, skill.aim(hero, ally, &foe.Fighter), skill)
	if !foe.Down() {
		a.answer(foe, hero)
	}
}

// answer is the monster's half of a turn.
func (a *Arena) answer(foe *Foe, hero *Fighter) {
	if hero.Down() {
		return
	}
	if a.stunned(&foe.Fighter) {
		a.tick(&foe.Fighter)
	} else if skill := a.chooseSkill(foe); skill != nil {
		a.use(&foe.Fighter, skill.aim(&foe.Fighter, &foe.Fighter, hero), skill)
	} else {
		a.blow(foe, hero)
		a.tick(&foe.Fighter)
	}
	if foe.resolve != nil {
		a.drain(foe, hero)
	}
}

// chooseSkill returns the ability that the monster uses now, if any.
func (a *Arena) chooseSkill(foe *Foe) *Skill {
	if len(foe.skills) == 0 || !happens(&a.Dice.skill, a.Catalogue.Settings.MonsterSkillPercent) {
		return nil
	}
	return foe.skills[pick(&a.Dice.skill, len(foe.skills))]
}

func (a *Arena) blow(foe *Foe, hero *Fighter) {
	spread := a.Catalogue.Settings.BlowSpreadPercent / 100 * (2*uniform(&a.Dice.blow) - 1)
	damage := roundAtRandom(&a.Dice.blow, foe.Attack()*foe.power*(1+spread))
	if !a.dodges(&foe.Fighter, hero, a.Catalogue.Settings.EvadePercent(hero)) {
		a.note(Struck, &foe.Fighter, hero, damage, hero.suffer(damage, false), nil)
	}
}

func (a *Arena) dodges(attacker, hero *Fighter, percent float64) bool {
	dodged := happens(&a.Dice.dodge, percent)
	if dodged {
		a.note(Dodged, attacker, hero, 0, 0, nil)
	}
	return dodged
}

// Resolve is the nerve that a party shares against a boss. A crowd spreads the
// boss's blows too thin to fall, so this is how a boss can win.
type Resolve struct {
	// Spent is the fraction that is gone; at 1 the boss escapes.
	Spent float64
	// Beat is how far the party is through a round of one hit each.
	Beat float64
}

func (a *Arena) drain(foe *Foe, hero *Fighter) {
	s, r := &a.Catalogue.Settings, foe.resolve
	if r.Beat += 1 / foe.party; r.Beat < 1 {
		return
	}
	r.Beat--
	loss := s.BossDrain
	if happens(&a.Dice.world, s.BossRoutPercent) {
		loss = s.BossRout
		a.note(Routed, &foe.Fighter, hero, loss, 0, nil)
	}
	r.Spent = min(1, r.Spent+loss/s.BossResolve)
}
