package game

import "time"

// Time is a moment in Unix seconds, the precision of a message's date.
type Time int64

// Seconds is a span of game time.
type Seconds int64

// At converts a clock reading.
func At(t time.Time) Time { return Time(t.Unix()) }

// Add returns the moment a span later.
func (t Time) Add(span Seconds) Time { return t + Time(span) }

// In returns the moment as a wall clock in the zone shows it.
func (t Time) In(zone *time.Location) time.Time { return time.Unix(int64(t), 0).In(zone) }

// WhenClocksShow returns the moment at which a zone's clocks have a reading, which is
// given in UTC. One that they skip comes as much later as they jump: west of Greenwich,
// [time.Date] would put it before the jump, and a skipped midnight on the day before.
func WhenClocksShow(reading time.Time, zone *time.Location) time.Time {
	t := time.Date(reading.Year(), reading.Month(), reading.Day(), reading.Hour(), reading.Minute(), reading.Second(), reading.Nanosecond(), zone)
	return t.Add(max(0, reading.Sub(ClockReading(t))))
}

// ClockReading returns what the clocks of a moment's zone show, as a time in UTC.
func ClockReading(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

const (
	fullDay     Seconds = 24 * 60 * 60
	shortestDay Seconds = 20 * 60 * 60
)

// epochAfterMonday is in days: 1 January 1970 was a Thursday.
const epochAfterMonday = 3

// Day is a chat's calendar day, which bounds earnings, offers and goals.
type Day struct {
	Ends Time
	// Week numbers the week, from Monday, that the day began in.
	Week int64
}

// at returns the day that holds now: d itself until it ends. A new day begins
// no earlier than the last one ended and runs to the first midnight at least
// 20 hours on, so changing the time zone cannot buy an extra day.
func (d Day) at(now Time, zone *time.Location) Day {
	if now < d.Ends {
		return d
	}
	year, month, date := now.In(zone).Date()
	midnight := func(days int) Time {
		return At(WhenClocksShow(time.Date(year, month, date+days, 0, 0, 0, 0, time.UTC), zone))
	}
	earliest := max(max(midnight(0), d.Ends).Add(shortestDay), now+1)
	days := 1
	for midnight(days) < earliest {
		days++
	}
	sinceEpoch := time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / int64(fullDay)
	return Day{Ends: midnight(days), Week: max(d.Week, (sinceEpoch+epochAfterMonday)/7)}
}
