package playground

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/botapi"
)

// jumpWithBot plays a jump beside a bot whose card offers a boss only on one day of the week.
// It returns all the updates, and how often that button was pressed.
func (v visit) jumpWithBot(days int, bossDay time.Weekday) (updates string, calls int) {
	go v.chatter(v.t.Context())
	v.do("/jump"+asDobrynya, `{"days":%d}`, days)
	for synctest.Wait(); v.jumping.Load() != nil; synctest.Wait() {
		if v.telegram.Pending() == 0 {
			v.t.Fatal("the jump waits for something other than the bot")
		}
		batch := string(v.do(method("getUpdates"), `{}`))
		updates += batch
		if strings.Contains(batch, "/fight") && v.clock.now().UTC().Weekday() == bossDay {
			v.post(v.groups[0].Chat, "card", "Call", callsBoss+"1")
		}
		v.telegram.Take() // Before the answers, since each lets the jump queue its next update.
		for _, press := range regexp.MustCompile(`"callback_query":{"id":"(\d+)"`).FindAllStringSubmatch(batch, -1) {
			calls++
			v.do(method("answerCallbackQuery"), `{"callback_query_id":%q}`, press[1])
		}
	}
	return updates, calls
}

func TestAJumpGoesOnUntilFriendsCanCallTheBoss(t *testing.T) {
	for _, test := range []struct {
		bossDay     time.Weekday
		days, calls int
	}{{time.Monday, 7, len(cast)}, {time.Wednesday, 9, len(cast)}, {-1, 7 + maxDaysToBoss, 0}} {
		synctest.Test(t, func(t *testing.T) {
			v := visit{newScene(1), t}
			_, calls := v.jumpWithBot(7, test.bossDay)
			if days := int(v.clock.now().Sub(seededStart) / day); days != test.days || calls != test.calls {
				t.Errorf("with a boss on day %d of the week, it took %d days and %d calls", test.bossDay, days, calls)
			}
			said := v.groups[0].Transcript(v.operator())
			if !slices.IsSortedFunc(said, func(a, b botapi.Message) int { return a.Date.Compare(b.Date) }) || said[len(said)-1].Date.Before(v.clock.now().Add(-time.Minute)) {
				t.Error("the history's dates do not lead up to the present")
			}
			if len(v.groups[1].Transcript(v.operator())) > 0 {
				t.Error("a group without the bot has talked")
			}
		})
	}
}

func TestASeedRepeatsTheTalkOfBothGroups(t *testing.T) {
	talk := func(seed uint64, late time.Duration) (updates string) {
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(late)
			v := visit{newScene(seed), t}
			v.groups[1].SetBot(v.operator(), botapi.Member)
			time.Sleep(late)
			v.updates()
			if updates, _ = v.jumpWithBot(2, time.Wednesday); len(v.groups[1].Transcript(v.operator())) == 0 {
				t.Error("the second group has the bot, and has not talked")
			}
		})
		return updates
	}
	if first := talk(1, 0); first != talk(1, time.Minute) || first == talk(2, 0) {
		t.Error("the talk and its dates should depend on the seed alone")
	}
}
