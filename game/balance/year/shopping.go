package year

import (
	"math"

	"slovoboy/game"
	"slovoboy/game/action"
)

const (
	// worthPercent is the least gain that a player reads as one.
	worthPercent = 1
	// mostDeals ends an evening under content in which some deal is endless.
	mostDeals = 30
)

// deal is something that gold can do for a hero.
type deal struct {
	cost game.Gold
	// gain is in percent.
	gain float64
	make func() error
}

// market keeps the best of the deals that a hero can afford.
type market struct {
	purse game.Gold
	best  deal
}

func (m *market) consider(d deal) {
	if d.cost <= m.purse && d.gain >= worthPercent && d.gain > m.best.gain {
		m.best = d
	}
}

// trade makes the best deal that gather offers, for as long as there is one. It
// returns how many it made.
func (p player) trade(gather func(*market)) (deals int) {
	for ; deals < mostDeals; deals++ {
		m := market{purse: p.hero.Gold}
		if gather(&m); m.best.make == nil || m.best.make() != nil {
			break
		}
	}
	return deals
}

// improve buys, sharpens and reforges what makes the hero stronger, and sells what is worse.
func (p player) improve() {
	gains := p.trade(func(m *market) {
		compare := p.Owner.Comparer()
		if p.does(Shops) {
			p.offerPurchases(m, func(it *game.Item) float64 { return compare(it).Gain() })
			p.offerSharpenings(m)
		}
		for _, it := range p.hero.Inventory.Worn {
			if it != nil && p.does(Reforges) {
				p.offerReforgings(m, it, p.suitsHero, func(changed *game.Item) float64 { return compare(changed).Gain() })
			}
		}
	})
	if len(p.Days) >= lateDay {
		p.hero.LateGains += gains
	}
	if p.does(Shops) && len(p.hero.Inventory.Bag) > p.Owner.Catalogue.Settings.BagSize/2 {
		lot, _ := action.Lots(p.Owner)
		_, _ = p.SellLot(p.Revision(), lot.Code())
	}
}

// suitsHero leaves out the affixes that a player would not even try: those against one
// type, and those for a kind that they hardly send.
func (p player) suitsHero(bonus game.Bonus) bool {
	const rarely = 0.1
	mix := p.Owner.Catalogue.Settings.MixOf(p.hero.Hero)
	return bonus.Family == game.StatBonus && bonus.Stat != game.Charm || bonus.Family == game.MediaBonus && mix[bonus.Kind] > rarely
}

func (p player) offerPurchases(m *market, gain func(*game.Item) float64) {
	for _, offer := range p.hero.Inventory.Offers {
		if cost := p.Owner.OfferCost(offer); cost <= m.purse {
			m.consider(deal{cost, gain(offer), func() error {
				_, err := p.Buy(p.Revision(), offer.ID, cost)
				return err
			}})
		}
	}
}

func (p player) offerSharpenings(m *market) {
	for _, it := range p.hero.Inventory.Worn {
		if it == nil {
			continue
		}
		if cost, change, err := p.Owner.Sharpening(it); err == nil {
			m.consider(deal{cost, change.Gain(), func() error {
				_, err := p.Sharpen(p.Revision(), it.ID, cost)
				return err
			}})
		}
	}
}

// saves reports whether the player keeps their gold for a sharpening that they cannot
// afford yet. They do at the last level, where no new tier will outdate the item.
func (p player) saves() bool {
	if p.hero.Level < game.MaxLevel {
		return false
	}
	wishes := market{purse: math.MaxInt64}
	p.offerSharpenings(&wishes)
	return wishes.best.cost > p.hero.Gold
}

func (p player) offerReforgings(m *market, it *game.Item, wanted func(game.Bonus) bool, gain func(*game.Item) float64) {
	if p.Owner.ReforgeCost(it) > m.purse {
		return
	}
	for affix := range it.Affixes {
		for _, offer := range p.Owner.Reforgings(it, affix) {
			if !wanted(offer.Bonus) {
				continue
			}
			m.consider(deal{offer.Cost, gain(p.Owner.Reforged(it, offer)), func() error {
				_, err := p.Reforge(p.Revision(), it.ID, affix, offer.Bonus, offer.Cost)
				return err
			}})
		}
	}
}

// prepare gets suffixes against the boss that is coming or has come, from the shop or
// by reforging spare items, since those count without being worn.
func (p player) prepare() {
	o := p.Owner
	boss := o.ComingBoss()
	if boss == nil {
		return
	}
	against := game.Bonus{Family: game.SlayerBonus, MonsterType: boss.MonsterType}
	p.trade(func(m *market) {
		gain := o.BossComparer(boss.MonsterType)
		p.offerPurchases(m, gain)
		for _, it := range o.Inventory.Spare() {
			if !o.Inventory.KeptForBosses()(it) {
				p.offerReforgings(m, it, func(bonus game.Bonus) bool { return bonus == against }, gain)
			}
		}
	})
}
