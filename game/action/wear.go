package action

import "slovoboy/game"

// Wear puts on a spare item. Nothing replaces it automatically afterwards.
func (p Player) Wear(revision int64, item game.ItemID) error {
	if err := p.begin(revision); err != nil {
		return err
	}
	return p.Owner.Wear(item)
}

// TakeOff moves a worn item to the bag.
func (p Player) TakeOff(revision int64, item game.ItemID) error {
	if err := p.begin(revision); err != nil {
		return err
	}
	return p.Owner.TakeOff(item)
}

// Unworn is the reason why an item is not put on automatically. The value is a
// stable key, not a sentence.
type Unworn string

// The reasons.
const (
	AboveLevel Unworn = "above_level"
	NoBetter   Unworn = "no_better"
	// PlayersChoice means that the player has put on something in its place, or
	// has left the slot bare, by hand.
	PlayersChoice Unworn = "players_choice"
	// NotReviewed means that it has become an upgrade since [game.Owner.Tidy] last ran.
	NotReviewed Unworn = "not_reviewed"
)

// WhyUnworn returns why an owned item is spare, or nothing if it is worn.
func WhyUnworn(o *game.Owner, it *game.Item) Unworn {
	switch {
	case o.Inventory.Wears(it):
		return ""
	case it.BaseLevel > o.Hero.Level:
		return AboveLevel
	case !o.Compare(it).Better():
		return NoBetter
	case o.OverridesPlayer(it):
		return PlayersChoice
	default:
		return NotReviewed
	}
}
