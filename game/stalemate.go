package game

// stalemateShare is how much of a monster's health a party must take in each
// StalemateRounds. So no fight lasts more than ten times that many.
const stalemateShare = 0.1

// stalemate reports whether the fight is going nowhere, so that the monster leaves.
// It looks only at the health that is gone, and so holds whatever the cause: health,
// armour, healing, stuns, or hits that do nothing.
func (sc *Scene) stalemate() bool {
	patience, rounds := sc.Catalogue.Settings.StalemateRounds, sc.Chat.Tally.Rounds
	return patience > 0 && rounds >= patience && 1-sc.Chat.Monster.Health < stalemateShare*rounds/patience
}
