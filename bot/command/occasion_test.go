package command

import (
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/content"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
)

// talkUnheard has two people talk for some days, in which the bot sends nothing.
func (f *fixture) talkUnheard(days int) {
	f.Helper()
	for range days {
		var day []chat.Update
		for range 20 {
			f.wait(72 * time.Minute)
			day = append(day, f.message(basicGroup, firstLived), f.message(basicGroup, secondLived))
		}
		f.play(day...)
	}
}

func TestABotThatCannotPostPilesUpNoOccasions(t *testing.T) {
	f := newFixture(t)
	f.liveFor(30)
	f.talkUnheard(90)
	if waiting := len(f.takeOutbox(basicGroup)); waiting < 3 || waiting > 12 {
		t.Errorf("%d posts wait after three months", waiting)
	}
}

func TestEveryBuildingOfABacklogIsToldOf(t *testing.T) {
	f := newFixture(t)
	f.liveFor(30)
	since := f.now.Unix()
	f.talkUnheard(40)
	var told strings.Builder
	for _, entry := range f.takeOutbox(basicGroup) {
		if strings.HasPrefix(entry.Slot, occasionSlots) {
			told.WriteString(f.postOf(entry).Text)
		}
	}
	built := 0
	for _, e := range f.book(basicGroup).Entries {
		if e.Kind != chronicle.Building || e.At <= since || e.At > f.now.Add(-72*time.Hour).Unix() { // The latest may wait for the budget.
			continue
		}
		built++
		if line := content.Shipped().Building(e.Key).Line(e.Number).In(lang.Russian); !strings.Contains(told.String(), line) {
			t.Errorf("nobody is told of %s, level %d", e.Key, e.Number)
		}
	}
	if built < 3 {
		t.Errorf("only %d were built", built)
	}
}
