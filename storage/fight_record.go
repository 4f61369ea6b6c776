package storage

import "slovoboy/game"

type monsterRecord struct {
	Number    int64           `json:"n"`
	Enemy     enemyRecord     `json:"row"`
	Rank      game.Rank       `json:"rank,omitzero"`
	Place     textRecord      `json:"place,omitzero"`
	Condition conditionRecord `json:"cond,omitzero"`
	Resolve   resolveRecord   `json:"resolve,omitzero"`
	Fighters  int             `json:"fighters,omitzero"`
	Fallen    []fallenRecord  `json:"fallen,omitzero"`
}

type resolveRecord struct {
	Spent float64 `json:"spent,omitzero"`
	Beat  float64 `json:"beat,omitzero"`
}

type fallenRecord struct {
	User  game.UserID `json:"user"`
	Name  string      `json:"name"`
	Until game.Time   `json:"until"`
}

type enemyRecord struct {
	ID             int64       `json:"id,omitzero"`
	Type           string      `json:"type"`
	Archetype      string      `json:"kin,omitzero"`
	MonsterType    string      `json:"of,omitzero"`
	Name           textRecord  `json:"name,omitzero"`
	Greeting       textRecord  `json:"hi,omitzero"`
	Taunt          textRecord  `json:"ha,omitzero"`
	LastWords      textRecord  `json:"bye,omitzero"`
	MinLevel       int         `json:"from"`
	MaxLevel       int         `json:"to"`
	Weakness       *game.Kind  `json:"weak,omitzero"`
	Abilities      []string    `json:"can,omitzero"`
	MaxHP          float64     `json:"hp,omitzero"`
	HPPerLevel     float64     `json:"hp+,omitzero"`
	Attack         float64     `json:"atk,omitzero"`
	AttackPerLevel float64     `json:"atk+,omitzero"`
	Stats          *game.Stats `json:"stats,omitzero"`
	StatsPerLevel  game.Stats  `json:"stats+,omitzero"`
	OwnHP          bool        `json:"ownhp,omitzero"`
	OwnAttack      bool        `json:"ownatk,omitzero"`
	HPScale        float64     `json:"hp*"`
	AttackScale    float64     `json:"atk*"`
}

func recordMonster(m *game.Monster) monsterRecord {
	e := &m.Enemy
	enemy := enemyRecord{
		e.ID, e.Type, e.Archetype, e.MonsterType,
		textRecord(e.Name), textRecord(e.Greeting), textRecord(e.Taunt), textRecord(e.LastWords),
		e.MinLevel, e.MaxLevel, e.Weakness, e.Abilities, e.MaxHP, e.HPPerLevel, e.Attack, e.AttackPerLevel,
		e.Stats, e.StatsPerLevel, e.OwnHP, e.OwnAttack, e.HPScale, e.AttackScale,
	}
	return monsterRecord{
		m.Number, enemy, m.Rank, textRecord(m.Place), recordCondition(m.Condition), resolveRecord(m.Resolve),
		m.Fighters, convert(m.Fallen, func(f game.Fallen) fallenRecord { return fallenRecord(f) }),
	}
}

func (r *monsterRecord) monster() game.Monster {
	e := &r.Enemy
	enemy := game.Enemy{
		ID: e.ID, Type: e.Type, Archetype: e.Archetype, MonsterType: e.MonsterType,
		Name: game.Text(e.Name), Greeting: game.Text(e.Greeting), Taunt: game.Text(e.Taunt), LastWords: game.Text(e.LastWords),
		MinLevel: e.MinLevel, MaxLevel: e.MaxLevel, Weakness: e.Weakness, Abilities: e.Abilities,
		MaxHP: e.MaxHP, HPPerLevel: e.HPPerLevel, Attack: e.Attack, AttackPerLevel: e.AttackPerLevel,
		Stats: e.Stats, StatsPerLevel: e.StatsPerLevel, OwnHP: e.OwnHP, OwnAttack: e.OwnAttack,
		HPScale: e.HPScale, AttackScale: e.AttackScale,
	}
	return game.Monster{
		Number: r.Number, Enemy: enemy, Rank: r.Rank, Place: game.Text(r.Place), Condition: r.Condition.condition(),
		Resolve: game.Resolve(r.Resolve), Fighters: r.Fighters,
		Fallen: convert(r.Fallen, func(f fallenRecord) game.Fallen { return game.Fallen(f) }),
	}
}

type tallyRecord struct {
	Kinds    [game.KindCount]int `json:"kinds,omitzero"`
	Casts    int                 `json:"casts,omitzero"`
	Rounds   float64             `json:"rounds,omitzero"`
	Members  []memberRecord      `json:"members,omitzero"`
	TopLevel int                 `json:"top,omitzero"`
	Wages    float64             `json:"wages,omitzero"`
	Earned   game.Gold           `json:"earned,omitzero"`
	Spent    game.Gold           `json:"spent,omitzero"`
}

type memberRecord struct {
	User   game.UserID `json:"user,omitzero"`
	Level  int         `json:"level"`
	Gear   gearRecord  `json:"gear"`
	Turns  int         `json:"turns"`
	Health float64     `json:"hp"`
}

func recordTally(t *game.FightTally) tallyRecord {
	members := convert(t.Members, func(m game.Member) memberRecord {
		return memberRecord{m.User, m.Level, recordGear(m.Gear), m.Turns, m.Health}
	})
	return tallyRecord{t.Kinds, t.Casts, t.Rounds, members, t.TopLevel, t.Wages, t.Earned, t.Spent}
}

func (r *tallyRecord) tally() game.FightTally {
	members := convert(r.Members, func(m memberRecord) game.Member {
		return game.Member{User: m.User, Level: m.Level, Gear: m.Gear.gear(), Turns: m.Turns, Health: m.Health}
	})
	return game.FightTally{
		Kinds: r.Kinds, Casts: r.Casts, Rounds: r.Rounds, Members: members, TopLevel: r.TopLevel,
		Wages: r.Wages, Earned: r.Earned, Spent: r.Spent,
	}
}

// fightRecord is a finished fight.
type fightRecord struct {
	versioned
	Ended    game.Time   `json:"ended"`
	Enemy    string      `json:"enemy"`
	Rank     game.Rank   `json:"rank,omitzero"`
	Won      bool        `json:"won,omitzero"`
	Fighters int         `json:"fighters"`
	Tally    tallyRecord `json:"tally"`
}

type duelRecord struct {
	ID       int64            `json:"id"`
	State    game.DuelState   `json:"state,omitzero"`
	Sides    [2]duelistRecord `json:"sides"`
	Mover    int              `json:"mover"`
	Moves    int64            `json:"moves"`
	Deadline game.Time        `json:"until"`
}

type duelistRecord struct {
	User      game.UserID     `json:"user"`
	Name      string          `json:"name"`
	Level     int             `json:"level"`
	Gear      gearRecord      `json:"gear"`
	Condition conditionRecord `json:"cond,omitzero"`
	Points    int             `json:"points,omitzero"`
}

func recordDuel(d game.Duel) duelRecord {
	r := duelRecord{ID: d.ID, State: d.State, Mover: d.Mover, Moves: d.Moves, Deadline: d.Deadline}
	for i, s := range d.Sides {
		r.Sides[i] = duelistRecord{s.User, s.Name, s.Level, recordGear(s.Gear), recordCondition(s.Condition), s.Points}
	}
	return r
}

func (r duelRecord) duel() game.Duel {
	d := game.Duel{ID: r.ID, State: r.State, Mover: r.Mover, Moves: r.Moves, Deadline: r.Deadline}
	for i, s := range r.Sides {
		d.Sides[i] = game.Duelist{
			User: s.User, Name: s.Name, Level: s.Level, Gear: s.Gear.gear(), Condition: s.Condition.condition(), Points: s.Points,
		}
	}
	return d
}
