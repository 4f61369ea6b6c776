package game

// mightMemory is about how many hits a party's might is the mean of. It is long enough
// that one lucky hit cannot set it.
const mightMemory = 50

// Might is how hard a chat's seasoned heroes hit bosses. A newcomer's hits count at
// that, so they neither lower the party's chances nor raise them.
type Might struct {
	// Share is the mean part of a typical monster's health that a hit takes, before
	// the boss's weakness and quirks. Hits counts those behind it, up to mightMemory.
	Share float64
	Hits  int
}

// isNewcomer reports whether a hero of that level is far behind the chat's leader.
func (s *Settings) isNewcomer(level, leaderLevel int) bool {
	return float64(level) < float64(leaderLevel)*s.NewcomerPercent/100
}

// partyFactor returns what a hit at a boss is multiplied by to count at the party's
// might. A seasoned hero's counts as it is, and goes into that mean.
func (a *Arena) partyFactor(might *Might, hit *Hit, damage float64, hero *Fighter, foe *Foe) float64 {
	share := damage / (hit.Weakness * a.quirkFactor() * foe.typicalHealth)
	if !a.Catalogue.Settings.isNewcomer(hero.Level, foe.monster.LeaderLevel) {
		might.Hits = min(might.Hits+1, mightMemory)
		might.Share += (share - might.Share) / float64(might.Hits)
		return 1
	}
	if might.Hits == 0 || share == 0 {
		return 1
	}
	return might.Share / share
}
