package botapi_test

import (
	"net/http"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

func TestSetMySettingsKeepsWhatItLeavesOut(t *testing.T) {
	w := newWorld(t, botapi.Options{Privacy: true})
	w.must("setMySettings", params{"can_join_groups": false})
	contains(t, w.must("getMe", nil), `"can_join_groups":false`, `"can_read_all_group_messages":false`)
	w.must("setMySettings", params{"can_read_all_group_messages": true})
	contains(t, w.must("getMe", nil), `"can_join_groups":false`, `"can_read_all_group_messages":true`)
	w.refused("setMySettings", params{"callback_query_mode": "loud"}, "callback query mode")
}

func TestAnOldServerHasNoSettingsAndNoListOfUsernames(t *testing.T) {
	w := newWorld(t, botapi.Options{OldServer: true})
	got := w.refused("setMySettings", params{"can_join_groups": false}, "method not found")
	if me := w.must("getMe", nil); got.Code != http.StatusNotFound || len(w.Violations()) > 0 || strings.Contains(me, "active_usernames") {
		t.Errorf("the code is %d, the violations are %v, and getMe gives %s", got.Code, w.Violations(), me)
	}
}

func TestAChangeOfPrivacyReachesAGroupWhenTheBotIsAddedAgain(t *testing.T) {
	w := newWorld(t, botapi.Options{Privacy: true})
	w.must("setMySettings", params{"can_read_all_group_messages": true})
	for _, step := range []struct {
		status botapi.Status
		hears  bool
	}{{botapi.Member, false}, {botapi.Admin, true}, {botapi.Member, false}, {botapi.Left, false}, {botapi.Member, true}} {
		w.group.SetBot(w.ann, step.status)
		if hears := w.group.Say(w.ann, botapi.Draft{}).Update.ID != 0; hears != step.hears {
			t.Fatalf("%+v: the bot hears: %v", step, hears)
		}
	}
}

func TestCommandsToEveryActiveUsernamePassPrivacyMode(t *testing.T) {
	w := newWorld(t, botapi.Options{Privacy: true, Usernames: []string{"Boy"}})
	contains(t, w.must("getMe", nil), `"active_usernames":["SlovoboyBot","Boy"]`)
	if w.group.Write(w.ann, "/shop@boy").Update.ID == 0 {
		t.Error("a command to the second name is hidden")
	}
	if w.SetUsernames(); w.group.Write(w.ann, "/shop@boy").Update.ID != 0 {
		t.Error("a command to a name that was given up is seen")
	}
}

func TestThePressModeDecidesWhetherAPressHasItsMessage(t *testing.T) {
	for _, c := range []struct {
		mode            botapi.PressMode
		privacy, inline bool
	}{
		{botapi.DefaultPresses, true, false}, {botapi.InlinePresses, false, true},
		{botapi.AutoPresses, true, true}, {botapi.AutoPresses, false, false},
	} {
		w := newWorld(t, botapi.Options{Privacy: c.privacy})
		w.SetPressMode(botapi.InlinePresses)
		w.must("setMySettings", params{"callback_query_mode": c.mode})
		press := string(w.group.PressData(w.ann, w.post(w.group, params{"text": "card"}), "x").Update.JSON)
		if strings.Contains(press, `"inline_message_id"`) != c.inline || strings.Contains(press, `"message":`) == c.inline {
			t.Errorf("%+v: the press is %s", c, press)
		}
	}
}
