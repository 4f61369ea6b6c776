package screen_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/screen"
	"slovoboy/game"
)

// Buttons stay in chats for years, and carry these numbers.
func TestReleasedButtonsKeepTheirNumbers(t *testing.T) {
	settings := []screen.Setting{
		screen.ShowSettings, screen.ShowZones, screen.SetLanguage, screen.SetVoice, screen.SetZone, screen.SetHome, screen.SetPause,
	}
	if !slices.Equal(settings, []screen.Setting{0, 1, 2, 3, 4, 5, 6}) || screen.ThisWeek != 0 || screen.AllTime != 1 {
		t.Errorf("the settings are now numbered %v, and the periods %d and %d", settings, screen.ThisWeek, screen.AllTime)
	}
	for released, now := range map[string][]string{
		"Europe/Kaliningrad Europe/Moscow Europe/Samara Asia/Yekaterinburg Asia/Omsk Asia/Novosibirsk Asia/Irkutsk " +
			"Asia/Yakutsk Asia/Vladivostok Europe/London Europe/Berlin Europe/Kyiv Asia/Tbilisi Asia/Almaty Asia/Bangkok " +
			"America/New_York America/Los_Angeles UTC": screen.Zones(),
	} {
		if !strings.HasPrefix(strings.Join(now, " "), released) {
			t.Errorf("the list %v must begin with %s", now, released)
		}
	}
	if c := (&game.Catalogue{Content: game.Content{Skills: []game.Skill{{ID: "heal"}}}}); screen.SkillOf(c, healCode) == nil {
		t.Error("the skill heal has another code now")
	}
}

const healCode = 2838003375
