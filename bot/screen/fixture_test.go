package screen_test

import (
	"testing"
	"time"

	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/chronicle"
)

var noon = game.At(time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC))

func fixedTables(t *testing.T) content.Tables {
	t.Helper()
	tables, _, err := content.ReadFolder("testdata/content")
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

// stage is a chat some way into the game. It is arranged by hand and not played,
// so that the screens do not change with the dice.
type stage struct {
	*game.Scene
	t *testing.T
	// veteran has been through a lot, and newcomer through nothing.
	veteran, newcomer *game.Owner
	// The rest is what a visitor reads from storage.
	book      chronicle.Book
	friends   []*game.Hero
	standings []screen.Standing
	hits      []screen.Hit
	sitsOut   bool
}

func (s *stage) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func newStage(t *testing.T, tables content.Tables, veteran, newcomer string) *stage {
	t.Helper()
	s := newEmptyStage(t, tables, veteran, newcomer)
	s.equip(s.veteran)
	return s
}

func newEmptyStage(t *testing.T, tables content.Tables, veteran, newcomer string) *stage {
	t.Helper()
	catalogue, problems := tables.Catalogue()
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	s := &stage{t: t, Scene: &game.Scene{
		Catalogue: catalogue, Chat: new(game.Chat), Dice: game.NewDice(1, 2), Zone: time.FixedZone("Europe/Moscow", 3*60*60),
	}}
	s.Advance(noon)
	s.Summon()
	s.Chat.Goal = game.Goal{Target: 15}
	s.veteran, s.newcomer = s.Owner(s.NewHero(1, veteran)), s.Owner(s.NewHero(2, newcomer))
	return s
}

func (s *stage) forge(base string, affixes ...string) *game.Item {
	s.t.Helper()
	var wishes []game.Wish
	for _, key := range affixes {
		wishes = append(wishes, game.Wish{Key: key, Best: true})
	}
	it, err := s.Catalogue.Forge(base, wishes)
	if err != nil {
		s.t.Fatal(err)
	}
	s.veteran.Inventory.LastID++
	it.ID = s.veteran.Inventory.LastID
	return &it
}

func (s *stage) equip(o *game.Owner) {
	h, inv := o.Hero, o.Inventory
	o.SetLevel(7)
	sword := o.Grant(*s.forge("sword-2", "mighty", "undead"))
	o.Grant(*s.forge("shield-2"))
	o.Grant(*s.forge("ring-2", "charming", "sticker"))
	h.Gold = 1e15
	if err := o.Sharpen(sword.ID); err != nil {
		s.t.Fatal(err)
	}
	inv.Bag = append(inv.Bag, s.forge("plate-2", "sturdy"), s.forge("staff-3"), s.forge("shield-2"))
	inv.Bag[1].Found = true
	inv.Offers = []*game.Item{
		s.forge("bow-2", "sturdy"), s.forge("shield-2"), s.forge("ring-2", "mighty", "robot"),
		s.forge("amulet-2", "charming"), s.forge("plate-2", "mighty", "sturdy", "undead", "sticker"),
	}
	shelve(inv)
	inv.Shelf = append(inv.Shelf, 999) // One is sold.
	h.XP, h.WeekXP, h.Gold, h.Charge, h.DuelsWon, h.DuelsLost = h.XP+310, 1240, 830, 8, 3, 1
	h.Today = game.Workday{Ends: s.Chat.Day.Ends, Hits: 42}
	h.Titles, h.Deeds[game.Stickerer] = []game.Title{game.Finisher}, 61
	h.Share = game.Share{Fight: 1, Condition: game.Condition{
		Health: 0.6, Shield: 0.02, Mana: 0.7, Effects: []game.Effect{{Status: "poison", Turns: 2}},
	}}
	h.Seen = game.Seen{Level: 6, XP: h.XP - 540, Item: 1}
}

// shelve numbers the offers, and puts them on the shelf.
func shelve(inv *game.Inventory) {
	inv.Shelf = nil
	for i, offer := range inv.Offers {
		offer.ID = game.ItemID(500 + i)
		inv.Shelf = append(inv.Shelf, offer.ID)
	}
}

// eventful fills the chat with a fight under way and all that a card can tell.
func (s *stage) eventful() {
	c, m, h, other := s.Chat, &s.Chat.Monster, s.veteran.Hero, s.newcomer.Hero
	drop := s.veteran.Inventory.Worn[game.Weapon]
	m.Rank, m.Health, m.Shield, m.Resolve.Spent = game.Boss, 0.43, 0.05, 0.28
	m.Effects = []game.Effect{{Status: "stun", Turns: 1}}
	m.Fallen = []game.Fallen{{User: other.User, Name: other.Name, Until: s.Now + 130}}
	other.Share = game.Share{Fight: m.Number, OutUntil: s.Now + 130}
	c.Ending = &game.Ending{Monster: m.Enemy.Name, Won: true, Enemy: m.Enemy.Type, Turns: 22, User: h.User, Name: h.Name}
	c.News = []game.News{
		{Kind: game.LevelNews, Name: h.Name, Level: 7},
		{Kind: game.DropNews, Name: other.Name, Item: drop.Name, Rarity: drop.Rarity()},
		{Kind: game.TitleNews, Name: h.Name, Title: game.Finisher},
		{Kind: game.ActNews, Level: 1},
	}
	c.Journey.Act, c.Goal = 1, game.Goal{Of: game.KindGoal, Kind: game.KindSticker, Target: 21}
	c.Today.Kinds[game.KindSticker] = 8
}

// everyEvent is a log with each sort of line that a story has.
func (s *stage) everyEvent() game.Log {
	skill, status := s.Catalogue.Skill("sting").Name, s.Catalogue.StatusName("poison")
	return game.Log{
		{Kind: game.Used, Actor: 1, Name: skill},
		{Kind: game.Hurt, Actor: 1, Amount: 22, Absorbed: 2, Name: skill},
		{Kind: game.Afflicted, Actor: 1, Amount: 3, Name: status},
		{Kind: game.Hurt, Amount: 5, Name: status},
		{Kind: game.Struck, Target: 1, Amount: 7},
		{Kind: game.Dodged, Target: 1},
		{Kind: game.Healed, Actor: 1, Target: 2, Amount: 31},
		{Kind: game.Shielded, Actor: 1, Target: 1, Amount: 4},
		{Kind: game.Skipped, Name: s.Catalogue.StatusName("stun")},
	}
}

// accept begins a duel, whatever has become of its offer.
func (s *stage) accept(d *game.Duel) {
	d.State = game.Offered
	if err := s.Move(d, game.Move{User: d.Sides[d.Mover].User, Moves: d.Moves}, nil); err != nil {
		s.t.Fatal(err)
	}
}
