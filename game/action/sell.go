package action

import (
	"encoding/binary"
	"hash/crc32"

	"slovoboy/game"
)

// Sell sells a spare item, and returns what it fetched.
func (p Player) Sell(revision int64, item game.ItemID) (game.Gold, error) {
	if err := p.begin(revision); err != nil {
		return 0, err
	}
	return p.Owner.Sell(item)
}

// Lot is the items that one sale takes.
type Lot struct {
	Items []*game.Item
	Gold  game.Gold
}

func (l *Lot) add(it *game.Item) { l.Items, l.Gold = append(l.Items, it), l.Gold+it.Resale }

// Code identifies the lot by its items. It is positive.
func (l *Lot) Code() int64 {
	var ids []byte
	for _, it := range l.Items {
		ids = binary.AppendVarint(ids, int64(it.ID))
	}
	return int64(crc32.ChecksumIEEE(ids)) + 1
}

// Lots returns what can be sold in bulk: all the spare items that would do
// nothing for the hero, and those of them that are not [game.Owner.Treasured].
func Lots(o *game.Owner) (all, untouched Lot) {
	worse, _ := o.Worse()
	for _, it := range worse {
		all.add(it)
		if !o.Treasured(it) {
			untouched.add(it)
		}
	}
	return all, untouched
}

// SellLot sells the one of [Lots] that has the code. What is worse also depends
// on the hero's level and habits, so the revision alone would not guarantee that
// the player saw these very items.
func (p Player) SellLot(revision, code int64) (Lot, error) {
	if err := p.begin(revision); err != nil {
		return Lot{}, err
	}
	lot, untouched := Lots(p.Owner)
	if lot.Code() != code {
		lot = untouched
	}
	switch {
	case lot.Code() != code:
		return Lot{}, game.Stale
	case len(lot.Items) == 0:
		return Lot{}, game.NothingWorse
	}
	for _, it := range lot.Items {
		if _, err := p.Owner.Sell(it.ID); err != nil {
			return Lot{}, err
		}
	}
	return lot, nil
}
