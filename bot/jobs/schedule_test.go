package jobs

import (
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

func mustSchedule(t *testing.T, line, zone string) (*Schedule, *time.Location) {
	t.Helper()
	location, err := time.LoadLocation(zone)
	if err != nil {
		t.Fatal(err)
	}
	schedule, err := ParseSchedule(line, location)
	if err != nil {
		t.Fatal(err)
	}
	return schedule, location
}

// In each of these zones the time falls in the spring's gap, the autumn's
// repeated hour, or both.
func TestADailyTimeIsDueOnceADayOverBothChangesOfClocks(t *testing.T) {
	for _, c := range []struct{ zone, line string }{
		{"Europe/Berlin", "30 2 * * *"},
		{"America/New_York", "30 2 * * *"},
		{"America/New_York", "30 1 * * *"},
		{"America/Havana", "0 0 * * *"},
		{"America/Santiago", "0 0 * * *"},
		{"America/Santiago", "30 23 * * *"},
		{"Australia/Lord_Howe", "15 2 * * *"},
	} {
		schedule, zone := mustSchedule(t, c.line, c.zone)
		first := schedule.next(time.Date(2025, time.January, 1, 12, 0, 0, 0, zone))
		due, odd := first, 0
		for range 365 {
			next := schedule.next(due)
			// A process that starts at any moment between must not find a time sooner.
			for now := due; now.Before(due.Add(3 * time.Hour)); now = now.Add(15 * time.Minute) {
				if got := schedule.next(now); !got.Equal(next) {
					t.Fatalf("%v: after %v comes %v, but seen from %v it is %v", c, due, next, now, got)
				}
			}
			if gap := next.Sub(due); gap < 23*time.Hour || gap > 25*time.Hour {
				t.Errorf("%v: after %v comes %v", c, due, next)
			} else if gap != 24*time.Hour {
				odd++
			}
			due = next
		}
		if !due.Equal(first.AddDate(1, 0, 0)) || odd != 2 {
			t.Errorf("%v: 365 times from %v end at %v, with %d days of another length", c, first, due, odd)
		}
	}
}

func TestASkippedTimeIsDueAfterTheJump(t *testing.T) {
	for _, c := range []struct{ zone, line, want string }{
		{"America/Santiago", "0 0 6 9 *", "2026-09-06 01:00"},
		{"America/New_York", "30 2 8 3 *", "2026-03-08 03:30"},
		{"Europe/Berlin", "30 2 29 3 *", "2026-03-29 03:30"},
	} {
		schedule, zone := mustSchedule(t, c.line, c.zone)
		if got := schedule.next(time.Date(2026, time.January, 1, 0, 0, 0, 0, zone)).Format("2006-01-02 15:04"); got != c.want {
			t.Errorf("%v is due at %s", c, got)
		}
	}
}

func TestScheduleReadsZonesAndGaps(t *testing.T) {
	now := time.Date(2025, time.June, 1, 12, 0, 0, 0, time.UTC)
	for line, want := range map[string]time.Duration{
		"0 3 * * *":                    12 * time.Hour,
		" @daily ":                     9 * time.Hour,
		"CRON_TZ=Asia/Tokyo 0 3 * * *": 6 * time.Hour,
		"@every 5s":                    5 * time.Second,
	} {
		if schedule, _ := mustSchedule(t, line, "Europe/Moscow"); schedule.next(now).Sub(now) != want {
			t.Errorf("%q is due in %v, want %v", line, schedule.next(now).Sub(now), want)
		}
	}
}

func TestBadSchedulesAreRefused(t *testing.T) {
	lines := strings.Split("|nightly|0 3 * *|0 0 3 * * *|61 3 * * *|0 3 30 2 *|CRON_TZ=Asia/Tokyo|TZ=Mars/Olympus 0 3 * * *|@every 0s|@every -1h", "|")
	accepted := slices.DeleteFunc(lines, func(line string) bool {
		_, err := ParseSchedule(line, time.UTC)
		return err != nil
	})
	if len(accepted) > 0 {
		t.Errorf("accepted %q", accepted)
	}
}
