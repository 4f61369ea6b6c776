package game_test

import (
	"flag"
	"os"
	"testing"
	"time"
	_ "time/tzdata"

	"pgregory.net/rapid"

	"slovoboy/game"
)

// TestMain seeds the property tests; -rapid.seed still chooses another seed.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	must(t, err)
	return location
}

func TestTimeNeverRunsBackwards(t *testing.T) {
	tb := newTable(t)
	tb.Advance(noon - 1000)
	equal(t, "now", tb.Now, noon)
}

func TestNoDayIsShorterThanTwentyHours(t *testing.T) {
	zones := []*time.Location{zone(t, "America/Santiago"), zone(t, "Australia/Lord_Howe")}
	for offset := -12; offset <= 14; offset++ {
		zones = append(zones, time.FixedZone("", offset*int(hour)))
	}
	rapid.Check(t, func(r *rapid.T) {
		tb := newTable(t)
		o := tb.join()
		o.Hero.Gold = 0
		var last game.Day
		var offersUntil game.Time
		for range 40 {
			tb.Zone = rapid.SampledFrom(zones).Draw(r, "zone")
			tb.Now = tb.Now.Add(game.Seconds(rapid.IntRange(1, 30).Draw(r, "hours")) * hour)
			if rapid.Bool().Draw(r, "a message and not a press") {
				tb.Advance(tb.Now)
				today := tb.Chat.Day
				if today.Ends <= tb.Now || today != last && today.Ends < last.Ends.Add(20*hour) || today.Week < last.Week {
					r.Fatalf("at %d the day %+v follows %+v", tb.Now, today, last)
				}
				last = today
			}
			o.Visit()
			until := o.Inventory.OffersUntil
			if until <= tb.Now || until != offersUntil && until < offersUntil.Add(20*hour) {
				r.Fatalf("at %d offers until %d follow those until %d", tb.Now, until, offersUntil)
			}
			offersUntil = until
		}
	})
}

func TestEachDateIsOneDayOverChangesOfClocks(t *testing.T) {
	// All but the first two skip a midnight, Havana and the Azores repeat one, and Lord Howe moves by half an hour.
	for _, name := range []string{
		"Europe/Berlin", "Australia/Lord_Howe", "America/Santiago", "America/Havana", "Atlantic/Azores", "Asia/Beirut", "Africa/Cairo",
	} {
		tb := newTable(t)
		tb.Zone = zone(t, name)
		tb.wait(3 * day)
		for range 366 {
			began := tb.Chat.Day.Ends
			tb.Advance(began)
			if length := game.Seconds(tb.Chat.Day.Ends - began); length < 23*hour || length > 25*hour {
				t.Errorf("%s: the day from %v lasts %d s", name, began.In(tb.Zone), length)
			}
			if ends := tb.Chat.Day.Ends.In(tb.Zone); ends.Day() == ends.Add(-time.Second).Day() {
				t.Errorf("%s: a day ends at %v", name, ends)
			}
		}
	}
}
