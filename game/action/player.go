// Package action is everything that a player can make a hero do. Buttons, the
// Mini App and simulated players all call it, so it knows nothing of Telegram
// or of storage. The caller loads a hero, acts, and saves what was loaded:
//
//	player := action.Player{Owner: scene.Owner(hero, inventory)}
//	player.VisitShop()
//	offer := inventory.Offers[0]
//	bought, err := player.Buy(player.Revision(), offer.ID, action.AnyPrice)
//
// An action takes the revision that the player saw when they chose it, and is
// refused as [game.Stale] if the hero has moved on since. So a request that
// arrives twice acts once. Every error is a [game.Refusal], and a refused action
// changes nothing.
//
// To add an action, write its rule in package game, and a method of [Player]
// that calls begin and then the rule. The rule raises the revision, by calling
// the owner's changed.
package action

import "slovoboy/game"

// Player is a hero who is about to act. It is cheap to make and to copy.
type Player struct {
	// Owner is the hero with their inventory, chat and rules.
	Owner *game.Owner
	// Secret, unless it is zero, gives each action new dice that depend only on
	// the secret and the hero's revisions. A retry then rolls the same, and a
	// player cannot foresee a roll. With no secret, the scene's own dice are used.
	Secret uint64
}

// Revision returns the number to pass to an action on gold or items. It rises
// with every change of the inventory.
func (p Player) Revision() int64 { return p.Owner.Inventory.Revision }

// begin starts an action on gold or items.
func (p Player) begin(revision int64) error {
	if revision != p.Revision() {
		return game.Stale
	}
	p.seedDice()
	return nil
}

// seedDice gives the action its dice. Every action that rolls raises one of the
// two counters, so no two actions of a hero roll alike.
func (p Player) seedDice() {
	if p.Secret != 0 {
		p.Owner.Dice = game.NewDice(p.Secret, uint64(p.Revision()+p.Owner.Hero.Casts))
	}
}

// TakeChanges returns what has happened to the hero since the player last looked, and
// marks it as seen.
func (p Player) TakeChanges() game.Changes { return p.Owner.TakeChanges() }

// DismissSales marks the inventory's automatic sales as seen.
func (p Player) DismissSales() { p.Owner.Inventory.Sold = game.Sale{} }
