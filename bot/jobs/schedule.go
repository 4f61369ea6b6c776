package jobs

import (
	"errors"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"slovoboy/game"
)

// Schedule is a cron line that is due once for each time that it names, also on
// the days when clocks change. Left to itself, the library skips a time that
// falls in the gap and fires twice for one that repeats.
type Schedule struct {
	// spec tells this schedule from a differently configured one.
	spec string
	// wall reads times as a clock on the wall shows them, with no zone's rules.
	wall cron.Schedule
	zone *time.Location
}

// ParseSchedule reads a five-field cron line, or one like "@every 1h", in a zone.
func ParseSchedule(line string, zone *time.Location) (*Schedule, error) {
	line = strings.TrimSpace(line)
	if strings.Contains(line, "TZ=") && !strings.Contains(line, " ") {
		return nil, errors.New("a zone with no times after it") // The parser would panic.
	}
	if _, every, ok := strings.Cut(line, "@every "); ok {
		if gap, err := time.ParseDuration(every); err == nil && gap < time.Second {
			return nil, errors.New("the gap is under a second") // The parser would make it one.
		}
	}
	parsed, err := cron.ParseStandard(line)
	if err != nil {
		return nil, err
	}
	s := &Schedule{spec: line + " " + zone.String(), wall: parsed, zone: time.UTC}
	if fields, ok := parsed.(*cron.SpecSchedule); ok {
		if s.zone = fields.Location; s.zone == time.Local {
			s.zone = zone
		}
		fields.Location = time.UTC
	}
	if parsed.Next(time.Now()).IsZero() {
		return nil, errors.New("that day never comes")
	}
	return s, nil
}

// next returns the first due time after now.
func (s *Schedule) next(now time.Time) time.Time {
	for wall := game.ClockReading(now.In(s.zone)); ; {
		wall = s.wall.Next(wall)
		if wall.IsZero() { // The library looks five years ahead, and 29 February can be eight.
			return now.AddDate(5, 0, 0)
		}
		if due := game.WhenClocksShow(wall, s.zone); due.After(now) {
			return due
		}
	}
}
