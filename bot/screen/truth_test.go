package screen_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/lang"
)

// snapshot returns everything that a screen could change.
func (s *stage) snapshot() (string, game.Dice) {
	state, err := json.Marshal([]any{s.Chat, s.Now, s.veteran.Hero, s.veteran.Inventory, s.newcomer.Hero, s.newcomer.Inventory, s.sitsOut})
	if err != nil {
		s.t.Fatal(err)
	}
	return string(state), *s.Dice
}

func TestDrawingChangesNothing(t *testing.T) {
	v := screen.In("")
	for situation, arrange := range map[string]func(*stage){
		"before the first monster": func(s *stage) { s.Chat.Monster, s.Chat.Journey = game.Monster{}, game.Journey{} },
		"in a fight":               (*stage).eventful,
		"after that fight":         func(s *stage) { s.eventful(); s.Chat.Monster.Number++ },
		"a week later":             func(s *stage) { s.eventful(); s.Now += 7 * 24 * 60 * 60 },
	} {
		s := newStage(t, fixedTables(t), "Анна", "Борис")
		d, err := s.Challenge(s.newcomer.Hero, s.veteran.Hero)
		if err != nil {
			t.Fatal(err)
		}
		s.accept(d)
		arrange(s)
		s.veteran.Inventory.Sold.Items = 1
		s.friends, s.standings = []*game.Hero{s.newcomer.Hero, s.veteran.Hero}, []screen.Standing{{Place: 1, Hero: s.veteran.Hero}}
		for _, o := range []*game.Owner{s.veteran, s.newcomer} {
			for name, draw := range map[string]func() chat.Post{
				"card":     func() chat.Post { return s.card(v).Post() },
				"hero":     func() chat.Post { return v.Hero(o, game.Changes{}).Post() },
				"shop":     func() chat.Post { return v.Shop(o).Post() },
				"bag":      func() chat.Post { return v.Bag(o, 0).Post() },
				"sale":     func() chat.Post { return v.SaleQuestion(o).Post() },
				"item":     func() chat.Post { return v.ItemCard(o, o.Inventory.Worn[game.Weapon], 0).Post() },
				"fight":    func() chat.Post { return s.open(v.ForApp(), o, screen.ShowFight, 0, 0) },
				"friends":  func() chat.Post { return s.open(v, o, chat.ShowFriends, healCode, 0) },
				"why":      func() chat.Post { return v.Why(o).Post() },
				"duel":     func() chat.Post { return v.Duel(s.Catalogue, d, nil) },
				"yield":    func() chat.Post { return v.YieldQuestion(s.Catalogue, d, o.Hero.User) },
				"top":      func() chat.Post { return s.open(v, o, chat.ShowTop, 0, 0) },
				"settings": func() chat.Post { return v.Settings(s.Scene, 0, false) },
				"zones":    func() chat.Post { return v.ZoneChoice(s.Scene) },
				"help":     func() chat.Post { return v.Help(&s.Catalogue.Settings, 1) },
				"gold":     func() chat.Post { return v.Gold(o.Hero) },
			} {
				before, diceBefore := s.snapshot()
				draw()
				if after, diceAfter := s.snapshot(); after != before || diceAfter != diceBefore {
					t.Errorf("%s, drawing the screen %q for %s changed the game", situation, name, o.Hero.Name)
				}
			}
		}
	}
}

func labels(post chat.Post) string {
	var text strings.Builder
	for _, button := range slices.Concat(post.Keyboard...) {
		text.WriteString(button.Label + "\n")
	}
	return text.String()
}

func TestADuelOffersEveryShippedSkillWithItsStatus(t *testing.T) {
	c := content.Shipped()
	for style := range game.StyleCount {
		side := game.Side{Level: game.MaxLevel, Gear: game.Gear{Style: style}, Condition: game.Condition{Health: 1, Mana: 1}, Points: 9}
		buttons := labels(screen.In("").Duel(c, &game.Duel{State: game.Running, Sides: [2]game.Side{side, side}}, nil))
		for _, skill := range c.SkillsOf(side.Level, &side.Gear) {
			_, rest, found := strings.Cut(buttons, skill.Name.In(lang.Russian)+" ·")
			label, _, _ := strings.Cut(rest, "\n")
			if !found || skill.Status != "" && !strings.Contains(label, c.Status(skill.Status).Name.In(lang.Russian)) {
				t.Errorf("%s or its status is missing from:\n%s", skill.ID, buttons)
			}
		}
	}
}
