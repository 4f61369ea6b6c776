package command

import (
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/content"
	"slovoboy/game"
)

func TestAGrantedUniqueIsWornAndOwnedOnce(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, operator)
	for _, step := range [][2]string{
		{"unique rolling_pin", "последнего довода"}, {"level 30", "30"}, {"unique rolling_pin", "последнего довода"},
		{"unique teapot", "unique_key"}, {"unique", "/grant unique"},
	} {
		f.wait(time.Minute)
		f.play(f.command(basicGroup, operator, "grant "+step[0]))
		if reply := f.postOf(f.takeOutbox(basicGroup)[0]).Text; !strings.Contains(reply, step[1]) {
			t.Errorf("/grant %s is answered with %q", step[0], reply)
		}
	}
	h := f.hero(basicGroup, operator)
	pin := h.Inventory.Worn[game.Weapon]
	if pin.Unique != "rolling_pin" || pin.BaseLevel < 20 || len(h.Inventory.Uniques) > 0 || !slices.Contains(h.Gear.Perks, content.Shipped().Unique("rolling_pin").Perk) {
		t.Errorf("the weapon is %+v, with %d spare uniques and the perks %v", pin, len(h.Inventory.Uniques), h.Gear.Perks)
	}
}
