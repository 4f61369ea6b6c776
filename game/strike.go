package game

// Message is something a person said, as the rules see it.
type Message struct {
	Kind    Kind
	Content Fingerprint
	// Album is zero outside an album.
	Album     Fingerprint
	Forwarded bool
}

// Turn is what came of a message or a skill.
type Turn struct {
	// Played is true if the fight moved on, so that the card is out of date.
	Played bool
	Loot   Loot
	// Review is true when the hero's level or habits may have made an upgrade of
	// a spare item.
	Review bool
	// Ended is the record of the fight that this turn ended, or nil.
	Ended *FightRecord
}

// NeedsInventory reports whether [Owner.Finish] has anything to do.
func (t Turn) NeedsInventory() bool { return t.Loot != NoLoot || t.Review }

// Strike plays a message: it is counted, and hits the monster if it may.
// What became of it is left in the hero's Last.
func (sc *Scene) Strike(h *Hero, msg Message) Turn {
	s, chat := &sc.Catalogue.Settings, sc.Chat
	if chat.Preferences.Paused {
		h.Last.Refusal = Paused
		return Turn{}
	}
	if h.Stamina.continuesAlbum(msg.Album) {
		return Turn{}
	}
	h.Messages[msg.Kind]++
	chat.Noise.hear(s)
	sc.Summon()
	if h.Last.Refusal = sc.refuseMessage(h, msg); h.Last.Refusal != "" {
		return Turn{}
	}
	b := sc.bout(h, &h.Share)
	chat.Monster.Admit(s, &b.Hero, &h.Share, sc.Now)
	h.Stamina.remember(s, msg.Content, sc.Now)
	h.Stamina.swing(s, sc.Now)
	if h.TrophyAt == 0 {
		h.TrophyAt = chat.Journey.Victories + 1
	}

	turn := Turn{Played: true}
	party, before := chat.Party.Join(s, h.User), b.Hero.HealthLeft()+b.Hero.ShieldLeft()
	arena := Arena{Catalogue: sc.Catalogue, Dice: sc.Dice}
	landed := arena.Hit(&b.Hero, &b.Foe, msg.Kind, party)
	chat.Tally.count(h, msg.Kind, party)
	if landed {
		hit, level := arena.Last, h.Level
		h.Hits++
		h.Damage += int64(hit.Damage)
		h.Charge = min(h.Charge+1, s.Points*s.HitsPerPoint)
		h.Last.Hit, h.Last.Monster = &hit, chat.Monster.Enemy.Name
		h.Last.Taken = max(0, before-b.Hero.HealthLeft()-b.Hero.ShieldLeft())
		turn.Loot = sc.earn(h, &hit)
		turn.Review = h.Level > level || h.Hits%reviewHits == 0
		chat.Today.count(h, msg.Kind)
	} else {
		h.Last.Refusal = Stunned
	}
	sc.settle(h, &b.Hero, &turn)
	return turn
}

func (sc *Scene) refuseMessage(h *Hero, msg Message) Refusal {
	s := &sc.Catalogue.Settings
	switch {
	case msg.Forwarded:
		return Forwarded
	case h.Stamina.repeats(s, msg.Content, sc.Now):
		h.Stamina.remember(s, msg.Content, sc.Now) // So going round a few phrases never starts to hit again.
		return Repeated
	case sc.IsOut(h):
		return Out
	case s.swingsOf(h, sc.Now) == 0:
		return NoSwing
	default:
		return ""
	}
}

// IsOut reports whether the hero has fallen in this fight and is not back yet.
func (sc *Scene) IsOut(h *Hero) bool {
	return sc.hasJoined(h) && h.Share.down() && sc.Now < h.Share.OutUntil
}

// settle closes a turn: the fight may end, and with it a goal may be met and a
// trophy fall due.
func (sc *Scene) settle(h *Hero, hero *Fighter, turn *Turn) {
	chat := sc.Chat
	chat.Tally.follow(h)
	if outcome := chat.Monster.Settle(&sc.Catalogue.Settings, hero, h.Name, &h.Share, sc.Now); outcome != Ongoing {
		turn.Ended = sc.endFight(h, outcome)
	}
	sc.checkGoal()
	if h.trophyDue(chat.Journey.Victories) {
		turn.Loot = Trophy
	}
}

// Bout is a hero face to face with the chat's monster.
type Bout struct {
	Hero Fighter
	Foe  Foe
}

func (sc *Scene) bout(h *Hero, share *Share) *Bout {
	b := new(Bout)
	sc.arm(&b.Hero, h, share)
	sc.Catalogue.Meet(&b.Foe, &sc.Chat.Monster, h.Level, &h.Gear)
	return b
}

func (sc *Scene) arm(f *Fighter, h *Hero, share *Share) {
	sc.Catalogue.Arm(f, h.Level, &h.Gear, &share.Condition)
	f.User, f.Points = h.User, sc.Catalogue.Settings.PointsOf(h)
}

// Preview returns the bout that the hero's next turn would begin with. It
// changes nothing.
func (sc *Scene) Preview(h *Hero) *Bout {
	if sc.Chat.Monster.Number == 0 { // The first monster is summoned in a copy of the scene.
		draft := *sc
		draft.Chat, draft.Dice = new(*sc.Chat), new(*sc.Dice)
		draft.Summon()
		sc = &draft
	}
	share, monster := h.Share, Monster{Number: sc.Chat.Monster.Number}
	b := sc.bout(h, &share)
	monster.Admit(&sc.Catalogue.Settings, &b.Hero, &share, sc.Now)
	return b
}
