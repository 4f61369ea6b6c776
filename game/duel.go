package game

import "math"

// DuelState is how a duel stands.
type DuelState uint8

// A duel is offered, then runs; the other states are its ends.
const (
	Offered DuelState = iota
	Running
	Declined
	Unanswered
	// Decided, Yielded and Forfeited have a winner: by a last blow, by the
	// loser's word, or by the loser's silence.
	Decided
	Yielded
	Forfeited
)

// Side is a hero as they entered a duel. Nothing that happens here touches
// the hero but the record of wins and losses.
type Side struct {
	User  UserID
	Name  string
	Level int
	Gear  Gear
	Condition
	Points int
}

// Duel is a fight of two heroes by turns. A plain strike earns an action point
// and a skill spends some. The challenged hero, side 1, moves first.
type Duel struct {
	ID    int64
	State DuelState
	Sides [2]Side
	// Mover is the side to move, and in a finished duel the winner.
	Mover int
	// Moves counts what has happened, so that a button or a time-out can tell that it is out of date.
	Moves    int64
	Deadline Time
	// Quick marks a duel that was played out as it was accepted. Only the fractions
	// of health mean anything in it.
	Quick bool
}

// Over reports whether the duel has ended.
func (d *Duel) Over() bool { return d.State > Running }

// Fighter returns one side as flat numbers. It shares the side's condition.
func (d *Duel) Fighter(c *Catalogue, side int) *Fighter {
	f, own := new(Fighter), &d.Sides[side]
	c.Arm(f, own.Level, &own.Gear, &own.Condition)
	f.User, f.Points = own.User, own.Points
	stretch := c.Settings.DuelHealthMultiplier
	f.MaxHealth, f.MaxMana, f.defence = math.Round(f.MaxHealth*stretch), math.Round(f.MaxMana*stretch), f.defence*stretch
	return f
}

// begin starts the fight. The second mover's shield is raised by a part of a
// hit, which takes away the advantage of moving first.
func (d *Duel) begin(c *Catalogue) {
	second, first := d.Fighter(c, 0), d.Fighter(c, 1)
	second.restore()
	first.restore()
	second.Shield += c.Settings.DuelHeadStart * first.Attack() / second.MaxHealth
	d.State, d.Mover = Running, 1
	for side := range d.Sides {
		d.Sides[side].Points = c.Settings.DuelStartPoints
	}
}

// play makes the mover's move: the skill, or a plain strike if that is nil.
// Turns lost to a stun pass at once.
func (d *Duel) play(a *Arena, skill *Skill) error {
	c := a.Catalogue
	fighters := [2]*Fighter{d.Fighter(c, 0), d.Fighter(c, 1)}
	mover, rival := fighters[d.Mover], fighters[1-d.Mover]
	if skill != nil {
		if !skill.usableBy(mover.Level, mover.gear) {
			return UnknownSkill
		}
		if err := mover.Afford(skill); err != nil {
			return err
		}
	}
	a.lunge(mover, rival, skill)
	d.Sides[d.Mover].Points = mover.Points
	for d.Mover = 1 - d.Mover; !mover.down() && !rival.down() && a.stunned(fighters[d.Mover]); d.Mover = 1 - d.Mover {
		a.tick(fighters[d.Mover])
	}
	for side, f := range fighters {
		if f.down() {
			d.State, d.Mover = Decided, 1-side
		}
	}
	return nil
}

// lunge plays one move. Duellists dodge as well as anyone can, and skills too:
// without that much chance, the least edge in gear or style would decide
// nearly every duel. A strike has no kind, so it gets each kind's bonus by that
// kind's share of the usual mix.
func (a *Arena) lunge(mover, rival *Fighter, skill *Skill) {
	s := &a.Catalogue.Settings
	dodged := (skill == nil || skill.Target == ToEnemy) && a.dodges(mover, rival, s.DodgePercent)
	switch {
	case skill == nil:
		if !dodged {
			a.Last = Hit{KindFactor: 1, Weakness: 1, MediaPercent: s.usualMediaPercent(mover.gear)}
			a.land(&a.Last, mover, rival)
		}
		mover.Points = min(mover.Points+1, s.DuelPoints)
	case dodged:
		mover.pay(skill)
	default:
		a.use(mover, skill.aim(mover, mover, rival), skill)
		return
	}
	if !rival.down() {
		a.tick(mover)
	}
}
