package screen

import (
	"cmp"
	"errors"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/story"
	"slovoboy/locales"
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
	// Hits are those at this monster, the latest first.
	Hits []Hit `json:"hits"`
	// Blow is the number of the blow that it has wound up, if there is one.
	Blow  int64   `json:"blow,omitempty"`
	Ended *Ended  `json:"ended,omitempty"`
	Last  Outcome `json:"last"`
}

// Ended is the end of the last fight. A page that has its monster on the stage shows this
// for a moment, before it lets the next one come.
type Ended struct {
	Monster int64  `json:"monster"`
	Won     bool   `json:"won"`
	Verdict string `json:"verdict"`
	Hits    []Hit  `json:"hits"`
	// Cards stand in for the page's cards of the same layout.
	Cards []*Card `json:"cards"`
}

// Outcome says in one line what became of the visitor's last message. It is empty before their first.
type Outcome struct {
	Missed bool   `json:"missed"`
	Text   string `json:"text"`
	// Picture and Health are of the monster that it was aimed at, if that is known.
	Picture string  `json:"picture"`
	Health  float64 `json:"health"`
}

// SkillHit is the Kind of a skill's [Hit].
const SkillHit = "skill"

// Hit is a message or a skill that hit. It never has the message's text.
type Hit struct {
	Number  int64       `json:"number"`
	Monster int64       `json:"-"`
	User    game.UserID `json:"-"`
	Name    string      `json:"name"`
	Kind    string      `json:"kind"`
	Damage  int         `json:"damage"`
	Crit    bool        `json:"crit"`
	Own     bool        `json:"own"`
}

func (v View) openFight(who Visitor, _ Place) (*Page, error) {
	p, sc, h := v.page(), who.Scene(), who.Hero()
	c, m := sc.Chat, &sc.Chat.Monster
	hits, hitsErr := v.namedHits(who)
	p.Stage = &Stage{
		Scenery: picture.Scene(c.Journey.Act + 1), Monster: m.Number, Rank: m.Rank.String(), Hits: hitsAt(m.Number, hits), Last: v.lastOutcome(sc, h, hits),
	}
	script := sc.EditedCard()
	if script.Greeting.Line == 0 {
		script.Greeting = sc.AnyGreeting()
	}
	p.Stage.Ended = v.ended(who, script.Parting, hits)
	p.card("arena")
	if who.SeesOthers() {
		p.windUp(sc, h)
	}
	if last := p.Stage.Last; last.Missed {
		p.addAs("missed", v.Say("app.missed", locales.Text("Reason", last.Text)))
	}
	if m.Number == 0 {
		p.addAs("emptiness", v.Say("app.no_monster"))
	} else {
		p.Stage.Place = v.place(sc).String()
		p.foe(sc)
		p.monster(sc, when(who.SeesOthers() || script.Greeting.Hero.User == 0, script.Greeting))
		p.addAs("trait", v.effects(sc.Catalogue, m.Effects), v.waitingShade(sc))
	}
	if who.SeesOthers() {
		p.lastBlow(sc)
	}
	p.feed(who, p.Stage.Hits)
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

// foe puts the monster on the stage, and names it.
func (p *Page) foe(sc *game.Scene) {
	v, c, m := p.view, sc.Catalogue, &sc.Chat.Monster
	if guest := sc.Chat.ShadeInFight(); guest != nil {
		p.Stage.Picture = picture.Shade(c, &guest.Shade)
		p.addAs("name", rich.Plain(v.shadeName(c, guest.Name)).As(rich.Bold))
		p.addAs("note", v.shadeOf(guest.Company))
		return
	}
	p.Stage.Picture = picture.Monster(&m.Enemy)
	rank := cmp.Or(when(m.Rank == game.Boss, v.Plain("app.boss")), when(m.Rank == game.Elite, v.Plain("app.elite")))
	p.addAs("name", spaced(v.text(m.Enemy.Name).As(rich.Bold), rich.Plain(rank).As(rich.Badge), v.typeName(m.Enemy.MonsterType).As(rich.Faint)))
}

// ended returns the end of the last fight, or nil.
func (v View) ended(who Visitor, parting story.Tale, hits []Hit) *Ended {
	p, sc := v.page(), who.Scene()
	e := sc.Chat.Ending
	if e == nil || e.Number == 0 {
		return nil
	}
	verdict := cmp.Or(when(e.Won, "app.victory"), when(e.Rank == game.Boss, "app.defeat"), "app.escape")
	p.card("arena")
	p.addAs("name", v.text(e.Monster).As(rich.Bold))
	if health, known := healthAfter(e); known {
		p.put(v.percentBar("card.health", "app.health", health))
	}
	if who.SeesOthers() {
		p.add(v.ending(e))
		p.addAs("note", when(e.Rank != game.Boss, v.parting(sc.Catalogue, parting)))
		p.add(v.bossAccount(sc.Catalogue, e, story.Tale{})...)
	}
	hits = hitsAt(e.Number, hits)
	p.feed(who, hits)
	return &Ended{Monster: e.Number, Won: e.Won, Verdict: v.Plain(verdict), Hits: hits, Cards: p.Cards}
}

// healthAfter returns the part of its health that a monster was left with. Only a boss's is kept if it got away.
func healthAfter(e *game.Ending) (health float64, known bool) {
	if e.Won || e.Account == nil {
		return 0, e.Won
	}
	return e.Account.HealthLeft, true
}

// namedHits returns the chat's latest hits, with who made them.
func (v View) namedHits(who Visitor) ([]Hit, error) {
	user, hits := who.Hero().User, who.Hits()
	var users []int64
	for _, hit := range hits {
		users = append(users, int64(hit.User))
	}
	names, err := who.Names(users)
	for i, hit := range hits {
		hits[i].Name, hits[i].Own = cmp.Or(names[hit.User], v.PersonName("")), hit.User == user
	}
	return hits, err
}

func hitsAt(monster int64, hits []Hit) []Hit {
	return slices.DeleteFunc(slices.Clone(hits), func(hit Hit) bool { return hit.Monster != monster })
}

// feed makes the card in which the page lists hits.
func (p *Page) feed(who Visitor, hits []Hit) {
	v := p.view
	p.card("feed").Title = v.Plain("app.hits")
	p.addAs("emptiness", when(len(hits) == 0, v.Say("app.no_hits")))
	p.addAs("note", when(!who.SeesOthers(), v.Say("app.lapsed")))
}

func (v View) lastOutcome(sc *game.Scene, h *game.Hero, hits []Hit) Outcome {
	last, m, e := &h.Last, &sc.Chat.Monster, sc.Chat.Ending
	o := Outcome{Missed: last.Refusal != "", Picture: when(m.Number != 0, picture.Monster(&m.Enemy)), Health: m.Health}
	switch {
	case o.Missed:
		o.Text = v.miss(&sc.Catalogue.Settings, last.Refusal).String()
		return o
	case last.Hit == nil:
		return Outcome{}
	}
	o.Text = v.Plain(cmp.Or(when(last.Hit.Crit > 1, "app.own_crit"), "app.own_hit"), v.content("Monster", last.Monster),
		locales.Number("Damage", last.Hit.Damage), locales.Number("XP", last.XP), locales.Number("Gold", last.Gold+last.Prize))
	i := slices.IndexFunc(hits, func(hit Hit) bool { return hit.Own && hit.Kind != SkillHit })
	if i >= 0 && hits[i].Monster == m.Number {
		return o
	}
	if i < 0 || e == nil || hits[i].Monster != e.Number || !e.Won || sc.Catalogue.Enemy(e.Enemy) == nil {
		return Outcome{Text: o.Text}
	}
	return Outcome{Text: o.Text + " · " + v.Plain("app.victory"), Picture: picture.Monster(sc.Catalogue.Enemy(e.Enemy))}
}
