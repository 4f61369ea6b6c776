package screen_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/content"
)

func TestTheBestiaryKnowsEveryKindOfBossAndOpensEachEntry(t *testing.T) {
	s, v := newGrownStage(t, content.ShippedTables(), "Ann", "Boris"), screen.In("en")
	c := s.Catalogue
	weekly, _ := c.BossOfWeek(10)
	for slug, isBoss := range map[string]bool{weekly.Type: true, c.Acts[0].Boss: true, c.Packs[0].Bosses[0]: true, "goose": false} {
		s.Chat.Bestiary = nil
		s.Chat.Bestiary.Meet(slug)
		list := s.open(v, s.veteran, chat.ShowBook, 1, 0)
		press, _ := chat.ParseButtonData(slices.Concat(list.Keyboard...)[0].Data)
		entry := s.page(v, s.veteran, screen.PlaceOf(press)).Post()
		if strings.Contains(list.Text, "Bosses") != isBoss || strings.Contains(entry.Text, "BOSS") != isBoss || !strings.Contains(entry.Text, "Your wins") {
			t.Errorf("%s is listed as\n%s\nand its entry is\n%s", slug, list.Text, entry.Text)
		}
	}
}
