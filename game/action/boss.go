package action

// A call takes the week, and a parry the blow's number, in place of a revision. Either
// counts once, however often it arrives.

// CallBoss calls the boss of the week that the player saw, and reports whether it has come.
func (p Player) CallBoss(week int64) (came bool, err error) {
	return p.Owner.CallBoss(p.Owner.Hero, week)
}

// Parry saves the friend at whom the boss has wound up the blow with that number.
func (p Player) Parry(blow int64) error { return p.Owner.Parry(p.Owner.Hero, blow) }
