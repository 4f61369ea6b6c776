package playground

import (
	"cmp"
	"maps"
	"strings"
	"sync"
	"time"
)

const (
	// pollGap is how long a page counts as open between two of its requests.
	pollGap = time.Second
	// seatLife is how long a page that is out of sight keeps its person.
	seatLife = 30 * time.Minute
	// maxPages bounds the pages whose seats are remembered.
	maxPages = 100
)

// audience knows whether anyone is watching, whom they play, and what they want to see.
type audience struct {
	mu       sync.Mutex
	waiting  int // pages that wait for news
	lastSeen time.Time
	// language is that of the latest page, and group the last that a page had open, or nil.
	language language
	group    *group
	seats    map[string]takenSeat
	// erased marks the roles that have asked the bot to forget them, and not written since.
	erased [len(cast)]bool
	// begun is set by a visitor's first hit, or their asking for chatter. Until then
	// friends leave the greeting on the screen.
	begun, hushed bool
}

// takenSeat is the role that one page plays.
type takenSeat struct {
	role   int
	seenAt time.Time
}

// attend counts a page as open until leave is called.
func (a *audience) attend(at seat) (leave func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.waiting++
	a.language, a.group = at.language, cmp.Or(at.group, a.group)
	maps.DeleteFunc(a.seats, func(_ string, s takenSeat) bool { return time.Since(s.seenAt) > seatLife })
	if _, known := a.seats[at.page]; known || len(a.seats) < maxPages {
		a.seats[at.page] = takenSeat{at.role, time.Now()}
	}
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.waiting--
		a.lastSeen = time.Now()
	}
}

// vacate frees the role of a page that has been closed.
func (a *audience) vacate(at seat) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.seats, at.page)
}

// heard takes note of something that a visitor has written.
func (a *audience) heard(at seat, text string, inGroup bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case strings.HasPrefix(strings.ToLower(text), "/forgetme"):
		a.erased[at.role] = true
	case inGroup && !strings.HasPrefix(text, "/"):
		a.erased[at.role], a.begun = false, true
	}
}

func (a *audience) wantChatter(on bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.begun, a.hushed = true, !on
}

// listening returns where and in which language friends would talk, and whether they should.
func (a *audience) listening() (*group, language, bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.group, a.language, a.group != nil && a.begun && !a.hushed && (a.waiting > 0 || time.Since(a.lastSeen) < pollGap)
}

// friends returns the roles that the playground may write for: those that no page
// plays, and own unless that is -1. It never writes for one who is erased.
func (a *audience) friends(own int) (roles []int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	var taken [len(cast)]bool
	for _, s := range a.seats {
		taken[s.role] = s.role != own
	}
	for role := range cast {
		if !taken[role] && !a.erased[role] {
			roles = append(roles, role)
		}
	}
	return roles
}
