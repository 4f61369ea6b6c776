package playtest

import (
	"math/rand/v2"
	"slices"

	"slovoboy/game"
	"slovoboy/game/formula"
)

// judge weighs skills as an attentive player does.
type judge struct {
	known []*game.Skill
	// safety is what a point of health saved is worth against a point of damage
	// dealt: as much in a duel, and nothing to one who wants a short chat fight.
	safety float64
	// lands is the share of attacks that are not dodged.
	lands float64
	env   formula.Env
	dice  rand.PCG
}

func chatJudge(level int, gear *game.Gear) *judge {
	return &judge{known: shipped().SkillsOf(level, gear), lands: 1}
}

func duelJudge(level int, gear *game.Gear) *judge {
	return &judge{known: shipped().SkillsOf(level, gear), safety: 1, lands: 1 - shipped().Settings.DodgePercent/100}
}

// best returns the affordable skill that is worth most now, or nil, and its
// worth in multiples of the hero's attack.
func (j *judge) best(hero, enemy *game.Fighter) (best *game.Skill, most float64) {
	own, other := values(hero), values(enemy)
	for _, skill := range j.known {
		if hero.Afford(skill) != nil {
			continue
		}
		target := hero
		j.env.A, j.env.B = own, own
		if skill.Target == game.ToEnemy {
			target, j.env.B = enemy, other
		}
		worth := j.amountWorth(skill.Action, j.mean(skill.Formula), target)
		worth += skill.StatusPercent / 100 * j.statusWorth(skill, hero, target)
		if target == enemy {
			worth *= j.lands
		}
		if worth /= hero.Attack(); worth > most {
			best, most = skill, worth
		}
	}
	return best, most
}

func (j *judge) amountWorth(action game.Action, amount float64, target *game.Fighter) float64 {
	switch action {
	case game.Damage:
		return min(amount, float64(target.HealthLeft()+target.ShieldLeft()))
	case game.Heal:
		return j.safety * min(amount, target.MaxHealth*(1-target.Health))
	default:
		return j.safety * amount
	}
}

// turnWorth is roughly what a turn deals, hits and skills together, in attacks.
const turnWorth = 1.3

func (j *judge) statusWorth(skill *game.Skill, hero, target *game.Fighter) float64 {
	statuses := shipped().Statuses
	i := slices.IndexFunc(statuses, func(s game.Status) bool { return s.ID == skill.Status })
	if i < 0 {
		return 0
	}
	status, turns := &statuses[i], float64(skill.StatusTurns)
	for _, effect := range target.Effects {
		if effect.Status == status.ID { // The new one replaces what is left of it.
			turns -= float64(effect.Turns)
		}
	}
	dealt := turns * turnWorth * j.lands * target.Attack()
	switch {
	case status.Formula != nil:
		return j.amountWorth(status.Action, turns*j.mean(status.Formula), target)
	case status.Action == game.Stun:
		return j.safety * dealt
	case target == hero:
		return dealt * status.Percent / 100
	default:
		return j.safety * dealt * -status.Percent / 100
	}
}

func (j *judge) mean(f *formula.Formula) float64 {
	const rolls = 16
	switch {
	case f == nil:
		return 0
	case !f.Random():
		return f.Value(&j.env)
	}
	j.env.Dice = &j.dice
	sum := 0.0
	for range rolls {
		sum += f.Value(&j.env)
	}
	return sum / rolls
}

func values(f *game.Fighter) (v formula.Values) {
	for stat := range game.StatCount {
		v[formula.Var(stat)] = f.Stat(stat)
	}
	v[formula.Level], v[formula.Attack], v[formula.Point] = float64(f.Level), f.Attack(), float64(f.Points)
	v[formula.HP], v[formula.HPMax], v[formula.Defence] = f.Health*f.MaxHealth, f.MaxHealth, f.Shield*f.MaxHealth
	return v
}
