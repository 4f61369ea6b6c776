package game

import (
	"slices"

	"slovoboy/game/chronicle"
)

// ShadeSlug stands for any shade where a monster's slug is wanted, as in the table of lines.
const ShadeSlug = "shade:any"

// Guest is another chat's shade that has been sent to this one.
type Guest struct {
	Shade
	Link ShadeLink
}

// Guests is how a chat stands with the shades of others.
type Guests struct {
	// Present waits for its turn, or is being fought. It is nil for none.
	Present *Guest
	// LastCame is when the latest was taken, or zero.
	LastCame Time
}

// IsShade reports whether the monster is another chat's shade.
func (m *Monster) IsShade() bool { return m.Enemy.Type == ShadeSlug }

// ShadeInFight returns the guest that the chat is fighting, or nil.
func (chat *Chat) ShadeInFight() *Guest {
	if chat.Monster.IsShade() {
		return chat.Guests.Present
	}
	return nil
}

// TakeShade makes a guest the chat's next monster. It comes at once in place of an
// ordinary one that nobody has hit.
func (sc *Scene) TakeShade(guest Guest) error {
	chat, guests := sc.Chat, &sc.Chat.Guests
	switch {
	case guest.Link == chat.Shade.Link:
		return OwnShadeSent
	case guests.Present != nil:
		return ShadeHere
	case guests.LastCame != 0 && chat.Time < guests.LastCame.Add(fullDay):
		return ShadeToday
	}
	guests.Present, guests.LastCame = &guest, chat.Time
	if chat.Preferences.Paused {
		return nil
	}
	if sc.Summon(); chat.Monster.Rank != Boss && chat.Tally.Turns() == 0 && !chat.Monster.IsShade() {
		sc.bringShade(max(1, chat.Leader.Level))
	}
	return nil
}

// bringShade begins the fight with the guest. It is an elite of the chat's own level, or
// a weakling for a chat that has yet to win.
func (sc *Scene) bringShade(level int) {
	c, chat, rank := sc.Catalogue, sc.Chat, Elite
	if chat.Journey.Victories == 0 {
		rank = Weakling
	}
	guest, own := chat.Guests.Present, min(level, MaxLevel)
	enemy := Enemy{
		Type: ShadeSlug, Name: guest.Company, Weakness: new(guest.Weakness), MinLevel: own, MaxLevel: own,
		MaxHP: c.typical[own].health, Attack: c.typical[own].attack, HPScale: 1, AttackScale: 1,
	}
	words := c.WordsOf(guest.Name)
	if words.Noun != nil { // It serves where a monster is named in passing.
		enemy.Name = words.Noun.Name
	}
	sc.meet(&enemy, rank, level)
	chat.Monster.Quirks, chat.Noise.Eventful = words.Quirks(), true
}

// endShade tells how the fight with the guest ended.
func (sc *Scene) endShade(won bool) {
	guest, kind := sc.Chat.Guests.Present, ShadeLostNews
	if won {
		kind = ShadeWonNews
	}
	sc.Chat.Guests.Present, sc.Chat.Ending.Shade = nil, guest.Link
	sc.announce(News{Kind: kind, Key: string(guest.Name), Score: &chronicle.Score{Company: guest.Company}})
}

// Abroad is how a chat's shade has done in others. Its size is the same after any number of fights.
type Abroad struct {
	Won, Lost int
	// Untold is what the chat has not heard since it last did, at ToldAt.
	Untold chronicle.Score
	ToldAt Time
}

// HearOfShade counts a fight of the chat's shade with a company, whose name may be empty.
func (sc *Scene) HearOfShade(company Text, beaten bool) {
	a := &sc.Chat.Shade.Abroad
	if a.Untold.Company = company; beaten {
		a.Lost, a.Untold.Lost = a.Lost+1, a.Untold.Lost+1
	} else {
		a.Won, a.Untold.Won = a.Won+1, a.Untold.Won+1
	}
	sc.tellOfShade()
}

// tellOfShade announces the first result at once, and then what has gathered, at most once a week.
func (sc *Scene) tellOfShade() {
	chat, a := sc.Chat, &sc.Chat.Shade.Abroad
	if a.Untold.Fights() == 0 || a.ToldAt != 0 && (sc.Now < a.ToldAt.Add(7*fullDay) || chat.Occasions.waits(ShadeNews)) {
		return
	}
	sc.announce(News{Kind: ShadeNews, Score: new(a.Untold)})
	a.Untold, a.ToldAt = chronicle.Score{}, sc.Now
}

func (o *Occasions) waits(kind NewsKind) bool {
	return slices.ContainsFunc(o.News, func(news News) bool { return news.Kind == kind })
}

// inherit keeps a guest that a new supergroup took before it was known to be this group.
func (g *Guests) inherit(newer Guests, own ShadeLink) {
	if g.Present == nil && newer.Present != nil && newer.Present.Link != own && (g.LastCame == 0 || newer.LastCame >= g.LastCame.Add(fullDay)) {
		*g = newer
	}
}
