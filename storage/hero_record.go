package storage

import "slovoboy/game"

// heroRecord is all of a hero that has no column of its own.
type heroRecord struct {
	versioned
	Gold      game.Gold             `json:"gold,omitzero"`
	Gear      gearRecord            `json:"gear"`
	Messages  [game.KindCount]int64 `json:"said,omitzero"`
	Hits      int64                 `json:"hits,omitzero"`
	Damage    int64                 `json:"dmg,omitzero"`
	Stamina   staminaRecord         `json:"stam,omitzero"`
	Fight     int64                 `json:"fight,omitzero"`
	Condition conditionRecord       `json:"cond,omitzero"`
	OutUntil  game.Time             `json:"out,omitzero"`
	Charge    int                   `json:"charge,omitzero"`
	Casts     int64                 `json:"casts,omitzero"`
	Today     workdayRecord         `json:"day,omitzero"`
	Goals     int64                 `json:"goals,omitzero"`
	TrophyAt  int64                 `json:"trophy,omitzero"`
	Deeds     [game.TitleCount]int  `json:"deeds,omitzero"`
	Titles    []int                 `json:"titles,omitzero"`
	DuelsWon  int                   `json:"won,omitzero"`
	DuelsLost int                   `json:"lost,omitzero"`
	Last      lastRecord            `json:"last,omitzero"`
	Seen      seenRecord            `json:"seen,omitzero"`
}

type staminaRecord struct {
	Rested game.Time          `json:"at,omitzero"`
	Recent []game.Fingerprint `json:"recent,omitzero"`
	Albums []game.Fingerprint `json:"albums,omitzero"`
}

type workdayRecord struct {
	Ends game.Time `json:"ends"`
	Hits int       `json:"hits"`
}

type lastRecord struct {
	Refusal game.Refusal `json:"no,omitzero"`
	Hit     *hitRecord   `json:"hit,omitzero"`
	Monster textRecord   `json:"on,omitzero"`
	Taken   int          `json:"took,omitzero"`
	XP      int64        `json:"xp,omitzero"`
	Gold    game.Gold    `json:"gold,omitzero"`
}

type hitRecord struct {
	Kind         game.Kind `json:"k,omitzero"`
	Weapon       float64   `json:"w,omitzero"`
	Speed        float64   `json:"sp,omitzero"`
	StatBonus    float64   `json:"st,omitzero"`
	KindFactor   float64   `json:"kf,omitzero"`
	Weakness     float64   `json:"wk,omitzero"`
	MediaPercent float64   `json:"m,omitzero"`
	Slayer       float64   `json:"sl,omitzero"`
	Boost        float64   `json:"b,omitzero"`
	Crit         float64   `json:"c,omitzero"`
	Damage       int       `json:"d,omitzero"`
}

type seenRecord struct {
	Level  int         `json:"level,omitzero"`
	XP     int64       `json:"xp,omitzero"`
	Titles int         `json:"titles,omitzero"`
	Item   game.ItemID `json:"item,omitzero"`
}

func encodeHero(h *game.Hero) string {
	hit := convertPointer(h.Last.Hit, func(hit game.Hit) hitRecord { return hitRecord(hit) })
	return encode(&heroRecord{
		versioned: current, Gold: h.Gold, Gear: recordGear(h.Gear),
		Messages: h.Messages, Hits: h.Hits, Damage: h.Damage, Stamina: staminaRecord(h.Stamina),
		Fight: h.Share.Fight, Condition: recordCondition(h.Share.Condition), OutUntil: h.Share.OutUntil,
		Charge: h.Charge, Casts: h.Casts, Today: workdayRecord(h.Today), Goals: h.Goals, TrophyAt: h.TrophyAt,
		Deeds: h.Deeds, Titles: convert(h.Titles, func(t game.Title) int { return int(t) }),
		DuelsWon: h.DuelsWon, DuelsLost: h.DuelsLost,
		Last: lastRecord{h.Last.Refusal, hit, textRecord(h.Last.Monster), h.Last.Taken, h.Last.XP, h.Last.Gold},
		Seen: seenRecord(h.Seen),
	})
}

// decodeHero fills in the hero whose columns are already read.
func decodeHero(data []byte, h *game.Hero) error {
	r, err := decode[heroRecord](data)
	if err != nil {
		return err
	}
	h.Gold, h.Gear, h.Messages, h.Hits, h.Damage = r.Gold, r.Gear.gear(), r.Messages, r.Hits, r.Damage
	h.Stamina = game.Stamina(r.Stamina)
	h.Share = game.Share{Fight: r.Fight, Condition: r.Condition.condition(), OutUntil: r.OutUntil}
	h.Charge, h.Casts, h.Today, h.Goals, h.TrophyAt = r.Charge, r.Casts, game.Workday(r.Today), r.Goals, r.TrophyAt
	h.Deeds, h.Titles = r.Deeds, convert(r.Titles, func(t int) game.Title { return game.Title(t) })
	h.DuelsWon, h.DuelsLost, h.Seen = r.DuelsWon, r.DuelsLost, game.Seen(r.Seen)
	h.Last = game.LastMessage{
		Refusal: r.Last.Refusal, Hit: convertPointer(r.Last.Hit, func(hit hitRecord) game.Hit { return game.Hit(hit) }),
		Monster: game.Text(r.Last.Monster), Taken: r.Last.Taken, XP: r.Last.XP, Gold: r.Last.Gold,
	}
	return nil
}
