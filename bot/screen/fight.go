package screen

import (
	"cmp"
	"errors"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/story"
	"slovoboy/locales/rich"
)

// ShowFight is the Mini App's live fight, which is to it what the card is to the chat.
const ShowFight chat.Verb = "fight"

// Stage is what moves in the live fight.
type Stage struct {
	Scenery string `json:"scenery"`
	Place   string `json:"place"`
	// Monster is the number of the one being fought, and 0 until the chat's first message.
	Monster int64  `json:"monster"`
	Picture string `json:"picture"`
	Rank    string `json:"rank"`
	// Hits are the latest first.
	Hits []Hit `json:"hits"`
	// Health is the part that the monster has left.
	Health float64 `json:"health"`
	Last   Outcome `json:"last"`
}

// Outcome says in one line what became of the visitor's last message. It is empty before their first.
type Outcome struct {
	Missed bool   `json:"missed"`
	Text   string `json:"text"`
}

// Hit is a message that hit. It never has the message's text.
type Hit struct {
	Number int64       `json:"number"`
	User   game.UserID `json:"-"`
	Name   string      `json:"name"`
	Kind   string      `json:"kind"`
	Damage int         `json:"damage"`
	Crit   bool        `json:"crit"`
	Own    bool        `json:"own"`
}

func (v View) openFight(who Visitor, _ Place) (*Page, error) {
	p, sc, h := v.page(), who.Scene(), who.Hero()
	c, m := sc.Chat, &sc.Chat.Monster
	p.Stage = &Stage{Scenery: picture.Scene(c.Journey.Act + 1), Monster: m.Number, Rank: m.Rank.String(), Health: m.Health, Last: v.lastOutcome(sc, h)}
	script := sc.EditedCard()
	if script.Greeting.Line == 0 {
		script.Greeting = sc.AnyGreeting()
	}
	p.card("arena")
	if m.Number == 0 {
		p.addAs("emptiness", v.Say("app.no_monster"))
	} else {
		p.Stage.Place, p.Stage.Picture = v.place(sc).String(), picture.Monster(&m.Enemy)
		rank := cmp.Or(when(m.Rank == game.Boss, v.Plain("app.boss")), when(m.Rank == game.Elite, v.Plain("app.elite")))
		p.addAs("name", spaced(v.text(m.Enemy.Name).As(rich.Bold), rich.Plain(rank).As(rich.Badge), v.typeName(m.Enemy.MonsterType).As(rich.Faint)))
		p.monster(sc, when(who.SeesOthers() || script.Greeting.Hero.User == 0, script.Greeting))
		p.addAs("trait", v.effects(sc.Catalogue, m.Effects))
	}
	if who.SeesOthers() {
		p.blow(sc, h)
	}
	hitsErr := p.hits(who)
	friends, err := who.Friends()
	p.omenCards(sc)
	p.skillsAtHand(sc, h, friends)
	p.road(sc, h)
	p.section("app.lately")
	if who.SeesOthers() {
		p.add(v.fallen(sc), v.ending(c.Ending), v.parting(sc.Catalogue, script.Parting))
		p.add(v.bossAccount(sc.Catalogue, c.Ending, story.Tale{})...)
		p.add(v.lately(sc, wholeCard)...)
		p.add(v.welcome(sc.Catalogue, &script.Passing))
		p.add(v.asides(sc.Catalogue, &script.Passing, true)...)
	}
	p.add(when(c.Preferences.Paused, v.Say("card.paused")), when(sc.Now < c.Day.Ends, v.goal(c)))
	return p, errors.Join(hitsErr, err)
}

// hits puts the latest hits on the stage, and makes the card in which the page lists them.
func (p *Page) hits(who Visitor) error {
	v, user, hits := p.view, who.Hero().User, who.Hits()
	var users []int64
	for _, hit := range hits {
		users = append(users, int64(hit.User))
	}
	names, err := who.Names(users)
	for i, hit := range hits {
		hits[i].Name, hits[i].Own = cmp.Or(names[hit.User], v.PersonName("")), hit.User == user
	}
	p.Stage.Hits = hits
	p.card("feed").Title = v.Plain("app.hits")
	p.addAs("emptiness", when(len(hits) == 0, v.Say("app.no_hits")))
	p.addAs("note", when(!who.SeesOthers(), v.Say("app.lapsed")))
	return err
}
