package career

import "slovoboy/game"

// WorthPercent is the least gain, in damage and survival together, that makes a
// purchase worth making. It is the smallest that a player reads as a whole percent.
const WorthPercent = 1

// deal is an offer, or a step of sharpening for a worn item.
type deal struct {
	item    *game.Item
	sharpen bool
	cost    game.Gold
	gain    float64
}

// shop makes every purchase worth making that the hero can afford, the greatest
// gain first, and sells what is worse. It buys before it sells, as an offer's
// gain may count on a shield in the bag. It never pays for new offers.
func (l *life) shop() {
	l.Visit()
	for {
		best, found := l.bestDeal()
		if !found || l.purchase(best) != nil {
			if _, _, err := l.SellWorse(); err != nil { // Nothing is left to sell.
				return
			}
			continue
		}
		l.sofar.Spent += best.cost
		l.sofar.Purchases++
		l.purchaseDays = append(l.purchaseDays, l.sofar.Day)
	}
}

func (l *life) bestDeal() (best deal, found bool) {
	consider := func(d deal) {
		if d.cost <= l.Hero.Gold && d.gain >= WorthPercent && d.gain > best.gain {
			best, found = d, true
		}
	}
	for _, offer := range l.Inventory.Offers {
		consider(deal{item: offer, cost: l.OfferCost(offer), gain: l.Compare(offer).Gain()})
	}
	for _, worn := range l.Inventory.Worn {
		if worn == nil {
			continue
		}
		if cost, change, err := l.Sharpening(worn); err == nil {
			consider(deal{item: worn, sharpen: true, cost: cost, gain: change.Gain()})
		}
	}
	return best, found
}

func (l *life) purchase(d deal) error {
	if d.sharpen {
		return l.Sharpen(d.item.ID)
	}
	_, err := l.Buy(d.item.ID)
	return err
}
