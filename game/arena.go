package game

import (
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// Arena plays turns. It is the one combat core, under chat fights, duels and
// simulations alike.
type Arena struct {
	Catalogue *Catalogue
	Dice      *Dice
	// Log may be nil.
	Log *Log
	// Moment is how the next hit's message stands in the conversation.
	Moment talk.Moment
	// Fired collects the perks that act, unless it is nil.
	Fired *[]perk.Fired
	// Last is the latest hit that landed.
	Last Hit

	// totals are what perks add to the turn being played. They include the boss's
	// quirks, but for what those do to the hit's damage.
	totals, quirks perk.Totals
}

// Hit plays a turn of the chat fight: a hero's hit with a message of that kind,
// and the monster's answer. The party's size stretches the monster's health.
// It reports false if the hero was stunned, and so lost the hit.
func (a *Arena) Hit(hero *Fighter, foe *Foe, kind Kind, party float64) bool {
	foe.stretch(&a.Catalogue.Settings, party)
	foe.describe(hero, kind, &a.Moment)
	if !foe.perks.Empty() || !foe.quirks.Empty() || foe.monster.Rank == Boss {
		return a.hitWithPerks(hero, foe, kind)
	}
	a.totals, a.quirks = perk.Totals{}, perk.Totals{}
	landed := a.strike(hero, foe, kind)
	if !foe.down() {
		a.tick(hero)
		a.answer(foe, hero)
	}
	return landed
}

// hitWithPerks is the turn of [Arena.Hit] with the steps that only perks and bosses need.
func (a *Arena) hitWithPerks(hero *Fighter, foe *Foe, kind Kind) bool {
	env := a.firePerks(hero, foe)
	landed := a.strike(hero, foe, kind)
	if foe.down() {
		return landed
	}
	a.tick(hero)
	if landed && !hero.down() {
		a.followHit(hero, foe, env)
	}
	power := foe.power
	foe.power *= a.perkFactor(perk.TakenMore, perk.TakenLess)
	a.answer(foe, hero)
	foe.power = power
	return landed
}

// strike is the hero's half of a turn. It reports false if they were stunned.
func (a *Arena) strike(hero *Fighter, foe *Foe, kind Kind) bool {
	if a.stunned(hero) {
		return false
	}
	a.aim(&a.Last, hero, foe, kind)
	damage := a.roll(&a.Last, hero)
	if foe.monster.Rank == Boss {
		a.Last.Party = a.partyFactor(&foe.monster.Might, &a.Last, damage, hero, foe)
		a.drain(&foe.monster.Resolve)
	}
	a.deal(&a.Last, damage*a.Last.Party, hero, &foe.Fighter)
	return true
}

// cast plays a turn of the chat fight with a skill in place of the hit. A skill
// for an ally goes to ally, who may be the hero. A skill
// costs no resolve, so it is always a gain. The caller has checked [Fighter.Afford].
func (a *Arena) cast(hero, ally *Fighter, foe *Foe, skill *Skill, party float64) {
	foe.stretch(&a.Catalogue.Settings, party)
	foe.describe(hero, KindCount, new(talk.Moment))
	if foe.monster.Rank == Boss && skill.Target == ToEnemy {
		foe.monster.Resolve.Skills++
	}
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
