package game

import (
	"maps"
	"math"
	"slices"

	"slovoboy/game/award"
	"slovoboy/game/ballot"
	"slovoboy/game/camp"
	"slovoboy/game/perk"
)

// mostDiscountPercent keeps a service from making anything free.
const mostDiscountPercent = 90

// Votes are a hero's own votes in the chat's ballots.
type Votes struct{ Road, Project, Prey ballot.Vote }

// Gifts is the gold that a hero gave to the camp in one of the chat's days.
type Gifts struct {
	Ends Time
	Gold Gold
}

// Building returns the row with that key, or nil.
func (c *Catalogue) Building(key string) *camp.Building {
	key = c.Past.keyNow(BuildingTable, key)
	return rowWith(c.Buildings, func(b *camp.Building) bool { return b.Key == key })
}

func (c *Catalogue) stackCampPerks() {
	c.campPerks = make([][]perk.ID, len(c.Buildings))
	for i := range c.Buildings {
		b := &c.Buildings[i]
		c.campPerks[i] = make([]perk.ID, len(b.Levels)+1)
		for level := 1; level <= len(b.Levels) && c.perks[b.Perk] != nil; level++ {
			c.campPerks[i][level] = c.perks.Add(c.perks[b.Perk].Times(level))
		}
	}
}

// BuildingPerk returns a building's perk as it acts at a level, or nil.
func (c *Catalogue) BuildingPerk(b *camp.Building, level int) *perk.Perk {
	for i := range c.Buildings {
		if c.Buildings[i].Key == b.Key && level < len(c.campPerks[i]) {
			return c.Perk(c.campPerks[i][level])
		}
	}
	return nil
}

// Service returns the value that the chat's buildings give to a service.
func (sc *Scene) Service(service camp.Service) (value int) {
	for i := range sc.Catalogue.Buildings {
		if b := &sc.Catalogue.Buildings[i]; b.Service == service {
			value += b.Serves(sc.Chat.Camp.Level(b))
		}
	}
	return value
}

func (sc *Scene) discounted(price Gold, service camp.Service) Gold {
	return price.percent(float64(100 - min(sc.Service(service), mostDiscountPercent)))
}

// keepCamp begins a day in the camp, which it founds once the chat has played a few.
func (sc *Scene) keepCamp(daysPassed int) {
	c, chat := sc.Catalogue, sc.Chat
	chat.Camp.EndDay(daysPassed)
	if !chat.Camp.Founded && chat.Days >= c.Settings.CampFromDay && len(c.Buildings) > 0 {
		chat.Camp.Founded = true
		chat.Camp.Begin(c.Buildings)
		chat.report(News{Kind: CampNews, Key: chat.Camp.Project})
	}
	chat.Camp.TodaysPrey = ""
	if leaders := chat.Camp.Prey.Leaders(sc.Preys()); len(leaders) > 0 && chat.Camp.Prey.Votes(leaders[0]) > 0 {
		chat.Camp.TodaysPrey = leaders[chat.Days%len(leaders)] // Equals take turns.
	}
}

// work adds so many hits' work to the camp.
func (sc *Scene) work(hits float64) {
	c, chat := sc.Catalogue, sc.Chat
	if !chat.Camp.Founded {
		return
	}
	if b := chat.Camp.Work(&c.Settings.Camp, c.Buildings, hits); b != nil {
		sc.announce(News{Kind: BuildingNews, Key: b.Key, Level: chat.Camp.Level(b)})
	}
}

// CampProgress returns the building under way and the fraction of it that is done,
// or nil if there is none.
func (sc *Scene) CampProgress() (*camp.Building, float64) {
	c, works := sc.Catalogue, &sc.Chat.Camp
	b := works.Underway(c.Buildings)
	if b == nil {
		return nil, 0
	}
	return b, min(works.Done/works.Cost(&c.Settings.Camp, b), 1)
}

// wage returns the mean gold of one of the hero's hits, which is what a hit's
// worth of work costs them.
func (sc *Scene) wage(h *Hero) float64 {
	s := &sc.Catalogue.Settings
	return max(1, s.GoldFor(h.Level)*s.Danger.Gold(sc.Chat.Danger.Level))
}

// GiftLimit returns the gold that a hero may still give to the camp today. It follows
// their own usual day, so an old fortune builds no faster than a new one.
func (sc *Scene) GiftLimit(h *Hero) Gold {
	s := &sc.Catalogue.Settings
	if b, _ := sc.CampProgress(); b == nil {
		return 0
	}
	limit := Gold(math.Ceil(max(h.Activity.DailyHits()*s.GiftPercent/100, s.GiftLeastHits) * sc.wage(h)))
	if sc.Now < h.Gifts.Ends {
		limit -= h.Gifts.Gold
	}
	return max(0, limit)
}

// Give gives gold to the camp's works.
func (o *Owner) Give(gold Gold) error {
	h := o.Hero
	switch b, _ := o.CampProgress(); {
	case o.Chat.Preferences.Paused:
		return Paused
	case b == nil:
		return NoWorks
	case gold < 1 || gold > o.GiftLimit(h):
		return GiftTooLarge
	}
	if err := o.pay(gold, ToCamp); err != nil {
		return err
	}
	if o.Now >= h.Gifts.Ends {
		h.Gifts = Gifts{Ends: o.dayAfter(h.Gifts.Ends)}
		o.count(h, award.Gifts)
	}
	h.Gifts.Gold += gold
	o.work(float64(gold) / o.wage(h))
	o.changed()
	return nil
}

// VoteForProject votes for what to build next. The round is the one that the player saw.
func (sc *Scene) VoteForProject(h *Hero, round int64, key string) error {
	works := &sc.Chat.Camp
	switch b := sc.Catalogue.Building(key); {
	case !works.Founded || round != works.Next.Round:
		return VoteOver
	case b == nil || !works.CanFollow(b):
		return UnknownChoice
	}
	sc.vote(h, &works.Next, &h.Votes.Project, key)
	return nil
}

// Preys returns the types of monster that the chat can vote to hunt. There are none
// until it has a building for that.
func (sc *Scene) Preys() []string {
	if sc.Service(camp.Prey) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(sc.Catalogue.typeShare)), func(key string) bool { return key == "" })
}

// VoteForPrey votes for the type of monster to hunt from tomorrow on. The vote stands
// until the player changes it, and an empty type takes it back.
func (sc *Scene) VoteForPrey(h *Hero, monsterType string) error {
	switch prey := &sc.Chat.Camp.Prey; {
	case monsterType == "":
		prey.Withdraw(&h.Votes.Prey)
	case slices.Contains(sc.Preys(), monsterType):
		prey.Cast(&h.Votes.Prey, monsterType)
	default:
		return UnknownChoice
	}
	return nil
}

func (sc *Scene) vote(h *Hero, b *ballot.Ballot, vote *ballot.Vote, choice string) {
	if b.Chosen(*vote) == "" {
		sc.count(h, award.Votes)
	}
	b.Cast(vote, choice)
}

// WithdrawVotes takes back all of a hero's votes.
func (chat *Chat) WithdrawVotes(h *Hero) {
	chat.Road.Ballot.Withdraw(&h.Votes.Road)
	chat.Camp.Next.Withdraw(&h.Votes.Project)
	chat.Camp.Prey.Withdraw(&h.Votes.Prey)
}
