package action

import "slovoboy/game"

// AnyPrice accepts the present price, when given in place of the one that the player saw.
const AnyPrice game.Gold = 0

// checkPrice refuses a cost above the one that the player saw. A new level or
// new content can raise a price without changing the revision.
func checkPrice(cost, seen game.Gold) error {
	if seen != AnyPrice && cost > seen {
		return game.PriceChanged
	}
	return nil
}

// VisitShop stocks the hero's shop if its offers are from an earlier day. Call
// it before showing the offers and reading the revision.
func (p Player) VisitShop() {
	p.seedDice()
	p.Owner.Visit()
}

// Buy buys an offer for no more than the price, and puts it on if a drop would be.
func (p Player) Buy(revision int64, offer game.ItemID, price game.Gold) (*game.Item, error) {
	if err := p.begin(revision); err != nil {
		return nil, err
	}
	o := p.Owner
	it := o.Inventory.Offer(offer)
	if it == nil {
		return nil, game.Stale
	}
	cost := o.OfferCost(it)
	if err := checkPrice(cost, price); err != nil {
		return nil, err
	}
	return o.Buy(offer)
}

// Restock changes today's offers for no more than the price, and returns what it cost.
func (p Player) Restock(revision int64, price game.Gold) (game.Gold, error) {
	if err := p.begin(revision); err != nil {
		return 0, err
	}
	cost := p.Owner.RestockCost()
	if err := checkPrice(cost, price); err != nil {
		return 0, err
	}
	if err := p.Owner.Restock(); err != nil {
		return 0, err
	}
	return cost, nil
}

// Sharpen sharpens an item by one step for no more than the price, and returns
// what it cost.
func (p Player) Sharpen(revision int64, item game.ItemID, price game.Gold) (game.Gold, error) {
	if err := p.begin(revision); err != nil {
		return 0, err
	}
	it := p.Owner.Inventory.Item(item)
	if it == nil {
		return 0, game.Stale
	}
	cost, _, err := p.Owner.Sharpening(it)
	if err != nil {
		return 0, err
	}
	if err := checkPrice(cost, price); err != nil {
		return 0, err
	}
	if err := p.Owner.Sharpen(item); err != nil {
		return 0, err
	}
	return cost, nil
}
