package game

import (
	"slovoboy/game/award"
	"slovoboy/game/perk"
)

// Message is something a person said, as the rules see it.
type Message struct {
	Kind    Kind
	Content Fingerprint
	// Album is zero outside an album.
	Album     Fingerprint
	Forwarded bool
	// ReplyTo is the person whose message it answers, or zero.
	ReplyTo UserID
	// AnswersBot is true for a reply to one of the game's own posts.
	AnswersBot bool
}

// Turn is what came of a message or a skill.
type Turn struct {
	// Played is true if the fight moved on, so that the card is out of date.
	Played bool
	Loot   Loot
	// Review is true when a chest waits, or when the hero's level or habits may
	// have made an upgrade of a spare item.
	Review bool
	// Ended is the record of the fight that this turn ended, or nil.
	Ended *FightSummary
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
	sc.followBlow(h, msg)
	if h.Last.Refusal = sc.refuseMessage(h, msg); h.Last.Refusal != "" {
		return Turn{}
	}
	h.Stamina.remember(s, msg.Content, sc.Now)
	h.Stamina.swing(s, sc.Now)
	level, hits, first := h.Level, h.Hits, h.Talk.LastHit == 0
	var turn Turn
	if sc.IsOut(h) {
		// A fall costs the party a fighter, and the hero nothing.
		h.Last.Refusal, turn.Loot = Out, sc.earn(h, new(perk.Totals))
	} else {
		turn = sc.fight(h, msg)
	}
	if first || h.Level > level || h.Hits > hits && h.Hits%reviewHits == 0 {
		sc.guide(h, true)
		turn.Review = turn.Review || h.Level > 1
	}
	return turn
}

// fight plays the turn of a message whose hero is standing and has paid a swing.
func (sc *Scene) fight(h *Hero, msg Message) Turn {
	s, chat := &sc.Catalogue.Settings, sc.Chat
	sc.guide(h, false)
	sc.notePeople(h, msg)
	sc.joinBoss(h)
	b := sc.turnBout(h)
	chat.Monster.Admit(s, &b.Hero, &h.Share, sc.Now)
	if h.TrophyAt == 0 {
		h.TrophyAt = chat.Journey.Victories + 1
	}
	fired := sc.turn.fired[:0]
	arena := Arena{Catalogue: sc.Catalogue, Dice: sc.Dice, Fired: &fired}
	arena.Moment = chat.Talk.Hear(&s.Talk, &h.Talk, sc.utterance(h, msg))
	party, before := chat.Party.Join(s, h.User), b.Hero.HealthLeft()+b.Hero.ShieldLeft()
	landed := arena.Hit(&b.Hero, &b.Foe, msg.Kind, party)
	sc.turn.fired = fired
	crushed := landed && chat.Monster.Health > 0 && chat.Monster.takeBlows(&b.Hero)
	chat.countPlayers()
	sc.tallyTurn(h, msg.Kind, party, arena.Moment)

	turn := Turn{Played: true}
	if landed {
		hit := arena.Last
		h.Hits++
		h.Damage += int64(hit.Damage)
		h.Charge = min(h.Charge+1, s.Points*s.HitsPerPoint)
		h.Last.Hit, h.Last.Monster, h.LastPerks = &hit, chat.Monster.Enemy.Name, append(h.LastPerks[:0], fired...)
		h.Last.Taken, h.Last.Crushed = max(0, before-b.Hero.HealthLeft()-b.Hero.ShieldLeft()), crushed
		if turn.Loot = sc.earn(h, &arena.totals); h.Last.Pay.Share > 0 {
			clock := sc.Now.In(sc.Zone)
			sc.countDeedsOfHit(h, &hit, clock)
			sc.countHit(h, &hit, &arena.Moment, clock)
		}
		chat.Today.Kinds[msg.Kind]++
		chat.History.Week.Hits++
	} else {
		h.Last.Refusal = Stunned
	}
	if sc.settle(h, &b.Hero, &turn); turn.Ended == nil {
		sc.windUp(h, &arena.totals)
	}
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
	case s.swingsOf(h, sc.Now) > 0:
		return ""
	case sc.IsOut(h):
		h.Last.XP, h.Last.Gold, h.Last.Prize = 0, 0, 0
		return Out
	default:
		return NoSwing
	}
}

// IsOut reports whether the hero has fallen in this fight and is not back yet.
func (sc *Scene) IsOut(h *Hero) bool {
	return sc.hasJoined(h) && h.Share.down() && sc.Now < h.Share.OutUntil
}

// settle closes a turn: the fight may end, and with it a goal may be met and a
// trophy or a chest fall due.
func (sc *Scene) settle(h *Hero, hero *Fighter, turn *Turn) {
	chat := sc.Chat
	chat.Tally.follow(h)
	sc.foretell()
	if hero.down() {
		sc.count(h, award.Falls)
	}
	outcome := chat.Monster.Settle(&sc.Catalogue.Settings, hero, h.Name, &h.Share, sc.Now)
	if outcome == Ongoing && sc.stalemate() {
		outcome = Escape
	}
	if outcome != Ongoing {
		turn.Ended = sc.endFight(h, outcome)
	}
	sc.claimChests(h)
	turn.Review = h.Fortune.Chests > 0
	sc.checkGoal()
	if h.trophyDue(chat.Journey.Victories) {
		turn.Loot = Trophy
	}
}
