package service_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance/audit"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// The dice differ from run to run. A gap needs noise that comes once in a
// thousand runs and then the measure's allowance, which is about as large again.
func TestRealFightsAgreeWithTheSimulator(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	bot := s.start(nil)
	const messagesInChat = 400
	usualMix := slices.Concat(slices.Repeat([]botapi.Kind{botapi.Text}, 35), slices.Repeat([]botapi.Kind{botapi.Sticker}, 7),
		slices.Repeat([]botapi.Kind{botapi.Photo}, 4), slices.Repeat([]botapi.Kind{botapi.Link, botapi.Audio}, 2))
	talk := rand.New(rand.NewPCG(1, 1))
	for chat := range 12 {
		group, people := s.telegram.NewGroup(botapi.Group{}), make([]botapi.Person, []int{1, 2, 1, 4}[chat%4])
		for i := range people {
			people[i] = s.telegram.NewPerson("Игрок")
			s.grant(group, group.Say(people[i], botapi.Draft{}), fmt.Sprint("level ", 1+talk.IntN(1+4*chat)))
		}
		for range messagesInChat {
			group.Say(people[talk.IntN(1+talk.IntN(len(people)))], botapi.Draft{Kind: usualMix[talk.IntN(len(usualMix))]})
		}
	}
	s.settle()

	var fights []game.FightSummary
	s.must(s.db().View(s.ctx, func(tx *storage.Tx) (err error) {
		fights, err = tx.FightsSince(s.ctx, time.UnixMilli(0), audit.MostFights)
		return err
	}))
	result, err := audit.Run(s.ctx, content.Shipped(), fights)
	s.must(err)
	for _, c := range result.Comparisons {
		t.Logf("%s over %d fights: %.1f, predicted %.1f ± %.1f", c.Measure, c.Fights, c.Real, c.Predicted, c.Margin)
		if c.Verdict != audit.Agrees || c.Fights < 80 {
			t.Errorf("want at least 80 fights that agree in %s", c.Measure)
		}
		if (c.Measure == audit.Hits || c.Measure == audit.Health) && c.Margin > c.Predicted/8 {
			t.Errorf("the margin of %s is too wide to show agreement", c.Measure)
		}
	}

	s.must(bot.stop())
	desk := s.telegram.Private(s.operator)
	report := s.after(desk, "Это первый отчёт", func() {
		desk.Write(s.operator, "/start")
		s.start(map[string]string{"BALANCE_CRON": "@every 2s"})
	})
	if !strings.Contains(report.Text, fmt.Sprint(" ", len(fights), " бо")) || !strings.Contains(report.Text, "✅ удары до победы") {
		t.Errorf("want the report to find %d fights that agree, got:\n%s", len(fights), report.Text)
	}
}
