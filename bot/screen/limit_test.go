package screen_test

import (
	"encoding/xml"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales"
)

// read parses a screen's HTML strictly, and returns what a player sees of it.
func read(t *testing.T, s shot) string {
	t.Helper()
	var text strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader("<post>" + strings.ReplaceAll(s.Text, " expandable>", ">") + "</post>")); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text.String()
		} else if err != nil {
			t.Fatalf("%s: %v in:\n%s", s.caption, err, s.Text)
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			if !slices.Contains([]string{"post", "b", "i", "code", "pre", "blockquote", "a"}, token.Name.Local) {
				t.Errorf("%s has the tag %s", s.caption, token.Name.Local)
			}
		}
	}
}

var leftover = regexp.MustCompile(`NaN|Inf\b|\x{fffd}|{{\.[A-Z][a-z]|\b(event|card|amount|miss|help|top|type|why|skill)\.[a-z]`)

func expectSendable(t *testing.T, s shot) {
	t.Helper()
	text := read(t, s)
	if n := len(utf16.Encode([]rune(text))); n == 0 || n > 4096 {
		t.Errorf("%s has %d characters", s.caption, n)
	}
	buttons := slices.Concat(s.Keyboard...)
	if len(buttons) > 100 || slices.ContainsFunc(s.Keyboard, func(row []chat.Button) bool { return len(row) == 0 || len(row) > 8 }) {
		t.Errorf("%s has %d buttons in %d rows", s.caption, len(buttons), len(s.Keyboard))
	}
	for _, button := range buttons {
		if _, ok := chat.ParseButtonData(button.Data); !ok && button.URL == "" || button.Label == "" {
			t.Errorf("%s has the button %+v", s.caption, button)
		}
		text += button.Label
	}
	if found := leftover.FindString(text); found != "" {
		t.Errorf("%s shows %q", s.caption, found)
	}
}

// rewritten returns the fixed content with each cell put through edit.
func rewritten(t *testing.T, edit func(key, column, cell string) string) (tables content.Tables) {
	for _, table := range fixedTables(t) {
		rows := table.Cells()
		for _, row := range rows {
			key := row[0]
			for i, column := range table.Schema().Columns {
				row[i] = edit(key, column.Name, row[i])
			}
		}
		tables = append(tables, content.NewTable(table.Schema(), rows))
	}
	return tables
}

var proseColumn = regexp.MustCompile(`^(name|places|intro|greeting|taunt|last_words|description)(_|$)`)

func TestHostileNamesStayText(t *testing.T) {
	const hostile = `</b><u>&lt;{{.N}}"%s@x`
	tables := rewritten(t, func(_, column, cell string) string {
		if proseColumn.MatchString(column) {
			return hostile
		}
		return cell
	})
	shown := screen.In("").PersonName(hostile)
	for _, l := range lang.All() {
		language := l.Code()
		for topic, tour := range tours {
			seen := false
			for _, s := range tour(screen.In(language), newStage(t, tables, hostile, hostile)) {
				expectSendable(t, s)
				text := read(t, s)
				for _, button := range slices.Concat(s.Keyboard...) {
					text += button.Label
				}
				if strings.Contains(text, "&lt;u") || strings.Contains(text, "<u><") {
					t.Errorf("%s, %s: a name is escaped or unescaped twice:\n%s", topic, s.caption, text)
				}
				seen = seen || strings.Contains(text, shown)
			}
			if !seen && topic != "settings" {
				t.Errorf("no screen of the tour %s shows a person's name as it is; if none should, exempt it here", topic)
			}
		}
	}
}

// largest is content with the longest words and the highest numbers that pass
// the content check, in letters that count twice towards Telegram's limit.
func largest(t *testing.T) content.Tables {
	lengths := map[string]int{"name": 64, "places": 64, "intro": 400, "greeting": 200, "taunt": 200, "last_words": 200, "description": 200}
	settings := map[string]string{
		"heroStat": "1000000000", "heroHealth": "1000000000", "heroMana": "1000000000", "offers": "10", "bagSize": "200",
		"rarityPrice.legendary": "100", "rarityQuality.legendary": "10", "pricePercentPerLevel": "100", "duelHealthMultiplier": "100",
	}
	numbers := map[string]string{"base_value": "100000000", "base_stat": "endurance", "base_stat_value": "100000", "agility_bonus": "100000", "base_crit": "99.9"}
	return rewritten(t, func(key, column, cell string) string {
		switch match := proseColumn.FindStringSubmatch(column); {
		case match != nil:
			return strings.Repeat("𝔄", lengths[match[1]])
		case column == "value" && settings[key] != "":
			return settings[key]
		case numbers[column] != "":
			return numbers[column]
		}
		cell = strings.ReplaceAll(cell, "robot", strings.Repeat("r", 64))
		if column == "affix_key" {
			return key
		}
		return strings.ReplaceAll(cell, "Formula=", "Formula="+strings.Repeat("a.intelligence + ", 30))
	})
}

// overflow gives the veteran and the chat the most of everything.
func (s *stage) overflow() {
	h, inv := s.veteran.Hero, s.veteran.Inventory
	legend := func(base string) *game.Item {
		it := s.forge(base, "mighty", "sturdy", "robot", "undead")
		it.Found, it.Sharpened = true, 49
		return it
	}
	for _, base := range []string{"sword-2", "shield-2", "ring-2", "amulet-2", "plate-2"} {
		s.veteran.Grant(*legend(base))
	}
	inv.Bag, inv.Offers, h.Titles = nil, nil, nil
	for range 200 {
		inv.Bag = append(inv.Bag, legend("bow-2"))
	}
	for range 10 {
		inv.Offers = append(inv.Offers, legend("bow-2"))
	}
	shelve(inv)
	for title := range game.TitleCount {
		h.Titles = append(h.Titles, title)
	}
	h.Gold, h.XP, h.Seen = math.MaxInt64, math.MaxInt64, game.Seen{}
	h.Share.Effects = slices.Repeat(h.Share.Effects, 50)
}

func TestTheLargestContentAndStateFitTelegram(t *testing.T) {
	tables, name := largest(t), strings.Repeat("🐺", 32)
	for _, l := range lang.All() {
		language := l.Code()
		v := screen.In(language)
		crowded := func() *stage {
			s := newStage(t, tables, name, name)
			s.overflow()
			return s
		}
		var shots []shot
		for _, tour := range tours {
			shots = append(shots, tour(v, crowded())...)
		}

		s := crowded()
		s.eventful()
		h, story := s.veteran.Hero, slices.Repeat(s.everyEvent()[2:4], 50)
		s.Chat.News, s.Chat.Monster.Fallen = slices.Repeat(s.Chat.News[3:], 5), slices.Repeat(s.Chat.Monster.Fallen, 3000)
		d, err := s.Challenge(s.newcomer.Hero, h)
		if err != nil {
			t.Fatal(err)
		}
		s.accept(d)
		d.Sides[0].Effects, d.Sides[1].Effects = h.Share.Effects, h.Share.Effects
		s.standings = slices.Repeat([]screen.Standing{{Place: 1, Hero: h}}, 10)
		details := v.Details(slices.Repeat([]string{strings.Repeat("𝔄", 1000)}, 100))
		shots = append(shots, shot{"the longest card", s.card(v).Post()}, shot{"the longest duel", v.Duel(s.Catalogue, d, story)},
			shot{"the longest skills", s.page(v, s.veteran, screen.SkillsAfter(0, v.Story(story, s.names(v)))).Post()},
			shot{"the longest top", s.open(v, s.veteran, chat.ShowTop, 1, 0)},
			shot{"the longest details", v.Notice("reload.refused", locales.Rich("Details", details))})
		for _, each := range shots {
			expectSendable(t, each)
		}

		item, skill := v.Item(s.veteran.Inventory.Bag[0]), locales.Text("Skill", v.Pick(s.Catalogue.Skills[0].Name))
		for _, toast := range []string{v.Bought(s.veteran, s.veteran.Inventory.Bag[0]), v.Plain("done.bought_worn", item), v.Plain("done.cast_won", skill)} {
			if n := len(utf16.Encode([]rune(toast))); n > 200 {
				t.Errorf("a toast has %d characters", n)
			}
		}
	}
}
