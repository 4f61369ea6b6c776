// Package picture writes and reads the addresses of the Mini App's pictures. An address
// says all that is drawn, and nothing of any chat, so pictures are public and can be
// cached. A thing with several fields has them between commas.
package picture

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"slovoboy/bot/internal/art"
	"slovoboy/game"
	"slovoboy/game/league"
)

func address(name string, query url.Values) string {
	query.Set("v", art.Version())
	return "art/" + name + "?" + query.Encode()
}

// NamesTheseDrawings reports whether a picture's address was written for the drawings
// of this release.
func NamesTheseDrawings(query url.Values) bool { return query.Get("v") == art.Version() }

func fields(values ...string) string { return strings.Join(values, ",") }

// Monster is a monster's portrait.
func Monster(e *game.Enemy) string {
	return address("monster", url.Values{"is": {fields(e.Type, e.Archetype, e.MonsterType)}})
}

// Likeness describes a shade's portrait. It holds only what its name and its card tell anyway.
func Likeness(c *game.Catalogue, s *game.Shade) string {
	figure := art.Shade{
		Manner: s.Manner.String(), Hours: s.Hours.String(), Favourite: s.Favourite.String(), Weakness: s.Weakness.String(), Look: s.Look,
	}
	if noun := c.WordsOf(s.Name).Noun; noun != nil {
		figure.Body = noun.Key
	}
	return figure.String()
}

// Shade is a shade's portrait.
func Shade(c *game.Catalogue, s *game.Shade) string {
	return address("shade", url.Values{"is": {Likeness(c, s)}})
}

// ShadeAtHome is a shade among its habits.
func ShadeAtHome(c *game.Catalogue, s *game.Shade) string {
	return address("lair", url.Values{"is": {Likeness(c, s)}})
}

// Scene is the landscape of an act, counted from 1.
func Scene(act int) string { return address("scene", url.Values{"act": {strconv.Itoa(act)}}) }

// Ending is the scene of a journey's end.
func Ending() string { return address("ending", url.Values{}) }

func itemFields(c *game.Catalogue, it *game.Item) string {
	slot, base := it.Slot.String(), cmp.Or(c.Base(it.BaseKey), new(game.Base))
	if it.TwoHanded {
		slot += "_2h"
	} else if it.Slot == game.Weapon {
		slot += "_1h"
	}
	return fields(it.Unique, it.BaseKey, strconv.Itoa(base.Tier), base.WeaponType, slot)
}

// Item is an item's icon.
func Item(c *game.Catalogue, it *game.Item) string {
	return address("item", url.Values{"is": {itemFields(c, it)}})
}

// Hero is a hero of a calling, in what they wear.
func Hero(c *game.Catalogue, path game.Path, worn game.Outfit) string {
	query := url.Values{}
	if path.Called {
		query.Set("calling", path.Calling.String())
	}
	for _, it := range worn {
		if it != nil {
			query.Add("wears", itemFields(c, it))
		}
	}
	return address("hero", query)
}

// Building is one building at a level.
func Building(key string, level int) string {
	return address("building", url.Values{"is": {fields(key, strconv.Itoa(level))}})
}

// Banner is that of a rank.
func Banner(rank league.Rank) string {
	return address("banner", url.Values{"rank": {strconv.Itoa(int(rank))}})
}

// Camp is the whole camp.
func Camp(c *game.Catalogue, chat *game.Chat) string {
	works := &chat.Camp
	query := url.Values{"banners": {strconv.Itoa(len(works.Banners))}, "journeys": {strconv.Itoa(chat.Journey.Finished)}}
	if chat.Boss.LastMark() != nil {
		query.Set("honours", fields(strconv.Itoa(int(chat.League.Rank)), strconv.Itoa(chat.League.Pennants)))
	}
	for i := range c.Buildings {
		query.Add("has", fields(c.Buildings[i].Key, strconv.Itoa(works.Level(&c.Buildings[i]))))
	}
	return address("camp", query)
}

// At returns the picture at art/NAME?QUERY. A field that is missing or makes
// no sense gets a general drawing.
func At(name string, query url.Values) (art.Picture, bool) {
	switch name {
	case "monster":
		f := split(query.Get("is"))
		return art.Portrait(art.Monster{Key: f[0], Archetype: f[1], Type: f[2]}), true
	case "shade":
		return art.ParseShade(query.Get("is")).Portrait(), true
	case "lair":
		return art.ParseShade(query.Get("is")).Scene(), true
	case "scene":
		return art.Scene(number(query.Get("act"))), true
	case "ending":
		return art.Ending(), true
	case "item":
		return art.Icon(readItem(query.Get("is"))), true
	case "hero":
		return art.Hero(query.Get("calling"), readAll(query["wears"], readItem)), true
	case "building":
		return art.Plot(readBuilding(query.Get("is"))), true
	case "camp":
		return art.Camp(readAll(query["has"], readBuilding), number(query.Get("banners")), number(query.Get("journeys")), readHonours(query.Get("honours"))), true
	case "banner":
		return art.Banner(number(query.Get("rank"))), true
	default:
		return art.Picture{}, false
	}
}

func split(text string) (fields [5]string) {
	copy(fields[:], strings.Split(text, ","))
	return fields
}

func number(text string) int {
	n, _ := strconv.Atoi(text) // What is no number is 0.
	return n
}

func readItem(text string) art.Item {
	f := split(text)
	return art.Item{Unique: f[0], Base: f[1], Tier: number(f[2]), WeaponType: f[3], Slot: f[4]}
}

func readBuilding(text string) art.Building {
	f := split(text)
	return art.Building{Key: f[0], Level: number(f[1])}
}

func readHonours(text string) *art.Honours {
	if text == "" {
		return nil
	}
	f := split(text)
	return &art.Honours{Rank: number(f[0]), Pennants: number(f[1])}
}

func readAll[T any](texts []string, read func(string) T) (all []T) {
	for _, text := range texts {
		all = append(all, read(text))
	}
	return all
}
