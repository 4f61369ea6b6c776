package screen_test

import (
	"slices"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/award"
	"slovoboy/game/camp"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
)

// grownTours are like tours, for the screens that need callings, a camp and a history.
var grownTours = map[string]func(screen.View, *stage) []shot{
	"camp": tourCamp, "path": tourPath, "forge": tourForge, "road": tourRoad, "chronicle": tourChronicle, "occasions": tourOccasions,
	"boss": tourBoss, "growth": tourGrowth, "stories": tourStories, "league": tourLeague, "shade": tourShade,
}

// grownTables are a release's whole content, which is never edited, with a few lines.
func grownTables(t *testing.T) content.Tables {
	t.Helper()
	tables, _, err := content.ReadFolder("../service/testdata/format2/content")
	if err != nil {
		t.Fatal(err)
	}
	lines, _, err := content.ReadFolder("testdata/lines")
	if err != nil {
		t.Fatal(err)
	}
	return append(tables, lines...)
}

func newGrownStage(t *testing.T, tables content.Tables, veteran, newcomer string) *stage {
	t.Helper()
	s := newEmptyStage(t, tables, veteran, newcomer)
	s.Chat.Company = s.Catalogue.Enemy("scarecrow").Name
	s.Chat.Monster.Enemy, s.Chat.Monster.Place = *s.Catalogue.Enemy("wolf"), s.Catalogue.Acts[0].Name
	s.veteran.SetLevel(23)
	s.veteran.Hero.Gold = 830
	return s
}

func tourCamp(v screen.View, s *stage) []shot {
	c, works := s.Catalogue, &s.Chat.Camp
	shots := []shot{{"not founded", s.open(v, s.veteran, "camp", 0, 0)}}
	*works = camp.Camp{
		Founded: true, Built: []camp.Built{{Key: "kitchen", Level: 2}, {Key: "lodge", Level: 1}}, Project: "smithy", Done: 1, Pace: 100,
		TodaysPrey: "undead", Banners: []string{"thaw", "fair"},
	}
	s.Chat.Season.Key = "hunt"
	s.Chat.Road.Perk, s.Chat.Road.PerkEnds = c.Seasons[0].Perk, int64(s.Now)+60
	s.must(s.VoteForProject(s.veteran.Hero, works.Next.Round, "tower"))
	s.must(s.VoteForPrey(s.veteran.Hero, "beast"))
	s.newcomer.Hero.Gold = 0
	shots = append(shots, shot{"under way, with the player's votes", s.open(v, s.veteran, "camp", 0, 0)},
		shot{"to someone with no gold", s.open(v, s.newcomer, "camp", 0, 0)})
	s.veteran.Hero.Gold = 1e9
	s.must(s.veteran.Give(s.GiftLimit(s.veteran.Hero)))
	shots = append(shots, shot{"after the day's gift", s.open(v, s.veteran, "camp", 0, 0)})
	works.Built, works.Project, s.Chat.Journey.Finished = nil, "", 2
	for _, b := range c.Buildings {
		works.Built = append(works.Built, camp.Built{Key: b.Key, Level: len(b.Levels)})
	}
	return append(shots, shot{"complete, after two journeys", s.open(v, s.veteran, "camp", 0, 0)})
}

func tourGrowth(v screen.View, s *stage) []shot {
	o := s.veteran
	sweater := o.GrantUnique(s.Catalogue.Unique("granny_sweater"))
	s.must(o.TakeOff(sweater.ID))
	pin := o.GrantUnique(s.Catalogue.Unique("rolling_pin"))
	o.SetLevel(game.MaxLevel)
	o.TakeChanges()
	shots := []shot{{"the last level", s.open(v, o, "hero", 0, 0)}}
	o.Hero.XP, o.Hero.Gold = s.Catalogue.XPForStars(12)+700, 90_000
	for range 5 {
		s.must(o.Sharpen(pin.ID))
	}
	return append(shots, shot{"with stars", s.open(v, o, "hero", 0, 0)}, shot{"uniques apart from the bag", v.Bag(o, 0).Post()},
		shot{"the collection", s.open(v, o, "bag", 0, int64(game.SlotCount)+1)},
		shot{"a unique that followed its hero, before its first fine step", v.ItemCard(o, pin, 0).Post()})
}

func tourPath(v screen.View, s *stage) []shot {
	o := s.veteran
	o.Hero.Titles, o.Hero.Deeds[game.Stickerer] = []game.Title{game.Finisher, game.Duellist}, 61
	shots := []shot{
		{"too early", s.open(v, s.newcomer, "path", 0, 0)}, {"by habit", s.open(v, o, "path", 0, 0)},
		{"another calling", s.open(v, o, "path", int64(game.KindPhoto)+1, 0)}, {"titles", s.open(v, o, "titles", 0, 0)},
	}
	s.must(o.ChooseCalling(game.KindPhoto))
	s.must(o.ChooseTitle(new(game.Duellist)))
	return append(shots, shot{"a chosen calling", s.open(v, o, "path", 0, 0)}, shot{"too soon for another", s.open(v, o, "path", 1, 0)},
		shot{"a chosen title", s.open(v, o, "titles", 0, 0)}, shot{"the hero", s.open(v, o, "hero", 0, 0)})
}

func tourForge(v screen.View, s *stage) []shot {
	o, unique := s.veteran, s.Catalogue.Unique("lucky_coin")
	sword, coin := o.Grant(*s.forge("sword-4", "a_strength_t4", "s_link_t4")), s.forge("ring-3")
	coin.Unique, coin.Perk, coin.Name = unique.Key, unique.Perk, game.ItemName{Base: unique.Name}
	o.Inventory.Uniques = append(o.Inventory.Uniques, coin)
	s.Chat.Journey.Omen = &game.Omen{At: s.Now + 7200, Enemy: "closet_skeleton"}
	id := int64(sword.ID)
	return []shot{
		{"an item with affixes", s.open(v, o, "item", id, 0)}, {"which affix", s.open(v, o, "anvil", id, 0)},
		{"into what, before a boss", s.open(v, o, "anvil", id, 2)}, {"a unique", s.open(v, o, "item", int64(coin.ID), 0)},
	}
}

func tourRoad(v screen.View, s *stage) []shot {
	c := s.Chat
	c.Road.Event, c.Road.Closes, c.Camp.Founded, c.Danger.Level = "stone", int64(s.Now)+3600, true, 4
	c.Journey.Omen = &game.Omen{At: s.Now + 7200, Enemy: "closet_skeleton"}
	s.must(s.VoteOnRoad(s.veteran.Hero, c.Road.Ballot.Round, 1))
	shots := []shot{{"a fork with one vote, before a boss", s.card(v).Post()}}
	c.Road.Event, c.Journey.Omen.At = "", s.Now
	for ending, key := range []string{"stone", "granny", "ferry", "dropped_by_content"} {
		c.News = append(c.News, game.News{Kind: game.RoadNews, Key: key, Level: ending % 2})
	}
	return append(shots, shot{"endings", s.card(v).Post()})
}

func tourChronicle(v screen.View, s *stage) []shot {
	shots := []shot{{"empty", s.open(v, s.veteran, "book", 0, 0)}}
	entries := []chronicle.Entry{
		{Kind: chronicle.Road, Key: "stone", Number: 1}, {Kind: chronicle.BossWon, Key: "wolf", Users: []int64{1, 2, 9}},
		{Kind: chronicle.BossWon, Key: "goose", Users: []int64{1, 2, 1, 2}}, {Kind: chronicle.BossLost, Key: "goose"},
		{Kind: chronicle.Act, Number: 1}, {Kind: chronicle.Monster, Key: "wolf"}, {Kind: chronicle.Unique, Key: "samovar", Users: []int64{2}},
		{Kind: chronicle.Unique, Key: "samovar"}, {Kind: chronicle.Building, Key: "smithy", Number: 2}, {Kind: chronicle.Season, Key: "thaw"},
	}
	for i := range entries {
		entries[i].At = int64(s.Now) + int64(i)*24*60*60
	}
	s.book.Entries = slices.Repeat(entries, 2)
	s.book.Newspaper = &chronicle.Newspaper{
		Issue: 3, Week: chronicle.Week{Hits: 640, Victories: 12, Danger: 2}, Danger: 3, Deeds: entries[2:5],
		Awards: []award.Given{{Key: "golden_pen", User: 1, Count: 120, Usual: 60}, {Key: "podcast", User: 2, Count: 7}, {Key: "magpie", User: 9}},
	}
	for _, e := range s.Catalogue.Enemies[:22] {
		s.Chat.Bestiary.Meet(e.Type)
	}
	s.Chat.Bestiary.Score("goose", true)
	s.Chat.Bestiary.Score(s.Catalogue.Acts[0].Boss, false)
	entry := func(slug string) chat.Post { return s.open(v, s.veteran, "monster", int64(perk.IDOf(slug)), 0) }
	return append(shots, shot{"deeds", s.open(v, s.veteran, "book", 0, 0)}, shot{"older deeds", s.open(v, s.veteran, "book", 0, 1)},
		shot{"the bestiary's last page", s.open(v, s.veteran, "book", 1, 9)},
		shot{"its first page", s.open(v, s.veteran, "book", 1, 0)}, shot{"a boss's entry", entry(s.Catalogue.Acts[0].Boss)},
		shot{"an entry from its last page", entry(s.Catalogue.Enemies[21].Type)}, shot{"a monster not yet met", entry(s.Catalogue.Enemies[40].Type)},
		shot{"the newspaper", s.open(v, s.veteran, "book", 2, 0)})
}

func tourOccasions(v screen.View, s *stage) (shots []shot) {
	show := func(caption string, boss *game.Ending, news ...game.News) {
		shots = append(shots, shot{caption, s.occasions(v, game.Occasions{News: news, Boss: boss, More: max(0, len(news)-3)}).Post()})
	}
	name, wolf, unique := s.veteran.Hero.Name, s.Catalogue.Enemy("wolf"), s.Catalogue.Unique("samovar")
	s.Chat.Journey.Omen = &game.Omen{Enemy: "closet_skeleton", Quirks: []string{"moult"}, Finale: true}
	s.Chat.Camp = camp.Camp{Founded: true, Project: "tower"}
	find := game.News{Kind: game.DropNews, Name: name, Key: unique.Key, Item: game.ItemName{Base: unique.Name}, Chest: true}
	show("an omen", nil, game.News{Kind: game.OmenNews, Key: "closet_skeleton"})
	show("a boss comes", nil, game.News{Kind: game.BossNews})
	won := &game.Ending{Monster: wolf.Name, Won: true, Enemy: wolf.Type, Turns: 41, Name: name, Danger: 5, DangerStep: 2, NewHeight: true}
	show("a victory, an act and a unique", won, game.News{Kind: game.BossWonNews, Key: "wolf"}, find, game.News{Kind: game.ActNews, Level: 1})
	show("a defeat", &game.Ending{Monster: wolf.Name, Enemy: wolf.Type, Danger: 3, DangerStep: -1}, game.News{Kind: game.BossLostNews, Key: "wolf"})
	show("a building, a season and many finds", nil,
		game.News{Kind: game.BuildingNews, Key: "kitchen", Level: 1}, game.News{Kind: game.SeasonNews, Key: "thaw"}, find, find, find)
	s.veteran.Hero.Last = game.LastMessage{Monster: wolf.Name, Hit: &game.Hit{Weapon: 3, Speed: 1, KindFactor: 1, Weakness: 1, Stars: 1.13, Boost: 1, Crit: 1, Perks: 1.2, Party: 1, Damage: 4}}
	s.veteran.Hero.LastPerks = []perk.Fired{{Perk: unique.Perk, Effect: perk.Damage, Percent: 20}, {Effect: perk.Gold, Percent: 5}}
	return append(shots, shot{"a hit with perks", s.open(v, s.veteran, "why", 0, 0)})
}
