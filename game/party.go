package game

// Party is who made the recent hits, oldest first.
type Party []UserID

// Join records a hit and returns the party's size.
func (p *Party) Join(s *Settings, user UserID) float64 {
	if extra := len(*p) + 1 - s.PartyWindow; extra > 0 {
		*p = (*p)[:copy(*p, (*p)[extra:])]
	}
	*p = append(*p, user)
	return p.size(s)
}

// size is the number of recent hits divided by the top talker's among them.
// The monster's health is stretched by it, so the top talker's own fight is as
// long, and as dangerous, in any company.
func (p Party) size(s *Settings) float64 {
	top := 1
	for i := 0; len(p)-i > top; i++ {
		hits := 0
		for _, user := range p[i:] {
			if user == p[i] {
				hits++
			}
		}
		top = max(top, hits)
	}
	return min(max(1, float64(len(p))/float64(top)), s.LargestParty)
}

// hasThree reports whether three people or more made the recent hits.
func (p Party) hasThree() bool {
	var second UserID
	for _, user := range p {
		switch {
		case user == p[0] || user == second:
		case second != 0:
			return true
		default:
			second = user
		}
	}
	return false
}
