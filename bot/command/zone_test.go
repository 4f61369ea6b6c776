package command

import (
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"slovoboy/bot/chat"
)

func TestAZoneIsFoundAsPeopleTypeIt(t *testing.T) {
	host := &Host{Zone: time.UTC}
	for want, spellings := range map[string]string{
		"Europe/Samara":          "Europe/Samara|europe/samara|SAMARA|Самара|самара.",
		"Europe/Moscow":          "москва|МСК|msk",
		"Asia/Tokyo":             "Tokyo|asia tokyo|Asia/./Tokyo",
		"America/New_York":       "new york|Нью-Йорк|нью йорк|america/new_york",
		"America/Port-au-Prince": "port au prince",
		"Australia/Perth":        "perth",
		"Etc/GMT+3":              "etc/gmt+3",
		"Etc/GMT-3":              "etc/gmt-3",
		"UTC":                    "utc",
		"UTC+03:00":              "UTC+3|utc + 3|GMT+3|+3|+03:00|+0300|мск+0|UTC+03:00",
		"UTC-03:30":              "UTC-3:30|UTC−03:30|gmt –330",
		"UTC+05:45":              "UTC+5:45",
		"UTC+05:00":              "МСК+2|MSK +2",
		"UTC+02:00":              "мск-1",
		"UTC+14:00":              "UTC+14",
		"UTC-12:00":              "UTC-12",
		"":                       "|?|3|Local|Mars|West|Central|UTC+15|UTC-13|мск+12|UTC+3:07|UTC+5.5|Moscow +2|../UTC/x|Europe",
	} {
		for typed := range strings.SplitSeq(spellings, "|") {
			if got, known := host.findZone(strings.Fields(typed)); known != (want != "") || known && got != want {
				t.Errorf("%q is %q (%t), want %q", typed, got, known, want)
			}
		}
	}
}

func TestEachListedZoneIsFoundInLowerCase(t *testing.T) {
	host := &Host{Zone: time.UTC}
	for name := range strings.FieldsSeq(zoneNames) {
		want, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		found, _ := host.findZone([]string{strings.ToLower(name)})
		got, known := host.zone(found)
		for _, month := range []time.Month{time.January, time.July} {
			if at := time.Date(2026, month, 1, 0, 0, 0, 0, want); !known || at.In(got).Format(time.DateTime) != at.Format(time.DateTime) {
				t.Errorf("%s is taken for %s", name, found)
			}
		}
	}
}

func TestAnOffsetSetsTheChatsMidnight(t *testing.T) {
	f := newFixture(t)
	private := chat.ID(anna.ID)
	f.play(f.command(private, anna, "settings utc +5:30"))
	if text := f.postOf(f.takeOutbox(private)[0]).Text; !strings.Contains(text, "Часовой пояс: UTC+05:30\n") {
		t.Errorf("the settings say %q", text)
	}
	f.wait(48 * time.Hour)
	f.play(f.message(private, anna))
	if ends := f.chat(private).Day.Ends.In(time.UTC); ends.Format(time.TimeOnly) != "18:30:00" {
		t.Errorf("the day ends at %v", ends)
	}
}

func TestAHeldCommandKeepsAZoneAndNoOtherWords(t *testing.T) {
	w := &UnitOfWork{host: &Host{Zone: time.UTC}}
	for text, want := range map[string][]string{
		"settings new york": {"America/New_York"}, "settings my secret": {"?", "?"}, "settings": nil, "top Tokyo": {"?"},
	} {
		words := strings.Fields(text)
		if got := w.withoutText(chat.Command{From: anna, Name: words[0], Args: words[1:]}).Args; !slices.Equal(got, want) {
			t.Errorf("/%s is held with %q, want %q", text, got, want)
		}
	}
}
