package year

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/league"
)

const day game.Seconds = 24 * 60 * 60

// firstMorning begins every chat. It is a Wednesday, so the first newspaper is of a
// part of a week, as in most real chats.
var firstMorning = game.At(time.Date(2026, time.January, 14, 8, 0, 0, 0, time.UTC))

// Post is something that the bot says unprompted. Its pointers are good only during
// the call that it is passed to.
type Post struct {
	// Day counts from 1.
	Day   int
	Kind  game.PostKind
	Scene *game.Scene
	// One of these is set, unless the post is a card or a wind-up.
	Occasions game.Occasions
	Epilogue  *chronicle.Epilogue
	Newspaper *chronicle.Newspaper
	// Script goes with occasions and with a newspaper.
	Script game.Script
}

// chat is a plan being played.
type chat struct {
	*Result
	plan  *Plan
	scene *game.Scene
	talk  *talker
	// choices is the dice of people's own decisions.
	choices *rand.Rand
	// wrote marks those who have written today.
	wrote []bool
	// shownRound is the round of the road's ballot that the last card showed.
	shownRound int64
	noticed    noticed
	// bossWeek is that of the week's boss being fought, or zero, and bossBegan when it came.
	bossWeek  int64
	bossBegan game.Time
	// postTimes are those of the last 24 hours.
	postTimes []game.Time
	// id is the chat's in the league, and companies are all that can be chosen, in the order of theirs.
	id        league.ID
	companies []league.Company
	leagueCue game.LeagueCue
}

// Play plays a plan on one core. The result depends on the content and the plan
// alone. It fails only if ctx is done.
func Play(ctx context.Context, catalogue *game.Catalogue, plan Plan) (*Result, error) {
	results, err := PlayLeague(ctx, catalogue, []Plan{plan}, plan.Days, plan.DayDone)
	if err != nil {
		return nil, err
	}
	return results[0], nil
}

func newChat(catalogue *game.Catalogue, plan *Plan, id league.ID) *chat {
	c := &chat{
		Result:  &Result{Chat: new(game.Chat), Heroes: make([]Hero, len(plan.Cast)), began: firstMorning},
		plan:    plan,
		talk:    &talker{cast: plan.Cast, dice: rand.New(rand.NewPCG(plan.Seed, 1))},
		choices: rand.New(rand.NewPCG(plan.Seed, 2)),
		wrote:   make([]bool, len(plan.Cast)),
		id:      id,
	}
	c.scene = &game.Scene{Catalogue: catalogue, Chat: c.Chat, Dice: game.NewDice(plan.Seed, 0), Zone: time.UTC}
	for i, person := range plan.Cast {
		c.Heroes[i].Person = person
	}
	return c
}

func (c *chat) playDay(now game.Time, lines []line) {
	clear(c.wrote)
	for i := range lines {
		now = now.Add(lines[i].pause)
		c.say(now, &lines[i])
	}
	for i, wrote := range c.wrote {
		if wrote && c.Heroes[i].Habit&^Answers != Passive {
			c.player(c.enter(i)).spendEvening()
		}
	}
	c.file()
	c.closeDay()
}

// enter returns a person's hero, which it makes at their first appearance, and counts
// the gold from now on as theirs.
func (c *chat) enter(person int) *Hero {
	h := &c.Heroes[person]
	if h.Hero == nil {
		h.Hero, h.Inventory = c.scene.NewHero(userOf(person), h.Person.Name)
	}
	c.scene.Ledger = &h.Ledger
	return h
}

func (c *chat) say(now game.Time, l *line) {
	c.rescue(now)
	c.scene.Advance(now)
	if c.Chat.History.Closed != nil {
		c.file()
		c.scene.WriteNewspaper(&c.Book, c.candidates())
		c.noteAwards()
	}
	h := c.enter(l.speaker)
	c.Messages++
	c.wrote[l.speaker] = true
	turn := c.scene.Strike(h.Hero, c.heed(h, l.Message))
	if turn.NeedsInventory() {
		c.scene.Owner(h.Hero, h.Inventory).Finish(turn)
	}
	c.noteFight(turn.Ended)
	c.keepLeague()
	c.speak(h.Hero)
	if h.Habit&Casts != 0 && c.Chat.Monster.Rank == game.Boss {
		c.player(h).useSkill()
	}
}

// candidates returns the most active heroes of the week that has closed.
func (c *chat) candidates() (heroes []*game.Hero) {
	for i := range c.Heroes {
		if h := c.Heroes[i].Hero; h != nil && h.Week == c.Chat.History.Closed.Number {
			heroes = append(heroes, h)
		}
	}
	slices.SortStableFunc(heroes, func(a, b *game.Hero) int { return cmp.Compare(b.WeekXP, a.WeekXP) })
	return heroes[:min(len(heroes), game.NewspaperCandidates)]
}

// foremost returns the heroes whom an epilogue names.
func (c *chat) foremost() (heroes []*game.Hero) {
	for i := range c.Heroes {
		if h := c.Heroes[i].Hero; h != nil && h.XP > 0 {
			heroes = append(heroes, h)
		}
	}
	slices.SortStableFunc(heroes, func(a, b *game.Hero) int { return cmp.Compare(b.XP, a.XP) })
	return heroes[:min(len(heroes), game.EpilogueHeroes)]
}

// file moves the chat's new entries into its book, as storage does.
func (c *chat) file() {
	if entries := c.Chat.History.Unfiled; len(entries) > 0 {
		c.Book.Add(entries...)
		c.Entries, c.Chat.History.Unfiled = append(c.Entries, entries...), nil
	}
}

func (c *chat) noteAwards() {
	c.Newspapers++
	for _, given := range c.Book.Newspaper.Awards {
		c.Heroes[given.User-1].Awards++
	}
	for _, user := range c.Book.Newspaper.Users() {
		h := &c.Heroes[user-1]
		h.namedIn = slices.Compact(append(h.namedIn, c.Newspapers))
	}
}

// speak makes the unprompted post that the bot would, if any, after a hero's message.
func (c *chat) speak(h *game.Hero) {
	if c.Chat.History.EpilogueDue {
		c.file()
		c.scene.WriteEpilogue(&c.Book, c.foremost())
	}
	post := Post{Day: len(c.Days) + 1, Kind: c.scene.NextPost(), Scene: c.scene}
	switch post.Kind {
	case game.NoPost:
		return
	case game.CardPost:
		c.Chat.CardPosted()
		c.scene.WriteCard(&c.Book, h)
		c.Cards++
		newEvent := c.scene.OpenRoadEvent() != nil && c.Chat.Road.Ballot.Round != c.shownRound
		if c.shownRound = c.Chat.Road.Ballot.Round; len(c.Chat.News) == 0 && !newEvent {
			c.CardsWithoutNews++
		}
	case game.WindUpPost:
		c.scene.WriteWindUp(&c.Book)
	case game.OccasionPost:
		if post.Occasions = c.Chat.TakeOccasions(); post.Occasions.Journey() > 0 {
			post.Epilogue = c.scene.PostEpilogue(&c.Book, post.Occasions.Journey())
		} else {
			post.Script = c.scene.WriteOccasions(&c.Book, &post.Occasions, h)
		}
	case game.NewspaperPost:
		post.Newspaper, post.Script = c.Book.Newspaper, c.scene.PostNewspaper(&c.Book)
	}
	c.notice(&post)
	c.notePost()
	if c.Posts++; c.plan.Watch != nil {
		c.plan.Watch(post)
	}
}

func (c *chat) closeDay() {
	ladder := &c.Chat.Danger
	today := DayEnd{
		Danger: ladder.Level, BossesWon: ladder.Won, BossesLost: ladder.Lost, LeaderLevel: c.Chat.Leader.Level,
		Journeys: c.Chat.Journey.Finished,
	}
	for _, built := range c.Chat.Camp.Built {
		today.CampLevels += built.Level
	}
	for i := range c.Heroes {
		if h := &c.Heroes[i]; h.Hero != nil {
			h.closeDay()
			h.Stars = c.scene.Catalogue.StarsOf(h.Hero)
			today.LeaderStars = max(today.LeaderStars, h.Stars)
			today.Gold += h.Gold
			today.EpicItems += h.EpicItems()
		}
	}
	c.Days = append(c.Days, today)
}
