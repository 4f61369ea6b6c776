package award

// Measure is something that is counted for each hero each week.
type Measure uint8

// The measures. Their numbers are stored, so a new one goes last.
const (
	// Text to Audio count hits by kind.
	Text Measure = iota
	Link
	Sticker
	Photo
	Audio
	Hits
	Replies
	// Welcomes are replies to someone who has just come back.
	Welcomes
	// Chains are hits in a chain of three people or more.
	Chains
	// Icebreakers are first words after half an hour of silence.
	Icebreakers
	// Switches are changes of the kind of message.
	Switches
	Crits
	Weaknesses
	BossHits
	// Finishes are last blows.
	Finishes
	Finds
	Levels
	Casts
	// Parries are heavy blows turned away from a friend.
	Parries
	Falls
	Mornings
	Evenings
	Weekends
	// Days are those with a hit.
	Days
	Gifts
	Votes
	Duels
	MeasureCount
)

var measureNames = [MeasureCount]string{
	"text", "link", "sticker", "photo", "audio", "hits", "replies", "welcomes", "chains", "icebreakers",
	"switches", "crits", "weaknesses", "boss_hits", "finishes", "finds", "levels", "casts", "parries", "falls",
	"mornings", "evenings", "weekends", "days", "gifts", "votes", "duels",
}

func (m Measure) String() string { return measureNames[m] }

// usualMemory is about how many weeks make a usual one.
const usualMemory = 3

// Activity is what one hero did in their latest week of play, and does in a usual one.
// Weeks away leave it as it is.
type Activity struct {
	Week   int64
	Counts [MeasureCount]int32
	// Tenths are the counts of a usual week, times ten. They are all zero in the first.
	Tenths [MeasureCount]int32
}

// Count adds one to a measure in that week.
func (a *Activity) Count(week int64, m Measure) {
	if week != a.Week {
		a.closeWeek()
		a.Week = week
	}
	a.Counts[m]++
}

func (a *Activity) closeWeek() {
	first := a.Tenths == [MeasureCount]int32{}
	for m, count := range a.Counts {
		if first {
			a.Tenths[m] = 10 * count
		}
		a.Tenths[m] = (a.Tenths[m]*(usualMemory-1) + 10*count) / usualMemory
	}
	clear(a.Counts[:])
}

// usual returns a measure's count in the hero's usual week.
func (a *Activity) usual(m Measure) float64 { return float64(a.Tenths[m]) / 10 }

// DailyHits returns the hits of the hero's usual day. In their first week that is
// the mean of its days so far.
func (a *Activity) DailyHits() float64 {
	if a.Tenths[Hits] == 0 {
		return float64(a.Counts[Hits]) / float64(max(1, a.Counts[Days]))
	}
	return a.usual(Hits) / 7
}

// Add adds what another hero of the same person did in the same week or a later one.
func (a *Activity) Add(other *Activity) {
	if other.Week > a.Week {
		a.closeWeek()
		a.Week = other.Week
	}
	for m, count := range other.Counts {
		if other.Week == a.Week {
			a.Counts[m] += count
		}
	}
}
