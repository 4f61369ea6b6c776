package main

import (
	"fmt"
	"strings"

	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales"
)

// itemLine is printed for other programs, so its fields must not be renamed or removed.
type itemLine struct {
	Name         string      `json:"name"`
	BaseKey      string      `json:"base_key"`
	Slot         string      `json:"slot"`
	Rarity       string      `json:"rarity"`
	BaseLevel    int         `json:"base_level"`
	SharpenDelta int         `json:"sharpen_delta"`
	TotalLevel   int         `json:"total_level"`
	Price        game.Gold   `json:"price"`
	Equipped     bool        `json:"equipped"`
	Affixes      []affixLine `json:"affixes"`
	Unique       string      `json:"unique"`
}

type affixLine struct {
	Key        string `json:"key"`
	Value      int    `json:"value"`
	LevelDelta int    `json:"level_delta"`
}

func lineOfItem(it *game.Item, equipped bool, in *lang.Language) itemLine {
	line := itemLine{
		locales.In(in).ItemName(it.Name), it.BaseKey, it.Slot.String(), it.Rarity().String(),
		it.BaseLevel, it.Sharpened, it.TotalLevel(), it.Price, equipped, []affixLine{}, it.Unique,
	}
	for _, affix := range it.Affixes {
		line.Affixes = append(line.Affixes, affixLine{affix.Key, affix.Value, affix.LevelDelta})
	}
	return line
}

func (line itemLine) String() string {
	affixes := make([]string, len(line.Affixes))
	for i, affix := range line.Affixes {
		affixes[i] = fmt.Sprintf(" %s=%d", affix.Key, affix.Value)
	}
	return fmt.Sprintf("%-9s  level %3d  %5d gold  %s  (%s%s)",
		line.Rarity, line.TotalLevel, line.Price, line.Name, line.BaseKey, strings.Join(affixes, ""))
}
