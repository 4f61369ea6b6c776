package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slovoboy/game"
)

// notMerged lists what [game.Owner.Absorb] takes from the older hero alone. A name
// covers everything inside that field. A new field belongs here, or Absorb must merge it.
var notMerged = []string{
	// Who the person is, and what is worked out from other fields.
	"Hero.User", "Hero.Name", "Hero.Gear", "Inventory.LastID",
	// The player's choices. The twin has lived for moments at most.
	"Hero.Path", "Hero.ChosenTitle", "Inventory.Emptied",
	// These refer to the fights and counters of the twin's chat, which Inherit replaces.
	"Hero.Share", "Hero.Charge", "Hero.Goals", "Hero.TrophyAt", "Hero.Fortune.Boss", "Hero.Fortune.Plain",
	"Hero.Votes", "Hero.Gifts", "Hero.Bounty",
	// Averages over weeks and the ends of runs, which mean nothing after moments.
	"Hero.Activity.Tenths", "Hero.Attendance.First", "Hero.Attendance.Last", "Hero.Rhythm",
	// What the twin last said and saw, and the twin's shop.
	"Hero.Last", "Hero.LastPerks", "Hero.Seen", "Hero.Talk.LastHit", "Hero.Talk.LastKind",
	"Hero.Stamina.Recent", "Hero.Stamina.Said", "Hero.Stamina.Albums",
	"Inventory.Sold", "Inventory.Offers", "Inventory.Shelf", "Inventory.OffersUntil", "Inventory.Restocks",
}

// eachChange calls visit for each number, string, bool, slice and pointer in v,
// with a function that gives it another value.
func eachChange(path string, v reflect.Value, item game.Item, visit func(path string, change func())) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() {
				eachChange(path+"."+field.Name, v.Field(i), item, visit)
			}
		}
	case reflect.Array:
		for i := range v.Len() {
			eachChange(fmt.Sprintf("%s.%d", path, i), v.Index(i), item, visit)
		}
	default:
		visit(path, func() { change(v, item) })
	}
}

func change(v reflect.Value, item game.Item) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[*game.Item]():
		v.Set(reflect.ValueOf(&item))
	case kind == reflect.Slice:
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		change(v.Index(v.Len()-1), item)
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case kind == reflect.Struct || kind == reflect.Array:
		eachChange("", v, item, func(_ string, change func()) { change() })
	case kind == reflect.Bool:
		v.SetBool(!v.Bool())
	case kind == reflect.String:
		v.SetString(v.String() + "x")
	case v.CanInt():
		v.SetInt(v.Int() + 1)
	case v.CanUint():
		v.SetUint(v.Uint() + 1)
	default:
		v.SetFloat(v.Float() + 1)
	}
}

// mergeAfterChange changes the nth field of a twin, or none for -1, and merges the
// twin. It returns the result, and the paths of all the fields.
func mergeAfterChange(t *testing.T, n int) (merged string, paths []string) {
	tb := newTable(t)
	o := tb.join()
	twin := tb.Owner(tb.NewHero(o.Hero.User, o.Hero.Name))
	tb.talk(o, 1)
	tb.talk(twin, 1)
	// Absorb keeps the smaller rest, so the twin's can only show if it is the smaller.
	o.Hero.Rest, twin.Hero.Rest = 20, 10
	visit := func(path string, change func()) {
		if len(paths) == n {
			change()
		}
		paths = append(paths, path)
	}
	eachChange("Hero", reflect.ValueOf(twin.Hero).Elem(), tb.forge("ring-1"), visit)
	eachChange("Inventory", reflect.ValueOf(twin.Inventory).Elem(), tb.forge("ring-1"), visit)
	o.Absorb(twin.Hero, twin.Inventory)
	return snapshot(o.Hero, o.Inventory), paths
}

func TestAbsorbForgetsNoFieldOfAHero(t *testing.T) {
	unchanged, paths := mergeAfterChange(t, -1)
	for n, path := range paths {
		if slices.ContainsFunc(notMerged, func(name string) bool { return strings.HasPrefix(path+".", name+".") }) {
			continue
		}
		if merged, _ := mergeAfterChange(t, n); merged == unchanged {
			t.Errorf("%s is lost when a group becomes a supergroup: merge it in Owner.Absorb, or list it in notMerged", path)
		}
	}
}
