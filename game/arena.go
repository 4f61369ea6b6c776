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
	if !foe.down() {
		a.tick(hero)
		a.answer(foe, hero)
	}
	return landed
}

// cast plays a turn of the chat fight with a skill in place of the hit. A skill
// for an ally goes to ally, who may be the hero. The caller has checked
// [Fighter.Afford].
func (a *Arena) cast(hero, ally *Fighter, foe *Foe, skill *Skill, party float64) {
	foe.party = party
	a.use(hero, skill.aim(hero, ally, &foe.Fighter), skill)
	if !foe.down() {
		a.answer(foe, hero)
	}
}

// answer is the monster's half of a turn.
func (a *Arena) answer(foe *Foe, hero *Fighter) {
	if hero.down() {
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
	if !a.dodges(&foe.Fighter, hero, a.Catalogue.Settings.DodgePercentOf(hero)) {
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
