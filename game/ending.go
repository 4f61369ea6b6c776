package game

// Ending is how a fight ended, as the card tells it.
type Ending struct {
	Monster Text
	Rank    Rank
	Won     bool
	// Line is the monster's last words, or its taunt.
	Line  Text
	Turns int
	// User and Name are whose turn it was.
	User UserID
	Name string
}

// endFight records the fight that a hero's turn ended, and begins the next.
func (sc *Scene) endFight(h *Hero, outcome Outcome) *FightRecord {
	chat, m, won := sc.Chat, &sc.Chat.Monster, outcome == Victory
	record := &FightRecord{m.Number, sc.Now, m.Enemy.Type, m.Rank, won, m.Fighters, chat.Tally}
	for i := range record.Members {
		record.Members[i].User = 0
	}
	chat.Ending = &Ending{m.Enemy.Name, m.Rank, won, m.Enemy.Taunt, record.Turns(), h.User, h.Name}
	if won {
		chat.Ending.Line = m.Enemy.LastWords
		chat.Today.Victories++
		sc.countDeed(h, Finisher)
		if m.Rank == Boss {
			sc.countDeed(h, BossSlayer)
		}
	}
	chat.Tally = FightTally{}
	chat.Noise.Eventful = true
	sc.travel(won)
	sc.spawn(record.TopLevel)
	return record
}
