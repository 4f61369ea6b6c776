package screen_test

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/locales"
)

// shot is a screen in one state.
type shot struct {
	caption string
	chat.Post
}

// tours draw every screen in each of its states, by topic. Each needs a new stage.
var tours = map[string]func(screen.View, *stage) []shot{
	"card": tourCard, "hero": tourHero, "shop": tourShop, "bag": tourBag, "skills": tourSkills, "duel": tourDuel,
	"why": tourWhy, "top": tourTop, "settings": tourSettings, "help": tourHelp, "operator": tourOperator,
}

func tourCard(v screen.View, s *stage) []shot {
	shots := []shot{{"the first monster", s.card(v).Post()}}
	s.Chat.Monster.Enemy.MonsterType, s.Chat.Monster.Rank = "", game.Ordinary
	shots = append(shots, shot{"a monster of no type", s.card(v).Post()})
	s.Chat.Monster.Enemy.MonsterType = "undead"
	s.eventful()
	c, name := s.Chat, s.veteran.Hero.Name
	shots = append(shots, shot{"a boss, with all the news", s.card(v).Post()})

	c.Ending = &game.Ending{Monster: c.Monster.Enemy.Name, Enemy: c.Monster.Enemy.Type}
	c.Monster = game.Monster{Enemy: *s.Catalogue.Enemy("toaster"), Rank: game.Elite, Place: c.Monster.Place, Condition: game.Condition{Health: 0.001}}
	c.Monster.Fallen = slices.Repeat([]game.Fallen{{Name: name, Until: s.Now + 1}}, 7)
	c.Journey.Act, c.News, c.Goal.Met, c.Preferences.Paused = 2, []game.News{{Kind: game.ActNews, Level: 2}}, true, true
	shots = append(shots, shot{"an elite of a new type, after an escape and the last act, paused", s.card(v).Post()})

	c.Monster.Health, c.Monster.Fallen, c.Monster.Effects = 0.999, nil, []game.Effect{{Status: "dropped_by_content", Turns: 2}}
	drop := game.News{Kind: game.DropNews, Name: name, Item: s.veteran.Inventory.Worn[game.Offhand].Name, Fate: game.PutOn}
	c.News, c.Ending = []game.News{drop, {Kind: game.StarNews, Name: name, Level: 12}}, nil
	return append(shots, shot{"a scratch, a status that content has dropped, a find and a star", s.card(v).Post()})
}

func tourHero(v screen.View, s *stage) []shot {
	look := func(caption string, o *game.Owner) shot { return shot{caption, v.Hero(o, o.TakeChanges()).Post()} }
	shots := []shot{look("a newcomer", s.newcomer), look("with news", s.veteran)}
	s.Chat.GoalsMet++
	s.veteran.Inventory.Sold = game.Sale{Items: 3, Gold: 420, Last: s.veteran.Inventory.Worn[game.Offhand].Name}
	shots = append(shots, look("with sales to tell, and a prize due", s.veteran))
	s.Chat.GoalsMet--
	s.eventful()
	h := s.newcomer.Hero
	h.Today, h.Titles = game.Workday{Ends: s.Chat.Day.Ends, Hits: 131}, []game.Title{game.Duellist}
	return append(shots, look("out and tired, with a title but no new experience", s.newcomer))
}

func tourShop(v screen.View, s *stage) []shot {
	shots := []shot{{"offers", v.Shop(s.veteran).Post()}, {"sold out", v.Shop(s.newcomer).Post()}}
	inv := s.veteran.Inventory
	worn, better := inv.Worn[game.Offhand], s.forge("sword-2", "mighty", "sturdy", "undead", "sticker")
	worse, tooHigh := s.forge("shield-2"), s.forge("staff-3")
	inv.Bag, inv.Offers = []*game.Item{better, worse, tooHigh}, nil
	inv.Shelf, inv.Sold = []game.ItemID{worn.ID, better.ID, worse.ID, tooHigh.ID}, game.Sale{Items: 1, Gold: 75, Last: worn.Name}
	shots = append(shots, shot{"purchases that were not put on, and a sale that made room", v.Shop(s.veteran).Post()})
	for _, it := range []*game.Item{worn, better, worse, tooHigh} {
		shots = append(shots, shot{"the toast", chat.Post{Text: html.EscapeString(v.Bought(s.veteran, it))}})
	}
	return shots
}

func tourBag(v screen.View, s *stage) []shot {
	o, inv := s.veteran, s.veteran.Inventory
	shots := []shot{
		{"empty", v.Bag(s.newcomer, 0).Post()}, {"a few items", v.Bag(o, 0).Post()},
		{"a worn item", v.ItemCard(o, inv.Worn[game.Weapon], 0).Post()}, {"an upgrade", v.ItemCard(o, inv.Bag[1], 0).Post()},
		{"above the hero's level", v.ItemCard(o, inv.Bag[2], 0).Post()},
	}
	inv.Bag = slices.Delete(inv.Bag, 1, 2)
	inv.Bag = append(inv.Bag, s.forge("amulet-2", "sticker"))
	shots = append(shots, shot{"the best is out of reach, so the next is offered", v.Bag(o, 0).Post()})
	for range 18 {
		inv.Bag = append(inv.Bag, s.forge("ring-2", "sticker"))
	}
	shots = append(shots, shot{"a larger bag folds", v.Bag(o, 0).Post()},
		shot{"the last page of rings, asked for by too high a number", s.open(v, o, chat.ShowBag, 99, int64(game.Ring)+1)})
	for _, it := range inv.Bag[4:] {
		it.Found = true
	}
	shots = append(shots, shot{"the question before a bulk sale", v.SaleQuestion(o).Post()})
	for range 2 {
		inv.Bag, inv.Storeroom = append(inv.Bag, s.forge("shield-2")), append(inv.Storeroom, s.forge("sword-2"))
	}
	inv.Sold = game.Sale{Items: 5, Gold: 900, Last: inv.Bag[0].Name}
	return append(shots, shot{"full, with a storeroom and sales to tell", v.Bag(o, 0).Post()})
}

func (s *stage) names(v screen.View) screen.Names {
	return screen.Names{0: v.Pick(s.Chat.Monster.Enemy.Name), 1: v.PersonName(s.veteran.Hero.Name), 2: v.PersonName(s.newcomer.Hero.Name)}
}

func tourSkills(v screen.View, s *stage) []shot {
	shots := []shot{{"a newcomer", s.open(v, s.newcomer, chat.ShowSkills, 0, 0)}}
	s.eventful()
	h := s.veteran.Hero
	s.friends = []*game.Hero{s.newcomer.Hero}
	show := func(caption string, page int64, log game.Log) {
		shots = append(shots, shot{caption, s.page(v, s.veteran, screen.SkillsAfter(page, v.Story(log, s.names(v)))).Post()})
	}
	show("the next page, with a friend to raise and every sort of event", 1, s.everyEvent())
	for i, health := range []float64{0.8, 1, 0.3} {
		friend, _ := s.NewHero(game.UserID(3+i), s.newcomer.Hero.Name)
		friend.Share = game.Share{Fight: s.Chat.Monster.Number, Condition: game.Condition{Health: health}}
		s.friends = append(s.friends, friend)
	}
	show("with friends who are down, wounded and whole", 0, nil)
	shots = append(shots, shot{"all the friends", s.open(v, s.veteran, chat.ShowFriends, healCode, 0)})
	s.friends = nil
	show("alone, after events that did nothing", 0, game.Log{
		{Kind: game.Struck, Target: 1}, {Kind: game.Healed, Actor: 1, Target: 2}, {Kind: game.Healed, Actor: 1, Target: 1}, {Kind: game.Skipped},
	})
	h.Gear.Style = game.Magic
	show("none for this weapon", 0, nil)
	return shots
}

func tourDuel(v screen.View, s *stage) (shots []shot) {
	d, err := s.Challenge(s.newcomer.Hero, s.veteran.Hero)
	if err != nil {
		s.t.Fatal(err)
	}
	show := func(caption string, state game.DuelState, log ...game.Event) {
		d.State = state
		shots = append(shots, shot{caption, v.Duel(s.Catalogue, d, log)})
	}
	show("offered", game.Offered)
	show("declined", game.Declined)
	show("unanswered", game.Unanswered)
	s.accept(d)
	show("the first move", game.Running)
	shots = append(shots, shot{"the question before yielding", v.YieldQuestion(s.Catalogue, d, s.newcomer.Hero.User)})
	d.Sides[1].Points, d.Sides[1].Health = 2, 0.5
	show("wounded, with points for every skill", game.Running)
	show("yielded", game.Yielded)
	show("forfeited", game.Forfeited)
	d.Sides[0].Health, d.Sides[0].Shield = 0, 0
	show("decided", game.Decided, game.Event{Kind: game.Struck, Actor: 1, Target: 2, Amount: 91, Crit: true})
	return shots
}

func tourWhy(v screen.View, s *stage) []shot {
	h, monster := s.veteran.Hero, s.Chat.Monster.Enemy.Name
	shots := []shot{{"before any message", v.Why(s.veteran).Post()}}
	h.Last = game.LastMessage{Monster: monster, Taken: 3, XP: 10, Gold: 6, Hit: &game.Hit{
		Weapon: 3, Speed: 1, StatBonus: 11, KindFactor: 1, Weakness: 1, Stars: 1, Boost: 1, Crit: 1, Party: 1, Damage: 14,
	}}
	shots = append(shots, shot{"a plain hit", v.Why(s.veteran).Post()})
	h.Last.Prize = 52
	shots = append(shots, shot{"with the daily prize", v.Why(s.veteran).Post()})
	h.Today.Hits = 241
	h.Last = game.LastMessage{Monster: monster, Hit: &game.Hit{
		Kind: game.KindSticker, Weapon: 9.28, Speed: 1.1, StatBonus: 50, KindFactor: 0.9, Weakness: 1.5,
		MediaPercent: 4, Slayer: 4, Stars: 1, Boost: 0.8, Crit: 1.5, Party: 1, Damage: 106,
	}}
	shots = append(shots, shot{"every term, past the day's limit", v.Why(s.veteran).Post()})
	for _, h.Last.Refusal = range []game.Refusal{game.Paused, game.Forwarded, game.Repeated, game.NoSwing, game.Out, game.Stunned} {
		shots = append(shots, shot{string(h.Last.Refusal), v.Why(s.veteran).Post()})
	}
	return shots
}

func tourTop(v screen.View, s *stage) (shots []shot) {
	leaders := []screen.Standing{{Place: 1, Hero: s.veteran.Hero}}
	for i, xp := range []int64{900, 410, 20} {
		leaders = append(leaders, screen.Standing{Place: i + 2, Hero: &game.Hero{Name: s.newcomer.Hero.Name, Level: 2, XP: xp, WeekXP: xp / 2}})
	}
	show := func(caption string, period screen.Period, standings ...screen.Standing) {
		s.standings = standings
		shots = append(shots, shot{caption, s.open(v, s.veteran, chat.ShowTop, int64(period), 0)})
	}
	show("the week", screen.ThisWeek, leaders...)
	show("all time", screen.AllTime, leaders...)
	show("empty", screen.ThisWeek)
	show("the asker is far below", screen.AllTime, leaders[0], screen.Standing{Place: 14, Hero: leaders[3].Hero})
	return shots
}

func tourSettings(v screen.View, s *stage) []shot {
	shots := []shot{{"the defaults", v.Settings(s.Scene, 0, false)}, {"zones", v.ZoneChoice(s.Scene)}}
	s.Chat.Preferences = game.Preferences{Voice: game.Quiet, AtHome: true, Topic: 5, Paused: true}
	return append(shots, shot{"quiet, paused, and at home in another topic", v.Settings(s.Scene, 6, false)})
}

func tourHelp(v screen.View, s *stage) []shot {
	shots := []shot{{"greeting a group", v.Greeting(-1, "https://t.me/Bot?startgroup=new")}, {"greeting a person", v.Greeting(1, "https://t.me/Bot?startgroup=new")}, {"privacy mode", v.Notice("privacy")}}
	for page := range 5 {
		shots = append(shots, shot{fmt.Sprint("page ", page+1), v.Help(&s.Catalogue.Settings, page)})
	}
	shots = append(shots, shot{"forgetting", v.ForgetQuestion(chat.Person{ID: 1, Name: s.veteran.Hero.Name}, s.Now)})
	for _, menu := range command.Menus(nil, []chat.UserID{1}) {
		if menu.Language == v.Language().Code() && (menu.Audience == chat.GroupAdmins || menu.Audience == chat.OneChat) {
			var lines []string
			for _, entry := range menu.Entries {
				lines = append(lines, "/"+entry.Command+" — "+entry.Description+map[bool]string{true: " (ephemeral)"}[entry.Ephemeral])
			}
			caption := map[chat.Audience]string{chat.GroupAdmins: "an admin's menu", chat.OneChat: "an operator's menu"}[menu.Audience]
			shots = append(shots, shot{caption, chat.Post{Text: strings.Join(lines, "\n")}})
		}
	}
	return shots
}

func tourOperator(v screen.View, s *stage) []shot {
	h := s.veteran.Hero
	details := v.Details(slices.Repeat([]string{"enemies.csv: " + h.Name}, 14))
	return []shot{
		{"not an operator", v.Notice("operator.only", locales.Text("ID", "123456789"))}, {"gold", v.Gold(h)},
		{"a level granted", v.Granted("grant.level", h)}, {"gold granted", v.Granted("grant.gold", h)},
		{"a unique with no base", v.Granted("grant.no_base", h)},
		{"an item granted", v.Granted("grant.item", h, v.Item(s.veteran.Inventory.Worn[game.Weapon]))},
		{"a value out of range", v.Unforged(&game.ForgeError{Refusal: game.AffixValue, Key: "mighty", Min: 2, Max: 3})},
		{"an unknown base", v.Unforged(&game.ForgeError{Refusal: game.UnknownBase, Key: h.Name})},
		{"content refused", v.Notice("reload.refused", locales.Rich("Details", details))},
	}
}
