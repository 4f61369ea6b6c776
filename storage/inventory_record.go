package storage

import (
	"fmt"
	"slices"

	"slovoboy/game"
)

type inventoryRecord struct {
	versioned
	Worn        []itemRecord `json:"worn,omitzero"`
	Bag         []itemRecord `json:"bag,omitzero"`
	Offers      []itemRecord `json:"offers,omitzero"`
	OffersUntil game.Time    `json:"until,omitzero"`
	Restocks    int          `json:"restocks,omitzero"`
	LastID      game.ItemID  `json:"last"`
	Revision    int64        `json:"rev"`
}

type itemRecord struct {
	ID        game.ItemID    `json:"id"`
	BaseKey   string         `json:"base"`
	Name      itemNameRecord `json:"name"`
	BaseLevel int            `json:"level"`
	BaseValue game.Gold      `json:"value"`
	Traits    traitsRecord   `json:"own,omitzero"`
	Quality   float64        `json:"q"`
	Affixes   []affixRecord  `json:"affixes,omitzero"`
	Sharpened int            `json:"sharp,omitzero"`
	Price     game.Gold      `json:"price"`
	Resale    game.Gold      `json:"resale,omitzero"`
	Starter   bool           `json:"starter,omitzero"`
	Chosen    bool           `json:"chosen,omitzero"`
	Found     bool           `json:"found,omitzero"`
}

type itemNameRecord struct {
	Prefix     textRecord `json:"p,omitzero"`
	Base       textRecord `json:"b,omitzero"`
	Suffix     textRecord `json:"s,omitzero"`
	NounPrefix bool       `json:"noun,omitzero"`
}

type traitsRecord struct {
	Slot         game.Slot  `json:"slot,omitzero"`
	TwoHanded    bool       `json:"2h,omitzero"`
	Style        game.Style `json:"style,omitzero"`
	DamageMin    int        `json:"min,omitzero"`
	DamageMax    int        `json:"max,omitzero"`
	Speed        float64    `json:"speed,omitzero"`
	Stat         game.Stat  `json:"stat,omitzero"`
	StatValue    float64    `json:"by,omitzero"`
	CritPercent  float64    `json:"crit,omitzero"`
	AgilityBonus float64    `json:"agi,omitzero"`
}

type affixRecord struct {
	Key        string      `json:"key"`
	Bonus      bonusRecord `json:"to,omitzero"`
	Value      int         `json:"by"`
	LevelDelta int         `json:"delta,omitzero"`
}

type bonusRecord struct {
	Family      game.Family `json:"f,omitzero"`
	Stat        game.Stat   `json:"stat,omitzero"`
	Kind        game.Kind   `json:"kind,omitzero"`
	MonsterType string      `json:"type,omitzero"`
}

func recordItemName(n game.ItemName) itemNameRecord {
	return itemNameRecord{textRecord(n.Prefix), textRecord(n.Base), textRecord(n.Suffix), n.NounPrefix}
}

func (r itemNameRecord) name() game.ItemName {
	return game.ItemName{Prefix: game.Text(r.Prefix), Base: game.Text(r.Base), Suffix: game.Text(r.Suffix), NounPrefix: r.NounPrefix}
}

func recordItem(it *game.Item) itemRecord {
	affixes := convert(it.Affixes, func(a game.RolledAffix) affixRecord {
		return affixRecord{a.Key, bonusRecord(a.Bonus), a.Value, a.LevelDelta}
	})
	return itemRecord{
		it.ID, it.BaseKey, recordItemName(it.Name), it.BaseLevel, it.BaseValue, traitsRecord(it.Traits), it.Quality,
		affixes, it.Sharpened, it.Price, it.Resale, it.Starter, it.Chosen, it.Found,
	}
}

func (r itemRecord) item() *game.Item {
	affixes := convert(r.Affixes, func(a affixRecord) game.RolledAffix {
		return game.RolledAffix{Key: a.Key, Bonus: game.Bonus(a.Bonus), Value: a.Value, LevelDelta: a.LevelDelta}
	})
	return &game.Item{
		ID: r.ID, BaseKey: r.BaseKey, Name: r.Name.name(), BaseLevel: r.BaseLevel, BaseValue: r.BaseValue,
		Traits: game.Traits(r.Traits), Quality: r.Quality, Affixes: affixes, Sharpened: r.Sharpened,
		Price: r.Price, Resale: r.Resale, Starter: r.Starter, Chosen: r.Chosen, Found: r.Found,
	}
}

func encodeInventory(inv *game.Inventory) string {
	worn := slices.DeleteFunc(slices.Clone(inv.Worn[:]), func(it *game.Item) bool { return it == nil })
	return encode(&inventoryRecord{
		current, convert(worn, recordItem), convert(inv.Bag, recordItem), convert(inv.Offers, recordItem),
		inv.OffersUntil, inv.Restocks, inv.LastID, inv.Revision,
	})
}

func decodeInventory(data []byte) (*game.Inventory, error) {
	r, err := decode[inventoryRecord](data)
	if err != nil {
		return nil, err
	}
	inv := &game.Inventory{
		Bag: convert(r.Bag, itemRecord.item), Offers: convert(r.Offers, itemRecord.item),
		OffersUntil: r.OffersUntil, Restocks: r.Restocks, LastID: r.LastID, Revision: r.Revision,
	}
	for _, worn := range r.Worn {
		if worn.Traits.Slot >= game.SlotCount {
			return nil, fmt.Errorf("%w: item %d is worn in an unknown slot", ErrDamaged, worn.ID)
		}
		inv.Worn[worn.Traits.Slot] = worn.item()
	}
	return inv, nil
}
