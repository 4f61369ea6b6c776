package action

import "slovoboy/game"

// Decline calls off a duel that has not been accepted. The other steps of a
// duel are [game.Scene.Challenge], [game.Scene.Move] and [Yield]; none needs an
// inventory.
func Decline(d *game.Duel, user game.UserID) error {
	if err := d.CanWithdraw(user); err != nil {
		return err
	}
	if d.State != game.Offered {
		return game.Stale
	}
	return d.Withdraw(user)
}

// Yield gives up a running duel. The revision is the duel's count of moves.
func Yield(d *game.Duel, user game.UserID, revision int64) error {
	if err := d.CanWithdraw(user); err != nil {
		return err
	}
	if d.State != game.Running || revision != d.Moves {
		return game.Stale
	}
	return d.Withdraw(user)
}
