package career

import (
	"context"
	"errors"
	"flag"
	"reflect"
	"testing"

	"slovoboy/content"
	"slovoboy/game"
)

func TestPaceOfPlay(t *testing.T) {
	t.Parallel()
	result, err := Run(t.Context(), content.Shipped(), 1)
	if err != nil {
		t.Fatal(err)
	}
	sooner := MostDays
	for _, career := range result.Careers {
		if len(career.Milestones) != game.MaxLevel-1 {
			t.Fatalf("%d messages a day: %d levels gained, want all", career.Pace, len(career.Milestones))
		}
		last := career.Milestones[len(career.Milestones)-1]
		t.Logf("%d messages a day: %+v", career.Pace, last)
		if last.Day >= sooner {
			t.Errorf("%d messages a day take %d days, and a slower pace %d", career.Pace, last.Day, sooner)
		}
		sooner = last.Day
	}
}

var usualHeroes = flag.Int("heroes", 15, "how many heroes TestUsualPlayer plays")

func TestUsualPlayer(t *testing.T) {
	t.Parallel()
	const halfYear, year = 183, 365
	lives, err := playLives(t.Context(), content.Shipped(), 5, Usual, *usualHeroes)
	if err != nil {
		t.Fatal(err)
	}
	for i, l := range lives {
		if day := l.milestones[0].Day; day != 1 {
			t.Errorf("hero %d reaches level 2 on day %d, want the first", i, day)
		}
		if day := l.sofar.Day; l.Hero.Level != game.MaxLevel || day < halfYear || day > year {
			t.Errorf("hero %d has level %d on day %d, want the last in 6 to 12 months", i, l.Hero.Level, day)
		}
	}
}

func TestSeedDecides(t *testing.T) {
	t.Parallel()
	play := func(seed uint64) Career {
		lives, err := playLives(t.Context(), content.Shipped(), seed, Usual, 1)
		if err != nil {
			t.Fatal(err)
		}
		return summarise(Usual, lives)
	}
	first := play(1)
	if !reflect.DeepEqual(first, play(1)) {
		t.Error("one seed gave two careers")
	}
	if reflect.DeepEqual(first, play(2)) {
		t.Error("two seeds gave one career")
	}
}

func TestUnreachableLevelsEnd(t *testing.T) {
	t.Parallel()
	tables := content.Shipped().Content
	tables.Settings.FullHitsPerDay, tables.Settings.TiredHitsPerDay = 0, 0
	lives, err := playLives(t.Context(), game.NewCatalogue(tables), 1, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	if career := summarise(1, lives); len(career.Milestones) != 0 || lives[0].sofar.Day != MostDays {
		t.Errorf("with no experience: %+v after %d days, want no level in %d", career, lives[0].sofar.Day, MostDays)
	}
}

func TestCancelledRun(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Run(ctx, content.Shipped(), 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
