package storage

import "slovoboy/game"

type chatRecord struct {
	versioned
	Presence    presenceRecord    `json:"bot,omitzero"`
	Time        game.Time         `json:"time,omitzero"`
	Day         dayRecord         `json:"day,omitzero"`
	Preferences preferencesRecord `json:"prefs,omitzero"`
	Noise       noiseRecord       `json:"noise,omitzero"`
	Journey     journeyRecord     `json:"journey,omitzero"`
	Monster     monsterRecord     `json:"monster,omitzero"`
	Party       game.Party        `json:"party,omitzero"`
	Tally       tallyRecord       `json:"tally,omitzero"`
	Ending      *endingRecord     `json:"ending,omitzero"`
	News        []newsRecord      `json:"news,omitzero"`
	Today       dayTallyRecord    `json:"today,omitzero"`
	Goal        goalRecord        `json:"goal,omitzero"`
	GoalsMet    int64             `json:"goals,omitzero"`
	Digest      *digestRecord     `json:"digest,omitzero"`
	Duels       []duelRecord      `json:"duels,omitzero"`
	DuelCount   int64             `json:"duelled,omitzero"`
}

type presenceRecord struct {
	Status      string      `json:"status,omitzero"`
	Greeted     bool        `json:"greeted,omitzero"`
	Heard       bool        `json:"heard,omitzero"`
	Commands    int         `json:"commands,omitzero"`
	PrivacyTold bool        `json:"told,omitzero"`
	MovedTo     game.ChatID `json:"moved,omitzero"`
}

type dayRecord struct {
	Ends game.Time `json:"ends"`
	Week int64     `json:"week"`
}

type preferencesRecord struct {
	Language string     `json:"lang,omitzero"`
	Zone     string     `json:"zone,omitzero"`
	Voice    game.Voice `json:"voice,omitzero"`
	Topic    int        `json:"topic,omitzero"`
	AtHome   bool       `json:"home,omitzero"`
	Paused   bool       `json:"paused,omitzero"`
}

type noiseRecord struct {
	Credit   int       `json:"credit,omitzero"`
	LastPost game.Time `json:"last,omitzero"`
	Eventful bool      `json:"news,omitzero"`
	HasCard  bool      `json:"card,omitzero"`
}

type journeyRecord struct {
	Act       int       `json:"act,omitzero"`
	Victories int64     `json:"wins,omitzero"`
	BossAfter int64     `json:"after,omitzero"`
	LastBoss  game.Time `json:"boss,omitzero"`
	Finale    bool      `json:"finale,omitzero"`
}

type endingRecord struct {
	Monster textRecord  `json:"of"`
	Rank    game.Rank   `json:"rank,omitzero"`
	Won     bool        `json:"won,omitzero"`
	Line    textRecord  `json:"line,omitzero"`
	Turns   int         `json:"turns"`
	User    game.UserID `json:"user,omitzero"`
	Name    string      `json:"name,omitzero"`
}

type newsRecord struct {
	Kind   game.NewsKind  `json:"kind,omitzero"`
	User   game.UserID    `json:"user,omitzero"`
	Name   string         `json:"name,omitzero"`
	Level  int            `json:"level,omitzero"`
	Title  game.Title     `json:"title,omitzero"`
	Item   itemNameRecord `json:"item,omitzero"`
	Rarity game.Rarity    `json:"rarity,omitzero"`
	Posted bool           `json:"posted,omitzero"`
}

type dayTallyRecord struct {
	Kinds     [game.KindCount]int `json:"kinds,omitzero"`
	Victories int                 `json:"wins,omitzero"`
	Levels    int                 `json:"levels,omitzero"`
	Drops     int                 `json:"drops,omitzero"`
	Star      game.UserID         `json:"star,omitzero"`
	StarName  string              `json:"name,omitzero"`
	StarHits  int                 `json:"hits,omitzero"`
}

type goalRecord struct {
	Of     game.GoalKind `json:"of,omitzero"`
	Kind   game.Kind     `json:"kind,omitzero"`
	Target int           `json:"target"`
	Met    bool          `json:"met,omitzero"`
}

type digestRecord struct {
	Day     dayTallyRecord `json:"day"`
	GoalMet bool           `json:"met,omitzero"`
}

func encodeChat(c *Chat) string {
	return encode(&chatRecord{
		versioned: current, Presence: presenceRecord(c.Presence),
		Time: c.Time, Day: dayRecord(c.Day), Preferences: preferencesRecord(c.Preferences), Noise: noiseRecord(c.Noise),
		Journey: journeyRecord(c.Journey), Monster: recordMonster(&c.Monster), Party: c.Party, Tally: recordTally(&c.Tally),
		Ending: convertPointer(c.Ending, func(e game.Ending) endingRecord {
			return endingRecord{textRecord(e.Monster), e.Rank, e.Won, textRecord(e.Line), e.Turns, e.User, e.Name}
		}),
		News: convert(c.News, func(n game.News) newsRecord {
			return newsRecord{n.Kind, n.User, n.Name, n.Level, n.Title, recordItemName(n.Item), n.Rarity, n.Posted}
		}),
		Today: dayTallyRecord(c.Today), Goal: goalRecord(c.Goal), GoalsMet: c.GoalsMet,
		Digest: convertPointer(c.Digest, func(d game.Digest) digestRecord {
			return digestRecord{dayTallyRecord(d.DayTally), d.GoalMet}
		}),
		Duels: convert(c.Duels, recordDuel), DuelCount: c.DuelCount,
	})
}

// decodeChat reads a record; an empty one is a chat that has only been locked.
func decodeChat(id game.ChatID, data []byte) (*Chat, error) {
	if len(data) == 0 {
		return &Chat{ID: id}, nil
	}
	r, err := decode[chatRecord](data)
	if err != nil {
		return nil, err
	}
	return &Chat{ID: id, Presence: Presence(r.Presence), Chat: game.Chat{
		Time: r.Time, Day: game.Day(r.Day), Preferences: game.Preferences(r.Preferences), Noise: game.Noise(r.Noise),
		Journey: game.Journey(r.Journey), Monster: r.Monster.monster(), Party: r.Party, Tally: r.Tally.tally(),
		Ending: convertPointer(r.Ending, func(e endingRecord) game.Ending {
			return game.Ending{
				Monster: game.Text(e.Monster), Rank: e.Rank, Won: e.Won, Line: game.Text(e.Line), Turns: e.Turns, User: e.User, Name: e.Name,
			}
		}),
		News: convert(r.News, func(n newsRecord) game.News {
			return game.News{
				Kind: n.Kind, User: n.User, Name: n.Name, Level: n.Level, Title: n.Title, Item: n.Item.name(), Rarity: n.Rarity, Posted: n.Posted,
			}
		}),
		Today: game.DayTally(r.Today), Goal: game.Goal(r.Goal), GoalsMet: r.GoalsMet,
		Digest: convertPointer(r.Digest, func(d digestRecord) game.Digest {
			return game.Digest{DayTally: game.DayTally(d.Day), GoalMet: d.GoalMet}
		}),
		Duels: convert(r.Duels, duelRecord.duel), DuelCount: r.DuelCount,
	}}, nil
}
