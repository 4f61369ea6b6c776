package screen_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
)

// hoardStage has a full bag, a storeroom and uniques, before an undead boss. Its one
// item against the undead is stored, and is the worst of the rings.
func hoardStage(t *testing.T) (s *stage, forBoss *game.Item) {
	s = newGrownStage(t, grownTables(t), "Ann", "Boris")
	o, inv := s.veteran, s.veteran.Inventory
	o.Hero.Gold, inv.Bag = 1e9, nil
	s.must(o.TakeOff(o.GrantUnique(s.Catalogue.Unique("granny_sweater")).ID))
	o.Grant(*s.forge("ring-4", "a_strength_t4", "s_text_t4"))
	o.Grant(*s.forge("sword-4", "a_strength_t4", "s_beast_t4"))
	for inv.Bag = nil; len(inv.Bag) < s.Catalogue.Settings.BagSize; {
		inv.Bag = append(inv.Bag, s.forge("ring-3", "a_strength_t3"), s.forge("sword-3", "a_strength_t3"))
	}
	forBoss = s.forge("ring-2", "s_undead_t2")
	inv.Storeroom = []*game.Item{forBoss, s.forge("ring-2", "s_demon_t2")}
	s.Chat.Journey.Omen = &game.Omen{At: s.Now + 7200, Enemy: "closet_skeleton"}
	return s, forBoss
}

// pressed returns the post that follows a press on the button whose label begins so.
func (s *stage) pressed(post chat.Post, label string) chat.Post {
	s.t.Helper()
	buttons := slices.Concat(post.Keyboard...)
	i := slices.IndexFunc(buttons, func(b chat.Button) bool { return strings.HasPrefix(b.Label, label) })
	if i < 0 {
		s.t.Fatalf("no button %q among:\n%s", label, labels(post))
	}
	press, _ := chat.ParseButtonData(buttons[i].Data)
	v, at := screen.In("en"), screen.PlaceOf(press)
	if a := screen.ActionOf(press.Verb); a != nil {
		var err error
		_, at, err = a.Play(v, visitor{s, s.veteran, nil}, press)
		s.must(err)
	}
	return s.page(v, s.veteran, at).Post()
}

func (s *stage) frontOfBag() chat.Post { return s.open(screen.In("en"), s.veteran, chat.ShowBag, 0, 0) }

func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := strings.ReplaceAll(text, "\u00a0", " ")
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

func TestTheBagPutsFirstWhatIsWornAndWhatHelpsAgainstTheBoss(t *testing.T) {
	s, _ := hoardStage(t)
	front := s.frontOfBag()
	wantInOrder(t, front.Text, "In the bag <b>24</b> of 24", "storeroom <b>2</b> of 200", "uniques <b>1</b>", "💀 undead. 1 item helps",
		"Weapon · 12 more", "✓ worn", "\nBest against bosses: 🐾 beast",
		"Ring · 13 more", "✓ worn", "📦 in the storeroom\n💍 +4 against the undead", "👑 Best against bosses: 💀 undead")
	if strings.Contains(front.Text, "demon") {
		t.Errorf("what is for another boss is not folded:\n%s", front.Text)
	}
	wantInOrder(t, s.pressed(front, "🌟").Text, "found 1 of 36", "Jumper", "👘 +", "Wrap Up Warm")
}

func TestTheBagAdvisesOnBothBossesOfAWeekWithAFinale(t *testing.T) {
	s, _ := hoardStage(t)
	s.awaitBoss()
	weekly, finale := s.Catalogue.Enemy(s.WeeksBoss().Enemy), s.Catalogue.Enemy(s.Chat.Journey.Omen.Enemy)
	if bosses := s.ComingBosses(); len(bosses) != 2 || bosses[0] != s.ComingBoss() {
		t.Fatalf("got %d bosses, want the nearer of two first", len(bosses))
	}
	for _, boss := range []*game.Enemy{weekly, finale} {
		wantInOrder(t, s.frontOfBag().Text, "Boss: "+screen.In("en").Pick(boss.Name))
	}
}

func TestTheMiniAppsBagHasEveryItemAndFoldsTheRest(t *testing.T) {
	s, forBoss := hoardStage(t)
	var shown, folded []string
	for _, card := range s.page(screen.In("en").ForApp(), s.veteran, screen.Place{Verb: chat.ShowBag}).Cards {
		for _, row := range card.Rows {
			shown = append(shown, targetsOf(t, row)...)
			folded = append(folded, targetsOf(t, row.Rows...)...)
		}
	}
	for it := range s.veteran.Inventory.All() {
		route := screen.Place{Verb: chat.ShowItem, Object: int64(it.ID)}.Route()
		if matters := s.veteran.Inventory.Wears(it) || it == forBoss; it.Unique != "" && !slices.Contains(folded, route) {
			t.Errorf("the collection lacks %s", it.Unique)
		} else if it.Unique == "" && (slices.Contains(shown, route) != matters || slices.Contains(folded, route) == matters) {
			t.Errorf("%s (%s) is misplaced: shown are %v, and folded %v", it.BaseKey, route, shown, folded)
		}
	}
}

// targetsOf returns the screens that taps on the rows open.
func targetsOf(t *testing.T, rows ...screen.Row) (routes []string) {
	for _, row := range rows {
		var tap appButton
		data, err := json.Marshal(row.Tap)
		if err = errors.Join(err, json.Unmarshal(data, &tap)); err != nil {
			t.Fatal(err)
		}
		routes = append(routes, tap.Go)
	}
	return routes
}

func TestEveryWayFromAnItemEndsOnThePageThatItWasOpenedFrom(t *testing.T) {
	for _, way := range [][]string{
		{"◀️"}, {"Sell"}, {"Wear"}, {"🔨", "◀️"}, {"🔥", "◀️", "◀️"}, {"🔥", "+", "◀️", "◀️", "◀️"}, {"🔥", "+", "🔥 1", "◀️"},
	} {
		s, _ := hoardStage(t)
		post := s.frontOfBag()
		for _, label := range append([]string{"🗡", "▶️", "10"}, way...) {
			post = s.pressed(post, label)
		}
		wantInOrder(t, post.Text+labels(post), "🗡 Weapon", "\n7. ", "◀️\n2 of ")
	}
}

func TestAPlaceThatIsGoneLeadsToTheFrontOfTheBag(t *testing.T) {
	s, _ := hoardStage(t)
	v, front := screen.In("en"), s.frontOfBag().Text
	for _, at := range []screen.Place{
		{Verb: chat.ShowBag, Object: 2}, {Verb: chat.ShowBag, Object: 1 << 62, Detail: 1 << 62}, {Verb: chat.ShowBag, Object: -1, Detail: -3},
		{Verb: chat.ShowBag, Detail: int64(game.Amulet) + 1}, {Verb: chat.ShowItem, Object: 1<<63 - 1}, {Verb: chat.ShowItem, Object: 9999},
	} {
		if got := s.page(v, s.veteran, at).Post().Text; got != front {
			t.Errorf("%+v shows:\n%s", at, got)
		}
	}
}

func TestAnItemSaysWhyItCannotBeImprovedOrSold(t *testing.T) {
	s, ring := hoardStage(t)
	inv, plain := s.veteran.Inventory, s.forge("sword-1")
	inv.Storeroom = append(inv.Storeroom, plain)
	for it, reason := range map[*game.Item]string{ring: "cannot be sharpened: ", plain: "cannot be reforged: ", inv.Uniques[0]: "not for sale"} {
		for _, v := range []screen.View{screen.In("en"), screen.In("en").ForApp()} {
			wantInOrder(t, s.open(v, s.veteran, chat.ShowItem, int64(it.ID), 0).Text, reason)
		}
	}
}

func TestNothingIsSoldForNoGold(t *testing.T) {
	noGold := regexp.MustCompile(`(?m)(^|[ +])0( 💰|[.:]|$)|Sell|Sold|sold`)
	for _, v := range []screen.View{screen.In("en"), screen.In("en").ForApp()} {
		s := newStage(t, fixedTables(t), "Ann", "Boris")
		o, inv := s.veteran, s.veteran.Inventory
		starter := inv.Bag[0]
		inv.Bag, inv.Sold = inv.Bag[:1], game.Sale{Items: 1, Last: starter.Name}
		var said []string
		for _, at := range []screen.Place{{Verb: chat.ShowBag}, {Verb: chat.SellWorse}, {Verb: chat.ShowItem, Object: int64(starter.ID)}} {
			post := s.page(v, o, at).Post()
			said = append(said, post.Text+labels(post))
		}
		toast, _, err := screen.ActionOf(chat.Sell).Play(v, visitor{s, o, nil}, chat.ButtonData{Object: int64(starter.ID), Revision: inv.Revision})
		s.must(err)
		for _, text := range append(said, toast) {
			if noGold.MatchString(text) || !strings.Contains(strings.ToLower(text), "throw") {
				t.Errorf("want it thrown away, got:\n%s", text)
			}
		}
	}
}

func TestAStatIsAWholeNumber(t *testing.T) {
	s, _ := hoardStage(t)
	plate := s.veteran.Inventory.Uniques[0]
	plate.Stat, plate.Affixes, plate.Quality = game.Luck, nil, 1.1
	for value, want := range map[float64]string{3: "• +3 luck", 0.2: "• +1 luck"} {
		plate.StatValue = value
		wantInOrder(t, s.open(screen.In("en"), s.veteran, chat.ShowItem, int64(plate.ID), 0).Text, want)
	}
}
