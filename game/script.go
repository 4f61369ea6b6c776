package game

import (
	"cmp"
	"slices"

	"slovoboy/game/chronicle"
	"slovoboy/game/story"
)

// A new post chooses its lines once, against the memory in the chat's book, so that none
// comes twice in 30 days. With a nil book, as when it cannot be read, it tells none. An
// edit reads no book, and may repeat a line.

// Script is what a new post tells beside its facts. Any of its tales may have no line.
type Script struct {
	// Omen is said by a boss that is coming, Greeting by the monster that is here, and
	// Parting by the one that has gone. Rescue tells of a parry in that fight.
	Omen, Greeting, Parting, Rescue story.Tale
	// Lore holds the keys of the uniques whose lore may be told.
	Lore []string
	Passing
}

// Passing is the asides that a post has taken, with the lines for a silence and for newcomers.
type Passing struct {
	Asides
	Welcome, Hello story.ID
}

// CardScript is what the latest card that was posted tells.
type CardScript struct {
	// Fight is the monster's number. Again is true if an earlier card had shown that fight.
	Fight             int64
	Again             bool
	Greeting, Parting story.Tale
	Passing
}

// indexLines readies the lines that can come up. A monster's follow it to a new slug, and
// serve while it is there, even if its pack has closed.
func (c *Catalogue) indexLines() story.Lines {
	var rows []story.Line
	for _, line := range c.Lines {
		if enemy := c.enemies[line.Subject]; enemy != nil && line.Moment.Spoken() {
			line.Subject = enemy.Type
		} else if !c.InPlay(line.Pack) {
			continue
		}
		rows = append(rows, line)
	}
	return story.Index(rows)
}

// Line returns the line that tells a tale, or nil.
func (c *Catalogue) Line(tale story.Tale) *story.Line { return c.lines().Line(tale) }

func (sc *Scene) teller(book *chronicle.Book) story.Teller {
	if book == nil {
		return story.Teller{}
	}
	return sc.Catalogue.lines().Teller(&book.Told, int64(cmp.Or(sc.Chat.Time, sc.Now)))
}

func (sc *Scene) takeAsides(teller story.Teller) Passing {
	taken := Passing{Asides: sc.Chat.Asides}
	sc.Chat.Asides = Asides{}
	if taken.SilentDays > 0 {
		taken.Welcome = teller.Tell(story.Welcome, "", story.Tale{}).Line
	}
	if len(taken.Newcomers) > 0 {
		taken.Hello = teller.Tell(story.Newcomer, "", story.Tale{}).Line
	}
	return taken
}

// parting returns what the monster's words at an ending are chosen by.
func (sc *Scene) parting(e *Ending) (moment story.Moment, slug string, tale story.Tale) {
	if moment = story.Taunt; e.Won {
		moment = story.LastWords
	}
	if slices.Contains(sc.Chat.Party, e.User) { // They may have left since.
		tale.Hero = story.Person{User: int64(e.User), Name: e.Name}
	}
	return moment, sc.Catalogue.Past.keyNow(EnemyTable, e.Enemy), tale
}

// partsOnCard reports whether the card has the last monster's words. A boss's are in its own post.
func (chat *Chat) partsOnCard() bool {
	return chat.Ending != nil && chat.Ending.Rank != Boss && chat.Ending.Enemy != ""
}

// WriteCard chooses the lines of a card that is being posted. The monster may address
// the hero, who can be nil.
func (sc *Scene) WriteCard(book *chronicle.Book, h *Hero) {
	chat, teller := sc.Chat, sc.teller(book)
	card := CardScript{Fight: chat.Monster.Number, Again: chat.Card.Fight == chat.Monster.Number, Passing: sc.takeAsides(teller)}
	if !card.Again {
		card.Greeting = sc.greet(teller, h)
		if chat.partsOnCard() && chat.Monster.Rank != Boss {
			card.Parting = teller.Tell(sc.parting(chat.Ending))
		}
	}
	chat.Card = card
}

func (sc *Scene) greet(teller story.Teller, h *Hero) story.Tale {
	var tale story.Tale
	if h != nil {
		tale.Hero = h.person()
	}
	return teller.Tell(story.Greeting, sc.Chat.Monster.Enemy.Type, tale)
}

// PostedCard returns the script of a card that is about to be sent as a new post. If its
// fight has ended since, the monsters say nothing.
func (sc *Scene) PostedCard() CardScript {
	if card := sc.Chat.Card; card.Fight == sc.Chat.Monster.Number {
		return card
	}
	return CardScript{Passing: sc.Chat.Card.Passing}
}

// EditedCard returns the script of a card that is only being brought up to date.
func (sc *Scene) EditedCard() CardScript {
	chat, lines, card := sc.Chat, sc.Catalogue.lines(), sc.PostedCard()
	if card.Fight != 0 {
		return card
	}
	card.Greeting = sc.AnyGreeting()
	if chat.partsOnCard() {
		moment, slug, tale := sc.parting(chat.Ending)
		card.Parting = lines.Any(moment, slug, tale, chat.Monster.Number)
	}
	return card
}

// AnyGreeting returns one of the monster's, the same throughout a fight.
func (sc *Scene) AnyGreeting() story.Tale {
	var tale story.Tale
	if e := sc.Chat.Ending; e != nil {
		_, _, tale = sc.parting(e)
	}
	return sc.Catalogue.lines().Any(story.Greeting, sc.Chat.Monster.Enemy.Type, tale, sc.Chat.Monster.Number)
}

// WriteOccasions chooses the lines of a post about occasions. The hero may be nil.
func (sc *Scene) WriteOccasions(book *chronicle.Book, occasions *Occasions, h *Hero) Script {
	c, teller := sc.Catalogue, sc.teller(book)
	script := Script{Passing: sc.takeAsides(teller)}
	for i := range occasions.News {
		switch news := &occasions.News[i]; news.Kind {
		case OmenNews:
			script.Omen = teller.Tell(story.Omen, c.Past.keyNow(EnemyTable, news.Key), story.Tale{})
		case BossNews:
			script.Greeting = sc.greet(teller, h)
		case DropNews:
			if unique := c.Unique(news.Key); unique != nil && teller.Allows(string(UniqueTable)+":"+unique.Key, unique.Lore) {
				script.Lore = append(script.Lore, news.Key)
			}
		}
	}
	if e := occasions.Boss; e != nil {
		script.Parting = teller.Tell(sc.parting(e))
		blows := cmp.Or(e.Account, new(BossAccount)).Blows
		if i := slices.IndexFunc(blows, func(b Blow) bool { return b.Rescuer != 0 && b.Target != 0 }); i >= 0 {
			script.Rescue = teller.Tell(story.Rescue, "", blows[i].rescue())
		}
	}
	return script
}

func (b *Blow) rescue() story.Tale {
	return story.Tale{Hero: story.Person{User: int64(b.Rescuer), Name: b.RescuerName}, Friend: story.Person{User: int64(b.Target), Name: b.Name}}
}

// WriteWindUp chooses what the boss says in the post of its open blow.
func (sc *Scene) WriteWindUp(book *chronicle.Book) {
	blow := sc.Chat.Monster.OpenBlow()
	blow.Line = sc.teller(book).Tell(story.WindUp, sc.Chat.Monster.Enemy.Type, story.Tale{Hero: blow.rescue().Friend}).Line
}

// BlowSpeech returns what a boss says in the post of a blow: its threat, or after a parry its complaint.
func (c *Catalogue) BlowSpeech(slug string, blow *Blow) story.Tale {
	people := blow.rescue()
	if blow.State == Parried {
		return c.lines().Any(story.Parried, slug, story.Tale{Hero: people.Hero}, int64(blow.Until))
	}
	return story.Tale{Line: blow.Line, Hero: people.Friend}
}

func (card *CardScript) forget(user int64) {
	card.Asides.forget(user)
	for _, tale := range [...]*story.Tale{&card.Greeting, &card.Parting} {
		if tale.Names(user) {
			*tale = story.Tale{}
		}
	}
}
