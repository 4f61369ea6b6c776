package terminal

import (
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
	"slovoboy/game/league"
)

// ChatState is a chat as `slovoboy chats` and `balanceall -chat` print it. Other programs
// read it, so its fields stay.
type ChatState struct {
	ChatID          game.ChatID `json:"chat_id"`
	Company         string      `json:"company"`
	Danger          int         `json:"danger"`
	Victories       int64       `json:"victories"`
	Escapes         int64       `json:"escapes"`
	BossesWon       int64       `json:"bosses_won"`
	BossesLost      int64       `json:"bosses_lost"`
	BossesWithAFall int64       `json:"bosses_with_a_fall"`
	Journeys        int         `json:"journeys"`
	// Mark is that of the last week's boss fought, or nil.
	Mark     *float64    `json:"mark"`
	Rank     league.Rank `json:"rank"`
	Pennants int         `json:"pennants"`
	// Rivals are those of the chat's latest week.
	Rivals    []rivalJSON `json:"rivals"`
	Chronicle []entryJSON `json:"chronicle"`
}

type rivalJSON struct {
	Company   string `json:"company"`
	Simulated bool   `json:"simulated"`
}

func rivalsOf(c *game.Chat, table *league.Table) []rivalJSON {
	rivals := []rivalJSON{}
	if table == nil || c.Preferences.LeftLeague {
		return rivals
	}
	for _, line := range table.Lines(c.Company, c.League.Rank) {
		if !line.Own {
			rivals = append(rivals, rivalJSON{line.Called(line.Name.In(lang.Russian)), line.Wandering})
		}
	}
	return rivals
}

type entryJSON struct {
	At    int64   `json:"at"`
	Kind  string  `json:"kind"`
	Key   string  `json:"key"`
	Users []int64 `json:"user_ids"`
}

// StateOf describes a chat with its chronicle.
func StateOf(id game.ChatID, c *game.Chat, book *chronicle.Book) ChatState {
	state := ChatState{
		id, c.Company.In(lang.Russian), c.Danger.Level, c.Journey.Victories, c.Journey.Escapes, c.Danger.Won, c.Danger.Lost, c.Danger.WithAFall,
		c.Journey.Finished, nil, c.League.Rank, c.League.Pennants, rivalsOf(c, book.League.Current), []entryJSON{},
	}
	if mark := c.Boss.LastMark(); mark != nil {
		state.Mark = &mark.Steps
	}
	for i := range book.Entries {
		e := &book.Entries[i]
		state.Chronicle = append(state.Chronicle, entryJSON{e.At, e.Kind.String(), e.Subject(), append([]int64{}, e.Users...)})
	}
	return state
}
