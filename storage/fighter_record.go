package storage

import (
	"slovoboy/game"
	"slovoboy/game/formula"
)

type gearRecord struct {
	Style        game.Style              `json:"style,omitzero"`
	TwoHanded    bool                    `json:"2h,omitzero"`
	DamageMin    int                     `json:"min,omitzero"`
	DamageMax    int                     `json:"max,omitzero"`
	Quality      float64                 `json:"q,omitzero"`
	Speed        float64                 `json:"speed,omitzero"`
	Shield       float64                 `json:"shield,omitzero"`
	CritPercent  float64                 `json:"crit,omitzero"`
	Stats        game.Stats              `json:"stats,omitzero"`
	MediaPercent [game.KindCount]float64 `json:"media,omitzero"`
	Slayers      []slayerRecord          `json:"slay,omitzero"`
	Equipped     bool                    `json:"eq,omitzero"`
}

type slayerRecord struct {
	MonsterType string  `json:"t"`
	Damage      float64 `json:"d"`
}

func recordGear(g game.Gear) gearRecord {
	return gearRecord{
		g.Style, g.TwoHanded, g.DamageMin, g.DamageMax, g.Quality, g.Speed, g.Shield, g.CritPercent, g.Stats, g.MediaPercent,
		convert(g.Slayers, func(s game.Slayer) slayerRecord { return slayerRecord(s) }), g.Equipped,
	}
}

func (r gearRecord) gear() game.Gear {
	return game.Gear{
		Style: r.Style, TwoHanded: r.TwoHanded, DamageMin: r.DamageMin, DamageMax: r.DamageMax,
		Quality: r.Quality, Speed: r.Speed, Shield: r.Shield, CritPercent: r.CritPercent,
		Stats: r.Stats, MediaPercent: r.MediaPercent, Equipped: r.Equipped,
		Slayers: convert(r.Slayers, func(s slayerRecord) game.Slayer { return game.Slayer(s) }),
	}
}

type conditionRecord struct {
	Health  float64        `json:"hp,omitzero"`
	Shield  float64        `json:"sh,omitzero"`
	Mana    float64        `json:"mp,omitzero"`
	Effects []effectRecord `json:"fx,omitzero"`
}

type effectRecord struct {
	Status string      `json:"id"`
	Action game.Action `json:"act,omitzero"`
	Turns  int         `json:"turns"`
	Stat   formula.Var `json:"stat,omitzero"`
	Amount float64     `json:"by,omitzero"`
}

func recordCondition(c game.Condition) conditionRecord {
	return conditionRecord{c.Health, c.Shield, c.Mana, convert(c.Effects, func(e game.Effect) effectRecord { return effectRecord(e) })}
}

func (r conditionRecord) condition() game.Condition {
	return game.Condition{
		Health: r.Health, Shield: r.Shield, Mana: r.Mana,
		Effects: convert(r.Effects, func(e effectRecord) game.Effect { return game.Effect(e) }),
	}
}
