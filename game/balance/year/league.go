package year

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/league"
)

// PlayLeague plays chats side by side for so many days, as each other's rivals. A chat
// sees the others as they were at the end of the day before, so the results depend on the
// content and the plans alone. DayDone may be nil. It fails only if ctx is done.
func PlayLeague(ctx context.Context, catalogue *game.Catalogue, plans []Plan, days int, dayDone func()) ([]*Result, error) {
	chats, results := make([]*chat, len(plans)), make([]*Result, len(plans))
	for i := range plans {
		chats[i] = newChat(catalogue, &plans[i], league.ID(cmp.Or(plans[i].TwinOf, i+1)))
	}
	var companies []league.Company
	for n := range days {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var cores errgroup.Group
		cores.SetLimit(runtime.GOMAXPROCS(0))
		for _, c := range chats {
			c.companies = companies
			cores.Go(func() error {
				c.playDay(max(c.Chat.Time, firstMorning.Add(game.Seconds(n)*day)), c.talk.day())
				return nil
			})
		}
		_ = cores.Wait() // A day cannot fail.
		companies = nil
		for _, c := range chats {
			if c.plan.TwinOf == 0 && c.Chat.League.ID != 0 {
				companies = append(companies, c.Chat.InLeague())
			}
		}
		if dayDone != nil {
			dayDone()
		}
	}
	for i, c := range chats {
		for person := range c.Heroes {
			c.enter(person) // Someone who never wrote is shown as a newcomer.
		}
		results[i] = c.Result
	}
	return results, nil
}

// keepLeague does what the bot's job would, if the last message has made it due.
func (c *chat) keepLeague() {
	if c.Chat.LeagueCue() == c.leagueCue {
		return
	}
	// Equals are taken from the chat's own place on, as the database does, so that all get chosen.
	at, _ := slices.BinarySearchFunc(c.companies, c.id, func(other league.Company, id league.ID) int { return cmp.Compare(other.ID, id) })
	open := c.Book.League.Open()
	c.file()
	c.scene.KeepLeague(&c.Book, game.Others{Companies: slices.Concat(c.companies[at:], c.companies[:at]), Self: c.id, Simulate: balance.Wander})
	c.leagueCue = c.Chat.LeagueCue()
	for _, table := range open {
		if table.Final {
			c.Tables = append(c.Tables, table)
		}
	}
}
