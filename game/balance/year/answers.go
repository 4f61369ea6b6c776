package year

import (
	"slovoboy/game"
)

// heedChance is how often someone who answers does what a post asks.
const heedChance = 0.5

// noticed is what the chat's posts have told those who answer. Nobody reads an edit.
type noticed struct {
	// fight is the number of the last monster that a post showed.
	fight int64
	// rescuer will parry the open blow at rescueAt, or is nil.
	rescuer  *Hero
	rescueAt game.Time
}

func (c *chat) answers(h *Hero) bool {
	week := c.Chat.Monster.Week
	return h.Habit&Answers != 0 || week != 0 && c.plan.Gathers != nil && c.plan.Gathers(week)
}

// notice has the chat read a post. A wind-up is seen by those who have written in the
// last few minutes, and each of them who answers may come to the rescue.
func (c *chat) notice(post *Post) {
	m := &c.Chat.Monster
	for _, news := range post.Occasions.News {
		if news.Kind == game.BossNews {
			c.noticed.fight = m.Number
		}
	}
	if post.Kind == game.CardPost {
		c.noticed.fight = m.Number
	}
	if post.Kind != game.WindUpPost {
		return
	}
	const around, soonest, latest = 15 * 60, 30, 300 // In seconds.
	c.noticed.rescuer = nil
	for i := range c.Heroes {
		h := &c.Heroes[i]
		if h.Hero == nil || !c.answers(h) || h.User == m.OpenBlow().Target || int64(c.Chat.Time) > h.Talk.LastHit+around {
			continue
		}
		if c.choices.Float64() < heedChance {
			c.noticed.rescuer, c.noticed.rescueAt = h, c.Chat.Time.Add(game.Seconds(soonest+c.choices.IntN(latest-soonest)))
			return
		}
	}
}

// rescue presses the wind-up's button, if someone has meant to by now.
func (c *chat) rescue(now game.Time) {
	if h := c.noticed.rescuer; h != nil && c.noticed.rescueAt <= now {
		c.noticed.rescuer = nil
		_ = c.player(h).Parry(c.Chat.Monster.BlowNumber()) // A reply may have been quicker.
	}
}

// heed returns the message that a person sends in place of the one that they had in mind:
// about half the time, the nearest to it that does best by the boss's card.
func (c *chat) heed(h *Hero, meant game.Message) game.Message {
	m, aim := &c.Chat.Monster, 1.0
	if m.Week != 0 && c.plan.Throws != nil && c.plan.Throws(m.Week) {
		aim = -1
	} else if m.Rank != game.Boss || !c.answers(h) || c.noticed.fight != m.Number || c.choices.Float64() >= heedChance {
		return meant
	}
	best, most := meant, aim*c.scene.Heeds(h.Hero, meant)
	first := game.Kind(c.choices.IntN(int(game.KindCount)))
	for _, replyTo := range [...]game.UserID{meant.ReplyTo, c.lastOther(h.User)} {
		for i := range game.KindCount + 1 {
			msg := game.Message{Kind: meant.Kind, Content: meant.Content, ReplyTo: replyTo}
			if i > 0 {
				msg.Kind = (first + i) % game.KindCount
			}
			if heeds := aim * c.scene.Heeds(h.Hero, msg); heeds > most {
				best, most = msg, heeds
			}
		}
	}
	return best
}

// lastOther returns who else hit last, or zero.
func (c *chat) lastOther(user game.UserID) (other game.UserID) {
	for _, hitter := range c.Chat.Party {
		if hitter != user {
			other = hitter
		}
	}
	return other
}
