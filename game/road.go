package game

import (
	"slovoboy/game/road"
)

// The most that waits for one hero from the road, however long they are away.
const (
	mostOwedGoldHits = 200
	mostOwedChests   = 2
)

// Bounty counts all that the road has given to each of a chat's heroes. A hero
// holds a copy as of their last payment, so an event touches nobody.
type Bounty struct{ GoldHits, Chests int64 }

// RoadEvent returns the row with that key, or nil.
func (c *Catalogue) RoadEvent(key string) *road.Event {
	key = c.Past.keyNow(RoadEventTable, key)
	return rowWith(c.RoadEvents, func(e *road.Event) bool { return e.Key == key })
}

// OpenRoadEvent returns the event that takes votes now, or nil.
func (sc *Scene) OpenRoadEvent() *road.Event {
	if r := &sc.Chat.Road; r.Event != "" && !r.Due(&sc.Catalogue.Settings.Road, int64(sc.Now)) {
		return sc.Catalogue.RoadEvent(r.Event)
	}
	return nil
}

// walkRoad begins a day on the road, with an event if it is time for one.
func (sc *Scene) walkRoad() {
	c, chat := sc.Catalogue, sc.Chat
	if chat.Days < c.Settings.RoadFromDay {
		return
	}
	if chat.Road.Wait--; chat.Road.Wait <= 0 && chat.Road.Event == "" {
		if chat.Road.Open(&c.Settings.Road, c.RoadEvents, int64(sc.Now), &sc.Dice.story) != nil {
			chat.Noise.Eventful = true
		}
	}
}

// closeRoadEvent ends the open event if its time is up.
func (sc *Scene) closeRoadEvent() {
	rules, chat := &sc.Catalogue.Settings.Road, sc.Chat
	if !chat.Road.Due(rules, int64(sc.Now)) {
		return
	}
	event := sc.Catalogue.RoadEvent(chat.Road.Event)
	if event == nil {
		chat.Road.Drop()
		return
	}
	ending := chat.Road.Close(rules, event, int64(sc.Now), &sc.Dice.story)
	_, outcome := event.End(ending)
	chat.Bounty.GoldHits += int64(outcome.Reward.GoldHits)
	if outcome.Reward.Chest {
		chat.Bounty.Chests++
	}
	sc.announce(News{Kind: RoadNews, Key: event.Key, Level: ending})
}

// VoteOnRoad votes for one of the open event's choices, counted from 0. The round
// is the one that the player saw.
func (sc *Scene) VoteOnRoad(h *Hero, round int64, choice int) error {
	votes := &sc.Chat.Road.Ballot
	switch {
	case sc.OpenRoadEvent() == nil || round != votes.Round:
		return VoteOver
	case choice < 0 || choice >= len(road.ChoiceKeys):
		return UnknownChoice
	}
	sc.vote(h, votes, &h.Votes.Road, road.ChoiceKeys[choice])
	return nil
}

// claimBounty gives a hero the road's chests that they have not had, and returns its gold.
func (sc *Scene) claimBounty(h *Hero) Gold {
	all := sc.Chat.Bounty
	hits := min(max(all.GoldHits-h.Bounty.GoldHits, 0), mostOwedGoldHits)
	h.Fortune.Chests += int(min(max(all.Chests-h.Bounty.Chests, 0), mostOwedChests))
	h.Bounty = all
	return Gold(float64(hits) * sc.Catalogue.Settings.GoldFor(h.Level))
}
