package view

import (
	"cmp"
	"slices"

	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/storage"
)

// helpsShown is how many friends get a button for one skill.
const helpsShown = 4

// Fight is the live fight.
type Fight struct {
	Header
	// Digest names this state of the chat. Passed back as "after", it waits for the next.
	Digest  string `json:"digest"`
	Place   string `json:"place"`
	Scenery string `json:"scenery"`
	// Monster is nil until the chat's first message.
	Monster *Monster `json:"monster"`
	Omen    *Omen    `json:"omen"`
	Road    *Road    `json:"road"`
	// Hits are the latest first.
	Hits   []Hit    `json:"hits"`
	Lately []string `json:"lately"`
	// Lapsed says that other people are left out, as the player is not known to be in the group.
	Lapsed  bool    `json:"lapsed"`
	Fighter Fighter `json:"fighter"`
	Skills  []Skill `json:"skills"`
	Last    Last    `json:"last"`
}

// Foe is what is known of a monster before it is met.
type Foe struct {
	Name     string  `json:"name"`
	Type     string  `json:"type"`
	Picture  string  `json:"picture"`
	Greeting string  `json:"greeting"`
	Weakness string  `json:"weakness"`
	Quirks   []Trait `json:"quirks"`
}

// Monster is the one being fought. Its numbers are fractions of the full.
type Monster struct {
	Foe
	Number  int64   `json:"number"`
	Rank    string  `json:"rank"`
	Health  float64 `json:"health"`
	Shield  float64 `json:"shield"`
	Resolve float64 `json:"resolve"`
	Effects string  `json:"effects"`
}

// Omen is the boss that is coming.
type Omen struct {
	Foe
	When   string `json:"when"`
	Advice string `json:"advice"`
}

// Hit is a message that hit. It never has the message's text.
type Hit struct {
	Number int64  `json:"number"`
	Name   string `json:"name"`
	Kind   string `json:"kind"`
	Damage int    `json:"damage"`
	Crit   bool   `json:"crit"`
	Own    bool   `json:"own"`
}

// Fighter is the player's hero in this fight.
type Fighter struct {
	Health Gauge    `json:"health"`
	Mana   Gauge    `json:"mana"`
	Shield Gauge    `json:"shield"`
	Notes  []string `json:"notes"`
}

// Skill has a button for its own target, and then one for each friend it would help.
type Skill struct {
	Trait
	Cost    string   `json:"cost"`
	Outcome string   `json:"outcome"`
	Buttons []Button `json:"buttons"`
}

// Last is what became of the player's last message.
type Last struct {
	Missed bool   `json:"missed"`
	Text   string `json:"text"`
}

// Company is the other people that a fight shows. It is nil for a player who may not see them.
type Company struct {
	// Friends may be helped, and Names has those who made the latest hits.
	Friends []*game.Hero
	Names   screen.Names
}

// Fight returns the live fight.
func (p Painter) Fight(digest string, feed *storage.Feed, company *Company) Fight {
	sc := p.scene
	f := Fight{
		Header: p.header(), Digest: digest, Scenery: scenePicture(sc.Chat.Journey.Act + 1),
		Omen: p.omen(), Road: p.road(), Lapsed: company == nil, Last: p.last(),
	}
	lately := []string{when(sc.Chat.Preferences.Paused, p.words.Say("card.paused")), p.phrases.Goal(sc)}
	if f.Lapsed {
		company = &Company{Names: screen.Names{p.hero.User: f.Name}}
	} else {
		lately = append(p.phrases.Lately(sc), lately...)
	}
	if m := &sc.Chat.Monster; m.Number != 0 {
		f.Place = locales.Visible(p.phrases.Place(sc))
		f.Monster = &Monster{
			Foe: p.foe(&m.Enemy, m.Quirks), Number: m.Number, Rank: m.Rank.String(), Health: m.Health, Shield: m.Shield,
			Resolve: 1 - m.Resolve.Spent, Effects: locales.Visible(p.phrases.Effects(sc.Catalogue, m.Effects)),
		}
	}
	bout := sc.Preview(p.hero)
	f.Lately, f.Hits = plain(lately...), p.hits(feed, company.Names, f.Lapsed)
	f.Fighter, f.Skills = p.fighter(&bout.Hero), p.skills(bout, company.Friends)
	return f
}

func (p Painter) foe(e *game.Enemy, quirks []string) Foe {
	c := p.scene.Catalogue
	foe := Foe{
		Name: p.words.Pick(e.Name), Type: locales.Visible(p.phrases.MonsterType(e.MonsterType)), Picture: monsterPicture(e),
		Greeting: p.words.Pick(e.Greeting), Weakness: locales.Visible(p.phrases.Weakness(c, e)),
	}
	for _, key := range quirks {
		if quirk := c.Quirk(key); quirk != nil {
			foe.Quirks = append(foe.Quirks, Trait{p.words.Pick(quirk.Name), p.words.Pick(quirk.Description)})
		}
	}
	return foe
}

func (p Painter) omen() *Omen {
	c, omen := p.scene.Catalogue, p.scene.Chat.Journey.Omen
	if omen == nil || c.Enemy(omen.Enemy) == nil {
		return nil
	}
	enemy := c.Enemy(omen.Enemy)
	return &Omen{
		Foe: p.foe(enemy, omen.Quirks), When: locales.Visible(p.phrases.Omen(p.scene)),
		Advice: when(enemy.MonsterType != "", p.words.Plain("boss.prepare", locales.Decimal("Times", c.Settings.BossSlayerMultiplier, 1))),
	}
}

func (p Painter) hits(feed *storage.Feed, names screen.Names, onlyOwn bool) (hits []Hit) {
	for i, hit := range slices.Backward(feed.Hits) {
		if own := hit.User == p.hero.User; own || !onlyOwn {
			hits = append(hits, Hit{
				Number: feed.Count - int64(len(feed.Hits)-1-i), Name: cmp.Or(names[hit.User], p.words.PersonName("")),
				Kind: hit.Kind.String(), Damage: hit.Damage, Crit: hit.Crit, Own: own,
			})
		}
	}
	return hits
}

func (p Painter) fighter(f *game.Fighter) Fighter {
	c := p.scene.Catalogue
	return Fighter{
		Health: Gauge{f.HealthLeft(), int(f.MaxHealth)}, Mana: Gauge{f.ManaLeft(), int(f.MaxMana)},
		Shield: Gauge{f.ShieldLeft(), max(f.ShieldLeft(), f.FullShield())},
		Notes:  plain(p.phrases.TimeOut(p.scene, p.hero), p.phrases.Effects(c, f.Effects), p.phrases.Points(&c.Settings, p.hero)),
	}
}

func (p Painter) skills(bout *game.Bout, friends []*game.Hero) (skills []Skill) {
	sc, h := p.scene, p.hero
	for _, row := range sc.Catalogue.SkillsOf(h.Level, &h.Gear) {
		cost, outcome := p.phrases.Skill(sc.Catalogue, row, bout)
		skill := Skill{Trait: Trait{p.words.Pick(row.Name), p.words.Pick(row.Description)}, Cost: locales.Visible(cost), Outcome: locales.Visible(outcome)}
		unable := sc.CanCast(h, row) != nil
		offer := func(label string, friend game.UserID, locked bool) {
			b := button(label, Cast, Order{Revision: sc.CastRevision(h), Key: row.ID, Friend: friend})
			b.Locked = locked
			skill.Buttons = append(skill.Buttons, b)
		}
		offer(skill.Name, 0, unable || sc.CanReceive(h, h, row) != nil)
		helps := p.phrases.Helps(sc, h, row, friends)
		for _, help := range helps[:min(len(helps), helpsShown)] {
			offer(help.Label, help.Friend, unable)
		}
		skills = append(skills, skill)
	}
	return skills
}

func (p Painter) last() Last {
	h := p.hero
	last := Last{Missed: h.Last.Refusal != "", Text: locales.Visible(p.phrases.Miss(&p.scene.Catalogue.Settings, h))}
	if hit := h.Last.Hit; !last.Missed && hit != nil {
		key := "app.own_hit"
		if hit.Crit > 1 {
			key = "app.own_crit"
		}
		last.Text = p.words.Plain(key, locales.Text("Monster", p.words.Pick(h.Last.Monster)), locales.Number("Damage", hit.Damage),
			locales.Number("XP", h.Last.XP), locales.Number("Gold", h.Last.Gold+h.Last.Prize))
	}
	return last
}
