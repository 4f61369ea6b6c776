package action_test

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/game/action"
)

// table is a chat with one rich hero of level 20, who has visited the shop.
type table struct {
	action.Player
	t    testing.TB
	said game.Fingerprint
}

func newTable(t testing.TB) *table {
	scene := &game.Scene{Catalogue: smallContent(), Chat: new(game.Chat), Dice: game.NewDice(1, 2), Zone: time.UTC}
	scene.Advance(game.At(time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)))
	tb := &table{Player: action.Player{Owner: scene.Owner(scene.NewHero(1, "Ann"))}, t: t}
	tb.Owner.SetLevel(20)
	tb.Owner.Hero.Gold = 1_000_000
	tb.VisitShop()
	return tb
}

func (tb *table) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

// spare puts a plain item in the bag, as an untouched drop.
func (tb *table) spare(base string) *game.Item {
	tb.t.Helper()
	it, err := tb.Owner.Catalogue.Forge(base, nil)
	tb.must(err)
	inv := tb.Owner.Inventory
	inv.LastID++
	it.ID, it.Found = inv.LastID, true
	inv.Bag = append(inv.Bag, &it)
	return &it
}

// offer puts a plain item in the shop.
func (tb *table) offer(base string) *game.Item {
	it, inv := tb.spare(base), tb.Owner.Inventory
	it.Found, inv.Bag, inv.Offers = false, inv.Bag[:len(inv.Bag)-1], append(inv.Offers, it)
	return it
}

// join has a hero hit the monster, and gives them every action point.
func (tb *table) join(h *game.Hero) {
	tb.said++
	tb.Owner.Strike(h, game.Message{Content: tb.said})
	h.Charge = 1000
}

// skill returns a skill of the hero's with that target and action.
func (tb *table) skill(target game.Target, does game.Action) *game.Skill {
	tb.t.Helper()
	for _, skill := range tb.Owner.Catalogue.SkillsOf(tb.Owner.Hero.Level, &tb.Owner.Hero.Gear) {
		if skill.Target == target && skill.Action == does && skill.Formula != nil && skill.Status == "" {
			return skill
		}
	}
	tb.t.Fatal("the hero has no such skill")
	return nil
}

func (tb *table) state() string {
	state, err := json.Marshal([]any{tb.Owner.Chat, tb.Owner.Hero, tb.Owner.Inventory})
	tb.must(err)
	return string(state)
}

// refuses checks that an action is refused for that reason, and changes nothing.
func (tb *table) refuses(want game.Refusal, act func() error) {
	tb.t.Helper()
	before := tb.state()
	if err := act(); !errors.Is(err, want) {
		tb.t.Errorf("got %v, want %v", err, want)
	}
	if tb.state() != before {
		tb.t.Errorf("an action that should be %v changed the game", want)
	}
}

func errorOf[T any](_ T, err error) error { return err }
