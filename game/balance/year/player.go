package year

import (
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/game/road"
)

const (
	// reserveDays of income are kept for the next good offer. Only gold beyond that
	// goes to the camp, and only beyond richDays to luck in the shop.
	reserveDays, richDays = 3, 10
	// hurtPercent is the health below which a player heals.
	hurtPercent = 45
)

// player is a person at the buttons. They see only what the screens show.
type player struct {
	action.Player
	*chat
	hero *Hero
}

func (c *chat) player(h *Hero) player {
	return player{action.Player{Owner: c.scene.Owner(h.Hero, h.Inventory)}, c, h}
}

func (p player) does(part Habit) bool { return p.hero.Habit&part != 0 }

// spare returns the gold beyond so many days of income.
func (p player) spare(days float64) game.Gold {
	return p.hero.Gold - game.Gold(days*p.hero.DailyIncome())
}

// spendEvening is one look through the screens after a day's talk.
func (p player) spendEvening() {
	p.VisitShop()
	if p.does(Prepares) {
		p.prepare()
	}
	p.improve()
	if p.does(Builds) {
		p.build()
	}
	for p.does(Shops) && p.spare(richDays) > p.Owner.RestockCost() && !p.saves() {
		if cost, err := p.Restock(p.Revision(), action.AnyPrice); err != nil || cost == 0 {
			break
		}
		p.improve()
	}
}

// build gives what can be spared, and votes. Any building will do, and no choice on
// the road is known to be better, so both votes are a whim.
func (p player) build() {
	o := p.Owner
	if gift := min(o.GiftLimit(o.Hero), p.spare(reserveDays)); gift > 0 {
		_ = p.Give(p.Revision(), gift) // A refusal changes nothing, as for a real player.
	}
	if votes := &o.Chat.Road.Ballot; o.OpenRoadEvent() != nil && votes.Chosen(o.Hero.Votes.Road) == "" {
		_ = p.VoteOnRoad(votes.Round, p.choices.IntN(len(road.ChoiceKeys)))
	}
	if votes, all := &o.Chat.Camp.Next, o.Catalogue.Buildings; len(all) > 0 && votes.Chosen(o.Hero.Votes.Project) == "" {
		_ = p.VoteForProject(votes.Round, all[p.choices.IntN(len(all))].Key)
	}
}

// useSkill follows a message in a boss fight: it raises a fallen friend, heals a hurt
// hero, or else uses the strongest attack that is ready.
func (p player) useSkill() {
	o := p.Owner
	if o.Catalogue.Settings.PointsOf(o.Hero) == 0 {
		return
	}
	var friend *game.Hero
	if fallen := o.Chat.Monster.StillOut(nil, o.Now); len(fallen) > 0 && fallen[0].User != o.Hero.User {
		friend = p.Heroes[fallen[0].User-1].Hero
	}
	bout := o.Preview(o.Hero)
	var attack, heal *game.Skill
	var mostDamage, mostHealing int
	for _, skill := range o.Catalogue.SkillsOf(o.Hero.Level, &o.Hero.Gear) {
		if bout.Hero.Afford(skill) != nil {
			continue
		}
		low, high := skill.Forecast(&bout.Hero, &bout.Foe.Fighter)
		switch amount := (low + high) / max(1, skill.Points); {
		case skill.Target == game.ToEnemy && amount > mostDamage:
			attack, mostDamage = skill, amount
		case skill.Action == game.Heal && (friend == nil || skill.Target == game.ToAlly) && amount > mostHealing:
			heal, mostHealing = skill, amount
		}
	}
	switch {
	case heal != nil && (friend != nil || bout.Hero.Health*100 < hurtPercent):
		_, _ = p.Cast(p.CastRevision(), heal, friend, nil)
	case attack != nil:
		_, _ = p.Cast(p.CastRevision(), attack, nil, nil)
	}
}
