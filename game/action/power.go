package action

import (
	"slovoboy/game"
	"slovoboy/game/perk"
)

// Reforge turns one affix of an item, counted from 0, into a roll of another sort,
// and returns it. The price is the one that the player saw, or [AnyPrice].
func (p Player) Reforge(revision int64, item game.ItemID, affix int, bonus game.Bonus, price game.Gold) (game.RolledAffix, error) {
	if err := p.begin(revision); err != nil {
		return game.RolledAffix{}, err
	}
	if it := p.Owner.Inventory.Item(item); it != nil && price != AnyPrice && price != p.Owner.ReforgeCost(it) {
		return game.RolledAffix{}, game.PriceChanged
	}
	return p.Owner.Reforge(item, affix, bonus)
}

// ChooseCalling takes the calling of a kind of message.
func (p Player) ChooseCalling(revision int64, kind game.Kind) error {
	if err := p.begin(revision); err != nil {
		return err
	}
	return p.Owner.ChooseCalling(kind)
}

// ChooseTalent takes one of the calling's talents, in place of the other of its level.
func (p Player) ChooseTalent(revision int64, talent perk.ID) error {
	if err := p.begin(revision); err != nil {
		return err
	}
	return p.Owner.ChooseTalent(talent)
}

// ChooseTitle shows an earned title. Nil leaves the choice to the hero's habits.
func (p Player) ChooseTitle(revision int64, title *game.Title) error {
	if err := p.begin(revision); err != nil {
		return err
	}
	return p.Owner.ChooseTitle(title)
}
